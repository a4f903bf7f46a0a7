package journal

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"warpbot/bot/chat"
	"warpbot/bot/chronicle"
	"warpbot/bot/common/history"
	"warpbot/bot/view"
	"warpbot/rules"
)

// gistLength lets a page of entries fit a card, even if every character is escaped.
const gistLength = 120

var plurals = map[chronicle.Kind]string{
	chronicle.Clue: "Clues", chronicle.Handout: "Handouts", chronicle.Person: "People", chronicle.Place: "Places", chronicle.Note: "Notes",
}

func pageMessage(at Turn, found chronicle.Page, alsoMet []string) chat.Message {
	var lines []string
	for _, e := range found.Entries {
		lines = append(lines, entryLine(e))
	}
	if alsoMet != nil {
		lines = append(lines, icons[chronicle.Person]+" Also met: "+view.Gist(strings.Join(alsoMet, ", "), 2*gistLength))
	}
	card := &chat.Card{
		Title: view.Dotted("Journal", plurals[at.Kind], view.When(at.Words != "", "“"+view.Escape(at.Words)+"”")),
		Body:  cmp.Or(strings.Join(lines, "\n\n"), nothingFound(at, found)), Colour: view.PlainColour,
	}
	if found.Unfinished {
		card.Footer = fmt.Sprintf("That is from %d entries. Older looks further back.", chronicle.MostSearched)
	}
	add := view.Button("Add", Write{})
	if found.Entries == nil && at.isWhole() {
		return chat.Message{Card: card, Rows: view.Rows(view.Styled(chat.Primary, add), history.StoryButton)}
	}
	return chat.Message{Card: card, Rows: slices.Concat(
		view.Menu("Open an entry", Open{}, choicesOf(found.Entries)),
		view.Rows(pageButtons(at, found)...),
		view.Menu("Show one kind", Filter{at.Words}, kindChoices(at.Kind)),
		view.Rows(add, view.Button("Search", Search{at.Kind}), history.StoryButton),
	)}
}

func (t Turn) isWhole() bool { return t.Kind == "" && t.Words == "" && t.Before == "" }

func nothingFound(at Turn, found chronicle.Page) string {
	switch {
	case at.isWhole():
		return "Nothing yet. Clues, handouts and the people that you meet are kept here, and so are your own notes."
	case found.Unfinished:
		return "Nothing like that so far."
	}
	return "Nothing like that."
}

func entryLine(e chronicle.Entry) string {
	title := view.When(e.Title != "", view.Bold(view.Clip(e.Title, chronicle.MaxTitle)))
	words := view.Joined(": ", []string{title, view.Gist(e.Text, gistLength)})
	marks := view.Dotted(view.When(e.File != "", "📎 with a file"), view.When(e.Secret, "🔒 secret"))
	return view.Stacked(icons[e.Kind]+" "+words, view.SmallIfAny(marks))
}

func choicesOf(entries []chronicle.Entry) (choices []chat.Choice) {
	for _, e := range entries {
		note := view.Dotted(string(e.Kind), view.When(e.Secret, "secret"), view.When(e.Title != "", rules.Tidy(e.Text)))
		choices = append(choices, chat.Choice{Label: labelOf(e), Value: string(e.ID), Note: note})
	}
	return choices
}

func pageButtons(at Turn, found chronicle.Page) (buttons []chat.Button) {
	if at.Before != "" {
		buttons = append(buttons, view.Button("Newest", Turn{at.Kind, at.Words, "", true}))
	}
	if found.Older != "" {
		buttons = append(buttons, view.Button("Older", Turn{at.Kind, at.Words, found.Older, true}))
	}
	return buttons
}

func kindChoices(shown chronicle.Kind) (choices []chat.Choice) {
	if shown != "" {
		choices = append(choices, chat.Choice{Label: "All kinds", Value: "all"})
	}
	for _, kind := range chronicle.Kinds {
		choices = append(choices, chat.Choice{Label: plurals[kind], Value: string(kind), Picked: kind == shown})
	}
	return choices
}
