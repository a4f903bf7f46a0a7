package ability

import (
	"cmp"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules/table"
)

// The boxes of the form of an ability that is kept on paper.
const (
	AbilityBox = "ability"
	CostBox    = "cost"
	SchoolBox  = "school"
	KindBox    = "category"
	RollBox    = "roll"
)

// abilityTemplate has the commonest fields. One that is left empty counts as absent.
const abilityTemplate = "ap: 2\nattribute:\ndamage:\ndamage-type:\nhealing:\nstates:\nresist:\nrange:\ntags:\nrecharge:\ntext:"

// longestBox is what Discord lets a box of a form hold.
const longestBox = 4000

// defineAbilityForm asks for an ability as "field: value" lines, which for a new one are a template.
func defineAbilityForm(save SaveAbility, name, fields string) view.Answer {
	const usual = 3000 // a refusal can hand back this much
	title := "An ability for the sheet"
	if save.Character == "" {
		title = "An ability for the library"
	}
	return view.Answer{Form: &chat.Form{ID: chat.Pack(save), Title: title, Fields: []chat.Field{
		{Name: view.NameBox, Label: "Name", Value: name, Placeholder: "e.g. Static Lash", MaxLength: table.MaxName, Required: true},
		{Name: view.FieldsBox, Label: "A field a line, e.g. damage: 2d6", Value: cmp.Or(fields, abilityTemplate),
			MaxLength: max(usual, view.Length(fields)), Multiline: true},
	}}}
}
