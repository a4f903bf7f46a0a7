package actions

import (
	"math"
	"slices"

	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/foresight"
)

// Prospects says what a PC's next action would cost and how likely it is to hit, from what the whole table knows.
// Unlike OddsOfAttack it plays nothing and copies nothing, so it is cheap enough for every card.
type Prospects struct {
	truth, seen *wf.Game
	who         *wf.Character
}

// ProspectsOf holds for as long as nothing changes.
func ProspectsOf(g *wf.Game, pc *wf.Character) Prospects {
	seen := foresight.AsSeen(g)
	return Prospects{truth: g, seen: seen, who: seen.Character(pc.ID)}
}

// ChanceToHit is that of a plain attack, before any reaction. It is not known for an attack
// that can't be made, or for one on an NPC's vehicle, whose stand-in has no Handling Defense.
func (p Prospects) ChanceToHit(id table.CharacterID) (chance float64, known bool) {
	g, target := p.seen, p.seen.Character(id)
	if actual := p.truth.Load(id); actual.IsNPC() && actual.Maneuvers() {
		return 0, false
	}
	aim := wf.Aim{Targets: []table.CharacterID{id}, Free: true}
	if !p.who.Wielded().Ranged() && IsBeyond(g, p.who, target) && g.Watched(target) {
		aim = AtHand(aim) // as it will be once the attacker has closed in
	}
	s, err := planSwing(g, p.who, []*wf.Character{target}, aim, 0)
	if err != nil {
		return 0, false
	}
	attack := s.attack
	attack.Teamed = g.Encounter().Teamed(p.who.ID)
	g.Hooks().Launching.Ask(g, p.who, attack)
	test := wf.Test{
		Kind: wf.AttackRoll, Who: p.who, Against: target, Attack: attack, Weapon: &attack.Weapon, Amount: amounts.Amount{Parts: s.reach},
		Cover: aim.Cover,
	}
	g.RollSilently(&test, &amounts.Throws{})
	strike := &wf.Strike{Target: id, Blows: []wf.Blow{{Roll: test.Roll}}, Cover: test.Cover}
	t, roll := threat(g, &wf.Volley{Attacks: []*wf.Attack{attack}}, strike), &strike.Blows[0].Roll
	amounts.SpreadOf(foresight.Unrolled(test.Roll).Mods).Each(func(mods int, ofMods float64) {
		roll.Mods = []amounts.Part{amounts.Flat("", mods)}
		for face := 1; face <= 10; face++ {
			roll.Faces = slices.Repeat([]int{face}, len(test.Roll.Faces))
			if lands(g, t) {
				chance += ofMods * roll.Edge.ChanceOf(face)
			}
		}
	})
	return chance, true
}

// AttackCosts is the AP of the next attack, and of all that the PC can pay for after a walk of so many AP.
// With no target in reach they go by the usual cost.
func (p Prospects) AttackCosts(id table.CharacterID, walk int) (one, all int) {
	one, each := wf.AttackAP, wf.AttackAP
	if id != "" {
		// A refusal is for the press to explain, and leaves the price as far as it was worked out.
		aim, target := wf.Aim{Targets: []table.CharacterID{id}}, p.seen.Character(id)
		if p.seen.Mapped(target) {
			aim = AtHand(aim)
		}
		s, _ := planSwing(p.seen, p.who, []*wf.Character{target}, aim, 0)
		if s.deed != nil {
			one, each = s.deed.AP.Total(), max(s.attack.Cost, wf.AttackAP)
		}
	}
	return one, one + max(0, p.who.AP-walk-one)/each*each
}

// MoveCost is the AP of a plain move.
func (p Prospects) MoveCost() int {
	return costOf(p.seen, wf.Deed{Kind: wf.MoveDeed, Name: string(wf.MoveAct), Who: p.who, AP: amounts.Plain(1)})
}

// LikeliestTarget picks the foe that an attack is most likely to hit, and the first of several such. An NPC's
// chances are the GM's to know, so its pick is the one with the least GP, in its own zone if there is any.
// On a map, those who are out of reach come after the rest, from the nearest.
func LikeliestTarget(g *wf.Game, c *wf.Character, foes []*wf.Combatant) (best table.CharacterID) {
	prospects := ProspectsOf(g, c)
	mapped := g.Mapped(c) && g.Watched(c)
	promise := func(id table.CharacterID) float64 {
		if mapped && IsBeyond(g, c, g.Load(id)) {
			return remoteness(g, c, g.Load(id))
		}
		if !c.IsNPC() {
			chance, _ := prospects.ChanceToHit(id)
			return chance
		}
		foe := g.Load(id)
		if !g.Mapped(foe) && g.ZoneOf(foe) != g.ZoneOf(c) {
			return -float64(foe.GP + wf.MaxNumber)
		}
		return -float64(foe.GP)
	}
	most := 0.0
	for _, foe := range foes {
		if now := promise(foe.ID); best == "" || now > most {
			best, most = foe.ID, now
		}
	}
	return best
}

// remoteness ranks a foe below any who is in reach. Those under the fog rank alike, or the pick would tell where they are.
func remoteness(g *wf.Game, c, foe *wf.Character) float64 {
	if !g.Watched(foe) {
		return math.Inf(-1)
	}
	return -float64(2*wf.MaxNumber + *g.Measure(c, foe, nil).Feet)
}
