package constitution

import (
	"warpbot/rules/warps"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/terms"
)

// horror is a deed or a sight, with the Dread that it brings.
type horror struct {
	name  string
	dread int
}

var horrors = []horror{{"An ally's atrocity", 1}, {"First killing", 2}, {"Cannibalism", 3}, {"A friend's death", 3}, {"Murder", 4}}

func horrorName(h horror) string { return h.name }

var horrorDeed = warps.Deed{
	Name: "Face horror", Typed: true, NeedsChoice: true, WhileHelpless: true,
	Does:     "Spirit resists Dread: atrocity 1, first killing 2, cannibalism or friend's death 3, murder 4",
	Reminder: "Which deed weighs on them.",
	Choices:  func(warps.View) []string { return lists.NamesOf(horrors, horrorName) },
	Do: func(g *warps.Game, c *warps.Character, o warps.Order) error {
		h, err := lists.Pick("horror", o.Choice, horrors, horrorName)
		if err != nil {
			return err
		}
		return Resist(g, warps.Test{Who: c, Check: terms.Check{{Stat: terms.Spirit}}, Extra: o.Mods()}, h.dread, terms.Dread)
	},
}
