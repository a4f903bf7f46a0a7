package document

import (
	"errors"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"warpbot/rules"
)

var (
	// Three zeros may be thousands, so they are left to be refused.
	wholeDecimal = regexp.MustCompile(`^([-+−]?\d+)[.,]00?$`)
	thousands    = regexp.MustCompile(`^[-+−]?\d{1,3}([.,' ’]\d{3})+([.,]00?)?$`)
	date         = regexp.MustCompile(`^(\d{1,4}[-/.]\d\d?[-/.]\d{1,4}([ T].*)?|\d\d?(-|\. ?)\pL{3,5}\.?([- ]\d+)?|\pL{3}-\d\d?)$`)

	// What spreadsheets tick with, and call TRUE and FALSE in other languages.
	ticks   = []string{"x", "✓", "✔", "☑", "✅", "wahr", "vrai", "verdadero", "verdadeiro", "vero"}
	crosses = []string{"☐", "falsch", "faux", "falso"}
)

// readSingle reads a text, number, switch, term or phrase.
func (d *decoder) readSingle(n *Node, s *shape, v reflect.Value) error {
	typed := n.Text()
	if s.kind == linesKind {
		typed = tidyLines(n.text)
	}
	length := utf8.RuneCountInString(typed)
	switch {
	case s.kind == numberKind && s.top != "" && strings.EqualFold(typed, s.top):
		v.SetInt(int64(s.high))
		return nil
	case s.kind == numberKind:
		if digits := strings.TrimRight(typed, " "+s.unit+strings.ToLower(s.unit)); digits != "" && unicode.IsDigit(rune(digits[len(digits)-1])) {
			typed = digits
		}
		number, err := rules.Number("This", excerpt(plainDigits(typed)), s.low, s.high)
		v.SetInt(int64(number))
		return withCause(err, typed)
	case s.kind == switchKind:
		on, err := readSwitch(excerpt(plainDigits(typed)))
		v.SetBool(on)
		return err
	case length > s.high:
		return rules.Refuse("This takes at most %d characters, not %d. Shorten it.", s.high, length)
	case s.kind == termKind:
		word, err := s.glossary.Find(typed)
		v.SetString(word)
		return err
	case s.kind == phraseKind:
		parse := s.phrase.parse
		err := parse(typed, v)
		if err != nil && wholeDecimal.MatchString(typed) {
			err = parse(plainDigits(typed), v)
		}
		return withCause(err, typed)
	}
	v.SetString(typed)
	return nil
}

func tidyLines(text string) string {
	lines := strings.Split(plainSpacing.Replace(text), "\n")
	for i := range lines {
		lines[i] = rules.Tidy(lines[i])
	}
	return strings.Trim(strings.Join(lines, "\n"), "\n")
}

func plainDigits(typed string) string {
	typed = width.Fold.String(typed) // the wide digits of East Asian keyboards
	if whole := wholeDecimal.FindStringSubmatch(typed); whole != nil {
		return whole[1]
	}
	return typed
}

func readSwitch(typed string) (bool, error) {
	if key := rules.Fold(typed); slices.Contains(ticks, key) || slices.Contains(crosses, key) {
		return slices.Contains(ticks, key), nil
	}
	return rules.YesOrNo("This", typed)
}

// withCause adds to a refusal what a spreadsheet may have done to the value.
func withCause(err error, typed string) error {
	refusal, ok := errors.AsType[*rules.Refusal](err)
	switch {
	case ok && date.MatchString(typed):
		return rules.Refuse("%s It looks like a date, which a spreadsheet makes of a value such as 5-6. Type it again with an apostrophe in front: '5-6.", refusal.Message)
	case ok && thousands.MatchString(typed):
		return rules.Refuse("%s Write numbers without thousands separators or decimals.", refusal.Message)
	}
	return err
}
