package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"warpbot/bot/chat"
)

// The controls of /log.
type (
	// TurnLog shows the entries before a request's, or those after it.
	TurnLog struct {
		Character string
		From      chat.RequestID
		Newer     bool
	}
	// UndoFromLog is the menu of a page's actions, by their requests.
	UndoFromLog struct{}
	// RecapEvening sums up the evening before a request's entry, or with none the latest.
	RecapEvening struct{ Before chat.RequestID }
)

func (TurnLog) ControlName() string      { return "log" }
func (UndoFromLog) ControlName() string  { return "log-undo" }
func (RecapEvening) ControlName() string { return "log-recap" }

// LogPageSize is how many entries a phone shows without much scrolling.
const LogPageSize = 8

// LogPage is a stretch of the log, newest first.
type LogPage struct {
	Actions, Undoable  []Action
	Character, Name    string // if it is one character's
	HasOlder, HasNewer bool
	ForGM              bool
}

// Log shows a page. A player's has no numbers, since their gaps would count the GM's private actions.
func Log(page LogPage) Answer {
	card := &chat.Card{Title: dotted("Log", Escape(page.Name)), Colour: plainColour}
	var entries []string
	for _, a := range page.Actions {
		entries = append(entries, logEntry(a, page.ForGM))
	}
	card.Body = cmp.Or(strings.Join(entries, "\n\n"), "Nothing yet.")

	var buttons []chat.Button
	if page.HasNewer {
		buttons = append(buttons, button("Newer", TurnLog{page.Character, page.Actions[0].Request, true}))
	}
	if page.HasOlder {
		buttons = append(buttons, button("Older", TurnLog{page.Character, page.Actions[len(page.Actions)-1].Request, false}))
	}
	if page.Actions != nil {
		buttons = append(buttons, button("Recap", RecapEvening{}))
	}
	var choices []chat.Choice
	for _, a := range page.Undoable {
		label := dotted("/"+a.Command, a.headline(false))
		if page.ForGM {
			label = a.label(true)
		}
		choices = append(choices, chat.Choice{Label: "Undo " + label, Value: string(a.Request)})
	}
	return private(chat.Message{Card: card, Rows: append(rows(buttons...), menu("Undo an entry", UndoFromLog{}, choices)...)})
}

func logEntry(a Action, gm bool) string {
	const room = maxBody/LogPageSize - 150 // less its heading
	head, text := []string{a.who(), relative(a.At)}, a.OpenText
	if gm {
		head = append([]string{Escape(fmt.Sprintf("#%d /%s", a.Number, a.Command))}, head...)
		if a.Hushed || text == "" {
			head, text = append(head, "🔒 private"), cmp.Or(a.SecretText, text)
		}
	}
	if a.Undone {
		head = append(head, "**undone**")
	}
	return stacked(small(dotted(head...)), gistOf(text, room))
}

// gistOf is the first few lines, without pings. One that is too long becomes plain text, which can be cut.
func gistOf(text string, room int) string {
	const mostLines = 4
	lines := slices.DeleteFunc(strings.Split(text, "\n"), func(line string) bool { return line == "" || strings.HasPrefix(line, "<@") })
	if len(lines) > mostLines {
		lines = slices.DeleteFunc(lines, func(line string) bool { return strings.HasPrefix(line, small("")) })
	}
	switch kept := min(linesWithin(lines, room), mostLines); {
	case kept == len(lines):
		return stacked(lines...)
	case kept == 0:
		return Escape(Action{OpenText: lines[0]}.headline(false))
	default:
		return stacked(lines[:kept]...) + " …"
	}
}

// Names finds which of some names a message has as whole words. “Drone 2” does not name Drone as well.
func Names(text string, names []string) map[string]bool {
	if text == "" {
		return nil
	}
	found := map[string]bool{}
	for _, name := range slices.SortedFunc(slices.Values(names), func(a, b string) int { return len(b) - len(a) }) {
		written := markup.Replace(name)
		for from := 0; written != ""; {
			at := strings.Index(text[from:], written)
			if at < 0 {
				break
			}
			start := from + at
			from = start + len(written)
			before, _ := utf8.DecodeLastRuneInString(text[:start])
			if after, _ := utf8.DecodeRuneInString(text[from:]); !inWord(before) && !inWord(after) {
				found[name], text, from = true, text[:start]+"\n"+text[from:], start+1
			}
		}
	}
	return found
}

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
