package view

import (
	"slices"
	"strings"
)

// Line is something that the table is told. A short account, such as the live card's, has it without
// its small print, unless it is given other words for that.
type Line struct {
	Text string

	gist     string
	hasGist  bool
	trails   bool
	reminder bool
	worked   string
}

// Gist has a short account say this in the line's place.
func (l *Line) Gist(words string) *Line {
	l.gist, l.hasGist = words, true
	return l
}

// Trail has a short account add these words to the line before.
func (l *Line) Trail(words string) {
	l.Gist(words)
	l.trails = true
}

// Detail leaves the line out of a short account.
func (l *Line) Detail() { l.Gist("") }

// Working leaves a short account only the line's small print.
func (l *Line) Working() { l.Trail("") }

// Worked has a short account show this small print as the line's working, above any of its own.
func (l *Line) Worked(smallPrint string) *Line {
	l.worked = smallPrint
	return l
}

// Reminder has the live card show the line only once a turn.
func (l *Line) Reminder() { l.reminder = true }

// HasGist reports whether a short account has been told what to make of the line.
func (l *Line) HasGist() bool { return l.hasGist }

// Leads reports whether the line begins one of a short account.
func (l *Line) Leads() bool { return l.short() != "" && !l.trails }

func (l *Line) short() string {
	if l.hasGist {
		return l.gist
	}
	large, _ := partSmallPrint(l.Text)
	return large
}

// Lines is a story in the order of its telling.
type Lines []*Line

// Texts has each in full.
func (all Lines) Texts() (texts []string) {
	for _, line := range all {
		texts = append(texts, line.Text)
	}
	return texts
}

// Index finds the first with this text, or else is -1.
func (all Lines) Index(text string) int {
	return slices.IndexFunc(all, func(line *Line) bool { return line.Text == text })
}

func partSmallPrint(text string) (large, small string) {
	var larges, smalls []string
	for line := range strings.SplitSeq(text, "\n") {
		if strings.HasPrefix(line, Small("")) {
			smalls = append(smalls, line)
		} else {
			larges = append(larges, line)
		}
	}
	return Stacked(larges...), Stacked(smalls...)
}
