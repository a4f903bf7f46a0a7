package panel

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/common/mission"
	"warpbot/bot/common/mission/controls"
	"warpbot/bot/common/ready"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/rules/table"
)

func newcomerPanel(c *bot.Call) chat.Message {
	choices := ready.Choices(c, "")
	body := "You have no character here yet. Build one, step by step."
	if choices != nil {
		body = "You have no character here yet. Take a ready one, which you can rename and change later, or build your own step by step."
	}
	buttons := []chat.Button{view.Button("Build my own", Build{}), view.HowToPlayButton}
	if choices == nil {
		buttons[0].Style = chat.Primary
	}
	if c.Rules().PanelParts().ReadyShelf != "" {
		buttons = slices.Insert(buttons, 1, view.Button("Upload a file", Upload{standard.SheetImport.Path}))
	}
	if c.GM {
		buttons = append(buttons, view.Button("Back", Open{}))
	}
	card := &chat.Card{Title: "Welcome to " + string(c.Campaign.Game), Body: body, Colour: view.PartyColour}
	if invitation := mission.Invitation(c); invitation != nil {
		card.Body, card.Parts = "", invitation
		card.Parts = append(card.Parts, chat.Part{Text: "Or just get a character: take a ready one, or build your own."})
	}
	return chat.Message{Card: card, Rows: append(view.Menu("Take a ready character", TakeReady{}, choices), view.Rows(buttons...)...)}
}

var onTakeReady = bot.OnPress(playing, func(c *bot.Call, _ TakeReady) (view.Answer, error) {
	redrawAfter(c, func() chat.Message { return ownPanel(c) })
	return ready.Take(c)
})

var onPlayAs = bot.OnPress(playing, func(c *bot.Call, p controls.PlayAs) (view.Answer, error) {
	redrawAfter(c, func() chat.Message { return ownPanel(c) })
	return mission.PlayAs(c, p)
})

var onBuild = bot.OnPress(looking, func(_ *bot.Call, p Build) (view.Answer, error) {
	name := chat.Field{Name: view.NameBox, Label: "What are they called?", Placeholder: "Mira", MaxLength: table.MaxName, Required: true}
	return view.Ask(p, "A new character", name), nil
})

var onSubmitBuild = bot.OnSubmit(playing, func(c *bot.Call, _ Build) (view.Answer, error) {
	guide, err := c.Run(c.Rules().Profile().Creation, c.Request.Value(view.NameBox))
	return guide.InPlace(), err
})
