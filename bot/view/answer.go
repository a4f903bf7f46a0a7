package view

import (
	"strings"

	"warpbot/bot/chat"
)

// Answer is a result, drawn for each audience. Only the router turns it into
// messages, with For, so the GM's part reaches nobody else.
type Answer struct {
	Told   *Telling       // for everyone
	Table  []chat.Message // for everyone, after that
	Player *chat.Message  // in private, for a caller who is no GM
	GM     *chat.Message  // in private, for a caller who is a GM
	Form   *chat.Form

	Redrawn *chat.Message // takes the place of the public message that was pressed
	News    string        // what is new in it, for the journal

	replaces bool     // the private part takes the place of the message that was pressed
	secrets  []string // the GM's lines, of which one message may not hold all
	Question bool     // it asks first, so nothing has happened yet

	Hushed bool // it is a secret roll
}

// Public is one message for the whole table.
func Public(m chat.Message) Answer { return Answer{Table: []chat.Message{m}} }

// Private is one message for the caller alone.
func Private(m chat.Message) Answer { return Answer{Player: &m, GM: &m} }

// ForGM is for what no player may see, whoever asks.
func ForGM(m chat.Message) Answer { return Answer{GM: &m} }

// InPlace makes a private answer replace the private message whose button asked for it.
func (a Answer) InPlace() Answer {
	a.replaces = true
	return a
}

// PostedAnew posts what would have been Redrawn, for a press that was on another message.
func (a Answer) PostedAnew() Answer {
	if a.Redrawn != nil {
		a.Table = append(a.Table, *a.Redrawn)
		a.Redrawn = nil
	}
	return a
}

// AsQuestion marks an answer with which nothing has happened yet, so that it is no action and has no entry in the log.
func (a Answer) AsQuestion() Answer {
	a.Question = true
	return a
}

// Asks reports whether the answer is a form or a question, so nothing has happened yet.
func (a Answer) Asks() bool { return a.Form != nil || a.Question }

// For returns what goes out when the caller is, or is not, a GM.
func (a Answer) For(gm bool) chat.Reply {
	reply := chat.Reply{Form: a.Form}
	if a.Redrawn != nil {
		reply.Update = new(Fit(*a.Redrawn))
	}
	for _, message := range append(a.Told.messages(), a.Table...) {
		reply.Messages = append(reply.Messages, Fit(message))
	}
	own := a.Player
	if gm {
		own = a.GM
	}
	if own == nil {
		return reply
	}
	message := Fit(*own)
	message.Private = true
	if a.replaces {
		reply.Update = &message
	} else {
		reply.Messages = append(reply.Messages, message)
	}
	return reply
}

// Transcript is the answer as the journal keeps it.
func (a Answer) Transcript() (open, secret string) {
	const mostKept = 6 * MaxBody // for Details
	open = a.News
	if a.Told != nil {
		open = Stacked(open, FitLines(a.Told.Text(), mostKept), a.Told.Heading)
	}
	for _, message := range a.Table {
		open = Stacked(open, textOf(&message))
	}
	if a.secrets != nil {
		return open, FitLines(Stacked(a.secrets...), mostKept)
	}
	return open, textOf(a.GM)
}

func textOf(m *chat.Message) string {
	if m == nil {
		return ""
	}
	text := FitLines(m.Text, MaxText)
	if m.Card != nil {
		text += "\n" + m.Card.Title
	}
	return strings.TrimSpace(text)
}

// Suggestions answers an autocomplete.
func Suggestions(choices []chat.Choice) chat.Reply { return chat.Reply{Choices: fitChoices(choices)} }

// Refusal tells the caller, and nobody else, why nothing happened. A form's text
// comes back with it, since Discord has closed the form and forgotten it.
func Refusal(reason string, request chat.Request) chat.Reply {
	if request.Kind == chat.Complete {
		return chat.Reply{Refused: true}
	}
	message := chat.Message{Text: Prose(Clip(reason, MaxText/3))}
	if lines := strings.Split(reason, "\n"); len(lines) > 1 && request.Kind != chat.Submit {
		return Refuse(listOfFaults(lines))
	}
	if request.Kind == chat.Submit {
		message.Card = typedCard(request.Options)
	}
	if message.Card != nil && message.Length() > MaxCard {
		message.Files = []chat.File{{Name: "what-you-typed.txt", Data: []byte(typedText(request.Options))}}
		message.Card = nil
	}
	return Refuse(message)
}

// listOfFaults gives each its own line.
func listOfFaults(faults []string) chat.Message {
	for i, fault := range faults {
		faults[i] = Prose(Clip(fault, MaxText/3))
	}
	return Overflowing(Stacked(faults...))
}

// Refuse is Refusal for a message that has buttons.
func Refuse(message chat.Message) chat.Reply {
	reply := Private(message).For(false)
	reply.Refused = true
	return reply
}
