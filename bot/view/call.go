package view

import (
	"slices"

	"warpbot/bot/chat"
)

// CallCard is a check that the GM asks of everyone, with the rolls made so far. Its texts are Markdown.
type CallCard struct {
	Title   string
	Goal    string        // what a roll must reach, if anything
	Blind   bool          // the table sees who has rolled, and neither the Goal nor the results
	Summary func() string // above the rolls; it may be nil, and a blind card does not ask it
	Rolls   []CallRoll

	Roll, Peek chat.Control
	Offers     []chat.Button // what those who have rolled can do next
	OffersHint string
}

// CallRoll is one character's answer to a call.
type CallRoll struct {
	Name    string // plain text
	Outcome string
	Working string
}

func (r CallRoll) inFull() string { return Stacked(r.Outcome, r.Working) }

func (r CallRoll) blind() string { return "🤫 " + Bold(r.Name) + " has rolled." }

// Posted puts the card on the table.
func (c CallCard) Posted() Answer { return Public(c.message()) }

// Answered redraws the card after a roll. told is whatever else came of that.
// A blind call tells the table none of it, and gives the GM its lines.
func (c CallCard) Answered(roll CallRoll, told Answer, lines []string) Answer {
	a := told
	a.News = roll.inFull()
	if c.Blind {
		a = Answer{News: roll.blind(), GM: &chat.Message{Text: Stacked(roll.inFull(), Stacked(lines...))}, Hushed: true}
	}
	a.Redrawn = new(c.message())
	return a
}

// Results shows a GM every result, blind or not.
func (c CallCard) Results() Answer {
	c.Blind = false
	return Answer{GM: &chat.Message{Card: c.message().Card}}
}

// Heading is the card's title, as the table sees it.
func (c CallCard) Heading() string {
	if c.Blind {
		return Dotted("📣 "+c.Title, "blind")
	}
	return Dotted("📣 "+c.Title, c.Goal)
}

func (c CallCard) message() chat.Message {
	card := &chat.Card{Title: c.Heading(), Body: c.body(), Colour: PromptColour}
	buttons := []chat.Button{Styled(chat.Primary, Button("Roll", c.Roll))}
	if c.Blind {
		card.Footer = "Only the GM sees the results."
		buttons = append(buttons, Button("Show GM", c.Peek))
	}
	if len(c.Offers) > 0 {
		card.Footer = c.OffersHint
	}
	return chat.Message{Card: card, Rows: slices.Concat(Rows(buttons...), Rows(c.Offers...))}
}

func (c CallCard) body() string {
	if len(c.Rolls) == 0 {
		return "Nobody has rolled yet."
	}
	var blind, brief, full string
	for _, roll := range c.Rolls {
		blind = Stacked(blind, roll.blind())
		brief = Stacked(brief, roll.Outcome)
		full = Stacked(full, roll.inFull())
	}
	if c.Blind {
		return blind
	}
	summary := ""
	if c.Summary != nil {
		summary = c.Summary()
	}
	return Fullest(Stacked(summary, full), Stacked(summary, brief))
}
