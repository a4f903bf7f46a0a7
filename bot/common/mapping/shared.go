package mapping

import (
	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/mapstore"
	"warpbot/bot/mapview"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/table"
)

// mapOf refuses if the campaign has none.
func mapOf(c *bot.Call) (*mapstore.Map, error) {
	m := mapstore.In(c.Scope())
	if m == nil {
		return nil, rules.Refuse("There is no map here. A GM makes one with /map new or /map import.")
	}
	return m, nil
}

func styleOf(c *bot.Call) battlemap.Style { return c.Rules().Profile().Map }

// groundOf is the campaign's map, which it must have, with its characters as the picture has them.
func groundOf(c *bot.Call) *battlemap.Ground {
	return battlemap.GroundOf(c.Scope(), func(who table.CharacterID) (battlemap.Presence, bool) {
		f, exists := c.FigureOf(who)
		return battlemap.Presence{Name: f.Name, Side: f.Side, Size: f.Size, Played: f.Played, Hiding: f.Hiding}, exists
	})
}

func readCell(g grid.Grid, typed string) (grid.Cell, error) {
	cell, err := grid.ParseCell(typed)
	if err != nil {
		return cell, err
	}
	return cell, g.Check(cell)
}

// changed tells the GM what they have done to the map.
func changed(lines ...string) view.Answer {
	return view.ForGM(chat.Message{Text: view.Stacked(lines...), Rows: view.Rows(view.Button("Show map", mapview.Show{}))})
}
