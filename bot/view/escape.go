// Package view turns results into messages. It owns all Markdown, escaping and
// size limits, and decides who may see what.
package view

import (
	"regexp"
	"strings"
	"unicode/utf16"
)

// zeroWidth breaks up a mention or a link, which a backslash does not.
const zeroWidth = "\u200b"

var (
	markup = strings.NewReplacer(
		`\`, `\\`, "*", `\*`, "_", `\_`, "~", `\~`, "`", "\\`", "|", `\|`,
		"[", `\[`, "]", `\]`, "<", `\<`, ">", `\>`,
		"@", "@"+zeroWidth, "://", ":"+zeroWidth+"//", "\r\n", " ", "\n", " ", "\r", " ",
	)
	headingOrBullet = regexp.MustCompile(`^\s*[#+-]`)
	numberedItem    = regexp.MustCompile(`^\s*\d+\.`)
)

// Escape makes a user's text show as it was typed, on one line: it formats
// nothing, links nowhere and mentions nobody.
func Escape(text string) string {
	text = markup.Replace(text)
	for _, opener := range []*regexp.Regexp{headingOrBullet, numberedItem} {
		if mark := len(opener.FindString(text)) - 1; mark >= 0 {
			return text[:mark] + `\` + text[mark:]
		}
	}
	return text
}

// length counts as Discord does, in UTF-16 units.
func length(text string) int {
	units := 0
	for _, r := range text {
		units += utf16.RuneLen(r)
	}
	return units
}

// clip cuts text to at most limit units, and marks the cut.
func clip(text string, limit int) string {
	if length(text) <= limit {
		return text
	}
	units := 0
	for at, r := range text {
		if units += utf16.RuneLen(r); units >= limit {
			return text[:at] + "…"
		}
	}
	return text
}
