package gear

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"warpbot/rules"
	"warpbot/rules/document"
	"warpbot/rules/warps/format"
	"warpbot/rules/warps/terms"
)

// codec reads WARPS content.
var codec = document.New(format.Phrases...)

// ReadProperties reads a line such as "DR 2, Hit Dex+1D, Sidearm, +1D to Climb" onto a card. Each
// entry is a field of the card's file format with its value, or else a modifier.
func ReadProperties[T any](typed string, card *T) error {
	if typed == "" {
		return nil
	}
	fields := codec.Describe(*card)
	values := map[string][]string{}
	for _, entry := range rules.List(typed) {
		name, value, err := splitProperty(entry, fields)
		if err != nil {
			return err
		}
		values[name] = append(values[name], value)
	}
	written, err := codec.Write(document.Form, *card)
	if err != nil {
		return err
	}
	lines := slices.DeleteFunc(strings.Split(string(written), "\n"), func(line string) bool {
		name, _, _ := strings.Cut(line, ":")
		return values[name] != nil
	})
	for _, name := range slices.Sorted(maps.Keys(values)) {
		lines = append(lines, name+": "+strings.Join(values[name], ", "))
	}
	var read T
	if err := codec.ReadForm(strings.Join(lines, "\n"), &read); err != nil {
		return rules.Refuse("%s", linePrefix.ReplaceAllString(err.Error(), "In properties$1"))
	}
	*card = read
	return nil
}

// linePrefix is the place that a refusal gives in a form which the user never saw.
var linePrefix = regexp.MustCompile(`^Line \d+(.)`)

// splitProperty takes as many words for the field's name as leave a value, so “Harm 2” is 2 of Harm. A name alone says yes.
func splitProperty(entry string, fields []document.Field) (name, value string, err error) {
	words := strings.Fields(strings.Replace(entry, ":", " ", 1))
	var names []string
	for _, field := range fields {
		names = append(names, field.Name)
	}
	for tried := range words {
		cut := cmp.Or(len(words)-1-tried, len(words))
		key := rules.Fold(strings.Join(words[:cut], ""))
		for _, field := range fields {
			if slices.ContainsFunc(append(field.Also, field.Name), func(name string) bool { return rules.Fold(name) == key }) {
				return field.Name, cmp.Or(strings.Join(words[cut:], " "), "yes"), nil
			}
		}
	}
	if _, err := terms.ParseModifier(entry); err != nil {
		return "", "", rules.Refuse("“%s” is neither a modifier, such as +1D to Climb, nor one of these with its value: %s.", entry,
			strings.Join(names[1:], ", "))
	}
	return "mods", entry, nil
}
