package panel

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/cast"
	"warpbot/bot/chat"
	"warpbot/bot/common/history"
	"warpbot/bot/common/journal"
	"warpbot/bot/common/loot"
	"warpbot/bot/common/mission"
	"warpbot/bot/common/shops"
	"warpbot/bot/common/standard"
	"warpbot/bot/common/voice"
	"warpbot/bot/view"
	"warpbot/rules/table"
)

func characterPanel(c *bot.Call, character cast.Listing) chat.Message {
	parts, glance := c.Rules().PanelParts(), c.Rules().Glance(c, character.ID)
	card := &chat.Card{
		Title: view.Escape(character.Name), Beside: new(view.Button("Refresh", Open{character.ID})),
		Body:   view.Stacked(glance.Pools, glance.Situation, glance.Unspent, mission.PanelLine(c), mission.VoteLine(c, character.ID)),
		Colour: view.PartyColour,
	}
	if character.Owner == "" {
		card.Colour = view.EnemyColour
	}
	card.Parts = waitingParts(c, character, glance)
	checks := bot.Choices(parts.Checks)
	for i, check := range checks {
		checks[i].Note = glance.Levels[check.Value]
	}
	last := shortcuts(parts.Rests, character.ID)
	if !c.Rules().Fighting(c.Scope()) { // a fight's own part takes the room
		last = append(mission.PanelButtons(c), last...)
	}
	if c.GM {
		last = append(last, backToGMPanel)
	}
	return chat.Message{Card: card, Rows: slices.Concat(
		stateRow(shortcuts(glance.StateActs, character.ID)),
		menuOfUpTo(parts.MostInACheck, "Roll a check", Do{Path: "check", Option: "skill", Character: character.ID}, checks),
		phoneRows(pageButtons(parts, TurnPage{Character: character.ID})),
		view.Rows(view.Button("Speak", voice.Speak{Character: character.ID}), journal.Button, history.StoryButton),
		view.Rows(last...),
		view.Menu("Play another character", Switch{}, otherCharacters(c, character.ID)),
	)}
}

// perRow is how many buttons a phone shows side by side.
const perRow = 3

// stateRow becomes a menu when it has too many buttons, since the fullest panel has no room for a second row.
func stateRow(buttons []chat.Button) []chat.Row {
	if len(buttons) <= perRow {
		return view.Rows(buttons...)
	}
	return view.MenuOfButtons(buttons[0].Label+", and more", view.AsEntries(buttons...))
}

// phoneRows puts no more buttons in a row than perRow, and leaves none alone in the last.
func phoneRows(buttons []chat.Button) (rows []chat.Row) {
	for left := (len(buttons) + perRow - 1) / perRow; left > 0; left-- {
		size := (len(buttons) + left - 1) / left
		rows, buttons = append(rows, chat.Row{Buttons: buttons[:size]}), buttons[size:]
	}
	return rows
}

// waitingParts is what waits on the character, the most pressing first, as far as a message has room.
func waitingParts(c *bot.Call, character cast.Listing, glance bot.Glance) []chat.Part {
	const room = 2
	parts := slices.Concat(owedParts(character, glance), callParts(c, character))
	fight := fightPart(c, character, glance)
	switch {
	case fight.Text != "":
		parts = slices.Insert(parts, 0, fight)
	case character.Owner != "":
		parts = append(parts, tradeParts(c)...)
	}
	return parts[:min(len(parts), room)]
}

func owedParts(character cast.Listing, glance bot.Glance) []chat.Part {
	if glance.Owed == nil {
		return nil
	}
	roll := view.Styled(chat.Primary, shortcutButton(*glance.Owed, character.ID))
	return []chat.Part{{Text: "⏳ A roll is owed.", Beside: &roll}}
}

