package fight

import (
	"fmt"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules/warpfield"
)

// actSuggestions offers actions with their costs.
func actSuggestions(acts []warpfield.Act) (choices []chat.Choice) {
	for _, act := range acts {
		choices = append(choices, chat.Choice{Label: string(act.Name) + " · " + act.Help, Value: string(act.Name)})
	}
	return choices
}

// askActChoice asks which of its choices an action takes.
func askActChoice(c *warpfield.Character, act warpfield.ActName, words []string) view.Answer {
	return wording.Ask(fmt.Sprintf("**%s**: which?", act), "Pick one", ChooseAct{c.ID, act}, bot.Choices(words))
}

// askActTarget asks whom an action is for.
func askActTarget(g *warpfield.Game, c *warpfield.Character, act warpfield.ActName, choice string) view.Answer {
	var control chat.Control = AimAct{c.ID, act}
	if choice != "" {
		control = AimChosen{c.ID, act, choice}
	}
	return wording.Ask(fmt.Sprintf("**%s**: on whom? For anyone not listed, use /act with its target option.", act), "Pick one", control,
		wording.OthersInView(g, c))
}
