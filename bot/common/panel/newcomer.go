package panel

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/chat"
	botlibrary "warpbot/bot/common/library"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/library"
	"warpbot/rules/table"
)

func newcomerPanel(c *bot.Call) chat.Message {
	var ready []chat.Choice
	for _, entry := range readyEntries(c) {
		ready = append(ready, chat.Choice{Label: entry.Name, Value: entry.Name, Note: c.Rules().DescribeReady(entry)})
	}
	body := "You have no character here yet. Build one, step by step."
	if ready != nil {
		body = "You have no character here yet. Take a ready one, which you can rename and change later, or build your own step by step."
	}
	buttons := []chat.Button{view.Button("Build my own", Build{}), view.HowToPlayButton}
	if ready == nil {
		buttons[0].Style = chat.Primary
	}
	if c.Rules().PanelParts().ReadyShelf != "" {
		buttons = slices.Insert(buttons, 1, view.Button("Upload a file", Upload{standard.SheetImport.Path}))
	}
	if c.GM {
		buttons = append(buttons, view.Button("Back", Open{}))
	}
	return chat.Message{
		Card: &chat.Card{Title: "Welcome to " + string(c.Campaign.Game), Body: body, Colour: view.PartyColour},
		Rows: append(view.Menu("Take a ready character", TakeReady{}, ready), view.Rows(buttons...)...),
	}
}

func readyEntries(c *bot.Call) []*library.Record {
	shelf := c.Rules().PanelParts().ReadyShelf
	if shelf == "" {
		return nil
	}
	entries, _ := c.Library().Page(shelf, 0, view.MaxChoices)
	return entries
}

var onTakeReady = bot.OnPress(playing, func(c *bot.Call, _ TakeReady) (view.Answer, error) {
	if own := c.Cast().Owned(); len(own) > 0 { // so that a double tap makes one character
		return view.Answer{}, rules.Refuse("You have %s already, and /play opens their panel. /%s makes another.",
			own[0].Name, c.Rules().Profile().Creation)
	}
	entry := c.Library().Get(c.Rules().PanelParts().ReadyShelf, library.KeyOf(c.Request.Pick()))
	if entry == nil {
		return view.Answer{}, botlibrary.ErrEntryGone
	}
	redrawAfter(c, func() chat.Message { return ownPanel(c) })
	return c.Rules().TakeReady(c, entry, freeName(c, entry.Name))
})

// freeName goes by the characters that the member knows of, since a number would give an unmet namesake away.
func freeName(c *bot.Call, name string) string {
	if !c.Cast().Knows(name) {
		return name
	}
	return table.Numbered(name, 2, c.Cast().Knows)
}

var onBuild = bot.OnPress(looking, func(_ *bot.Call, p Build) (view.Answer, error) {
	return view.Answer{Form: &chat.Form{ID: chat.Pack(p), Title: "A new character", Fields: []chat.Field{
		{Name: view.NameBox, Label: "What are they called?", Placeholder: "Mira", MaxLength: table.MaxName, Required: true},
	}}}, nil
})

var onSubmitBuild = bot.OnSubmit(playing, func(c *bot.Call, _ Build) (view.Answer, error) {
	guide, err := c.Run(c.Rules().Profile().Creation, c.Request.Value(view.NameBox))
	return guide.InPlace(), err
})
