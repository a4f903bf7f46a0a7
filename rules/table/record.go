package table

import "reflect"

// RecordReader finds a campaign's sole records. Rules reach it through a Record.
type RecordReader interface {
	// Kept returns a pointer to a value of this type, which is the same each time, or nil.
	Kept(kind string, of reflect.Type) any
}

// Keeper also stores them.
type Keeper interface {
	RecordReader
	// Keep replaces a record, or with nil removes it.
	Keep(kind string, value any)
}

// Record is something that a campaign has at most one of, such as a fight.
// Its game must list it with RecordKinds, or an export that holds one can't be imported.
type Record[T any] struct {
	Kind string // stored, so it never changes
}

// In returns the campaign's, or nil. What is changed through the pointer is kept.
func (r Record[T]) In(campaign RecordReader) *T {
	value, _ := campaign.Kept(r.Kind, reflect.TypeFor[T]()).(*T)
	return value
}

// Set replaces the campaign's, or with nil removes it.
func (r Record[T]) Set(campaign Keeper, value *T) {
	if value == nil {
		campaign.Keep(r.Kind, nil) // a nil *T would not be a nil any
		return
	}
	campaign.Keep(r.Kind, value)
}

// Kinds implements Stored.
func (r Record[T]) Kinds() RecordKinds {
	return RecordKinds{{Name: r.Kind, Type: reflect.TypeFor[T]()}}
}

// RecordKind tells an import, or a search for a member's id, how to read a stored record.
type RecordKind struct {
	Name string
	Type reflect.Type
}

// RecordKinds is the list of a game's records, or of one chapter's.
type RecordKinds []RecordKind

// Stored is a Record, or something that is kept in several.
type Stored interface {
	Kinds() RecordKinds
}

// KindsOf lists the kinds of them all.
func KindsOf(all ...Stored) RecordKinds {
	var kinds RecordKinds
	for _, stored := range all {
		kinds = append(kinds, stored.Kinds()...)
	}
	return kinds
}

// TypeOf is nil for a kind that is not listed.
func (kinds RecordKinds) TypeOf(name string) reflect.Type {
	for _, kind := range kinds {
		if kind.Name == name {
			return kind.Type
		}
	}
	return nil
}
