package view

import (
	"cmp"

	"warpbot/bot/chat"
	"warpbot/rules/warpfield"
)

// The boxes of an ability's form.
const (
	AbilityBox = "ability"
	CostBox    = "cost"
	SchoolBox  = "school"
	KindBox    = "category"
	RollBox    = "roll"
)

// AbilityForm asks for an ability that the table keeps on paper.
func AbilityForm(card TurnCard) Answer {
	return Answer{form: &chat.Form{ID: chat.Pack(UseAbility(card)), Title: "Use an ability", Fields: []chat.Field{
		{Name: AbilityBox, Label: "Its name", Placeholder: "e.g. Static Lash", MaxLength: warpfield.MaxName, Required: true},
		{Name: CostBox, Label: "Its cost in AP", Placeholder: "e.g. 2", MaxLength: 2, Required: true},
		{Name: SchoolBox, Label: "Its School, if not your main one", MaxLength: warpfield.MaxLabel},
		{Name: KindBox, Label: "Physical, Warper, Support, Mental or Link", Placeholder: "e.g. Mental", MaxLength: 10},
		{Name: RollBox, Label: "To roll for it, its modifier", Placeholder: "e.g. 0", MaxLength: 3},
	}}}
}

func abilitiesPage(c reader) string {
	var lines []string
	for _, known := range c.Abilities {
		lines = append(lines, bold(known.Name))
	}
	return cmp.Or(stacked(lines...), "None yet.")
}
