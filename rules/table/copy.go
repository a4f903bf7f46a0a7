package table

import (
	"reflect"
	"strings"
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
	for i := range original.NumField() {
		if value := original.Field(i); !value.IsZero() && isStored(original.Type().Field(i), value) {
			copyInto(blank.Field(i), value)
		}
	}
}

func isStored(field reflect.StructField, value reflect.Value) bool {
	tag := field.Tag.Get("json")
	switch {
	case tag == "-":
		return false
	case !field.IsExported():
		return field.Anonymous && value.Kind() == reflect.Struct
	case value.Kind() == reflect.Slice, value.Kind() == reflect.Map:
		return value.Len() > 0 || !strings.Contains(tag, ",omitempty")
	}
	return true
}
