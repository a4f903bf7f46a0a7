package view

import (
	"fmt"
	"slices"
	"strings"

	"warpbot/bot/chat"
)

// Discord's limits. One unit over any of them and it rejects the whole message.
const (
	MaxText    = 2000
	MaxTitle   = 256
	MaxCard    = 4000 // all the texts of a message that has a card
	MaxBody    = 3600 // leaves room in that for a title and a footer
	maxFooter  = 1000
	MaxLabel   = 80
	MaxChoice  = 100
	MaxChoices = 25
	MaxControl = 100
	MaxButtons = 5
	MaxRows    = 5

	maxComponents = 40 // of a message that has a card
)

// Fit is the last step of every message.
func Fit(m chat.Message) chat.Message {
	m.Text = FitLines(m.Text, MaxText)
	if m.Card == nil {
		return m
	}
	card := *m.Card
	m.Card = &card
	card.Title, card.Footer = Clip(card.Title, MaxTitle), Clip(card.Footer, maxFooter)
	if over := m.Length() - MaxCard; over > 0 {
		const leastBody = 100
		card.Body = FitLines(card.Body, max(Length(card.Body)-over, leastBody))
	}
	for len(m.Rows) > 0 && componentsOf(m) > maxComponents {
		m.Rows = m.Rows[:len(m.Rows)-1]
	}
	return m
}

// componentsOf counts those of a message that has a card. A button or a thumbnail beside a text brings a section with it.
func componentsOf(m chat.Message) int {
	const frame, thumbnail = 1, 2
	count := frame + len(m.Card.Texts()) + len(m.Card.Parts) + len(m.Files)
	if m.Card.Thumbnail != nil {
		count += thumbnail
	}
	for _, text := range []string{m.Text, m.Card.Footer} {
		if text != "" {
			count++
		}
	}
	for _, row := range m.Controls() {
		count += 1 + max(len(row.Buttons), 1)
	}
	return count
}

// FitLines drops whole lines from the end, which leaves no Markdown half open.
func FitLines(text string, limit int) string {
	if Length(text) <= limit {
		return text
	}
	const roomForNote = 30
	lines := strings.Split(text, "\n")
	kept := LinesWithin(lines, limit-roomForNote)
	if kept == 0 {
		return Clip(text, limit)
	}
	return fmt.Sprintf("%s\n… and %s", strings.Join(lines[:kept], "\n"), Plural(len(lines)-kept, "more line"))
}

// LinesWithin counts the leading lines that fit, each with its line break.
func LinesWithin(lines []string, room int) int {
	for count, line := range lines {
		room -= Length(line) + 1
		if room < 0 {
			return count
		}
	}
	return len(lines)
}

func fitChoices(choices []chat.Choice) []chat.Choice {
	// A value can't be shortened, so one that is too long is left out.
	choices = slices.DeleteFunc(choices, func(choice chat.Choice) bool { return Length(choice.Value) > MaxChoice })
	choices = choices[:min(len(choices), MaxChoices)]
	for i := range choices {
		choices[i].Label = Clip(choices[i].Label, MaxChoice)
		choices[i].Note = Clip(choices[i].Note, MaxChoice)
	}
	return choices
}
