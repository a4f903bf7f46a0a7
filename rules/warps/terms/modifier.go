package terms

import (
	"regexp"
	"strings"

	"warpbot/rules"
)

// Modifier is an addition to some Checks, such as "+1D to resist Hunger". It is stored as that text.
type Modifier struct {
	Adds Check
	// To is words that must all be true of a Check: its Stats, its kind and what it is about. With none, it adds to any.
	To string
}

var modifierParts = regexp.MustCompile(`(?i)^((?:[^\[]|\[[^\]]*\])+?)(?: (?:to|on) (.{1,80}))?$`)

// ParseModifier reads a Modifier.
func ParseModifier(typed string) (m Modifier, err error) {
	match := modifierParts.FindStringSubmatch(rules.Tidy(typed))
	if match == nil {
		return m, rules.Refuse("Can't read “%s” as a modifier. Write it like +1D to Sense Challenges.", typed)
	}
	m.To = match[2]
	m.Adds, err = ParseCheck(match[1])
	return m, err
}

func (m Modifier) String() string {
	adds := strings.Replace(m.Adds.Signed(), "+6 Only", " 6 Only", 1)
	if m.To != "" {
		adds += " to " + m.To
	}
	return strings.TrimSpace(adds)
}

// MarshalText implements encoding.TextMarshaler.
func (m Modifier) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (m *Modifier) UnmarshalText(text []byte) (err error) {
	*m, err = ParseModifier(string(text))
	return err
}
