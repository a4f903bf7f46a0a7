package history

import (
	"fmt"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/storage"
)

// mostDetailed is more actions than a card has room to tell of.
const mostDetailed = 200

var errNoDetails = rules.Refuse("The log of this channel's campaign no longer has that. /log shows what it has.")

var onDetails = bot.OnPress(readingLog, func(c *bot.Call, p view.Details) (view.Answer, error) {
	first, last := c.Scope().EntryOf(string(p.First)), c.Scope().EntryOf(string(p.Last))
	if first == nil || last == nil || last.Number < first.Number {
		return view.Answer{}, errNoDetails
	}
	var told []string
	for _, e := range (storage.Log{Open: true}).After(c.Scope(), first.Number-1, min(last.Number-first.Number+1, mostDetailed)) {
		if e.Number <= last.Number {
			told = append(told, detailsOf(bot.ActionOf(e), c.GM))
		}
	}
	pages := view.Pages(view.Joined("\n\n", told), mostDetailed)
	if p.Page < 0 || p.Page >= len(pages) {
		return view.Answer{}, errNoDetails
	}
	answer := view.Private(detailsPage(p, pages))
	if c.Request.Source.Private {
		return answer.InPlace(), nil
	}
	return answer, nil
})

func detailsOf(a view.Action, gm bool) string {
	text := view.Stacked(view.When(a.Undone, view.Small("↩️ This was undone:")), a.OpenText)
	if gm && a.SecretText != "" {
		return view.Stacked(text, view.Small("🔒 For the GM"), a.SecretText)
	}
	return text
}

func detailsPage(p view.Details, pages []string) chat.Message {
	card := &chat.Card{Title: "Details", Body: pages[p.Page], Colour: view.PlainColour}
	if len(pages) > 1 {
		card.Footer = fmt.Sprintf("Page %d of %d", p.Page+1, len(pages))
	}
	var buttons []chat.Button
	if p.Page > 0 {
		buttons = append(buttons, view.Button("Earlier", view.Details{First: p.First, Last: p.Last, Page: p.Page - 1}))
	}
	if p.Page < len(pages)-1 {
		buttons = append(buttons, view.Button("Later", view.Details{First: p.First, Last: p.Last, Page: p.Page + 1}))
	}
	return chat.Message{Card: card, Rows: view.Rows(buttons...)}
}
