package journal

import (
	"warpbot/bot/chronicle"
	"warpbot/bot/view"
)

// The controls of the journal.
type (
	// Turn shows a page.
	Turn struct {
		Kind    chronicle.Kind
		Words   string
		Before  chronicle.Mark
		InPlace bool
	}
	// Filter is the menu of kinds.
	Filter struct{ Words string }
	// Search asks for words to look for, and is that form.
	Search struct{ Kind chronicle.Kind }
	// Write asks for a new entry, and is that form.
	Write struct{}
	// Open shows an entry. As a menu, it shows the one that is picked.
	Open struct{ Entry chronicle.ID }
	// Reveal shows a secret entry to the table.
	Reveal struct{ Entry chronicle.ID }
	// RevealToOne asks whom to show it to, and is that form.
	RevealToOne struct{ Entry chronicle.ID }
	// Edit opens an entry's form, and is that form.
	Edit struct{ Entry chronicle.ID }
	// Delete removes an entry.
	Delete struct{ Entry chronicle.ID }
)

func (Turn) ControlName() string        { return "journal" }
func (Filter) ControlName() string      { return "journal-kind" }
func (Search) ControlName() string      { return "journal-search" }
func (Write) ControlName() string       { return "journal-add" }
func (Open) ControlName() string        { return "journal-open" }
func (Reveal) ControlName() string      { return "journal-reveal" }
func (RevealToOne) ControlName() string { return "journal-reveal-one" }
func (Edit) ControlName() string        { return "journal-edit" }
func (Delete) ControlName() string      { return "journal-delete" }

// Button gives whoever presses it the journal, in private.
var Button = view.Button("Journal", Turn{})
