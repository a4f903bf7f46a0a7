package tactician

import (
	"warpbot/rules/table"
	"warpbot/rules/warps"
)

// style is how a role leans. Its weights multiply what a deed is worth.
type style struct {
	help    float64 // healing, boons and cures
	shield  float64 // DR
	hinder  float64 // states on a foe
	strikes float64
	shots   float64 // all other attacks
	exposed float64 // a Full Action, which leaves it no defence
	spends  float64 // divides what things cost it
	weak    float64 // how far a foe's wounds draw it
	wary    float64 // distance and cover, for what it does at range

	guards     bool // it goes for whoever attacks its allies
	challenges bool // it goes for whoever has dealt the most damage
	finishes   bool // it attacks those who are down
	careful    bool
}

func styleOfRole(role table.Role) style {
	s := style{help: 1, shield: 1, hinder: 1, strikes: 1, shots: 1, exposed: 0.85, spends: 1, weak: 1, wary: 1}
	switch role {
	case table.Rusher:
		s.strikes, s.exposed, s.spends, s.help, s.shield = 1.4, 1, 1.5, 0.6, 0.6
	case table.Sniper:
		s.strikes, s.shots, s.exposed, s.wary = 0.6, 1.6, 1, 2
	case table.Tank:
		s.guards, s.shield, s.exposed = true, 1.8, 0.6
	case table.Support:
		s.help, s.shield, s.hinder = 2, 1.6, 2
	case table.GlassCannon:
		s.spends, s.exposed, s.help, s.shield = 3, 1, 0.3, 0.3
	case table.Assassin:
		s.weak, s.help = 4, 0.5
	}
	return s
}

// styleOf is a character's role with its tactic.
func styleOf(c *warps.Character, careful bool) style {
	if !c.IsNPC() {
		s := styleOfRole("")
		s.careful = careful
		return s
	}
	s := styleOfRole(c.NPCCard.Role)
	switch c.NPCCard.Tactic {
	case table.Weakest:
		s.weak, s.guards = 4, false
	case table.Strongest:
		s.weak, s.guards, s.challenges = 0, false, true
	case table.Ruthless:
		s.finishes = true
	case table.Defensive:
		s.exposed, s.shield, s.wary = 0.3, 2, 2
	}
	return s
}
