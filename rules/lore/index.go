package lore

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/kljensen/snowball/english"

	"warpbot/rules"
)

// Index is topics, ready to be searched. Of two that fit as well, the earlier comes first.
type Index []indexed

type indexed struct {
	Topic
	title string   // folded
	stem  string   // of its own name
	names []name   // its own, and its aliases
	words []string // of all that it says, folded and sorted
}

// name is folded ahead of time, since each keystroke of an autocomplete goes through every one.
type name struct{ written, folded string }

// NewIndex takes the topics in order.
func NewIndex(topics ...[]Topic) (index Index) {
	for _, t := range slices.Concat(topics...) {
		entry := indexed{Topic: t, title: rules.Fold(t.Title()), stem: stemOf(wordsOf(t.Name))}
		entry.words = wordsOf(t.Kind)
		for _, written := range append([]string{t.Name}, t.Aliases...) {
			entry.names = append(entry.names, name{written, rules.Fold(written)})
			entry.words = append(entry.words, wordsOf(written)...)
		}
		for _, line := range t.Lines {
			entry.words = append(entry.words, wordsOf(line.Text)...)
		}
		slices.Sort(entry.words)
		index = append(index, entry)
	}
	return index
}

// Fit is how well a topic answers what was typed.
type Fit int

// The fits, from worst to best.
const (
	unrelated Fit = iota
	Slip          // a name is a letter or two away
	InText        // it has every word
	InName        // a name has the text somewhere
	Partly        // a name, or a later word of it, starts so
	Inflected     // its name is another form of the words: Falls, for falling
	Aliased
	Named
	Titled
)

// Match is a topic that a search found.
type Match struct {
	Topic
	Fit Fit

	weight int // decides between equal fits
}

// Search returns the topics that fit, the best first. With nothing typed, that is all of them.
func (x Index) Search(typed string) (found []Match) {
	words := slices.DeleteFunc(wordsOf(typed), func(word string) bool { return slices.Contains(fillers, word) })
	key := rules.Fold(typed)
	gist := strings.Join(words, "")
	stem := stemOf(words)
	for _, t := range x {
		m := Match{Topic: t.Topic, Fit: t.fit(key), weight: t.weightOf(words)}
		if gist != key && gist != "" {
			m.Fit = max(m.Fit, t.fit(gist))
		}
		if stem != "" && stem == t.stem {
			m.Fit = max(m.Fit, Inflected)
		}
		if m.weight > 0 {
			m.Fit = max(m.Fit, InText)
		}
		switch {
		case m.Fit >= Partly:
			m.weight = 0 // they keep the order of the index
		case m.Fit == Slip:
			m.weight = -rules.Slips(key, t.Name)
		}
		if m.Fit != unrelated {
			found = append(found, m)
		}
	}
	slices.SortStableFunc(found, func(a, b Match) int { return cmp.Or(int(b.Fit-a.Fit), b.weight-a.weight) })
	return found
}

// fillers are the words of a question that say nothing of its topic.
var fillers = strings.Fields("a an the of to in on is are do does how what when can i my work works mean rule rules for")

// Keywords are the words of a question as they were typed, in lower case, less its fillers and stray letters.
func Keywords(typed string) []string {
	words := strings.FieldsFunc(strings.ToLower(typed), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return slices.DeleteFunc(words, func(word string) bool { return len(word) < 2 || slices.Contains(fillers, word) })
}

func wordsOf(text string) (words []string) {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return unicode.IsSpace(r) || r == '-' || r == '/' }) {
		word = rules.Fold(word)
		if word != "" {
			words = append(words, word)
		}
	}
	return words
}

func stemOf(words []string) (stem string) {
	for _, word := range words {
		stem += english.Stem(word, false)
	}
	return stem
}

func (t indexed) fit(key string) (best Fit) {
	if key == t.title {
		return Titled
	}
	for i, name := range t.names {
		switch closeness := name.closenessTo(key); {
		case closeness == rules.Exact && i == 0:
			return Named
		case closeness == rules.Exact:
			return Aliased
		case closeness >= rules.LaterWord:
			best = Partly
		case closeness == rules.Inside:
			best = max(best, InName)
		case best == unrelated && name.isMistypedAs(key):
			best = Slip
		}
	}
	return best
}

func (n name) closenessTo(key string) rules.Closeness {
	if !strings.Contains(n.folded, key) {
		return rules.Unrelated
	}
	return rules.Compare(key, n.written)
}

// isMistypedAs is stricter than a refusal's guess, since a short word is a slip for too many.
func (n name) isMistypedAs(key string) bool {
	mostSlips := min((len(key)-1)/2, 2)
	longer := utf8.RuneCountInString(key) - utf8.RuneCountInString(n.folded)
	if longer > mostSlips || -longer > mostSlips {
		return false
	}
	return rules.Slips(key, n.written) <= mostSlips
}

// weightOf is how much of the text is words that start with these, or 0 unless each has one.
func (t indexed) weightOf(words []string) (count int) {
	for _, word := range words {
		first, _ := slices.BinarySearch(t.words, word)
		end := first
		for end < len(t.words) && strings.HasPrefix(t.words[end], word) {
			end++
		}
		if end == first {
			return 0
		}
		count += end - first
	}
	const padding = 20 // or the shortest text would always win
	return count * 100_000 / (len(t.words) + padding)
}
