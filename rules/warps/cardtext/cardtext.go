// Package cardtext reads the phrases in which an Ability Card is written, and refuses a card whose parts don't go together.
package cardtext

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"warpbot/rules"
	"warpbot/rules/document"
	"warpbot/rules/warps"
	"warpbot/rules/warps/terms"
)

// Options teaches a Codec the phrases and the checks. A Book has the conditions that a card can name.
func Options(book *warps.Book) []document.Option {
	r := Reader{book}
	return []document.Option{
		document.Phrase(r.Doing), document.Phrase(r.Purchase), document.Phrase(r.Proviso), document.Phrase(parsePrice),
		document.Phrase(parseResource), document.Phrase(parseWay), document.Phrase(parseLimit), document.Phrase(parseRange),
		document.Phrase(parseShape), document.Phrase(parseSpan), document.Phrase(parseBlow),
		document.Check(settleEntry), document.Check(settleCompanion), document.Check(SettleCard),
	}
}

// Reader reads the phrases that can name a condition.
type Reader struct{ Book *warps.Book }

// cutWord takes one of some words off the front, whatever its case.
func cutWord(text string, words ...string) (rest string, found bool) {
	for _, word := range words {
		if len(text) >= len(word) && strings.EqualFold(text[:len(word)], word) && (len(text) == len(word) || text[len(word)] == ' ') {
			return strings.TrimSpace(text[len(word):]), true
		}
	}
	return text, false
}

// cutLast takes one of some words off the end.
func cutLast(text string, words ...string) (rest string, found bool) {
	for _, word := range words {
		if at := len(text) - len(word) - 1; at > 0 && strings.EqualFold(text[at:], " "+word) {
			return text[:at], true
		}
	}
	return text, false
}

// cutAt splits at the first place where a word stands between others.
func cutAt(text, word string) (before, after string, found bool) {
	for at := range len(text) {
		if end := at + len(word) + 2; end <= len(text) && strings.EqualFold(text[at:end], " "+word+" ") {
			return text[:at], text[end:], true
		}
	}
	return text, "", false
}

var looseSpace = regexp.MustCompile(`[^-+/] [^-+/]`)

// cutAmount takes the longest amount off the front that leaves a name. With none, the amount is nil.
func cutAmount(text string) (amount terms.Check, name string, err error) {
	for at := strings.LastIndex(text, " "); at > 0; at = strings.LastIndex(text[:at], " ") {
		if looseSpace.MatchString(text[:at]) { // in "2D Spirit Points", the Stat is a part of the name
			continue
		}
		amount, err = terms.ParseAmount(text[:at])
		if err == nil {
			return amount, text[at+1:], nil
		}
	}
	if startsWithDigit(text) && err != nil {
		return nil, "", err
	}
	return nil, text, nil
}

func startsWithDigit(text string) bool { return text != "" && '0' <= text[0] && text[0] <= '9' }

// exactly finds a glossary's word with no abbreviation, for where any other word has a meaning of its own.
func exactly(glossary *rules.Glossary, typed string) (word string, found bool) {
	for key, word := range glossary.Spellings {
		if key == rules.Fold(typed) && utf8.RuneCountInString(key) > 2 {
			return word, true
		}
	}
	return "", false
}
