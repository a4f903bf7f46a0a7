package combat

import (
	"fmt"
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/pressure"
	"warpbot/rules/warpfield/remedy"
)

const (
	steelNerves wf.ReactionName = "Steel nerves"

	steelFlow = 5
	flareStep = 10

	flare    wf.EffectID = "mark:Pressure Flare"
	momentum wf.EffectID = "mark:Team Up momentum"

	// Flare is the action that spends Flow on Pressure.
	Flare wf.ActName = "Flare"
)

const flareFlow wf.Number[int] = "the Flow that was spent"

var pressureRules = []wf.Effect{
	{
		ID:       "rule:Heavy Air",
		Does:     "At a gap of 10, a move toward the stronger character costs 1 AP more.",
		Reminder: "A move toward the stronger enemy costs 1 AP more: use Close in for that.",
		OnMap:    wf.OnMap{Does: "A walk pays that once, if it ends nearer to the stronger character and inside their radius."},
		OnDeed: wf.OnDeed{
			Planning: func(h wf.View, d *wf.Deed) {
				if d.Kind == wf.MoveDeed && meetsHeavyAir(h, d) {
					h.Add(&d.AP, 1)
				}
			},
			Did: func(h wf.Hook, d *wf.Deed) {
				if d.Kind == wf.MoveDeed && d.Target == nil && inHeavyAir(h.View) {
					h.Remind()
				}
			},
		},
		Acts: []wf.Act{{
			Name: "Close in", Help: "2 AP: move toward the strongest enemy", Kind: wf.MoveDeed, AP: 1, Open: inHeavyAir, Do: move,
			Plan: func(h wf.View, d *wf.Deed) error {
				foe, _ := pressure.Oppressor(h.Reader, h.Holder.ID)
				d.Target = h.Character(foe.ID)
				return planMove(h, d)
			},
		}},
	},
	{
		ID: "rule:Static Interference",
		Does: "At a gap of 20, no reactions against the stronger character. The party can lift that for one attack with Flow, " +
			"which an attack made as a reaction pays by itself.",
		OnMap:  wf.OnMap{Does: "Pressure reaches 10 ft for every 10 of it. An Anchor shelters only the allies within its own radius."},
		OnDeed: wf.OnDeed{Planning: interfere},
		Reactions: []wf.Reaction{{
			Name: steelNerves, Help: "5 Flow: react to this attack after all", Flow: steelFlow, Unlocks: true, Certain: true,
			Open: func(h wf.View, t *wf.Threat) bool {
				if h.Holder.Side != wf.PartySide || !overawed(h, t.Attacker, t.Attack()) {
					return false
				}
				steeled, strike := *t, *t.Strike
				steeled.Strike, strike.Used = &strike, append(slices.Clip(strike.Used), steelNerves)
				return actions.Options(h.Reader, &steeled) != nil
			},
			Do: func(wf.Hook, *wf.Threat) {},
		}},
	},
	{
		ID: "rule:Team Up",
		Does: "Pressure does not weigh on those in a Team Up. Once one of them deals damage, it weighs on none of their side " +
			"until the caller's next turn.",
		OnMap: wf.OnMap{Does: "An ally has to be in sight, and within 60 ft."},
		OnDamage: wf.OnDamage{Dealt: func(h wf.Hook, d *wf.Damage) {
			caller := h.Encounter().Caller()
			if !d.Attack.Teamed || d.Total() == 0 || caller == "" {
				return
			}
			for _, member := range h.LivingInSight(h.Holder.Side) {
				ally := h.Character(member.ID)
				if held := ally.State(momentum); held == nil || !held.From(caller) {
					h.Give(ally, momentum, wf.Gain{State: wf.State{By: caller}, Lasts: &wf.Duration{UntilTurnOf: caller}})
				}
			}
		}},
		Acts: []wf.Act{{
			Name: "Pool with", Help: "Free, in a Team Up: pick what you bring to a pooled attack", Anytime: true, OnSheet: true,
			Open: func(h wf.View) bool { return h.Encounter().Teamed(h.Holder.ID) && len(poolChoices(h)) > 1 }, Choices: poolChoices, Do: poolWith,
		}},
	},
	{
		ID: momentum, Does: "Pressure does not weigh on it.",
		Stats: func(_ wf.View, s *wf.Stats) { s.Sheltered = true },
	},
	{
		ID:   "rule:Flare",
		Does: "Before any AP is spent on its turn, a party member can turn Flow into Pressure, in tens, until its next turn.",
		Acts: []wf.Act{{
			Name: Flare, Aliases: []string{"Pressure Flare"}, Help: "10 Flow for +10 Pressure, before you spend AP", Kind: wf.FlowDeed,
			Open: func(h wf.View) bool { return refuseFlare(h) == nil && h.Party().Flow >= flareStep },
			Plan: func(_ wf.View, d *wf.Deed) error {
				if d.Free {
					return rules.Refuse("A Flare is as strong as the Flow spent on it, so it can't be free. A GM can use %s.",
						remedy.AddFlow)
				}
				if d.Number%flareStep != 0 {
					return rules.Refuse("A Flare takes Flow in tens, not %d.", d.Number)
				}
				d.Flow, d.Number = max(d.Number, flareStep), 0
				return nil
			},
			Do: func(h wf.Hook, d *wf.Deed) error {
				h.Give(h.Holder, flare, wf.Gain{State: wf.State{Memory: flareFlow.Is(d.Flow)}})
				h.Note(fmt.Sprintf("Pressure %d", h.Stats(h.Holder).Pressure))
				return nil
			},
		}},
	},
	{
		ID: flare, Does: "Pressure is higher by the Flow that was spent.",
		Holding: wf.Holding{Remembers: flareFlow, Lasts: *wf.UntilNextTurn()},
		Stats:   func(h wf.View, s *wf.Stats) { s.Pressure += flareFlow.Of(h.State) },
	},
}

