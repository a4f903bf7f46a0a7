package document

import (
	"reflect"
	"slices"
	"strconv"

	"warpbot/rules"
)

// Path leads from a struct to a value within it, by the names of fields, the keys of maps and the places in lists.
type Path []string

// To goes on to a field, or to a map's key.
func (p Path) To(name string) Path { return append(slices.Clip(p), name) }

// Item goes on to an entry of a field that is a list, counted from 0.
func (p Path) Item(field string, index int) Path { return p.To(field).To(strconv.Itoa(index)) }

// Fault is a refusal of one value.
type Fault struct {
	At  Path
	Err error
}

// Review has review look over every struct T once it is read. Unlike a Check, it can find many faults, each at its own line.
// With FaultsUpTo it also sees one that is not whole, whose faulty values are left out.
func Review[T any](review func(read *T, whole bool) []Fault) Option {
	return func(c *Codec) {
		c.reviews[reflect.TypeFor[T]()] = func(read reflect.Value, whole bool) []Fault { return review(read.Addr().Interface().(*T), whole) }
	}
}

// review is given the outcome of reading so far, which is nil or errNoted.
func (d *decoder) review(n *Node, s *shape, v reflect.Value, outcome error) error {
	review := d.reviews[s.typ]
	if review == nil {
		return outcome
	}
	for _, fault := range review(v, outcome == nil) {
		err := d.placeFault(n, s, fault)
		if !d.goesOnAfter(err) {
			return err
		}
		outcome = errNoted
	}
	return outcome
}

// placeFault follows the fault's path as far as the document has it.
func (d *decoder) placeFault(n *Node, s *shape, fault Fault) error {
	depth := len(d.trail)
	defer func() { d.trail = d.trail[:depth] }()
	for _, step := range fault.At {
		next, nextShape := d.within(n, s, step)
		if next == nil {
			break
		}
		n, s = next, nextShape
		d.trail = append(d.trail, n)
	}
	return d.withPlace(n, fault.Err)
}

// within takes one step of a path, in a value that has been read.
func (d *decoder) within(n *Node, s *shape, step string) (*Node, *shape) {
	switch {
	case s.kind == structKind && n.form == recordNode:
		noted := d.faults
		d.faults = nil // it would note them a second time, or stop for lack of room
		given, _ := d.match(n, s)
		d.faults = noted
		if f := s.byName[rules.Fold(step)]; f != nil {
			return given[f], f.shape
		}
	case s.kind == mapKind:
		return n.Get(step), s.item
	case s.kind == listKind && n.form != textNode:
		items := slices.DeleteFunc(slices.Clone(n.Items()), func(item *Node) bool { return absent(item, s.item) })
		if index, err := strconv.Atoi(step); err == nil && index < len(items) {
			entry := *items[index]
			entry.key = "" // as in readList
			return &entry, s.item
		}
	}
	return nil, nil
}
