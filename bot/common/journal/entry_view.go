package journal

import (
	"cmp"
	"strings"

	"warpbot/bot"
	"warpbot/bot/cast"
	"warpbot/bot/chat"
	"warpbot/bot/chronicle"
	"warpbot/bot/view"
	"warpbot/rules"
)

var icons = map[chronicle.Kind]string{
	chronicle.Clue: "🔎", chronicle.Handout: "📜", chronicle.Person: "👤", chronicle.Place: "📍", chronicle.Note: "📝",
}

// labelOf is plain text for a menu.
func labelOf(e chronicle.Entry) string {
	const room = 60
	return cmp.Or(e.Title, view.Clip(rules.Tidy(e.Text), room), string(e.Kind))
}

// headingOf goes into the log of whoever acts. So it has nothing that a member wrote as their own, which must be forgotten with them.
func headingOf(e chronicle.Entry) string {
	return view.Dotted(icons[e.Kind]+" "+string(e.Kind), view.When(e.Author == "", view.Escape(e.Title)))
}

// Message is an entry as a card, with its file. It shows the entry to whoever gets it, secret or not.
func Message(c *bot.Call, e chronicle.Entry) chat.Message {
	card := &chat.Card{Title: headingOf(e), Body: view.EscapeLines(e.Text), Colour: view.PlainColour}
	if e.Author != "" {
		card.Body = view.Stacked(view.When(e.Title != "", view.Bold(e.Title)), card.Body, view.Small("Written by "+view.Mention(e.Author)))
	}
	card.Body = cmp.Or(card.Body, view.When(e.Kind == chronicle.Person || e.Character != "", "The party has met them."))
	if e.Character != "" {
		card.Thumbnail = cast.ThumbnailOf(c.Scope(), e.Character, e.Title)
	}
	return chat.Message{Card: card, Files: fileOf(c, e)}
}

// announced tells the table of an entry.
func announced(c *bot.Call, e chronicle.Entry) view.Answer {
	message := Message(c, e)
	message.Rows = view.Rows(Button)
	answer := view.Public(message)
	if e.Author == "" || e.Author == c.Request.Member.ID {
		answer.News = view.Gist(e.Text, gistLength)
	}
	return answer
}

// entryPage is an entry for the caller alone, with what they can do to it.
func entryPage(c *bot.Call, e chronicle.Entry) chat.Message {
	message := Message(c, e)
	if e.Secret {
		message.Card.Parts = []chat.Part{{Text: secrecyOf(c, e)}}
	}
	if !mayChange(c, e) {
		return message
	}
	if e.Secret {
		message.Card.Parts[0].Rows = view.Rows(
			view.Styled(chat.Primary, view.Button("Reveal to all", Reveal{e.ID})), view.Button("Reveal to one", RevealToOne{e.ID}),
		)
	}
	message.Rows = view.Rows(view.Button("Edit", Edit{e.ID}), view.Styled(chat.Danger, view.Button("Delete", Delete{e.ID})))
	return message
}

// secrecyOf names the other readers only to those who can add some.
func secrecyOf(c *bot.Call, e chronicle.Entry) string {
	if !mayChange(c, e) {
		return "🔒 Secret: it was shown to you, and not to the whole table."
	}
	readers := []string{"the GMs"}
	for _, reader := range e.Readers {
		readers = append(readers, view.Mention(reader))
	}
	return "🔒 Secret. Seen by " + strings.Join(readers, ", ") + "."
}

// shownTo tells the table no more than that there is something.
func shownTo(by, to chat.UserID, id chronicle.ID) view.Answer {
	return view.Public(chat.Message{
		Text:  "🔒 " + view.Mention(by) + " shows " + view.Mention(to) + " a secret of the journal.",
		Rows:  view.Rows(view.Button("Read", Open{id})),
		Pings: []chat.UserID{to}, HidesOptions: true,
	})
}

// deleted is a card, since the page that it replaces is one.
func deleted(e chronicle.Entry) chat.Message {
	return chat.Message{Card: &chat.Card{Title: "Deleted: " + headingOf(e), Body: "/undo brings it back.", Colour: view.PlainColour}}
}
