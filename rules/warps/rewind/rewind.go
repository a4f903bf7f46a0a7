// Package rewind keeps what has changed in some plain data, so that this can be taken back without losing what has changed since.
package rewind

import (
	"encoding"
	"reflect"
	"slices"
)

// Change is a value before and after something was done to it. All that stayed the same is left blank in both.
// T's fields must be exported at every depth, and its numbers must be amounts that never go below 0.
type Change[T any] struct {
	Before T `json:"before,omitzero"`
	After  T `json:"after,omitzero"`
}

// Between is the Change from one value to another, and whether there is any. Both must be the caller's own copies.
func Between[T any](before, after T) (c Change[T], changed bool) {
	changed = blankAlike(reflect.ValueOf(&before).Elem(), reflect.ValueOf(&after).Elem())
	return Change[T]{Before: before, After: after}, changed
}

// TakeBack reverses the Change in a value that may have changed again. An amount goes back by as much as it moved, and a list
// loses what it gained and regains what it lost. Anything else goes back only if it is still as the Change left it.
func (c Change[T]) TakeBack(now *T) {
	takeBack(reflect.ValueOf(now).Elem(), reflect.ValueOf(c.Before), reflect.ValueOf(c.After))
}

// hasParts is false for a struct that is stored as one piece of text, such as a cell of a map.
func hasParts(v reflect.Value) bool {
	return v.Kind() == reflect.Struct && !v.Type().Implements(reflect.TypeFor[encoding.TextMarshaler]())
}

func equal(a, b reflect.Value) bool { return reflect.DeepEqual(a.Interface(), b.Interface()) }

func blankAlike(before, after reflect.Value) (differ bool) {
	switch {
	case equal(before, after):
		before.SetZero()
		after.SetZero()
		return false
	case hasParts(before):
		for i := range before.NumField() {
			blankAlike(before.Field(i), after.Field(i))
		}
	case before.Kind() == reflect.Map:
		for _, key := range keysOf(before, after) {
			was, is := entry(before, key), entry(after, key)
			blankAlike(was, is)
			setEntry(before, key, was)
			setEntry(after, key, is)
		}
	}
	return true
}

func takeBack(now, before, after reflect.Value) {
	switch {
	case equal(before, after):
	case hasParts(now):
		for i := range now.NumField() {
			takeBack(now.Field(i), before.Field(i), after.Field(i))
		}
	case now.Kind() == reflect.Map:
		for _, key := range keysOf(before, after) {
			value := entry(now, key)
			takeBack(value, entry(before, key), entry(after, key))
			setEntry(now, key, value)
		}
		if now.Len() == 0 {
			now.SetZero()
		}
	case equal(now, after):
		now.Set(before)
	case now.CanInt():
		now.SetInt(max(0, now.Int()-after.Int()+before.Int()))
	case now.Kind() == reflect.Slice:
		gained, lost := less(after, before), less(before, after)
		now.Set(reflect.AppendSlice(less(now, gained), lost))
	}
}

// less is a copy of a list with one element taken out for each of another's, the latest first.
func less(list, unwanted reflect.Value) reflect.Value {
	var kept []reflect.Value
	for i := range list.Len() {
		kept = append(kept, list.Index(i))
	}
	for i := range unwanted.Len() {
		for at, element := range slices.Backward(kept) {
			if equal(element, unwanted.Index(i)) {
				kept = slices.Delete(kept, at, at+1)
				break
			}
		}
	}
	return reflect.Append(reflect.Zero(list.Type()), kept...)
}

// keysOf lists each key of two maps once.
func keysOf(one, other reflect.Value) []reflect.Value {
	isInOne := func(key reflect.Value) bool { return one.MapIndex(key).IsValid() }
	return append(one.MapKeys(), slices.DeleteFunc(other.MapKeys(), isInOne)...)
}

// entry is a copy of a map's entry that can be changed. One that is missing is blank.
func entry(m, key reflect.Value) reflect.Value {
	value := reflect.New(m.Type().Elem()).Elem()
	if found := m.MapIndex(key); found.IsValid() {
		value.Set(found)
	}
	return value
}

// setEntry leaves a blank one out.
func setEntry(m, key, value reflect.Value) {
	if value.IsZero() {
		m.SetMapIndex(key, reflect.Value{})
		return
	}
	if m.IsNil() {
		m.Set(reflect.MakeMap(m.Type()))
	}
	m.SetMapIndex(key, value)
}
