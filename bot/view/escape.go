// Package view turns results into messages. It owns all Markdown, escaping and
// size limits, and decides who may see what.
package view

import (
	"regexp"
	"unicode/utf16"

	"warpbot/bot/chat"
	"warpbot/rules"
)

const zeroWidth = chat.ZeroWidth

var (
	markup          = chat.Markup
	headingOrBullet = regexp.MustCompile(`^\s*[#+-]`)
	numberedItem    = regexp.MustCompile(`^\s*\d+\.`)
)

// Escape makes a user's text show as it was typed, on one line: it formats
// nothing, links nowhere and notifies nobody.
func Escape(text string) string { return Prose(chat.HideCommands(text)) }

// Prose is Escape for the bot's own plain text, in which a command stays tappable.
func Prose(text string) string {
	text = markup.KeepCommands(text)
	for _, opener := range []*regexp.Regexp{headingOrBullet, numberedItem} {
		if mark := len(opener.FindString(text)) - 1; mark >= 0 {
			return text[:mark] + `\` + text[mark:]
		}
	}
	return text
}

// Length counts as Discord does, in UTF-16 units.
func Length(text string) int {
	units := 0
	for _, r := range text {
		units += utf16.RuneLen(r)
	}
	return units
}

// Clip cuts text to at most limit units, and marks the cut.
func Clip(text string, limit int) string {
	if Length(text) <= limit {
		return text
	}
	units := 0
	for at, r := range text {
		units += utf16.RuneLen(r)
		if units >= limit {
			return text[:outsideTags(text, at)] + "…"
		}
	}
	return text
}

// outsideTags moves a cut back to the start of a mention or an emoji, half of which would show as numbers.
func outsideTags(text string, cut int) int {
	for _, tag := range chat.Tag.FindAllStringIndex(text, -1) {
		if tag[0] < cut && cut < tag[1] {
			return tag[0]
		}
	}
	return cut
}

// Spell is advice as Prose takes it: of the commands in it, only its own are tappable, and none in a name that it quotes.
func Spell(advice rules.Advice, words rules.Remedies) string {
	return advice.Quoting(chat.HideCommands).Spelled(words)
}
