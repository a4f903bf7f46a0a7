package discordtest

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"
)

const (
	typeRow    = 1
	typeButton = 2
	typeMenu   = 3
	typeBox    = 4
)

// audit collects the limits that a body passes.
type audit struct {
	problems []error
	seen     []string
}

func (a *audit) require(holds bool, rule string) {
	if !holds {
		a.problems = append(a.problems, errors.New(rule))
	}
}

func (a *audit) count(what string, count, least, most int) {
	a.require(count >= least && count <= most, fmt.Sprintf("%s: %d is not %d to %d", what, count, least, most))
}

func (a *audit) text(what, text string, least, most int) {
	a.count("length of "+what, len(utf16.Encode([]rune(text))), least, most)
}

func (a *audit) unique(what, value string) {
	key := what + " " + value
	a.require(!slices.Contains(a.seen, key), key+" is repeated")
	a.seen = append(a.seen, key)
}

func checkMessage(m Message) error {
	var a audit
	if m.Layout != nil {
		a.layout(m)
	} else {
		a.require(strings.TrimSpace(m.Content) != "" || len(m.Rows)+len(m.Files) > 0, "the message is empty")
		a.text("content", m.Content, 0, 2000)
		a.count("rows", len(m.Rows), 0, 5)
	}
	a.files(m)
	a.count("pings", len(m.Pings), 0, 100)
	for _, user := range m.Pings {
		a.unique("ping", user)
	}
	for _, row := range m.Rows {
		a.row(row, 5)
		for _, control := range row.Components {
			a.control(control, len(row.Components))
		}
	}
	return errors.Join(a.problems...)
}

func (a *audit) row(row Component, most int) {
	a.require(row.Type == typeRow, "a top-level component is not a row")
	a.count("components in a row", len(row.Components), 1, most)
	for _, component := range row.Components {
		a.text("a custom_id", component.ID, 1, 100)
		a.unique("custom_id", component.ID)
	}
}

func (a *audit) control(control Component, inRow int) {
	if control.Type == typeButton {
		a.text("a button's label", control.Label, 1, 80)
		a.count("button style", control.Style, 1, 4)
		return
	}
	a.require(control.Type == typeMenu, "a control is neither a button nor a menu")
	a.require(inRow == 1, "a menu shares its row")
	a.text("a menu's placeholder", control.Placeholder, 0, 150)
	a.count("menu entries", len(control.Options), 1, 25)
	most := *cmp.Or(control.Most, new(1))
	selected := 0
	a.count("max_values", most, 1, len(control.Options))
	a.count("min_values", *cmp.Or(control.Least, new(1)), 0, most)
	for _, entry := range control.Options {
		if entry.Default {
			selected++
		}
		a.text("an entry's label", entry.Label, 1, 100)
		a.text("an entry's value", entry.Value, 1, 100)
		a.unique("value in "+control.ID, entry.Value)
	}
	a.count("entries shown as selected", selected, 0, most)
}

func checkChoices(choices []Choice, numeric bool) error {
	var a audit
	a.require(choices != nil, "choices must be a list")
	a.count("choices", len(choices), 0, 25)
	for _, choice := range choices {
		a.text("a choice's name", choice.Name, 1, 100)
		text, isText := choice.Value.(string)
		a.require(isText != numeric, "a choice's value is not of its option's type")
		a.text("a choice's value", text, 0, 100)
	}
	return errors.Join(a.problems...)
}
