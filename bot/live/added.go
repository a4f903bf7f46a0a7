package live

import (
	"encoding/json"
	"slices"

	"warpbot/bot/chat"
	"warpbot/bot/view"
)

// Show notes a drawing as the one on show. It reports whether that differs from the last,
// and lists the parts with controls that are new or have changed.
func (c *Card) Show(drawing chat.Message, fight *view.Live, newTurn bool) (changed bool, added []chat.Part) {
	before := c.Shown
	if newTurn {
		before = nil
	}
	c.Shown = nil
	for i, part := range drawing.Card.Parts {
		if part.Controls() == nil || part.Picture != nil {
			continue
		}
		ofTurn := i == len(drawing.Card.Parts)-1 && fight.Controls != nil
		if ofTurn && !newTurn { // the story has told of any change in the pools
			part.Text = ""
		}
		fingerprint := fingerprintOf(gistOf(part, ofTurn))
		c.Shown = append(c.Shown, fingerprint)
		part = c.withoutOldEntries(part, before)
		if !slices.Contains(before, fingerprint) {
			added = append(added, part)
		}
	}
	drawn := fingerprintOf(*drawing.Card)
	if drawn == c.Drawn {
		return false, added
	}
	c.Drawn = drawn
	c.Version++
	return true, added
}

// gistOf leaves out what may change without making a part new: the second lines of its menus, and a turn's text.
func gistOf(part chat.Part, ofTurn bool) chat.Part {
	if ofTurn {
		part.Text = ""
	}
	return withChoices(part, func(choice chat.Choice) (chat.Choice, bool) { return chat.Choice{Label: choice.Label}, true })
}

// withoutOldEntries notes the entries of a part's menus that stand for buttons, and leaves out those that were there before.
func (c *Card) withoutOldEntries(part chat.Part, before []string) chat.Part {
	return withChoices(part, func(choice chat.Choice) (chat.Choice, bool) {
		if !view.StandsForButton(choice) {
			return choice, true
		}
		fingerprint := view.Fingerprint(choice.Value)
		c.Shown = append(c.Shown, fingerprint)
		return choice, !slices.Contains(before, fingerprint)
	})
}

// withChoices copies a part, with what a function makes of each entry of its menus. A menu with none left goes.
func withChoices(part chat.Part, change func(chat.Choice) (changed chat.Choice, kept bool)) chat.Part {
	var rows []chat.Row
	for _, row := range part.Rows {
		if row.Menu == nil {
			rows = append(rows, row)
			continue
		}
		menu := *row.Menu
		menu.Choices = nil
		for _, choice := range row.Menu.Choices {
			if changed, kept := change(choice); kept {
				menu.Choices = append(menu.Choices, changed)
			}
		}
		if menu.Choices != nil {
			rows = append(rows, chat.Row{Menu: &menu})
		}
	}
	part.Rows = rows
	return part
}

func fingerprintOf[Drawing chat.Card | chat.Part](drawing Drawing) string {
	encoded, _ := json.Marshal(drawing) // it is plain data
	return view.Fingerprint(string(encoded))
}

// Added is what an action has put before the table: all of its story, a new turn's title, and the parts that are new.
// With it comes the order that a new turn shows. told may be nil.
func Added(told *view.Telling, drawing chat.Message, parts []chat.Part) (added *chat.Message, order string) {
	added = &chat.Message{Text: drawing.Text, Pings: drawing.Pings, Card: &chat.Card{Parts: parts}}
	if told == nil {
		return added, ""
	}
	added.Text, added.Card.Title = view.Stacked(told.Text(), drawing.Text), told.Heading
	switch {
	case told.Raise:
		added.Card = drawing.Card
	case told.Heading != "" && told.Roster:
		added.Card.Body = drawing.Card.Body
	case told.Heading != "":
		order = drawing.Card.Body
	}
	return added, order
}
