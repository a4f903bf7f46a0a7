package view

import (
	"strings"

	"warpbot/bot/chat"
)

// mostPages leaves half of the six messages that Discord allows an interaction for the rest of a reply.
const mostPages = 3

// spread gives a text as many messages as it needs, the last with the rows. If those would not hold it, the small print is left out.
func spread(text string, rows []chat.Row) (messages []chat.Message) {
	if Length(text) > mostPages*MaxBody*9/10 {
		text, _ = partSmallPrint(text)
	}
	if Length(text) <= MaxText {
		return []chat.Message{{Text: text, Rows: rows}}
	}
	for _, page := range Pages(text, mostPages) {
		messages = append(messages, chat.Message{Card: &chat.Card{Body: page, Colour: PlainColour}})
	}
	messages[len(messages)-1].Rows = rows
	return messages
}

// Pages cuts a text between its lines into the bodies of cards. The last that there is room for counts what is left out.
func Pages(text string, most int) (pages []string) {
	for text != "" && len(pages) < most-1 {
		var page string
		page, text = cutLines(text, MaxBody)
		pages = append(pages, page)
	}
	if text == "" {
		return pages
	}
	return append(pages, FitLines(text, MaxBody))
}

// Overflowing is one message, which is a card if it is too long for plain text.
func Overflowing(text string) chat.Message {
	if Length(text) <= MaxText {
		return chat.Message{Text: text}
	}
	return chat.Message{Card: &chat.Card{Body: text, Colour: PlainColour}}
}

// cutLines takes as many whole lines as fit, and at least one.
func cutLines(text string, limit int) (head, rest string) {
	end := 0
	for line := range strings.Lines(text) {
		limit -= Length(line)
		if limit < 0 && end > 0 {
			break
		}
		end += len(line)
	}
	return strings.TrimRight(text[:end], "\n"), strings.TrimLeft(text[end:], "\n")
}

// Fullest returns the first of these bodies that fits a card, or else the last.
func Fullest(bodies ...string) string { return FullestWithin(MaxBody, bodies...) }

// FullestWithin is Fullest for less room.
func FullestWithin(room int, bodies ...string) string {
	for _, body := range bodies {
		if Length(body) <= room {
			return body
		}
	}
	return bodies[len(bodies)-1]
}
