package document

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"warpbot/rules"
)

// Decode reads a tree into what into points to. It doesn't change the tree.
// After an error, the value may be half filled.
func (c *Codec) Decode(n *Node, into any) error {
	v := reflect.ValueOf(into).Elem()
	if n == nil {
		return nil
	}
	d := decoder{Codec: c}
	return d.outcome(d.read(n, c.shapeOf(v.Type()), v))
}

// Each decodes entries one after another, so that each can build on those before it.
// A refusal of visit's is given the entry's place. With remarks, a table's column that is
// like no field is noted there and passed over; with nil, it is refused.
func Each[T any](c *Codec, entries []*Node, remarks *Remarks, visit func(*T) error) error {
	d := decoder{Codec: c, remarks: remarks, slips: map[string]bool{}}
	s := c.shapeOf(reflect.TypeFor[T]())
	entries, err := joinRows(entries, s)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if absent(entry, s) {
			continue
		}
		value := new(T)
		err := d.read(entry, s, reflect.ValueOf(value).Elem())
		if err != nil && !d.goesOnAfter(err) {
			return d.outcome(err)
		}
		if err != nil {
			continue
		}
		if err := visit(value); err != nil {
			return d.outcome(d.withPlace(entry, err))
		}
	}
	return d.outcome(nil)
}

// Remarks is the columns of someone's own that were passed over.
type Remarks struct{ Columns []string }

type decoder struct {
	*Codec
	trail   []*Node // the named entries and the fields that are being read
	inline  budget  // shared by all YAML within cells
	remarks *Remarks
	faults  []*rules.Refusal // of the entries that have been passed over
	slips   map[string]bool  // whether each unknown heading is like a field's name
}

// noteIfRemark reports whether a value that belongs to no field is a remark, and notes its column.
func (d *decoder) noteIfRemark(item *Node, s *shape) bool {
	if d.remarks == nil || !item.isCell {
		return false
	}
	slip, met := d.slips[item.key]
	if !met {
		slip = isSlip(item.key, s.names())
		d.slips[item.key] = slip
		if heading := excerpt(item.key); !slices.Contains(d.remarks.Columns, heading) {
			d.remarks.Columns = append(d.remarks.Columns, heading)
		}
	}
	return !slip
}

// refuse says where: the line, then the entries and fields that lead to it.
func (d *decoder) refuse(n *Node, format string, args ...any) error {
	var steps []string
	for _, step := range d.trail {
		if step.key != "" {
			steps = append(steps, excerpt(step.key))
		} else if name := step.Get(nameField).Text(); name != "" {
			steps = append(steps, "“"+excerpt(name)+"”")
		}
	}
	if len(steps) == 0 {
		return n.Refuse(format, args...)
	}
	return rules.Refuse("%s, %s: %s", n.at, strings.Join(steps, " › "), rules.Refuse(format, args...))
}

// withPlace adds the place to a refusal. Any other error is ours, not the user's.
func (d *decoder) withPlace(n *Node, err error) error {
	if refusal, ok := errors.AsType[*rules.Refusal](err); ok {
		return d.refuse(n, "%s", refusal)
	}
	return err
}

func (d *decoder) mismatch(n *Node, s *shape) error {
	found := "“" + excerpt(n.text) + "”"
	switch {
	case n.form == listNode:
		found = "a list"
	case n.form == recordNode && len(n.items) > 0:
		found = "“" + excerpt(n.items[0].key) + ": …”"
	case n.form == recordNode:
		found = "{}"
	}
	if s.isSingle() {
		return d.refuse(n, "This takes %s, not %s. %s if it is text.", s.takes(), found, quoteIt)
	}
	return d.refuse(n, "This takes %s, not %s.", s.takes(), found)
}

// absent also takes null where it can't be text, and None or a dash unless they are meant as a word.
func absent(n *Node, s *shape) bool {
	switch {
	case n.blank():
		return true
	case n.form != textNode:
		return false
	case rules.MeansNothing(n.text):
		return !s.takesWord(n)
	}
	return !s.isText() && n.bare && (n.text == "~" || strings.EqualFold(n.text, "null"))
}

