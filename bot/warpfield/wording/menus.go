package wording

import (
	"slices"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules/warpfield"
)

// Ask is a private question with a menu.
func Ask(question, placeholder string, control chat.Control, choices []chat.Choice) view.Answer {
	a := view.Private(chat.Message{Text: question, Rows: view.Menu(placeholder, control, choices)})
	a.Question = true
	return a
}

// CharacterChoices offers characters by name. A pick is an id.
func CharacterChoices(characters []*warpfield.Character) (choices []chat.Choice) {
	for _, c := range characters {
		choices = append(choices, chat.Choice{Label: c.Name, Value: string(c.ID)})
	}
	return choices
}

// OthersInView lists whom a character could act on, foes first. Outside a fight that is the party.
func OthersInView(g *warpfield.Game, c *warpfield.Character) (choices []chat.Choice) {
	for _, member := range slices.Concat(g.LivingInSight(c.Side.Opposite()), g.LivingInSight(c.Side)) {
		choices = append(choices, chat.Choice{Label: g.Presence(member).Name, Value: string(member.ID)})
	}
	if g.Encounter() == nil {
		choices = append(choices, CharacterChoices(g.PCs())...)
	}
	return slices.DeleteFunc(choices, func(choice chat.Choice) bool { return choice.Value == string(c.ID) })
}

// FriendsFirst orders the choices of OthersInView for something that helps: the character, its allies, and then its foes.
func FriendsFirst(g *warpfield.Game, c *warpfield.Character, others []chat.Choice) []chat.Choice {
	foes := len(g.LivingInSight(c.Side.Opposite()))
	return slices.Concat([]chat.Choice{{Label: c.Name, Value: string(c.ID)}}, others[foes:], others[:foes])
}

// AskSeveral is Ask with a menu that takes several picks.
func AskSeveral(question, placeholder string, control chat.Control, choices []chat.Choice, least, most int) view.Answer {
	a := Ask(question, placeholder, control, choices)
	for _, row := range a.Player.Rows {
		row.Menu.Least, row.Menu.Most = least, most
	}
	return a
}
