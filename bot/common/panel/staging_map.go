package panel

import (
	"fmt"

	"github.com/google/uuid"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/mapstore"
	"warpbot/bot/view"
	"warpbot/rules/battlefield"
	"warpbot/rules/grid"
	"warpbot/rules/table"
)

// PickGround is the menu of where a line-up's fight takes place.
type PickGround struct{ LineUp chat.RequestID }

// ControlName implements chat.Control.
func (PickGround) ControlName() string { return "stage-ground" }

// The values of that menu, beside a template's name.
const (
	sameGround = "map:same"
	noGround   = "map:none"
)

var onPickGround = bot.OnPress(running, func(c *bot.Call, p PickGround) (view.Answer, error) {
	l, err := openLineUp(c, p.LineUp)
	if err != nil {
		return view.Answer{}, err
	}
	l.Ground, l.Seed = c.Request.Pick(), battlefield.SeedOf(string(c.Request.ID))
	return keepLineUp(c, l)
})

// pickGround gives a new fight the ground that the line-up has picked.
func (l *lineUp) pickGround(c *bot.Call, staging *bot.Staging) error {
	if l.Ground == "" || l.Ground == sameGround || l.Ground == noGround {
		staging.NoMap = l.Ground == noGround
		return nil
	}
	style := c.Rules().Profile().Map
	template, err := style.Templates.Find(l.Ground)
	if err != nil {
		return err
	}
	g, err := grid.ParseSize(battlefield.UsualSize, style.Shape)
	if err != nil {
		return err
	}
	layout, err := battlefield.Generate(template, g, l.Seed)
	staging.Battlefield = &layout
	return err
}

// layGround changes the campaign's map to the fight's.
func layGround(c *bot.Call, staging bot.Staging) {
	switch {
	case staging.NoMap:
		mapstore.Clear(c.Scope())
	case staging.Battlefield != nil:
		mapstore.Replace(c.Scope(), table.Token(uuid.NewString()), mapstore.PlanOf(*staging.Battlefield))
	}
}

// groundPart is the picture of a battlefield that has been picked, or else a word on the campaign's map.
func groundPart(c *bot.Call, l *lineUp, staging bot.Staging) []chat.Part {
	switch {
	case staging.Battlefield != nil:
		part := c.PaintingOfPlan(*staging.Battlefield).Part()
		part.Text = view.Small(view.Dotted(l.Ground, fmt.Sprint("seed ", l.Seed), "Pick it again for another."))
		return []chat.Part{part}
	case mapstore.In(c.Scope()) == nil:
		return nil
	case staging.NoMap:
		return []chat.Part{{Text: view.Small("The campaign's map will be put away.")}}
	}
	return []chat.Part{{Text: view.Small("It is fought on the campaign's map.")}}
}

// groundMenu shows no pick, so that a template can be picked twice.
func groundMenu(c *bot.Call, l *lineUp) []chat.Row {
	var choices []chat.Choice
	for _, name := range c.Rules().Profile().Map.Templates.Names() {
		choices = append(choices, chat.Choice{Label: name, Value: name})
	}
	if mapstore.In(c.Scope()) != nil {
		choices = append(choices, chat.Choice{Label: "The campaign's map", Value: sameGround})
	}
	if choices == nil {
		return nil
	}
	return view.Menu("Pick a battlefield", PickGround{l.ID}, append(choices, chat.Choice{Label: "No map", Value: noGround}))
}