// takesWord reports whether a None or a dash is a value here.
func (s *shape) takesWord(n *Node) bool {
	switch s.kind {
	case termKind:
		return slices.ContainsFunc(s.glossary.Words(), func(word string) bool { return strings.EqualFold(word, n.Text()) })
	case phraseKind:
		return n.quoted && s.phrase.parse(n.Text(), reflect.New(s.typ).Elem()) == nil
	}
	return s.literal || s.isText() && n.quoted
}

func (d *decoder) read(n *Node, s *shape, v reflect.Value) (err error) {
	if absent(n, s) {
		return nil
	}
	for v.Type() != s.typ {
		if v.IsNil() {
			v.Set(reflect.New(v.Type().Elem()))
		}
		v = v.Elem()
	}
	d.trail = append(d.trail, n)
	defer func() { d.trail = d.trail[:len(d.trail)-1] }()
	if len(d.trail) > 2*MaxDepth {
		return tooDeep(n.at)
	}
	if n.form == textNode && !s.isSingle() {
		n, err = d.unflatten(n, s)
		if err != nil {
			return err
		}
	}
	switch {
	case s.kind == listKind:
		return d.readList(n, s, v)
	case s.kind == mapKind && n.form == recordNode:
		return d.readMap(n, s, v)
	case s.kind == structKind && n.form == recordNode:
		return d.readStruct(n, s, v)
	case s.isSingle() && n.form == textNode:
		return d.withPlace(n, d.readSingle(n, s, v))
	}
	return d.mismatch(n, s)
}

func (d *decoder) readList(n *Node, s *shape, v reflect.Value) error {
	if n.header != nil && s.item.kind == structKind {
		if _, err := d.match(n.header, s.item); err != nil {
			return err
		}
	}
	items := slices.DeleteFunc(slices.Clone(n.Items()), func(item *Node) bool { return absent(item, s.item) })
	if len(items) > s.high {
		return d.refuse(n, "This takes at most %d entries, not %d.", s.high, len(items))
	}
	v.SetZero()
	var outcome error
	for i, item := range items {
		v.Grow(1)
		v.SetLen(i + 1)
		entry := *item
		entry.key = "" // a lone entry is the list itself, whose field is on the trail already
		err := d.read(&entry, s.item, v.Index(i))
		if err == nil {
			continue
		}
		if !d.goesOnAfter(err) {
			return err
		}
		outcome = errNoted
	}
	return outcome
}

func (d *decoder) readMap(n *Node, s *shape, v reflect.Value) error {
	v.SetZero()
	seen := reflect.MakeMap(reflect.MapOf(v.Type().Key(), reflect.TypeFor[bool]()))
	for _, item := range n.items {
		key := reflect.New(v.Type().Key()).Elem()
		value := reflect.New(v.Type().Elem()).Elem()
		name := &Node{at: item.at, text: item.key, quoted: true}
		if absent(name, s.key) {
			return d.refuse(item, "A name is missing here.")
		}
		if err := d.read(name, s.key, key); err != nil {
			return err
		}
		if seen.MapIndex(key).IsValid() {
			return d.refuse(item, "“%s” is given twice. Keep one.", excerpt(item.key))
		}
		seen.SetMapIndex(key, reflect.ValueOf(true))
		if absent(item, s.item) {
			continue
		}
		if err := d.read(item, s.item, value); err != nil {
			return err
		}
		if v.IsNil() {
			v.Set(reflect.MakeMap(v.Type()))
		}
		v.SetMapIndex(key, value)
	}
	return nil
}

