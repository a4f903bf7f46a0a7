package table

import (
	"reflect"
	"strings"
	"sync"
)

// CopyOf is a deep copy of plain data, as storing it and reading it back would leave it: without the fields that
// JSON leaves out. It is many times quicker than that round trip, which a forecast would make for every fight.
func CopyOf[T any](original T) (copied T) {
	copyInto(reflect.ValueOf(&copied).Elem(), reflect.ValueOf(&original).Elem())
	return copied
}

// copyInto fills a zero value.
func copyInto(blank, original reflect.Value) {
	if original.IsZero() {
		return
	}
	switch original.Kind() {
	case reflect.Pointer:
		blank.Set(reflect.New(original.Type().Elem()))
		copyInto(blank.Elem(), original.Elem())
	case reflect.Interface:
		blank.Set(copyValue(original.Elem()))
	case reflect.Struct:
		copyFields(blank, original)
	case reflect.Slice:
		blank.Set(reflect.MakeSlice(original.Type(), original.Len(), original.Len()))
		copyElements(blank, original)
	case reflect.Array:
		copyElements(blank, original)
	case reflect.Map:
		blank.Set(reflect.MakeMapWithSize(original.Type(), original.Len()))
		for key, value := range original.Seq2() {
			blank.SetMapIndex(key, copyValue(value))
		}
	default:
		blank.Set(original)
	}
}

func copyValue(original reflect.Value) reflect.Value {
	copied := reflect.New(original.Type()).Elem()
	copyInto(copied, original)
	return copied
}

func copyElements(blank, original reflect.Value) {
	for i := range original.Len() {
		copyInto(blank.Index(i), original.Index(i))
	}
}

func copyFields(blank, original reflect.Value) {
	for _, field := range storedFieldsOf(original.Type()) {
		value := original.Field(field.index)
		if !field.omitsEmpty || value.Len() > 0 {
			copyInto(blank.Field(field.index), value)
		}
	}
}

// storedField is one that JSON holds.
type storedField struct {
	index      int
	omitsEmpty bool // it is a list or a map, which comes back as nil if it has nothing
}

// storedFields has a []storedField for each reflect.Type that has been copied, since reading tags is most of the work.
var storedFields sync.Map

func storedFieldsOf(structure reflect.Type) []storedField {
	if known, found := storedFields.Load(structure); found {
		return known.([]storedField)
	}
	var fields []storedField
	for field := range structure.Fields() {
		tag, kind := field.Tag.Get("json"), field.Type.Kind()
		if tag == "-" || !field.IsExported() && (!field.Anonymous || kind != reflect.Struct) {
			continue
		}
		omitsEmpty := (kind == reflect.Slice || kind == reflect.Map) && strings.Contains(tag, ",omitempty")
		fields = append(fields, storedField{field.Index[0], omitsEmpty})
	}
	storedFields.Store(structure, fields)
	return fields
}
