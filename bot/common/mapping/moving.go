package mapping

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/mapstore"
	"warpbot/rules"
	"warpbot/rules/grid"
	"warpbot/rules/walks"
)

// MoveSpec is /move, which each game implements with its own price for a walk.
var MoveSpec = bot.Spec{Path: "move", Help: "Walk to a character, a zone or a cell of the map", Who: campaign.Players}

// Destination is an option that walks.Walker.Find reads.
type Destination string

// Bind implements bot.Binder.
func (d *Destination) Bind(_ *bot.Call, typed string) error {
	*d = Destination(rules.Tidy(typed))
	return nil
}

// Suggest implements bot.Suggester.
func (Destination) Suggest(c *bot.Call, typed string) []chat.Choice {
	m := mapstore.In(c.Scope())
	if m == nil {
		return nil
	}
	scene := c.SceneOf(m, c.GM)
	mover := c.Cast().Named(c.Request.Option("character"))
	if mover == "" {
		mover, _ = c.Cast().Current() // with none, nobody is left out
	}
	var names []string
	for _, f := range slices.Backward(scene.Figures) { // the players' come first in a scene
		if f.Who != mover {
			names = append(names, f.Name)
		}
	}
	for _, zone := range scene.Zones {
		if zone.Name != "" {
			names = append(names, zone.Name)
		}
	}
	key := rules.Fold(typed)
	names = rules.Ranked(names, func(name string) rules.Closeness { return rules.Compare(key, name) })
	if cell, err := grid.ParseCell(typed); err == nil && scene.Has(cell) {
		names = rules.AppendNew(names, cell.String())
	}
	return bot.Choices(names)
}

// IntentionLabel is how a menu names a walk, before its price.
func IntentionLabel(i walks.Intention) string {
	switch i.Aim {
	case walks.OutOfDanger:
		return "Out of danger"
	case walks.IntoRange:
		return "Into range of " + i.Name
	case walks.IntoCover:
		return "Into cover from " + i.Name
	case walks.AwayFromFoes:
		return "Back away"
	case walks.ToOpenDoor:
		return "Open the door at " + i.Name
	case walks.ToExplore:
		return "Explore"
	case walks.ToCharacter, walks.ToZone:
	}
	if i.Short {
		return "Toward " + i.Name
	}
	return "To " + i.Name
}
