package panel

import (
	"fmt"
	"slices"

	"warpbot/bot"
	"warpbot/bot/cast"
	"warpbot/bot/chat"
	"warpbot/bot/view"
)

func stagingPanel(c *bot.Call, l *lineUp, staging bot.Staging) chat.Message {
	var foes, party []string
	for _, foe := range l.Foes {
		foes = append(foes, fmt.Sprintf("%s ×%d", view.Bold(foe.Name), foe.Count))
	}
	for _, id := range staging.Party {
		party = append(party, c.Session().Listing(id).Name)
	}
	manner := view.Dotted(
		view.When(staging.Hidden, "Hidden"), view.When(staging.Grouped, "In groups"),
		view.When(staging.Surprised == cast.WholeParty, "The party is surprised"),
		view.When(staging.Surprised == cast.AllEnemies, "The foes are surprised"),
	)
	card := &chat.Card{
		Title: "Stage a fight", Colour: view.EnemyColour, Footer: "The players see nothing until you start.",
		Body: view.Stacked(view.Stacked(foes...), view.When(party != nil, "against "+view.EscapedList(party)), manner),
	}
	buttons := []chat.Button{view.Button("Let players join", StartFight{LineUp: l.ID})}
	switch {
	case c.Rules().Fighting(c.Scope()):
		card.Title, buttons[0].Label = "Bring in foes", "Bring them in"
	case party != nil:
		buttons = slices.Insert(buttons, 0, view.Button("Start", StartFight{LineUp: l.ID, WithParty: true}))
	}
	buttons[0].Style = chat.Primary
	buttons = append(buttons, view.Button("Change", PlanFight{l.ID}), view.Button("Discard", ClearFoes{l.ID}))
	rows := append(view.Rows(buttons...), oneMoreMenu(c, l)...)
	if !c.Rules().Fighting(c.Scope()) {
		card.Parts, rows = groundPart(c, l, staging), append(rows, groundMenu(c, l)...)
	}
	return chat.Message{Card: card, Rows: rows}
}

// oneMoreMenu has the campaign's NPCs, and then the library's.
func oneMoreMenu(c *bot.Call, l *lineUp) []chat.Row {
	own, shelved := foeChoices(c)
	choices := slices.Concat(own, shelved)
	for i := range choices {
		choices[i].Note = "New, from the library"
		if i < len(own) {
			choices[i].Note = "In the campaign"
		}
		choices[i].Label = "Add " + choices[i].Label
	}
	return view.Menu("Add one more", AddFoes{l.ID}, pageFrom(choices, l.MenuFrom))
}

// withOutlook needs no Call, so a forecast can use it.
func withOutlook(panel chat.Message, outlook string) view.Answer {
	card := *panel.Card
	if outlook != "" {
		card.Body += "\n\n" + outlook
	}
	panel.Card = &card
	return view.Private(panel).InPlace().AsQuestion()
}
