package fight

import (
	"fmt"
	"slices"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/ability"
	"warpbot/bot/warpfield/aiming"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
)

// abilityForm asks for an ability that the table keeps on paper.
func abilityForm(card TurnCard) view.Answer {
	kinds := bot.Choices(slices.Concat(warpfield.MentalAbility.Glossary().Words(), warpfield.SightTag.Glossary().Words()))
	return view.Answer{Form: &chat.Form{ID: chat.Pack(UseAbility(card)), Title: "Use an ability", Fields: []chat.Field{
		{Name: ability.AbilityBox, Label: "Its name", Placeholder: "e.g. Static Lash", MaxLength: table.MaxName, Required: true},
		{Name: ability.CostBox, Label: "Its cost in AP", Placeholder: "e.g. 2", MaxLength: 2, Required: true},
		{Name: ability.SchoolBox, Label: "Its School, if not your main one", MaxLength: warpfield.MaxLabel},
		{Kind: chat.Select, Name: ability.KindBox, Label: "Its category, and any tags", Choices: kinds, Most: len(kinds)},
		{Name: ability.RollBox, Label: "To roll for it, its modifier", Placeholder: "e.g. 0", MaxLength: 3},
	}}}
}

// askAbility offers the actors' abilities, on the page that starts with a key. If they have none, it is the form of one on paper.
func askAbility(g *warpfield.Game, card TurnCard, actors []*warpfield.Character, from ability.Key) view.Answer {
	var choices []chat.Choice
	for _, c := range actors {
		for _, choice := range ability.Choices(g, c, c.AbilityNames()) {
			choice.Value, choice.Note = string(ability.KeyOf(choice.Value)), view.Clip(choice.Note, view.MaxChoice)
			if !slices.ContainsFunc(choices, func(listed chat.Choice) bool { return listed.Value == choice.Value }) {
				choices = append(choices, choice)
			}
		}
	}
	if choices == nil {
		return abilityForm(card)
	}
	choices = append(choices, chat.Choice{Label: "One kept on paper…", Value: ability.OnPaper})
	page := view.PageAround(choices, string(from))
	if len(choices) > view.MaxChoices {
		page[len(page)-1].Value = ability.MorePrefix + page[len(page)-1].Value
	}
	return wording.Ask("Which ability?", "Pick one", PickAbility(card), page)
}

// askAbilityTargets asks whom an ability is for: foes first, unless it only helps.
func askAbilityTargets(g *warpfield.Game, card TurnCard, c *warpfield.Character, a *warpfield.Ability) view.Answer {
	choices, most := wording.OthersInView(g, c), 0
	for _, part := range a.Each() {
		if !part.Self {
			most += part.Reaches()
		}
	}
	if actions.HelpsOnly(g, a) {
		choices = wording.FriendsFirst(g, c, choices)
	}
	if aiming.NoteCatches(g, c, choices, a.Powers()...) {
		most = 1
	}
	question, placeholder := view.Bold(a.Name)+": on whom?", "Pick one"
	most = min(most, len(choices), view.MaxChoices)
	if most > 1 {
		placeholder = fmt.Sprintf("Pick up to %d", most)
	}
	if len(choices) == 0 || len(choices) > view.MaxChoices {
		question += " For anyone not listed, use /ability use."
	}
	return wording.AskSeveral(question, placeholder, AimAbility{card.Card, card.Actor, ability.KeyOf(a.Name)}, choices, 1, most)
}
