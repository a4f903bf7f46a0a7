package combat

import (
	"cmp"
	"fmt"
	"slices"

	"warpbot/rules/grid"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/content/states"
	"warpbot/rules/warpfield/content/terrain"
	"warpbot/rules/warpfield/scene"
)

const (
	safeFall             = 20
	winded   wf.EffectID = "mark:Winded"
)

var plunging = []wf.Effect{
	{
		ID: "rule:Plunge",
		Does: "A plunging attack adds the fall's damage to a hit. The attacker takes that damage past GP, half of it on a hit. " +
			"If it is over half their maximum HP, Acrobatics against the number of dice keeps them from landing Prone.",
		OnMap: wf.OnMap{Does: "With no height given, it is the attacker's above a target at the foot of the drop. The attacker lands there."},
		OnDamage: wf.OnDamage{Dealing: func(h wf.View, d *wf.Damage) {
			if fall := fallDamage(h, d.Attack.Height); fall.Count > 0 {
				d.Parts = append(d.Parts, fall)
			}
		}},
		OnAttack: wf.OnAttack{Attacked: endPlunge},
	},
	{
		ID:     "rule:Sheer Drop",
		OnMap:  wf.OnMap{Does: "Whoever is pushed off raised ground, jumps down or loses Flight takes that fall. Water halves its damage."},
		OnMove: wf.OnMove{Moved: drop},
	},
	{
		ID: winded, Does: "After a bad landing, it can't stand until its next turn.",
		Holding: wf.Holding{Lasts: *wf.UntilNextTurn()},
		OnDeed: wf.OnDeed{Planning: func(h wf.View, d *wf.Deed) {
			if d.Name == string(states.Stand) {
				h.Bar(d, "no standing until the next turn.")
			}
		}},
	},
}

// LongJump is how many feet the holder clears with a running start. A high jump is half of it.
func LongJump(h wf.View) int {
	return 3 * h.Stats(h.Holder).Of(wf.STR) * h.Holder.Size.JumpPercent() / 100
}

// fallDamage has no dice for a fall that is short enough.
func fallDamage(h wf.View, feet int) amounts.Part {
	if feet == 0 {
		return amounts.Part{}
	}
	perTenFeet := 0
	for _, least := range []int{safeFall, 41, 61} {
		if feet-LongJump(h)/2 >= least {
			perTenFeet++
		}
	}
	dice := amounts.Dice{Count: perTenFeet * (max(0, feet-safeFall) / 10), Sides: 6}
	return amounts.Part{Source: h.Name(), Dice: dice, Percent: h.Holder.Size.FallPercent()}
}

// endPlunge uses the attack's own dice, so that the attacker takes the fall that it dealt.
func endPlunge(h wf.Hook, a *wf.Attack) {
	cushion := ""
	if a.Landed {
		cushion = "hit"
	}
	if a.Height > 0 {
		scene.SetDown(h.Game, h.Holder)
		scene.Displace(h.Game, wf.Movement{Who: h.Holder, Gait: wf.Jumping, Quiet: true, Route: plungeRoute(h, a)})
	}
	Land(h, a.Height, cushion, &a.Throws)
}

// plungeRoute leads to the foot of the drop, which is a free cell beside the place that was struck.
func plungeRoute(h wf.Hook, a *wf.Attack) wf.Route {
	o, onMap := h.Ground().Find(h.Holder.ID)
	if !onMap || a.Centre == nil {
		return wf.Route{}
	}
	board, struck := h.Ground().Board(), grid.Body{At: *a.Centre}
	landings := slices.DeleteFunc(board.Radius(struck.At, max(o.Size, 1)), func(at grid.Cell) bool {
		body := grid.Body{At: at, Size: o.Size}
		return !board.Fits(body) || board.HeightOf(body) > board.HeightOf(struck) || scene.Taken(h.Game, h.Holder, at)
	})
	if len(landings) == 0 || slices.Contains(landings, o.At) {
		return wf.Route{}
	}
	nearest := slices.MinFunc(landings, func(a, b grid.Cell) int { return cmp.Compare(board.Distance(o.At, a), board.Distance(o.At, b)) })
	return wf.Route{Path: []grid.Cell{nearest}}
}

func drop(h wf.Hook, m *wf.Movement) {
	if m.Drop == 0 || h.Gone(h.Holder) {
		return
	}
	fate, cushion := fmt.Sprintf("drops %d ft", m.Drop), ""
	if m.To.StacksOf(terrain.Water) > 0 {
		cushion = "water"
	}
	h.Report(wf.Said{Who: h.Holder, Source: h.Name(), Text: fmt.Sprintf("Drops %d ft.", m.Drop), Fate: fate})
	Land(h, m.Drop, cushion, &amounts.Throws{})
}

// Land ends the holder's fall, and reports whether it was long enough to hurt.
// The cushion, if there is one, names what halves the damage.
func Land(h wf.Hook, feet int, cushion string, throws *amounts.Throws) bool {
	fall := fallDamage(h.View, feet)
	if fall.Count == 0 {
		return false
	}
	d := wf.Damage{
		Amount: amounts.Amount{Parts: []amounts.Part{fall}}, To: h.Holder, Type: "Bludgeoning", Source: h.Name(), Cause: wf.Fall, SkipsGP: true,
	}
	if cushion != "" {
		d.Factors = []amounts.Factor{{Source: cushion, Times: 1, Over: 2}}
	}
	h.Inflict(&d, throws)
	if stats := h.Stats(h.Holder); !stats.Gone && 2*d.Through > stats.HP.Max && !h.Save(fall.Count, "", wf.Acrobatics) {
		h.Give(h.Holder, states.Prone, wf.Gain{})
		if h.Holder.Has(states.Prone) && h.Encounter().Has(h.Holder.ID) { // outside a fight no turn would come to end it
			h.Give(h.Holder, winded, wf.Gain{})
		}
	}
	return true
}
