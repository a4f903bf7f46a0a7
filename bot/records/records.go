// Package records describes the kinds of record that a campaign stores, and looks inside records of any kind.
package records

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"

	"warpbot/rules/table"
	"warpbot/storage"
)

// Sole is the id of a record that a campaign has only one of.
type Sole string

// TheOne is the only Sole.
const TheOne Sole = ""

// Kind is what is known of a kind of record.
type Kind struct {
	Name  string
	Type  reflect.Type                  // nil if nobody has declared the kind
	Label func(value any) storage.Label // nil if the kind has no labels
}

// Vetter is a record of no one game that checks itself, when it comes in an import.
type Vetter interface{ Vet() error }

// Unpacker is a game that keeps values of its own packed inside records of no one game. An import checks those as it does the rest.
type Unpacker interface {
	// Unpack returns nil for a value that has nothing packed in it.
	Unpack(value any) (any, error)
}

// Of describes a kind that storage knows.
func Of[ID ~string, T any](stored storage.Kind[ID, T]) Kind {
	kind := Kind{Name: stored.Name, Type: reflect.TypeFor[T]()}
	if stored.Label != nil {
		kind.Label = func(value any) storage.Label { return stored.Label(value.(*T)) }
	}
	return kind
}

// OfRules describes the kinds that a game's rules keep for themselves.
func OfRules(listed table.RecordKinds) []Kind {
	var kinds []Kind
	for _, kind := range listed {
		kinds = append(kinds, Kind{Name: kind.Name, Type: kind.Type})
	}
	return kinds
}

// Decode returns a pointer. With strictly, it refuses a field that the type lacks.
func (k Kind) Decode(body []byte, strictly bool) (any, error) {
	value := reflect.New(k.Type).Interface()
	decoder := json.NewDecoder(bytes.NewReader(body))
	if strictly {
		decoder.DisallowUnknownFields()
	}
	return value, decoder.Decode(value)
}

// IsDraft reports whether a kind is work in progress, which no export holds.
func IsDraft(kind string) bool { return strings.HasPrefix(kind, storage.DraftPrefix) }

// Within is for a game's Vet: it refuses a number that is further from 0 than the rules allow.
func Within(what string, number, most int) error {
	if number > most || number < -most {
		return fmt.Errorf("%d %s are out of range", number, what)
	}
	return nil
}
