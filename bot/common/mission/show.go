package mission

import (
	"cmp"
	"slices"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/common/journal"
	"warpbot/bot/common/mission/controls"
	"warpbot/bot/common/mission/play"
	"warpbot/bot/common/mission/store"
	"warpbot/bot/common/mission/wording"
	"warpbot/bot/view"
	"warpbot/rules/library"
	"warpbot/rules/mission"
)

var (
	showing = bot.ReadOnly(forPlayers("show", "The brief, the goal and the countdowns of the mission under way"))
	listing = bot.ReadOnly(forPlayers("list", "The missions that you can start"))
)

var showCommand = bot.Command(showing, func(c *bot.Call, _ bot.NoOptions) (view.Answer, error) { return show(c) })

var onShow = bot.OnPress(showing, func(c *bot.Call, _ controls.Show) (view.Answer, error) { return show(c) })

func show(c *bot.Call) (view.Answer, error) {
	t, err := play.Open(c)
	if err != nil {
		return view.Answer{}, err
	}
	var party []string
	for _, member := range t.Present() {
		party = append(party, member.Name)
	}
	secrets := play.HasDesk(c)
	card := briefCard(t.Head, secrets, view.Stacked(
		wording.Countdowns(t.Running(), secrets), "📍 "+view.Bold(t.Visit.Scene), view.Labelled("👥", view.EscapedList(party)),
	))
	card.Footer = view.Dotted(view.Plural(len(t.Clues), "clue")+" found", view.When(t.Unattended, "played with no GM"))
	buttons := []chat.Button{view.Styled(chat.Primary, view.Button("Scene", controls.ShowScene{})), journal.Button}
	if checkMayStop(c) == nil {
		buttons = append(buttons, view.Button("Pause", controls.Pause{Run: t.ID}))
	}
	return view.Private(chat.Message{Card: card, Rows: view.Rows(buttons...)}), nil
}

// briefCard has the notes last, since they are what a full card can best lose.
func briefCard(head *mission.Head, secrets bool, more string) *chat.Card {
	return &chat.Card{
		Title: view.Escape(head.Name), Colour: view.PlainColour,
		Body: view.Stacked(view.EscapeLines(head.Brief), wording.Goal(head), more,
			view.When(secrets, view.Labelled("📝", view.EscapeLines(head.Notes)))),
	}
}

var listCommand = bot.Command(listing, func(c *bot.Call, _ bot.NoOptions) (view.Answer, error) { return list(c, 0), nil })

var onList = bot.OnPress(listing, func(c *bot.Call, p controls.List) (view.Answer, error) {
	return inPlaceIfPrivate(c, list(c, p.From)), nil
})

func inPlaceIfPrivate(c *bot.Call, answer view.Answer) view.Answer {
	if c.Request.Source.Private {
		return answer.InPlace()
	}
	return answer
}

func list(c *bot.Call, from int) view.Answer {
	running, paused := store.Running(c.Scope()), store.PausedNames(c.Scope())
	var entries []chat.Choice
	for _, name := range known(c) {
		state := view.When(slices.Contains(paused, name), "paused")
		if running != nil && running.Name == name {
			state = "under way"
		}
		entries = append(entries, view.AsEntry(view.Button(name, controls.Preview{Mission: library.KeyOf(name)}), state))
	}
	page := wording.Page(entries, from, func(from int) chat.Control { return controls.List{From: from} })
	var lines []string
	for _, entry := range page {
		lines = append(lines, view.Dotted(view.Escape(entry.Label), entry.Note))
	}
	card := &chat.Card{Title: "Missions", Body: cmp.Or(view.Stacked(lines...), "There are none to play yet."), Colour: view.PlainColour}
	var buttons []chat.Button
	if running != nil {
		buttons = append(buttons, view.Styled(chat.Primary, view.Button("Scene", controls.ShowScene{})))
	}
	if isGM(c) {
		card.Footer = "/library import reads a mission's file"
		buttons = append(buttons, view.Button("Write a new one", controls.Edit{}))
	}
	return view.Private(chat.Message{Card: card, Rows: append(view.MenuOfButtons("Look at one", page), view.Rows(buttons...)...)})
}

// onPreview shows no notes, so that a GM can still choose to play along.
var onPreview = bot.OnPress(listing, func(c *bot.Call, p controls.Preview) (view.Answer, error) {
	if !knows(c, p.Mission) {
		return view.Answer{}, errUnknown
	}
	head, paused := store.Copy{Scope: c.Scope(), Of: p.Mission}.Head(), store.Paused(c.Scope(), p.Mission)
	if m := store.Prepared(c, p.Mission); m != nil {
		head = &m.Head
	}
	card := briefCard(head, false, "")
	card.Footer = view.Dotted(head.Credit, view.When(paused != nil, "paused, and goes on from there"))
	buttons := []chat.Button{view.Button("Play with no GM", controls.Start{Mission: p.Mission, Unattended: true})}
	if isGM(c) {
		buttons = []chat.Button{
			view.Button("Start as its GM", controls.Start{Mission: p.Mission}), buttons[0], view.Button("Edit", controls.Edit{Mission: p.Mission}),
		}
	}
	buttons[0].Style = chat.Primary
	rows := view.Rows(append(buttons, view.Button("All missions", controls.List{}))...)
	return inPlaceIfPrivate(c, view.Private(chat.Message{Card: card, Rows: rows})), nil
})
