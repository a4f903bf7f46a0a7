package bot

import (
	"warpbot/bot/chat"
	"warpbot/bot/mapstore"
	"warpbot/bot/mapview"
	"warpbot/bot/mapview/picture"
	"warpbot/bot/view"
	"warpbot/rules/battlemap"
	"warpbot/rules/table"
	"warpbot/storage"
)

// FigureOf is a character as a map would show them, with no place yet. It reports false for one who has been deleted.
func (c *Call) FigureOf(who table.CharacterID) (battlemap.Figure, bool) {
	listed := c.Session().Listing(who)
	if listed == nil {
		return battlemap.Figure{}, false
	}
	f := battlemap.Figure{Standing: c.Rules().Standing(c, who), Name: listed.Name, Played: listed.Owner != ""}
	f.Hiding = f.Hiding || listed.Secret
	return f, true
}

// FiguresOn lists everyone who is on the campaign's map, the hidden too.
func (c *Call) FiguresOn(m *mapstore.Map) (figures []battlemap.Figure) {
	for _, piece := range m.Pieces.Placed {
		if f, exists := c.FigureOf(piece.Who); exists && m.Layout.Has(piece.At) {
			f.Piece = piece
			figures = append(figures, f)
		}
	}
	return figures
}

// SceneOf is what a GM, or else any player, may know of the campaign's map.
func (c *Call) SceneOf(m *mapstore.Map, forGM bool) battlemap.Scene {
	return battlemap.NewScene(*m.Layout, m.Walls(), *m.Pieces, c.FiguresOn(m), forGM)
}

// PaintingOf is that scene, whole, ready to be drawn once the transaction has ended.
func (c *Call) PaintingOf(m *mapstore.Map, forGM bool) *mapview.Painting {
	return &mapview.Painting{
		Subject:   picture.Subject{Scene: c.SceneOf(m, forGM), Style: c.Rules().Profile().Map, View: m.Layout.Whole()},
		Map:       m.Layout.Map,
		Image:     mapstore.ImageAt{Guild: guildOf(c.Request), Campaign: storage.CampaignID(c.Campaign.ID), ID: m.Layout.Image},
		Backdrops: c.router.backdrops,
	}
}

// PaintingOfPlan is the GM's view of a layout that is not stored, and has no image.
func (c *Call) PaintingOfPlan(layout battlemap.Layout) *mapview.Painting {
	scene := battlemap.NewScene(layout, battlemap.Walls{}, battlemap.Pieces{}, nil, true)
	return &mapview.Painting{Subject: picture.Subject{Scene: scene, Style: c.Rules().Profile().Map, View: layout.Whole()}}
}

// MapPart is the part of a card that shows a marking on the map. There is none without a map.
func (c *Call) MapPart(marking battlemap.Marking, forGM bool) []chat.Part {
	m := mapstore.In(c.Scope())
	if m == nil {
		return nil
	}
	return []chat.Part{c.PaintingOf(m, forGM).Marked(marking)}
}

// fightOnShow is the game's Live, with the players' picture if they see anyone on a map.
func (c *Call) fightOnShow() *view.Live {
	fight := c.Rules().Live(c.Scope())
	if fight == nil || fight.Orders == nil {
		return fight
	}
	m := mapstore.In(c.Scope())
	if m == nil {
		return fight
	}
	afresh := *c
	afresh.session = nil // the call's own may be from before an undo, or from another transaction
	if painting := afresh.PaintingOf(m, false); len(painting.Figures) > 0 {
		fight.Map = new(painting.OnCard())
	}
	return fight
}
