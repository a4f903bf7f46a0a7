package tactician

import (
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
)

// style is how a role leans. Its weights multiply what a deed is worth.
type style struct {
	help     float64 // healing, boons and cures
	shield   float64 // GP and Barrier
	hinder   float64 // states on a foe
	scarce   float64 // what takes SP, or is used up; 0 never does
	recharge float64 // what has to recharge
	weak     float64 // how far a foe's wounds draw it
	reserve  float64 // the share of its AP that it keeps as RP when threatened

	wary       bool // it keeps RP though nobody has attacked it
	closes     bool // it goes to its foe's zone, even with a weapon that reaches
	keepsAway  bool // it leaves a zone that a foe is in
	shy        bool // on a map, it steps out of a foe's reach to shoot
	guards     bool // it goes for whoever attacks its allies
	challenges bool // it goes for the highest Pressure
	finishes   bool // it attacks those who are down
	noItems    bool
}

func styleOfRole(role table.Role) style {
	s := style{help: 1, shield: 1, hinder: 1, scarce: 0.8, recharge: 1, weak: 1, reserve: 0.4}
	switch role {
	case table.Rusher:
		s.closes, s.reserve, s.help, s.shield = true, 0, 0.6, 0.6
	case table.Sniper:
		s.keepsAway = true
	case table.Tank:
		s.guards, s.wary, s.reserve, s.shield = true, true, 0.5, 1.8
	case table.Support:
		s.help, s.shield, s.hinder, s.shy = 2, 1.6, 2, true
	case table.GlassCannon:
		s.scarce, s.recharge, s.reserve, s.help, s.shield = 2, 1.6, 0, 0.3, 0.3
		s.shy = true
	case table.Assassin:
		s.weak, s.help = 4, 0.5
	}
	return s
}

// styleOf is a character's role with its tactic. That of a player who is away or late spends nothing that they would miss.
func styleOf(g *wf.Game, c *wf.Character) style {
	if !c.IsNPC() {
		s := styleOfRole("")
		if g.Operator(c).Away || late(g) {
			s.scarce, s.noItems, s.wary = 0, true, true
		}
		return s
	}
	s := styleOfRole(c.Role)
	switch c.Tactic {
	case table.Weakest:
		s.weak, s.guards = 4, false
	case table.Strongest:
		s.weak, s.guards, s.challenges = 0, false, true
	case table.Ruthless:
		s.finishes = true
	case table.Defensive:
		s.wary, s.reserve, s.closes, s.shield = true, 0.7, false, 2
	}
	return s
}
