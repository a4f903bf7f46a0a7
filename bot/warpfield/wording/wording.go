// Package wording has the phrases that several of Warp Field's features show.
package wording

import (
	"cmp"
	"fmt"
	"strings"

	"warpbot/bot/view"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
)

// AllNames lists them all, escaped.
func AllNames(characters []*warpfield.Character) string {
	var names []string
	for _, c := range characters {
		names = append(names, view.Escape(c.Name))
	}
	return strings.Join(names, ", ")
}

// FewNames lists the first few, and counts the rest.
func FewNames(characters []*warpfield.Character) string {
	const most = 5
	if more := len(characters) - most; more > 0 {
		return fmt.Sprintf("%s, and %d more", AllNames(characters[:most]), more)
	}
	return AllNames(characters)
}

// Pool is "HP 12/20".
func Pool(label string, p amounts.Pool) string { return label + " " + p.String() }

// Gauge has its bar first, so that a stack of them lines up in any font.
func Gauge(label string, p amounts.Pool) string {
	return view.Bar(p.Now, p.Max) + " " + Pool(label, p)
}

// ColourOf is that of a character's cards.
func ColourOf(c *warpfield.Character) int {
	if c.IsNPC() {
		return view.EnemyColour
	}
	return view.PartyColour
}

// StatesOf lists a character's states, with their stacks and durations.
func StatesOf(g *warpfield.Game, c *warpfield.Character) string {
	return view.EscapedList(g.StateList(c))
}

// UpkeepText says nothing of gear that is as it was bought.
func UpkeepText(b warpfield.Belonging) string {
	u := cmp.Or(b.Upkeep(), &warpfield.Upkeep{})
	return view.Dotted(view.When(b.Masterwork, "Masterwork"), view.When(u.Condition() != warpfield.Pristine, "🔧 "+string(u.Condition())),
		view.IfAny("Instability %d", u.Instability))
}

// Reader is a sheet as someone is looking at it.
type Reader struct {
	*warpfield.Character
	Game *warpfield.Game
	// Counts is false for other players, to whom a count would show what was rolled in secret.
	Counts bool
}

// Standing is a subject's level, with its uses if the reader may see them.
func (r Reader) Standing(subject warpfield.Subject) string {
	if !r.Counts {
		return warpfield.Level(r.Character, subject).String()
	}
	return warpfield.LevelAndUses(r.Character, subject).String()
}

// Explained is what the bot applies for something that a table has written, and then the table's own words.
func Explained(name, does, text string) string {
	return view.Small(view.Joined(": ", []string{view.Escape(name), view.Dotted(view.Escape(does), view.Escape(text))}))
}

// ZoneOf says which zone a character is in, if the table may know.
func ZoneOf(g *warpfield.Game, c *warpfield.Character) string {
	if zone := g.ZoneOf(c); zone != nil && (!zone.Painted() || g.Watched(c)) {
		return "in " + view.Escape(zone.Name)
	}
	return ""
}

// AllPools has the four on one line.
func AllPools(s warpfield.Stats) string {
	return view.Dotted(Pool("HP", s.HP), Guard(s.GP, s.HD), Pool("AP", s.AP), Pool("RP", s.RP))
}

// WordsOf lists things with commas, as plain text.
func WordsOf[T fmt.Stringer](list []T) string {
	var words []string
	for _, entry := range list {
		words = append(words, entry.String())
	}
	return strings.Join(words, ", ")
}
