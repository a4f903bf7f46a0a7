package rules

import (
	"regexp"
	"strconv"
	"strings"
)

// FirstHiddenNumber keeps hidden copies out of the numbers that the table sees,
// where a gap would give them away. They get one of those when they show.
const FirstHiddenNumber = 101

var trailingNumber = regexp.MustCompile(` \d+$`)

// HasHiddenNumber reports whether a copy's name is one that the table should not see.
func HasHiddenNumber(name string) bool {
	n, _ := strconv.Atoi(strings.TrimSpace(trailingNumber.FindString(name)))
	return n >= FirstHiddenNumber
}

// Unnumbered is a name without the number that it ends in.
func Unnumbered(name string) string { return trailingNumber.ReplaceAllString(name, "") }

// Numbered names a copy with the first free number, in place of any that the original has.
// The name is cut to keep within so many letters.
func Numbered(original string, from, letters int, taken func(string) bool) string {
	stem := []rune(Unnumbered(original))
	for n := from; ; n++ {
		suffix := " " + strconv.Itoa(n)
		if name := strings.TrimSpace(string(stem[:min(len(stem), letters-len(suffix))])) + suffix; !taken(name) {
			return name
		}
	}
}
