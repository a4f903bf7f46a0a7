package lookup

import (
	"warpbot/bot/chat"
	"warpbot/bot/common/library"
	"warpbot/bot/view"
	"warpbot/rules/lore"
)

// The controls of /rule.
type (
	// ShareRule shows the table what a search finds first.
	ShareRule struct{ Topic string }
	// ShareEntry shows the table an entry of the library.
	ShareEntry library.EntryAt
)

func (ShareRule) ControlName() string  { return "rule-share" }
func (ShareEntry) ControlName() string { return "rule-entry" }

// nearestRule is the note on a guess, which would otherwise pass for the answer.
func nearestRule(typed string) string {
	return view.Small("No rule mentions “" + view.Escape(typed) + "”. This is the nearest name.")
}

// rule shows the caller one topic, or several of one name, and offers the others that were found.
func rule(note string, topics []lore.Topic, others []string) view.Answer {
	share := ShareRule{topics[0].Title()}
	if len(topics) > 1 {
		share.Topic = topics[0].Name
	}
	return view.Private(chat.Message{Text: note, Card: ruleCard(topics), Rows: ruleRows(others, share)})
}

// sharedRule shows them to the table.
func sharedRule(topics []lore.Topic, by chat.Member) view.Answer { return shared(ruleCard(topics), by) }

// entryRule is rule for an entry of the library. One of the GM's has no Share.
func entryRule(note string, e library.Entry, others []string) view.Answer {
	var share chat.Control
	if !e.On.Secret && !e.Secret {
		share = ShareEntry{e.Shelf, e.Key()}
	}
	return view.Private(chat.Message{Text: note, Card: library.EntryCard(e), Rows: ruleRows(others, share)})
}

// sharedEntry shows an entry to the table.
func sharedEntry(e library.Entry, by chat.Member) view.Answer {
	return shared(library.EntryCard(e), by)
}

func shared(card *chat.Card, by chat.Member) view.Answer {
	return view.Public(chat.Message{Text: view.Small("shared by " + view.Escape(by.Name)), Card: card})
}

func ruleRows(others []string, share chat.Control) []chat.Row {
	var choices []chat.Choice
	for _, title := range others {
		choices = append(choices, chat.Choice{Label: title, Value: title})
	}
	all := view.Menu("See also", view.ReadRule{InPlace: true}, choices)
	if share != nil && view.Length(string(chat.Pack(share))) <= view.MaxControl {
		all = append(view.Rows(view.Button("Share", share)), all...)
	}
	return all
}

func ruleCard(topics []lore.Topic) *chat.Card {
	card := &chat.Card{Title: view.Escape(topics[0].Name), Colour: view.PlainColour}
	for _, t := range topics {
		card.Body = view.Stacked(card.Body, view.Small(view.Escape(t.Kind)))
		for _, line := range t.Lines {
			card.Body = view.Stacked(card.Body, ruleLine(line))
		}
	}
	return card
}

func ruleLine(line lore.Line) string {
	switch line.Label {
	case lore.Plain:
		return view.Prose(line.Text)
	case lore.Heading:
		return "__" + view.Escape(line.Text) + "__"
	}
	return view.Bold(string(line.Label)+":") + " " + view.Prose(line.Text)
}