// meetsHeavyAir reports whether a move is toward a stronger character. On a map it is weighed where it ends.
func meetsHeavyAir(h wf.View, d *wf.Deed) (meets bool) {
	if d.Path == nil {
		return d.Target != nil && pressure.Reaches(h.Reader, h.Holder.ID, d.Target.ID, pressure.HeavyAirGap)
	}
	_, own := h.Encounter().Find(h.Holder.ID)
	for _, member := range h.Encounter().Combatants() {
		// What the encounter remembers rules out most foes, and a menu prices many walks.
		if meets || own == nil || member.Presence.Pressure < own.Presence.Pressure+pressure.HeavyAirGap {
			continue
		}
		foe := h.Character(member.ID)
		if !d.Nears(h.Reader, foe) || !h.Watched(foe) && !h.Holder.IsNPC() { // its cost would tell where they are
			continue
		}
		h.Supposing(h.Holder, d.End(), func() { meets = pressure.Reaches(h.Reader, h.Holder.ID, foe.ID, pressure.HeavyAirGap) })
	}
	return meets
}

// inHeavyAir is for a table that has no map to tell which way a move goes.
func inHeavyAir(h wf.View) bool {
	if h.Mapped(h.Holder) {
		return false
	}
	_, gap := pressure.Oppressor(h.Reader, h.Holder.ID)
	return gap >= pressure.HeavyAirGap
}

// overawed takes the attack between the two, if there is one, for its distance.
func overawed(h wf.View, foe *wf.Character, between *wf.Attack) bool {
	if !pressure.Reaches(h.Reader, h.Holder.ID, foe.ID, pressure.StaticGap) {
		return false
	}
	return between == nil || !pressure.OutOfRadius(h.Reader, h.Holder, foe, between.Distance)
}

func interfere(h wf.View, d *wf.Deed) {
	if d.Threat != nil {
		if d.Name != string(steelNerves) && unnerved(h, d.Threat) {
			h.Bar(d, "no reactions against "+d.Threat.Attacker.Name+".")
		}
		return
	}
	foe := overawingFoe(h, d)
	switch {
	case foe == nil:
	case h.Holder.Side != wf.PartySide:
		h.Bar(d, "no counter-attacks against "+foe.Name+".")
	case !d.Free:
		d.Flow += steelFlow
	}
}

func unnerved(h wf.View, t *wf.Threat) bool {
	return !slices.Contains(t.Used, steelNerves) && overawed(h, t.Attacker, t.Attack())
}

// overawingFoe is the much stronger character whom an attack or an ability out of turn is aimed at, or answers.
func overawingFoe(h wf.View, d *wf.Deed) *wf.Character {
	if !d.Is(wf.AttackDeed, wf.AbilityDeed) || !d.OutOfTurn {
		return nil
	}
	waiting := actions.ThreatOn(h.Reader, h.Holder)
	if waiting != nil && slices.Contains(waiting.Used, steelNerves) && (d.Target == h.Holder || d.Target == waiting.Attacker) {
		return nil
	}
	if d.Target != nil && overawed(h, d.Target, d.Attack) {
		return d.Target
	}
	if waiting != nil && d.Kind == wf.AbilityDeed && unnerved(h, waiting) {
		return waiting.Attacker
	}
	return nil
}

const ownWeapon = "Weapon in hand"

func poolChoices(h wf.View) []string {
	choices := []string{ownWeapon}
	for _, name := range h.Holder.AbilityNames() {
		if a, err := actions.Usable(h.Reader, h.Holder, name); err == nil && actions.RollsToHit(&a) {
			choices = append(choices, name)
		}
	}
	return choices
}

func poolWith(h wf.Hook, d *wf.Deed) error {
	_, member := h.Encounter().Find(h.Holder.ID)
	member.Pooling = d.Choice
	if d.Choice == ownWeapon {
		member.Pooling = ""
	}
	h.Tell("Brings this to a pooled attack: " + d.Choice + ".")
	return nil
}

func refuseFlare(h wf.View) error {
	if err := actions.CheckSpendsFlow(h.Reader, h.Holder); err != nil {
		return err
	}
	if _, member := h.Encounter().Find(h.Holder.ID); !h.Encounter().OnTurn(h.Holder.ID) || member.Spent > 0 {
		return rules.Refuse("A Flare comes at the start of %s's own turn, before any AP is spent.", h.Holder.Name)
	}
	return nil
}

// SpendOnFlare is the Flare action, with the reason if it can't be taken.
func SpendOnFlare(g *wf.Game, c *wf.Character, flow int) error {
	if err := refuseFlare(g.ViewOf(c, flare)); err != nil {
		return err
	}
	if flow > g.Party().Flow {
		return g.SpendFlow(flow, "")
	}
	return actions.Take(g, Flare, wf.Deed{Who: c, Number: flow})
}
