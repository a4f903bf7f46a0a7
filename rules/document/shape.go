package document

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"warpbot/rules"
)

type kind uint8

const (
	textKind kind = iota
	linesKind
	numberKind
	switchKind
	termKind
	phraseKind
	listKind
	mapKind
	structKind
)

// shape is what a Go type, under the tags of its field, looks like in a document.
// A pointer has the shape of what it points to.
type shape struct {
	kind      kind
	typ       reflect.Type
	low, high int
	unit      rules.Unit // of a number
	top       string     // a word for high
	literal   bool       // None is a value, and not the lack of one
	prose     bool       // a list of sentences
	glossary  *rules.Glossary
	phrase    *phrase
	key, item *shape

	fields   []*field
	byName   map[string]*field // folded, other names included
	embedded [][]int           // the indexes of embedded structs, inner ones first
	main     *field            // takes a text that stands for the whole struct
}

type field struct {
	*shape
	name, help string
	also       []string
	rows       string // what starts the columns of one of its items
	required   bool
	index      []int
}

func (s *shape) isSingle() bool { return s.kind < listKind }
func (s *shape) isText() bool   { return s.kind == textKind || s.kind == linesKind }

// shaper remembers structs, since they may contain themselves.
type shaper struct {
	*Codec
	structs map[reflect.Type]*shape
}

func (c *Codec) shapeOf(t reflect.Type) *shape {
	s, known := c.shapes.Load(t)
	if !known {
		s = shaper{c, map[reflect.Type]*shape{}}.of(t, "")
		c.shapes.Store(t, s)
	}
	return s.(*shape)
}

func (m shaper) of(t reflect.Type, tag reflect.StructTag) *shape {
	s := &shape{typ: t, literal: hasFlag(tag, "literal") || t.Kind() == reflect.String && hasFlag(tag, "required")}
	limits := func(k kind, low, high int) {
		s.kind = k
		s.low = tagNumber(tag, "min", low)
		s.high = tagNumber(tag, "max", high)
	}
	switch k := t.Kind(); {
	case m.phrases[t] != nil:
		s.kind = phraseKind
		s.high = defaultPhrase
		s.phrase = m.phrases[t]
	case k == reflect.Pointer:
		return m.of(t.Elem(), tag)
	case k == reflect.String && t.Implements(reflect.TypeFor[rules.Term]()):
		s.kind = termKind
		s.high = defaultText
		s.glossary = reflect.Zero(t).Interface().(rules.Term).Glossary()
	case k == reflect.String && hasFlag(tag, "lines"):
		limits(linesKind, 0, defaultLines)
	case k == reflect.String:
		limits(textKind, 0, defaultText)
	case reflect.Int <= k && k <= reflect.Int64:
		most := min(defaultNumber, 1<<(min(t.Bits(), 31)-1)-1)
		limits(numberKind, -most, most)
		name, _, _ := strings.Cut(tag.Get("doc"), ",")
		s.unit = cmp.Or(rules.Unit(tag.Get("unit")), rules.UnitOf(name))
		s.top = tag.Get("top")
	case k == reflect.Bool:
		s.kind = switchKind
	case k == reflect.Slice:
		limits(listKind, 0, MaxValues)
		s.item = m.of(t.Elem(), "")
		s.prose = hasFlag(tag, "lines")
		if s.literal {
			s.item.literal = true
		}
		if s.prose {
			s.item.high = defaultProse
		}
	case k == reflect.Map && m.of(t.Key(), "").isSingle():
		s.kind = mapKind
		s.key = m.of(t.Key(), "")
		s.item = m.of(t.Elem(), tag)
	case m.structs[t] != nil:
		return m.structs[t]
	case k == reflect.Struct:
		s.kind = structKind
		s.byName = map[string]*field{}
		m.structs[t] = s
		m.addFields(s, t, nil)
		if len(s.fields) == 0 {
			panic(fmt.Sprintf("document: %s has no doc tags and is not a Phrase", t))
		}
	default:
		panic(fmt.Sprintf("document: a field can't be a %s", t))
	}
	return s
}

func (m shaper) addFields(s *shape, t reflect.Type, within []int) {
	for member := range t.Fields() {
		index := slices.Concat(within, member.Index)
		doc, tagged := member.Tag.Lookup("doc")
		switch {
		case tagged:
			s.add(doc, &field{shape: m.of(member.Type, member.Tag), index: index}, member.Tag)
		case member.Anonymous && member.Type.Kind() == reflect.Struct:
			m.addFields(s, member.Type, index)
			s.embedded = append(s.embedded, index)
		}
	}
}

func (s *shape) add(doc string, f *field, tag reflect.StructTag) {
	parts := strings.Split(doc, ",")
	f.name = parts[0]
	f.help = tag.Get("help")
	f.rows = tag.Get("rows")
	f.also = rules.List(tag.Get("also"))
	f.required = hasFlag(tag, "required")
	if hasFlag(tag, "main") {
		s.main = f
	}
	if slices.ContainsFunc(parts[1:], func(flag string) bool { return !slices.Contains(flags, flag) }) {
		panic(fmt.Sprintf("document: %s has the bad tag %q", s.typ, doc))
	}
	for _, name := range append([]string{f.name}, f.also...) {
		key := rules.Fold(name)
		holder := s.byName[key]
		if key == "" || holder != nil && holder != f {
			panic(fmt.Sprintf("document: the name %q in %s is empty or taken", name, s.typ))
		}
		s.byName[key] = f
	}
	s.fields = append(s.fields, f)
}

var flags = []string{"required", "lines", "literal", "main"}

func hasFlag(tag reflect.StructTag, flag string) bool {
	return slices.Contains(strings.Split(tag.Get("doc"), ",")[1:], flag)
}

func tagNumber(tag reflect.StructTag, key string, otherwise int) int {
	number, err := strconv.Atoi(cmp.Or(tag.Get(key), strconv.Itoa(otherwise)))
	if err != nil {
		panic(fmt.Sprintf("document: bad %s in the tag %s", key, tag))
	}
	return number
}

// column is a field of a struct, or of one nested in it: "practice damage".
type column struct {
	name string
	path []*field
}

func (c column) leaf() *field { return c.path[len(c.path)-1] }

// columns lists a struct's fields in order, each nested struct before its own.
func (s *shape) columns(outer ...*shape) (all []column) {
	outer = append(outer, s)
	for _, f := range s.fields {
		all = append(all, column{f.name, []*field{f}})
		if f.kind == structKind && !slices.Contains(outer, f.shape) {
			for _, inner := range f.columns(outer...) {
				all = append(all, column{f.name + " " + inner.name, append([]*field{f}, inner.path...)})
			}
		}
	}
	return all
}

// find returns the way to the field that a folded name means, or nil.
func (s *shape) find(key string) []*field {
	if f := s.byName[key]; f != nil {
		return []*field{f}
	}
	for end := len(key) - 1; end > 0 && len(key) <= defaultText; end-- {
		if f := s.byName[key[:end]]; f != nil && f.kind == structKind {
			if rest := f.find(key[end:]); rest != nil {
				return append([]*field{f}, rest...)
			}
		}
	}
	return nil
}

// names lists every name under which find finds a field, the proper ones first.
func (s *shape) names() (names []string) {
	for _, c := range s.columns() {
		names = append(names, c.name)
	}
	for _, f := range s.fields {
		names = append(names, f.also...)
	}
	return names
}
