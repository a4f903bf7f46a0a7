package document

import (
	"fmt"
	"reflect"
	"slices"

	"warpbot/rules"
)

// Field describes a field, for docs and form templates.
type Field struct {
	Name     string // "practice damage" for a field of a nested struct
	Also     []string
	Takes    string // "a whole number from 0 to 99"
	Help     string
	Required bool
	Words    []string // every term that it, its entries or its keys may be
	Fields   []Field  // of its entries, if it is a list or map of structs
}

// Describe lists the fields of a struct in order, as CSV and forms name them.
func (c *Codec) Describe(entry any) []Field { return describe(c.shapeOf(reflect.TypeOf(entry))) }

func describe(s *shape, outer ...*shape) (fields []Field) {
	if slices.Contains(outer, s) {
		return nil
	}
	for _, c := range s.columns() {
		f := c.leaf()
		if f.kind == structKind {
			continue
		}
		optional := slices.ContainsFunc(c.path, func(f *field) bool { return !f.required })
		described := Field{Name: c.name, Takes: f.takes(), Help: f.help, Required: !optional}
		for _, name := range f.also {
			described.Also = append(described.Also, c.name[:len(c.name)-len(f.name)]+name)
		}
		for _, part := range []*shape{f.shape, f.item, f.key} {
			if part != nil && part.kind == termKind {
				described.Words = part.glossary.Words()
			}
		}
		if f.item != nil {
			described.Fields = describe(f.item, append(outer, s)...)
		}
		fields = append(fields, described)
	}
	return fields
}

func (s *shape) takes() string {
	switch s.kind {
	case textKind:
		return fmt.Sprintf("text of up to %d characters", s.high)
	case linesKind:
		return fmt.Sprintf("lines of text, up to %d characters", s.high)
	case numberKind:
		return fmt.Sprintf("a whole number from %d to %d", s.low, s.high)
	case switchKind:
		return "yes or no"
	case termKind:
		return rules.Either(s.glossary.Words())
	case phraseKind:
		return "a phrase"
	case listKind:
		if s.high < MaxValues {
			return fmt.Sprintf("a list of up to %d, each %s", s.high, s.item.takes())
		}
		return "a list, each " + s.item.takes()
	case mapKind:
		return fmt.Sprintf("pairs of a name (%s) and %s", s.key.takes(), s.item.takes())
	}
	return fmt.Sprintf("an entry with fields, such as “%s: …”", s.fields[0].name)
}