// fightPart says what a fight wants of the character, and has the button for that.
func fightPart(c *bot.Call, character cast.Listing, glance bot.Glance) chat.Part {
	switch {
	case character.Owner == "":
		return chat.Part{Text: view.When(glance.Fighting, "⚔️ In the fight.")}
	case glance.Waiting != "":
		return chat.Part{Text: "⏳ " + glance.Waiting, Beside: new(view.Styled(chat.Primary, view.ShowMineButton))}
	case glance.Fighting:
		return chat.Part{Text: "⚔️ In the fight. You are pinged when it needs you.", Beside: new(view.ShowMineButton)}
	case c.Rules().Fighting(c.Scope()):
		join := view.Button("Join the fight", Do{Path: "initiative join", Character: character.ID})
		return chat.Part{Text: "⚔️ A fight is on.", Beside: new(view.Styled(chat.Primary, join))}
	}
	return chat.Part{}
}

// tradeParts leads to loot that waits, and to a shop that is open.
func tradeParts(c *bot.Call) (parts []chat.Part) {
	if loot.Waits(c) {
		waiting := loot.StashButton
		waiting.Label = "Loot"
		parts = append(parts, chat.Part{Text: "💰 There is loot that nobody has taken.", Beside: &waiting})
	}
	if shop := shops.Name(c); shop != "" {
		parts = append(parts, chat.Part{Text: "🛒 " + view.Bold(shop) + " is open.", Beside: new(shops.Button)})
	}
	return parts
}

func otherCharacters(c *bot.Call, shown table.CharacterID) (choices []chat.Choice) {
	for _, l := range playable(c) {
		if l.ID != shown {
			lent := view.When(l.Owner != string(c.Player()), "Lent to you")
			choices = append(choices, chat.Choice{Label: "Play " + l.Name, Value: string(l.ID), Note: lent})
		}
	}
	return choices
}

func menuOfUpTo(most int, placeholder string, control chat.Control, choices []chat.Choice) []chat.Row {
	rows := view.Menu(placeholder, control, choices)
	for _, row := range rows {
		row.Menu.Least, row.Menu.Most = 1, most
	}
	return rows
}

func shortcuts(all []bot.Shortcut, character table.CharacterID) (buttons []chat.Button) {
	for _, s := range all {
		buttons = append(buttons, shortcutButton(s, character))
	}
	return buttons
}

func shortcutButton(s bot.Shortcut, character table.CharacterID) chat.Button {
	return view.Button(s.Label, Do{Path: s.Path, Option: s.Option, Value: s.Value, Character: character})
}

// pageButtons leads to each page but the one that is shown.
func pageButtons(parts bot.PanelParts, shown TurnPage) (buttons []chat.Button) {
	for _, page := range parts.Pages {
		if page.Value != shown.Page {
			buttons = append(buttons, view.Button(page.Label, TurnPage{shown.Character, page.Value}))
		}
	}
	return buttons
}

// gearPage is what a game calls the page with a character's things.
const gearPage = "gear"

// pagePanel is a page of a sheet, with the tools for what is on it.
func pagePanel(c *bot.Call, character cast.Listing, page string) (chat.Message, error) {
	sheet, err := c.Look(standard.SheetShow.Path, chat.Value{Name: "page", Text: page}, naming(character))
	if err != nil {
		return chat.Message{}, err
	}
	parts := c.Rules().PanelParts()
	tools := toolButtons(c, parts.PageTools[page], page, &character)
	if page == parts.Pages[0].Value && owns(c, character) {
		tools = slices.Insert(tools, 0, view.Button("Edit", standard.OpenSheet{Character: character.ID}))
	}
	if page == gearPage && character.Owner != "" {
		tools = append(tools, loot.StashButton)
	}
	if tools != nil {
		tools[0].Style = chat.Primary
	}
	card := *sheet.Card
	card.Beside = new(view.Button("Back", Open{character.ID}))
	if tools != nil {
		card.Parts = append(slices.Clone(card.Parts), chat.Part{Rows: phoneRows(tools)})
	}
	return chat.Message{Card: &card, Rows: phoneRows(pageButtons(parts, TurnPage{character.ID, page}))}, nil
}

// OwnPanelButton turns a private message into the panel of the presser's character.
var OwnPanelButton = view.Styled(chat.Primary, view.Button("Open my panel", OpenOwn{}))
