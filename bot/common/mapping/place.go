package mapping

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/common/mission/stagehand"
	"warpbot/bot/mapview"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/grid"
)

type placeOptions struct {
	Character bot.AnySeen `opt:"character,required" help:"Whom to place, e.g. Ayla"`
	At        string      `opt:"at,required" help:"A cell, or off to leave the map, e.g. C4" max:"20"`
}

var placeCommand = bot.Command(bot.Spec{Path: "map place", Help: "Put a character anywhere on the map", Who: campaign.GMs},
	func(c *bot.Call, o placeOptions) (view.Answer, error) {
		m, err := mapOf(c)
		if err != nil {
			return view.Answer{}, err
		}
		who := o.Character
		if rules.Fold(o.At) == "off" {
			if !m.Pieces.Remove(who.ID) {
				return view.Answer{}, rules.Refuse("%s is not on the map.", who.Name)
			}
			return changed(view.Bold(who.Name) + " is off the map."), nil
		}
		at, err := readCell(m.Layout.Grid, o.At)
		if err != nil {
			return view.Answer{}, err
		}
		figure, _ := c.FigureOf(who.ID) // the option has found them
		body := grid.Body{At: at, Size: figure.Size}
		if slices.ContainsFunc(m.Layout.Footprint(body), func(cell grid.Cell) bool { return !m.Layout.Has(cell) }) {
			return view.Answer{}, rules.Refuse("%s fills several cells, and at %s some would be off the map. Pick a cell further in.", who.Name, at)
		}
		ground := groundOf(c)
		if err := ground.Place(who.ID, at); err != nil {
			return view.Answer{}, err
		}
		if figure.Played {
			ground.LookAround()
		}
		inWall := slices.ContainsFunc(m.Layout.Footprint(body), m.Layout.Painted[grid.Wall].Has)
		where := view.Dotted(view.Bold(who.Name)+" is at "+at.String(), view.Escape(mapview.ZonesAround(m.Layout.Terrain, body)),
			view.When(inWall, "in a wall"), view.When(figure.Hiding, "hidden from players"))
		return stagehand.Followed(c, changed(where))
	})

// deploy puts those in a fight who are not on the map where their side starts, if it has such a place.
func deploy(c *bot.Call) error {
	ground := groundOf(c)
	for _, who := range c.Rules().Fighters(c) {
		if ground.Layout().Starts[c.Rules().Standing(c, who).Side] == nil {
			continue
		}
		if err := ground.Enter(who); err != nil {
			return err
		}
	}
	return nil
}
