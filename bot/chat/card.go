package chat

import (
	"slices"
	"strings"
	"unicode/utf16"
)

// Card is a framed block under a message's text. The message's rows go inside it, at its foot.
type Card struct {
	ID     CardID // only a live card has one
	Title  string
	Beside *Button // at the side of the title, or of the body if there is none
	Body   string
	Parts  []Part
	Footer string
	Colour int // 0xRRGGBB

	Thumbnail *Thumbnail // at the side of the body, which the card must have. With Beside it needs a title too
}

// Thumbnail is a small picture. A terminal shows none.
type Thumbnail struct {
	URL  string // Discord fetches it, and the bot never does
	File File   // if it has no URL; either way it has the Description
}

// Part is a stretch of a card that is ruled off from what is above it.
type Part struct {
	Picture *Picture `json:",omitzero"` // above the text
	Text    string
	Beside  *Button // at the side of the text
	Rows    []Row
}

// Controls lists the part's button and its rows.
func (p Part) Controls() []Row {
	if p.Beside == nil {
		return p.Rows
	}
	return slices.Concat([]Row{{Buttons: []Button{*p.Beside}}}, p.Rows)
}

// Controls lists all that can be pressed on a message, from the top.
func (m Message) Controls() []Row {
	if m.Card == nil {
		return m.Rows
	}
	rows := Part{Beside: m.Card.Beside}.Controls()
	for _, part := range m.Card.Parts {
		rows = append(rows, part.Controls()...)
	}
	return append(rows, m.Rows...)
}

// Texts lists the card's Markdown, from the top.
func (c Card) Texts() []string {
	texts := []string{c.Title, c.Body}
	for _, part := range c.Parts {
		texts = append(texts, part.Text)
	}
	return slices.DeleteFunc(texts, func(text string) bool { return text == "" })
}

// UploadsThumbnail reports whether the message carries one more file than its Files.
func (m Message) UploadsThumbnail() bool {
	return m.Card != nil && m.Card.Thumbnail != nil && m.Card.Thumbnail.URL == ""
}

// LiveID is the id of a live card's message, and 0 for any other or for none.
func (m *Message) LiveID() CardID {
	if m == nil || m.Card == nil {
		return 0
	}
	return m.Card.ID
}

// Heading is the title as Markdown.
func (c Card) Heading() string {
	if c.Title == "" {
		return ""
	}
	return "### " + c.Title
}

// SmallPrint is the footer as Markdown.
func (c Card) SmallPrint() string {
	var lines []string
	for line := range strings.Lines(c.Footer) {
		if text := strings.TrimSpace(line); text != "" {
			lines = append(lines, "-# "+Markup.KeepCommands(text))
		}
	}
	return strings.Join(lines, "\n")
}

// Length counts the message's Markdown as Discord does, in UTF-16 units.
func (m Message) Length() (units int) {
	texts := []string{m.Text}
	if m.Card != nil {
		texts = append(texts, m.Card.Heading(), m.Card.Body, m.Card.SmallPrint())
		for _, part := range m.Card.Parts {
			texts = append(texts, part.Text)
		}
	}
	for _, text := range texts {
		for _, r := range text {
			units += utf16.RuneLen(r)
		}
	}
	return units
}
