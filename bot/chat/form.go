package chat

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// Form asks for up to five things, and comes back as a Submit request. That has a Value for each
// box and checkbox, and one for each pick and each file, all under the name of their field.
type Form struct {
	ID     ControlID
	Title  string
	Fields []Field
}

// FieldKind is how a member fills a field in.
type FieldKind int

// The kinds of field.
const (
	TextBox    FieldKind = iota
	Select               // a menu of up to 25 Choices
	UserSelect           // a menu of the server's members
	Radios               // one of 2 to 10 Choices, all on show
	Checkboxes           // some of up to 10 Choices, all on show
	Checkbox             // comes back as "true" or "false"
	Upload
	Paragraph // only shows its Value, which is Markdown; it has no Name or Label
)

// Field is one part of a form.
type Field struct {
	Kind     FieldKind
	Name     string
	Label    string
	Help     string // a smaller line under the label
	Required bool

	Value       string // TextBox: what it holds when it opens
	Placeholder string // TextBox and the menus
	MaxLength   int    // TextBox
	Multiline   bool   // TextBox

	Ticked bool // Checkbox: how it opens

	Choices []Choice // those that are Picked are selected when it opens
	// Least and Most bound the picks or files. Most is 1 unless it is set, or for Checkboxes all.
	// Least counts only in a Required field.
	Least, Most int
}

// HasChoices reports whether the field is filled in from its Choices.
func (f Field) HasChoices() bool { return f.Kind == Select || f.Kind == Radios || f.Kind == Checkboxes }

// Range is how many picks or files the field takes.
func (f Field) Range() (least, most int) {
	most = max(f.Most, 1)
	if f.Kind == Checkboxes && f.Most == 0 {
		most = len(f.Choices)
	}
	if f.HasChoices() {
		most = min(most, len(f.Choices))
	}
	if f.Required {
		least = min(max(f.Least, 1), most)
	}
	return least, most
}

// Opening is what the field sends if the member leaves it alone.
func (f Field) Opening() (values []Value) {
	switch f.Kind {
	case TextBox:
		return []Value{{Name: f.Name, Text: f.Value}}
	case Checkbox:
		return []Value{{Name: f.Name, Text: fmt.Sprint(f.Ticked), Picked: true}}
	}
	for _, choice := range f.Choices {
		if choice.Picked {
			values = append(values, Value{Name: f.Name, Text: choice.Value, Picked: true})
		}
	}
	return values
}

// Fault says what keeps the field from taking what a request has for it, as the end of a
// sentence about the field, such as "cannot be empty". It is "" if nothing does.
func (f Field) Fault(r Request) string {
	switch f.Kind {
	case Paragraph, Checkbox:
		return ""
	case TextBox:
		return f.textFault(r.Option(f.Name))
	}
	picks := r.Picks(f.Name)
	for i, pick := range picks {
		offered := slices.ContainsFunc(f.Choices, func(c Choice) bool { return c.Value == pick })
		if f.HasChoices() && (!offered || slices.Contains(picks[:i], pick)) {
			return "has a pick that is not on offer"
		}
	}
	switch least, most := f.Range(); {
	case len(picks) == 0 && least > 0:
		return "cannot be empty"
	case len(picks) < least:
		return fmt.Sprintf("takes at least %d", least)
	case len(picks) > most:
		return fmt.Sprintf("takes at most %d", most)
	}
	return ""
}

func (f Field) textFault(text string) string {
	switch {
	case f.Required && strings.TrimSpace(text) == "":
		return "cannot be empty"
	case f.MaxLength > 0 && utf8.RuneCountInString(text) > f.MaxLength:
		return fmt.Sprintf("holds at most %d characters", f.MaxLength)
	case !f.Multiline && strings.Contains(text, "\n"):
		return "holds one line"
	}
	return ""
}

// Picks returns what was picked in the named field, in no sure order.
func (r Request) Picks(name string) (picks []string) {
	for _, value := range r.Options {
		if value.Name == name && value.Text != "" {
			picks = append(picks, value.Text)
		}
	}
	return picks
}

// Ticked reports whether the named Checkbox is.
func (r Request) Ticked(name string) bool { return r.Option(name) == "true" }
