package view

import (
	"fmt"
	"slices"

	"warpbot/bot/chat"
	"warpbot/rules/warpfield"
)

// ActChoices offers actions with their costs.
func ActChoices(acts []warpfield.Act) (choices []chat.Choice) {
	for _, act := range acts {
		choices = append(choices, chat.Choice{Label: string(act.Name) + " · " + act.Help, Value: string(act.Name)})
	}
	return choices
}

// AskActTarget asks whom an action is for.
func AskActTarget(g *warpfield.Game, c *warpfield.Character, act warpfield.ActName) Answer {
	var choices []chat.Choice
	for _, member := range slices.Concat(g.Standing(c.Side.Opposite()), g.Standing(c.Side)) {
		if member.ID != c.ID {
			choices = append(choices, chat.Choice{Label: g.Presence(member).Name, Value: string(member.ID)})
		}
	}
	a := private(chat.Message{
		Text: fmt.Sprintf("**%s**: on whom? For anyone not listed, use /act with its target option.", act),
		Rows: menu("Pick one", AimAct{c.ID, act}, choices),
	})
	a.question = true
	return a
}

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
