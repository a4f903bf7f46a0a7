package editing

import (
	"slices"
	"strings"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/terms"
)

// TextLines writes a sheet as Rewrite reads it. It leaves out the Story, and the meters and injuries that are empty.
func TextLines(c *warps.Character) []string {
	var stats []field
	for _, s := range terms.Stats {
		stats = append(stats, statField(c, s))
	}
	lines := []string{figures(stats), "Background: " + c.Background.Name, "Subculture: " + c.Subculture}
	lines = append(lines, figures(append(purseFields(c), moraleField(c))), figures(earnedFields(c)), figures(filled(conFields(c))))
	lines = append(lines, figures(filled(meterFields(c))))
	for _, f := range filled(append(injuryFields(c), statesField(c))) {
		lines = append(lines, f.label+": "+f.get())
	}
	return lists.Without(lines, "")
}

// typedValue is the field's value as it would be typed: a gauge without its most.
func (f field) typedValue() string {
	if !f.gauge {
		return f.get()
	}
	now, _, _ := strings.Cut(f.get(), "/")
	return now
}

func figures(fields []field) string {
	return strings.Join(lists.NamesOf(fields, func(f field) string { return f.label + " " + f.typedValue() }), ", ")
}

func filled(fields []field) []field {
	return slices.DeleteFunc(fields, func(f field) bool { return f.typedValue() == "" || f.typedValue() == "0" })
}

// Typed is the boxes of a sheet's form.
type Typed struct{ Name, Sheet, Notes string }

// Rewrite sets what a form has changed. A figure that it leaves as it was still follows from the others, as gold does from a Background.
func Rewrite(g *warps.Game, c *warps.Character, typed Typed) error {
	values, err := readText(c, typed.Sheet)
	if err != nil {
		return err
	}
	for name, box := range map[string]string{"name": typed.Name, "notes": typed.Notes} {
		if _, pasted := values[name]; !pasted {
			values[name] = box
		}
	}
	for _, f := range fieldsOf(c) {
		if rules.Tidy(values[f.name()]) == rules.Tidy(f.typedValue()) {
			delete(values, f.name())
		}
	}
	return EditAll(g, c, values)
}

// readText reads lines of "field: value", and lines of "field number" with commas between.
func readText(c *warps.Character, text string) (map[string]string, error) {
	names, values := FieldNames(c), map[string]string{}
	for line := range strings.Lines(text) {
		for _, entry := range entriesOf(line) {
			if entry.label == "" {
				return nil, rules.Refuse("“%s” needs a field and a value, as in Str 3 or Background: Sailor.", entry.value)
			}
			name, err := names.Find(entry.label)
			if err != nil {
				return nil, err
			}
			if _, twice := values[name]; twice {
				return nil, rules.Refuse("The sheet gives %s twice. Keep one.", name)
			}
			values[name] = entry.value
		}
	}
	return values, nil
}

type entry struct{ label, value string }

func entriesOf(line string) (entries []entry) {
	if label, value, hasColon := strings.Cut(line, ":"); hasColon {
		return []entry{{rules.Tidy(label), value}}
	}
	for _, figure := range rules.List(line) {
		last := strings.LastIndex(figure, " ") + 1
		entries = append(entries, entry{rules.Tidy(figure[:last]), figure[last:]})
	}
	return entries
}
