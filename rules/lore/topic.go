// Package lore is the index that /rule searches, for any game.
package lore

import (
	"regexp"
	"strings"
)

// Handling says what the bot does about a part of a rule.
type Handling string

// The handlings. Plain is for a row of a table, and the like.
const (
	Plain      Handling = ""
	Heading    Handling = "heading" // the line names those that follow
	Automatic  Handling = "The bot applies"
	Mapped     Handling = "On a map"
	Reminded   Handling = "The bot reminds you"
	Commanded  Handling = "How"
	Limited    Handling = "Limit"
	Ours       Handling = "The bot's reading"
	ByTheBook  Handling = "As the book has it"
	Compendium Handling = "As the compendium has it"
)

// Line is a part of a rule, in plain text.
type Line struct {
	Label Handling
	Text  string
}

// Topic is one thing to look up.
type Topic struct {
	Name    string
	Kind    string // "state", "table"
	Aliases []string
	Lines   []Line
	Ruling  bool // it settles one point, and so does not explain the whole
}

// Title tells namesakes apart. A search for it finds the topic alone.
func (t Topic) Title() string { return t.Name + " (" + t.Kind + ")" }

var (
	picture = regexp.MustCompile(`^!\[.*\)$`)
	link    = regexp.MustCompile(`\[([^]]+)]\([^)]+\)`)
	marks   = strings.NewReplacer("`", "", "**", "")
)

// Add appends a line, unless it is empty or a picture. A text that the manual shares loses its Markdown.
func (t *Topic) Add(label Handling, text string) {
	if text != "" && !picture.MatchString(text) {
		t.Lines = append(t.Lines, Line{label, marks.Replace(link.ReplaceAllString(text, "$1"))})
	}
}

// Table is a topic with a line for each row, and then how the bot uses it.
func Table[Row any](name string, rows []Row, line func(Row) string, label Handling, use string, aliases ...string) Topic {
	t := Topic{Name: name, Kind: "table", Aliases: aliases}
	for _, row := range rows {
		t.Add(Plain, line(row))
	}
	t.Add(label, use)
	return t
}
