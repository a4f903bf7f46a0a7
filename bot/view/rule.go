package view

import (
	"slices"

	"warpbot/bot/chat"
	"warpbot/rules/lore"
	"warpbot/rules/warpfield"
)

// The controls of /rule.
type (
	// ReadRule looks up a topic. As a menu, it looks up what is picked.
	ReadRule struct {
		Topic   string
		InPlace bool
	}
	// ShareRule shows the table what a search finds first.
	ShareRule struct{ Topic string }
	// ShareEntry shows the table an entry of the library.
	ShareEntry EntryAt
)

func (ReadRule) ControlName() string   { return "rule" }
func (ShareRule) ControlName() string  { return "rule-share" }
func (ShareEntry) ControlName() string { return "rule-entry" }

// NearestRule is the note on a guess, which would otherwise pass for the answer.
func NearestRule(typed string) string {
	return small("No rule mentions “" + Escape(typed) + "”. This is the nearest name.")
}

// Rule shows the caller one topic, or several of one name, and offers the others that were found.
func Rule(note string, topics []lore.Topic, others []string) Answer {
	share := ShareRule{topics[0].Title()}
	if len(topics) > 1 {
		share.Topic = topics[0].Name
	}
	return private(chat.Message{Text: note, Card: ruleCard(topics), Rows: ruleRows(others, share)})
}

// SharedRule shows them to the table.
func SharedRule(topics []lore.Topic, by chat.Member) Answer { return shared(ruleCard(topics), by) }

// EntryRule is Rule for an entry of the library. One of the GM's has no Share.
func EntryRule(note string, e Entry, others []string) Answer {
	var share chat.Control
	if !e.On.Secret {
		share = ShareEntry{e.Shelf, e.Key()}
	}
	return private(chat.Message{Text: note, Card: entryCard(e), Rows: ruleRows(others, share)})
}

// SharedEntry shows an entry to the table.
func SharedEntry(e Entry, by chat.Member) Answer { return shared(entryCard(e), by) }

func shared(card *chat.Card, by chat.Member) Answer {
	return public(chat.Message{Text: small("shared by " + Escape(by.Name)), Card: card})
}

func ruleRows(others []string, share chat.Control) []chat.Row {
	var choices []chat.Choice
	for _, title := range others {
		choices = append(choices, chat.Choice{Label: title, Value: title})
	}
	all := menu("See also", ReadRule{InPlace: true}, choices)
	if share != nil && length(string(chat.Pack(share))) <= maxControl {
		all = append(rows(button("Share", share)), all...)
	}
	return all
}

func ruleCard(topics []lore.Topic) *chat.Card {
	card := &chat.Card{Title: Escape(topics[0].Name), Colour: plainColour}
	for _, t := range topics {
		card.Body = stacked(card.Body, small(Escape(t.Kind)))
		for _, line := range t.Lines {
			card.Body = stacked(card.Body, ruleLine(line))
		}
	}
	return card
}

func ruleLine(line lore.Line) string {
	switch line.Label {
	case lore.Plain:
		return Escape(line.Text)
	case lore.Heading:
		return "__" + Escape(line.Text) + "__"
	}
	return bold(string(line.Label)+":") + " " + Escape(line.Text)
}

func statesHeld(characters ...*warpfield.Character) (ids []warpfield.EffectID) {
	for _, c := range characters {
		for _, state := range c.States {
			if state.ID.Kind().IsState() {
				once(&ids, state.ID)
			}
		}
	}
	return ids
}

// offerRule goes with a deed's line that names a state.
func (s *story) offerRule(c *warpfield.Character, id warpfield.EffectID) {
	switch {
	case !id.Kind().IsState() || !c.Has(id):
	case s.game.InSight(c):
		once(&s.states, id)
	default:
		once(&s.gmStates, id)
	}
}

func withStateRules(controls []chat.Row, states []warpfield.EffectID) []chat.Row {
	var names []string
	for _, id := range states {
		names = append(names, id.Name())
	}
	return withRules(controls, names)
}

// withRules adds a row that leads to each topic, if there is room for one.
func withRules[Topic ~string](controls []chat.Row, topics []Topic) []chat.Row {
	const mostButtons = 3 // more would wrap on a phone
	if len(controls) >= maxRows {
		return controls
	}
	var buttons []chat.Button
	var choices []chat.Choice
	for _, name := range topics {
		topic := string(name)
		buttons = append(buttons, button("Rule: "+topic, ReadRule{Topic: topic}))
		choices = append(choices, chat.Choice{Label: "Rule: " + topic, Value: topic})
	}
	if len(buttons) > mostButtons || slices.ContainsFunc(buttons, func(b chat.Button) bool { return length(string(b.ID)) > maxControl }) {
		return slices.Concat(controls, menu("What a state does", ReadRule{}, choices))
	}
	return slices.Concat(controls, rows(buttons...))
}
