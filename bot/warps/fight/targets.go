package fight

import (
	"slices"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warps/session"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/places"
)

// picked is the characters that were picked from a menu.
func picked(c *session.Call) (all []*warps.Character, _ error) {
	for _, id := range c.Request.Picked {
		character, err := c.Character(table.CharacterID(id))
		if err != nil {
			return nil, err
		}
		all = append(all, character)
	}
	return all, nil
}

func menuOfSeveral(placeholder string, control chat.Control, choices []chat.Choice) []chat.Row {
	all := view.Menu(placeholder, control, choices)
	for _, row := range all {
		row.Menu.Least, row.Menu.Most = 1, view.MaxChoices
	}
	return all
}

// targetChoices has those who are up before those who are down, and among them the attacker's foes first.
func targetChoices(g *warps.Game, verb string, attacker *warps.Character) (choices []chat.Choice) {
	rank := func(c *warps.Character) (later int) {
		if g.Has(c, warps.Helpless) {
			later = 2
		}
		if attacker != nil && attacker.IsNPC() == c.IsNPC() || attacker == nil && !c.IsNPC() {
			later++
		}
		return later
	}
	for _, c := range slices.SortedStableFunc(slices.Values(g.Seen()), func(a, b *warps.Character) int { return rank(a) - rank(b) }) {
		if c != attacker {
			note := view.Dotted(string(c.Health()), gapText(g, attacker, c))
			choices = append(choices, chat.Choice{Label: verb + c.Name, Value: string(c.ID), Note: note})
		}
	}
	return choices
}

// gapText is how far off a target is on the map, if the attacker is known and their side sees that.
func gapText(g *warps.Game, attacker, target *warps.Character) string {
	if attacker == nil || !g.IsOnMap(attacker) || !g.IsOnMap(target) || !attacker.IsNPC() && !g.IsWatched(target) {
		return ""
	}
	from, _ := g.Spot(attacker)
	to, _ := g.Spot(target)
	return places.Spaces(places.Distance(g, from, to)) + " away"
}