func (d *decoder) readStruct(n *Node, s *shape, v reflect.Value) error {
	given, outcome := d.match(n, s)
	if outcome != nil && !errors.Is(outcome, errNoted) {
		return outcome
	}
	misnamed := outcome != nil // so a field that seems to be missing may only be misspelt
	find := d.references[s.typ]
	isGivenDetail := func(f *field) bool { return given[f] != nil && len(f.index) > 1 && f.name != nameField }
	if find != nil && slices.ContainsFunc(s.fields, isGivenDetail) {
		find = nil // it is written out
	}
	for _, f := range s.fields {
		needed := f.required && !misnamed && (find == nil || f.name == nameField)
		err := d.readField(n, given[f], f, needed, v)
		if err == nil {
			continue
		}
		if !d.goesOnAfter(err) {
			return err
		}
		outcome = errNoted
	}
	if outcome != nil {
		return d.review(n, s, v, outcome)
	}
	if find != nil {
		if err := find(v); err != nil {
			return d.withPlace(n, err)
		}
	}
	for _, index := range s.embedded {
		if err := d.check(n, v.FieldByIndex(index)); err != nil {
			return err
		}
	}
	if err := d.check(n, v); err != nil {
		return err
	}
	return d.review(n, s, v, nil)
}

func (d *decoder) readField(record, given *Node, f *field, needed bool, v reflect.Value) error {
	if needed && (absent(given, f.shape) || given.form == textNode && given.Text() == "") {
		return d.refuse(record, "“%s” is missing. It takes %s.", f.name, f.takes())
	}
	return d.read(given, f.shape, v.FieldByIndex(f.index))
}

func (d *decoder) check(n *Node, v reflect.Value) error {
	if check := d.checks[v.Type()]; check != nil {
		return d.withPlace(n, check(v))
	}
	return nil
}

// match gives each value of a record to its field, and gathers those such as
// "practice damage" into a record for "practice". With errNoted, it has passed over some that are no field.
func (d *decoder) match(n *Node, s *shape) (map[*field]*Node, error) {
	given := make(map[*field]*Node, len(n.items))
	gathered := map[*field]*Node{}
	seen := make(map[string]bool, len(n.items))
	var outcome error
	for _, item := range n.items {
		path := s.find(rules.Fold(item.key))
		if path == nil && d.noteIfRemark(item, s) {
			continue
		}
		if item.showsError() {
			return nil, item.Refuse("%s is “%s”: the spreadsheet took it for a formula. "+
				"Type it again with an apostrophe in front, as in '+2.",
				excerpt(item.key), item.text)
		}
		if path == nil {
			if err := d.refuse(item, "%s", unknownField(item, s)); !d.goesOnAfter(err) {
				return nil, err
			}
			outcome = errNoted
			continue
		}
		f := path[0]
		leaf := path[len(path)-1]
		name := nameOf(path)
		if seen[name] {
			return nil, d.refuse(item, "“%s” is given twice. Keep one.", name)
		}
		seen[name] = true
		switch {
		case absent(item, leaf.shape):
		case len(path) == 1 && given[f] == nil:
			given[f] = item
		case len(path) == 1 || given[f] != gathered[f]:
			return nil, d.refuse(item, "“%s” is given both whole and field by field. Keep one.", f.name)
		default:
			if given[f] == nil {
				gathered[f] = &Node{form: recordNode, at: item.at, key: f.name}
				given[f] = gathered[f]
			}
			inner := *item
			inner.key = nameOf(path[1:])
			given[f].items = append(given[f].items, &inner)
		}
	}
	return given, outcome
}

func nameOf(path []*field) string {
	names := make([]string, len(path))
	for i, f := range path {
		names[i] = f.name
	}
	return strings.Join(names, " ")
}

func unknownField(item *Node, s *shape) string {
	noun := "field"
	typed := excerpt(item.key)
	if item.unheaded {
		return fmt.Sprintf("“%s” is in %s, which has no heading. Give it one, or empty the cell.", excerpt(item.text), item.key)
	}
	if item.at.isRow() {
		noun = "column"
	}
	if nearest := rules.Nearest(typed, s.names()); nearest != "" {
		return fmt.Sprintf("There is no %s called “%s”. Did you mean %s?", noun, typed, nearest)
	}
	names := make([]string, len(s.fields))
	for i, f := range s.fields {
		names[i] = f.name
	}
	return fmt.Sprintf("There is no %s called “%s”. Remove it, or use one of these: %s.", noun, typed, strings.Join(names, ", "))
}
