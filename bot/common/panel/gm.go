package panel

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/cast"
	"warpbot/bot/chat"
	"warpbot/bot/common/history"
	"warpbot/bot/common/journal"
	"warpbot/bot/common/mission"
	"warpbot/bot/view"
)

var (
	running     = bot.ForGMs(playing)
	lookingAsGM = bot.ForGMs(looking)
)

var backToGMPanel = view.Button("Back", Open{})

func gmPanel(c *bot.Call) chat.Message {
	parts, fighting := c.Rules().PanelParts(), c.Rules().Fighting(c.Scope())
	var members []chat.Choice
	for _, l := range party(c) {
		members = append(members, chat.Choice{Label: "Open " + l.Name, Value: string(l.ID)})
	}
	stage, own := view.Styled(chat.Primary, view.Button("Stage a fight", PlanFight{})), view.Button("My character", OpenOwn{})
	var invitation []chat.Part
	if members == nil {
		invitation = mission.Invitation(c)
		stage.Style, own.Style = chat.Plain, chat.Primary
	}
	foot := []chat.Button{own}
	if fighting {
		stage = view.Button("Bring in foes", PlanFight{})
		foot = append(foot, view.Button("GM view", view.GMView{}), view.ShowMineButton)
	}
	head := mission.PanelButtons(c)
	var deskButtons []chat.Button
	if parts.NPCShelf != "" {
		head = append(head, stage)
	}
	if parts.Call.Path != "" {
		head = append(head, view.Button(parts.Call.Label, CallCheck{}))
	}
	for _, d := range desks(parts) {
		var control chat.Control = OpenDesk{d.name}
		if d.name == npcDesk {
			control = ListNPCs{}
		}
		deskButtons = append(deskButtons, view.Button(d.label, control))
	}
	return chat.Message{
		Card: &chat.Card{
			Title: view.Dotted(view.Escape(c.Campaign.Name), "GM"), Beside: new(view.Button("Refresh", Open{})),
			Body: view.Stacked(partyLines(c), mission.PanelLine(c)), Parts: invitation, Colour: view.PlainColour,
		},
		Rows: slices.Concat(
			view.Rows(head...), phoneRows(append(deskButtons, view.Button("Undo", OfferUndo{}))),
			view.Menu("Open a character's panel", OpenPicked{}, members), view.Rows(foot...),
			view.Rows(journal.Button, history.StoryButton),
		),
	}
}

// party is the players' characters, without things such as vehicles.
func party(c *bot.Call) []cast.Listing {
	return slices.DeleteFunc(c.Cast().Containing(""), func(l cast.Listing) bool { return l.Owner == "" || c.Session().IsThing(l.ID) })
}

func partyLines(c *bot.Call) string {
	var lines []string
	for _, l := range party(c) {
		glance := c.Rules().Glance(c, l.ID)
		waiting := view.When(glance.Waiting != "", "⏳ waited on")
		lines = append(lines, view.Dotted(view.Bold(l.Name), glance.Pools, glance.Situation, waiting))
	}
	if lines == nil {
		return "Nobody has a character yet. Each player gets one from /play, and you can with **My character**."
	}
	return view.Stacked(lines...)
}

var onCall = bot.OnPress(lookingAsGM, func(c *bot.Call, p CallCheck) (view.Answer, error) {
	tool := c.Rules().PanelParts().Call
	fields, err := c.FieldsOf(tool)
	for i := range fields { // an earlier release's panel has a menu of checks here
		fields[i].Choices = view.Picking(fields[i].Choices, c.Request.Picked...)
	}
	return view.Ask(p, tool.Label, fields...), err
})

var onSubmitCall = bot.OnSubmit(running, func(c *bot.Call, _ CallCheck) (view.Answer, error) {
	redrawAfter(c, func() chat.Message { return gmPanel(c) })
	return c.RunTool(c.Rules().PanelParts().Call)
})

// A panel may be old, so its Undo always says first what it would take back.
var onOfferUndo = bot.OnPress(lookingAsGM, func(c *bot.Call, _ OfferUndo) (view.Answer, error) {
	return history.OfferUndo(c)
})
