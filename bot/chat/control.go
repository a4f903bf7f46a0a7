package chat

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"
)

// ControlID is what a button, menu or form sends back. Adapters treat it as opaque.
type ControlID string

// Control is a struct of strings, integers and booleans that rides in a
// ControlID. Posted buttons outlive releases, so a control keeps its name and
// the order of its fields.
type Control interface{ ControlName() string }

const separator = ":"

var (
	hideSeparator = strings.NewReplacer("\\", `\\`, separator, `\;`)
	showSeparator = strings.NewReplacer(`\\`, "\\", `\;`, separator)
)

// Pack writes a control as an id.
func Pack(control Control) ControlID {
	parts := []string{control.ControlName()}
	for _, field := range reflect.ValueOf(control).Fields() {
		parts = append(parts, hideSeparator.Replace(fmt.Sprint(field.Interface())))
	}
	return ControlID(strings.Join(parts, separator))
}

// Name is the ControlName of the control inside.
func (id ControlID) Name() string {
	name, _, _ := strings.Cut(string(id), separator)
	return name
}

// Unpack reads back what Pack wrote, and reports whether the id has that shape.
func Unpack[C Control](id ControlID) (control C, ok bool) {
	parts := strings.Split(string(id), separator)[1:]
	fields := reflect.ValueOf(&control).Elem()
	if id.Name() != control.ControlName() || len(parts) != fields.NumField() {
		return control, false
	}
	for i, part := range parts {
		switch field := fields.Field(i); field.Kind() {
		case reflect.Bool:
			field.SetBool(part == "true")
		case reflect.Int:
			number, err := strconv.Atoi(part)
			if err != nil {
				return control, false
			}
			field.SetInt(int64(number))
		default:
			field.SetString(showSeparator.Replace(part))
		}
	}
	return control, true
}
