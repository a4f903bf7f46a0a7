package editor

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/document"
	"warpbot/rules/mission"
)

// longestBox is Discord's limit on a form's box.
const longestBox = 4000

const moreBox = "more"

// codec reads a part by its tags alone. What the part names is vetted when its mission is saved.
var codec = document.New()

// sheet is the form of a T. Its commonest fields have boxes of their own, and the last box has the rest as "field: value" lines.
type sheet[T any] struct {
	boxes    []box
	outcomes []outcomeBox[T]
	others   string // what the last box can hold, in a line
	// apart names the fields that have forms of their own, and keep copies them from the old value to the new.
	apart []string
	keep  func(from, to *T)
}

type box struct {
	field, label, example string
	long, required        bool
}

type outcomeBox[T any] struct {
	field, label string
	of           func(*T) *mission.Outcome
}

const outcomeHelp = "What is told, then lines such as clue: …, damage: 1d4 Fire, reveal: a scene, go: a scene"

// line marks a text's later lines, so that none is taken for a field.
func line(field, text string) string { return field + ": " + strings.ReplaceAll(text, "\n", "\n\\") }

// fields fills the form with a value. A new one has none.
func (s sheet[T]) fields(value *T) ([]chat.Field, error) {
	filled := map[string]string{}
	if value != nil {
		cells, err := codec.Cells(value)
		if err != nil {
			return nil, err
		}
		for _, cell := range cells {
			s.sort(cell, filled)
		}
	}
	var fields []chat.Field
	for _, b := range s.boxes {
		fields = append(fields, chat.Field{Name: b.field, Label: b.label, Placeholder: b.example, Multiline: b.long, Required: b.required})
	}
	for _, o := range s.outcomes {
		fields = append(fields, chat.Field{Name: o.field, Label: o.label, Help: outcomeHelp, Multiline: true})
	}
	if s.others != "" {
		fields = append(fields, chat.Field{Name: moreBox, Label: "More, as field: value lines", Help: s.others, Multiline: true})
	}
	for i := range fields {
		fields[i].Value, fields[i].MaxLength = filled[fields[i].Name], longestBox
		if view.Length(fields[i].Value) > longestBox {
			return nil, rules.Refuse("That is too long for a form. Get the mission as a file, change that, and import it.")
		}
	}
	return fields, nil
}

// sort puts a cell in its box. A form of five boxes has none for the rest, and keeps it as it is.
func (s sheet[T]) sort(cell document.Cell, filled map[string]string) {
	first, inner, _ := strings.Cut(cell.Field, " ")
	switch {
	case slices.Contains(s.apart, first):
	case slices.ContainsFunc(s.boxes, func(b box) bool { return b.field == cell.Field }):
		filled[cell.Field] = cell.Text
	case slices.ContainsFunc(s.outcomes, func(o outcomeBox[T]) bool { return o.field == first }):
		filled[first] = view.Stacked(filled[first], line(inner, cell.Text))
	default:
		filled[moreBox] = view.Stacked(filled[moreBox], line(cell.Field, cell.Text))
	}
}

// read makes a value of what was sent. old is nil for a new one.
func (s sheet[T]) read(request chat.Request, old *T) (*T, error) {
	typed := request.Option(moreBox)
	for _, b := range s.boxes {
		typed = view.Stacked(typed, line(b.field, strings.TrimSpace(request.Option(b.field))))
	}
	value := new(T)
	if old != nil && s.keep != nil {
		s.keep(old, value)
	}
	if err := codec.ReadForm(typed, value); err != nil {
		return nil, withoutLine("", err)
	}
	for _, o := range s.outcomes {
		if err := codec.ReadForm(asOutcome(request.Option(o.field)), o.of(value)); err != nil {
			return nil, withoutLine(o.label+": ", err)
		}
	}
	return value, nil
}

// asOutcome takes words that start with no field for the text.
func asOutcome(typed string) string {
	first, _, _ := strings.Cut(typed, "\n")
	key, _, hasColon := strings.Cut(first, ":")
	isField := func(f document.Field) bool {
		outer, _, _ := strings.Cut(f.Name, " ")
		return slices.ContainsFunc(append(f.Also, f.Name, outer), func(name string) bool { return rules.SameName(name, key) })
	}
	if hasColon && slices.ContainsFunc(codec.Describe(&mission.Outcome{}), isField) {
		return typed
	}
	return "text: " + typed
}

var lineNumber = regexp.MustCompile(`^Line \d+(, |: )`)

// withoutLine takes off a line number, which counts no box that the GM has seen.
func withoutLine(label string, err error) error {
	refusal, refused := errors.AsType[*rules.Refusal](err)
	if !refused {
		return err
	}
	return rules.Refuse("%s%s", label, lineNumber.ReplaceAllString(refusal.Message, ""))
}
