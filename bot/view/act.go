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

// ModeChoices offers ways to attack with their costs.
func ModeChoices(modes []warpfield.AttackMode) (choices []chat.Choice) {
	for _, mode := range modes {
		choices = append(choices, chat.Choice{Label: string(mode.Name) + " · " + mode.Help, Value: string(mode.Name)})
	}
	return choices
}

// ask is a private question with a menu.
func ask(question, placeholder string, control chat.Control, choices []chat.Choice) Answer {
	a := private(chat.Message{Text: question, Rows: menu(placeholder, control, choices)})
	a.question = true
	return a
}

// AskActChoice asks which of its choices an action takes.
func AskActChoice(c *warpfield.Character, act warpfield.ActName, words []string) Answer {
	var choices []chat.Choice
	for _, word := range words {
		choices = append(choices, chat.Choice{Label: word, Value: word})
	}
	return ask(fmt.Sprintf("**%s**: which?", act), "Pick one", ChooseAct{c.ID, act}, choices)
}

// othersInView lists whom a character could act on, foes first. Outside a fight that is the party.
func othersInView(g *warpfield.Game, c *warpfield.Character) (choices []chat.Choice) {
	for _, member := range slices.Concat(g.Standing(c.Side.Opposite()), g.Standing(c.Side)) {
		choices = append(choices, chat.Choice{Label: g.Presence(member).Name, Value: string(member.ID)})
	}
	if g.Encounter() == nil {
		for _, pc := range g.PCs() {
			choices = append(choices, chat.Choice{Label: pc.Name, Value: string(pc.ID)})
		}
	}
	return slices.DeleteFunc(choices, func(choice chat.Choice) bool { return choice.Value == string(c.ID) })
}

// AskActTarget asks whom an action is for.
func AskActTarget(g *warpfield.Game, c *warpfield.Character, act warpfield.ActName, choice string) Answer {
	var control chat.Control = AimAct{c.ID, act}
	if choice != "" {
		control = AimChosen{c.ID, act, choice}
	}
	return ask(fmt.Sprintf("**%s**: on whom? For anyone not listed, use /act with its target option.", act), "Pick one", control, othersInView(g, c))
}
