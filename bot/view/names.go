package view

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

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
			after, _ := utf8.DecodeRuneInString(text[from:])
			if !inWord(before) && !inWord(after) {
				found[name] = true
				text, from = text[:start]+"\n"+text[from:], start+1 // so that no shorter name is found within it
			}
		}
	}
	return found
}

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
