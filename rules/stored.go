package rules

import "reflect"

var storedTypes = map[string]reflect.Type{}

// Stored declares, at start-up, that records of a kind are Ts, so that those in a file can be checked.
func Stored[T any](kind string) string {
	storedTypes[kind] = reflect.TypeFor[T]()
	return kind
}

// StoredType is what Stored declared of a kind, or nil.
func StoredType(kind string) reflect.Type { return storedTypes[kind] }
