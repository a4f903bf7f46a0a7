package mapping

import (
	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/mapstore"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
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

// figuresOn lists everyone who is on the map, the hidden too.
func figuresOn(c *bot.Call, m *mapstore.Map) (figures []battlemap.Figure) {
	for _, piece := range m.Pieces.Placed {
		listed := c.Session().Listing(piece.Who)
		if listed == nil || !m.Layout.Has(piece.At) {
			continue
		}
		f := battlemap.Figure{Piece: piece, Standing: c.Rules().Standing(c, piece.Who), Name: listed.Name, Played: listed.Owner != ""}
		f.Hiding = f.Hiding || listed.Secret
		figures = append(figures, f)
	}
	return figures
}

func sceneFor(c *bot.Call, m *mapstore.Map, gm bool) battlemap.Scene {
	return battlemap.NewScene(*m.Layout, m.Walls(), *m.Pieces, figuresOn(c, m), gm)
}

// lookAround follows whatever may have changed what the party sees.
func lookAround(c *bot.Call, m *mapstore.Map) {
	if m.Pieces.Fog {
		m.Pieces.LookAround(m.Board(), figuresOn(c, m))
	}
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
	return view.ForGM(chat.Message{Text: view.Stacked(lines...), Rows: view.Rows(view.Button("Show map", Show{}))})
}
