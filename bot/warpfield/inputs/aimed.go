package inputs

import (
	"warpbot/bot/chat"
	"warpbot/bot/warpfield/session"
	"warpbot/rules"
	"warpbot/rules/grid"
)

// Aimed is like MaybeTargets, but on a map it may be a cell. A character's whole name wins over the cell that it spells.
type Aimed struct {
	Targets
	At *grid.Cell
}

// Bind implements bot.Binder.
func (o *Aimed) Bind(c *session.Call, typed string) error {
	if typed == "" {
		return nil
	}
	err := o.Targets.Bind(c.Call, typed)
	cell, notACell := grid.ParseCell(typed)
	if notACell != nil || c.Game().Ground() == nil || err == nil && rules.SameName(o.All[0].Name, typed) {
		return err
	}
	*o = Aimed{At: &cell}
	return nil
}

// Suggest implements bot.Suggester.
func (o Aimed) Suggest(c *session.Call, typed string) []chat.Choice {
	choices := o.Targets.Suggest(c.Call, typed)
	cell, err := grid.ParseCell(typed)
	if ground := c.Game().Ground(); err == nil && ground != nil && ground.Layout().Has(cell) {
		choices = append(choices, chat.Choice{Label: "The cell " + cell.String(), Value: cell.String()})
	}
	return choices
}
