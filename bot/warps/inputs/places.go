package inputs

import (
	"slices"

	"warpbot/bot/warps/session"
	"warpbot/rules"
	"warpbot/rules/grid"
	"warpbot/rules/warps"
	"warpbot/rules/warps/places"
)

// Measured is the option that overrules a map.
type Measured struct {
	Distance *int `opt:"distance" help:"In Spaces, in place of the map's" min:"0" max:"999"`
}

// Overrule has the rest of the request go by the typed distance, if there is one, and tells the table.
func (o Measured) Overrule(g *warps.Game, who *warps.Character) {
	g.Distance = o.Distance
	if o.Distance != nil && g.IsOnMap(who) {
		g.Report(warps.Did{Who: who, What: "takes the distance to be " + places.Spaces(*o.Distance)})
	}
}

// Spaces is an option that names where an area is aimed: one Space, or those of a wall. It is nil when it is absent.
type Spaces struct{ Cells []grid.Cell }

// Bind implements bot.Binder.
func (o *Spaces) Bind(_ *session.Call, typed string) error {
	const mostSpaces = 99
	area, err := grid.ParseArea(typed)
	if err != nil {
		return err
	}
	if area.Count() > mostSpaces {
		return rules.Refuse("That is %d Spaces. Name one, or those of a wall.", area.Count())
	}
	o.Cells = slices.Collect(area.Cells)
	return nil
}

// AnyTargets is Targets, or nobody.
type AnyTargets struct{ Targets }

// Bind implements bot.Binder.
func (o *AnyTargets) Bind(c *session.Call, typed string) error {
	if typed == "" {
		return nil
	}
	return o.Targets.Bind(c.Call, typed)
}
