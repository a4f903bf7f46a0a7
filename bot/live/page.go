package live

import (
	"cmp"
	"slices"
	"strings"

	"warpbot/bot/chat"
	"warpbot/bot/view"
)

// Page is the story on one message.
type Page struct {
	Story   []string       `json:"story,omitempty"`
	Working string         `json:"working,omitzero"` // of the newest roll
	Worked  int            `json:"worked,omitzero"`  // how many of the story's lines stand above that
	GoesOn  bool           `json:"goesOn,omitzero"`  // an earlier message has the start of its turn
	First   chat.RequestID `json:"first,omitzero"`   // the actions that it tells of
	Last    chat.RequestID `json:"last,omitzero"`
}

func (p *Page) add(beats []view.Beat, request chat.RequestID) {
	for _, beat := range beats {
		if beat.Line != "" {
			p.Story = append(p.Story, beat.Line)
		}
		if beat.Working != "" {
			lines := strings.Split(beat.Working, "\n")
			p.Working, p.Worked = view.Stacked(lines[:view.LinesWithin(lines, workingRoom)]...), len(p.Story)
		}
		p.First, p.Last = cmp.Or(p.First, request), request
	}
}

// note brings an action within the page's Details, even if the page shows none of its lines.
func (p *Page) note(told *view.Telling, request chat.RequestID) {
	if told.Lines != nil {
		p.First, p.Last = cmp.Or(p.First, request), request
	}
}

func (p *Page) details() *chat.Button {
	if p.First == "" {
		return nil
	}
	return new(view.DetailsButton(p.First, p.Last))
}

// inFull is the story with the newest roll's working below that roll.
func (p *Page) inFull() string {
	above := min(p.Worked, len(p.Story))
	return view.Stacked(slices.Concat(p.Story[:above], []string{p.Working}, p.Story[above:])...)
}

// Shrunk is the card's last form: its story, with no controls but Details.
func (c *Card) Shrunk() chat.Message {
	card := &chat.Card{ID: c.ID, Title: c.Summary, Beside: c.details(), Body: view.Stacked(c.Story...), Colour: c.Colour}
	switch {
	case c.Story == nil:
		card.Title, card.Body = "", view.Small(c.Summary)
	case c.GoesOn && len(c.Story) <= fewLines:
		card.Title = ""
	}
	return view.Fit(chat.Message{Card: card})
}

func interlude(beats []view.Beat, request chat.RequestID) (messages []chat.Message) {
	for _, page := range view.Pages(view.Stacked(linesOf(beats)...), mostBetween) {
		card := &chat.Card{Title: "Meanwhile", Body: page, Beside: new(view.DetailsButton(request, request)), Colour: view.PlainColour}
		messages = append(messages, view.Fit(chat.Message{Card: card}))
	}
	return messages
}
