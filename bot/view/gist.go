package view

import (
	"strings"

	"warpbot/rules"
)

// Gist is the start of a user's text on one line, escaped. It ends with a sentence, or else with a word, where one is near.
func Gist(text string, room int) string {
	text = rules.Tidy(text)
	if Length(text) <= room {
		return Escape(text)
	}
	start := strings.TrimSuffix(Clip(text, room), "…")
	if end := strings.LastIndex(start, ". "); end > len(start)/2 {
		return Escape(start[:end+len(".")]) + " …"
	}
	if end := strings.LastIndex(start, " "); end > len(start)/2 {
		start = start[:end]
	}
	return Escape(start) + "…"
}

// EscapeLines is Escape for a user's text that keeps its lines and paragraphs.
func EscapeLines(text string) string {
	var lines []string
	for line := range strings.SplitSeq(strings.TrimSpace(text), "\n") {
		line = strings.TrimSpace(line)
		if line != "" || lines != nil && lines[len(lines)-1] != "" {
			lines = append(lines, Escape(line))
		}
	}
	return strings.Join(lines, "\n")
}
