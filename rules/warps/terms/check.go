package terms

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"warpbot/rules"
	"warpbot/rules/dice"
)

// Check is the game's notation, such as Str+Fort+2D[Proficiency]+1S+6 Only. It is stored as that text.
type Check []Term

// Term is one part of a Check: a Stat, dice, automatic successes or 6 Only.
type Term struct {
	Stat      Stat      `json:"stat,omitzero"`
	Or        Stat      `json:"or,omitzero"` // counts in its place if that is higher
	Dice      int       `json:"dice,omitzero"`
	Successes int       `json:"successes,omitzero"`
	SixOnly   bool      `json:"sixOnly,omitzero"`
	Type      BonusType `json:"type,omitzero"`
}

// BonusType is the word in square brackets after a Bonus or a Penalty. Only the greatest of each type counts.
type BonusType string

const (
	maxTerms = 30
	// MaxDice is the largest pool.
	MaxDice = dice.MaxDraws
)

const (
	sixOnlyWords = `(?:6|six)(?:es|s|'s|’s)?[\s-]*only`
	amountWords  = `(\d+)\s*(d6|dice|die|d|successes|success|s)\b`
	statWords    = `(\pL+(?: ?/ ?\pL+)?)`
	termJoint    = `(?:[\s+,&(]|and\s)*`
	termType     = `(?:\s*\[([^\[\]]{0,32})\])?[\s)]*`
)

var leadingTerm = regexp.MustCompile(
	`(?i)^` + termJoint + `(-?)\s*(?:(` + sixOnlyWords + `)|` + amountWords + `|` + statWords + `)` + termType)

// ParseCheck reads a Check, whatever its case and spacing.
func ParseCheck(typed string) (check Check, err error) {
	for rest := plainNotation(typed); rest != "" || check == nil; {
		match := leadingTerm.FindStringSubmatch(rest)
		if match == nil {
			return nil, rules.Refuse("Can't read “%s” as a Check. "+
				"Join Stats, dice (2D) and successes (1S) with + or -, as in Str+Fort+2D+1S.", typed)
		}
		term, err := termOf(match)
		if err != nil {
			return nil, err
		}
		check, rest = append(check, term), rest[len(match[0]):]
		if len(check) > maxTerms {
			return nil, rules.Refuse("A Check has %d parts at most. Add some of them up.", maxTerms)
		}
	}
	return check, nil
}

// plainNotation leaves the words in square brackets as they were typed.
func plainNotation(typed string) string {
	inLabel := false
	return strings.Map(func(r rune) rune {
		plain := rules.PlainFigure(r)
		if plain == '[' || plain == ']' {
			inLabel = plain == '['
		} else if inLabel {
			return r
		}
		return plain
	}, rules.Tidy(typed))
}

func termOf(match []string) (term Term, err error) {
	minus, sixOnly, digits, unit, word := match[1], match[2], match[3], match[4], match[5]
	switch {
	case sixOnly != "":
		return Term{SixOnly: true}, nil
	case word != "":
		term, err = statTerm(word)
		if err == nil && minus != "" {
			err = rules.Refuse("A Stat can only be added to a Check. For a penalty, take off dice, as in -2D.")
		}
		return term, err
	}
	amount, err := rules.Number("", minus+digits, -MaxDice, MaxDice)
	if err != nil {
		return term, rules.Refuse("%s%s is past the limit: a Check has %d dice, and as many automatic successes, at most.", digits, unit, MaxDice)
	}
	term.Type = BonusType(strings.TrimSpace(match[6]))
	if strings.EqualFold(unit[:1], "d") {
		term.Dice = amount
	} else {
		term.Successes = amount
	}
	return term, nil
}

// statTerm reads "Fort", or "Fort/Spirit". It uses statNames by name, so that Go sets that up before any variable that holds a Check.
func statTerm(words string) (Term, error) {
	first, second, either := strings.Cut(words, "/")
	stat, err := statNames.Find(first)
	if err != nil || !either {
		return Term{Stat: Stat(stat)}, err
	}
	other, err := statNames.Find(second)
	return Term{Stat: Stat(stat), Or: Stat(other)}, err
}

// Flat is a Check of automatic successes alone.
func Flat(amount int) Check { return Check{{Successes: amount}} }

// Fixed is its amount, if there is nothing to roll.
func (c Check) Fixed() (amount int, isFixed bool) {
	if len(c) != 1 || c[0] != (Term{Successes: c[0].Successes}) {
		return 0, false
	}
	return c[0].Successes, true
}

// Roller is whoever makes a Check.
type Roller interface{ Stat(Stat) int }

// ChosenFor settles a choice of two Stats.
func (t Term) ChosenFor(c Roller) Term {
	if t.Or != "" && c.Stat(t.Or) > c.Stat(t.Stat) {
		t.Stat = t.Or
	}
	t.Or = ""
	return t
}

// ChosenFor settles each choice of two Stats.
func (c Check) ChosenFor(who Roller) (chosen Check) {
	for _, term := range c {
		chosen = append(chosen, term.ChosenFor(who))
	}
	return chosen
}

// RolledBy is the Check with a character's Stats written out as dice.
func (c Check) RolledBy(who Roller) Check {
	rolled := c.ChosenFor(who)
	for i, term := range rolled {
		if term.Stat != "" {
			rolled[i] = Term{Dice: who.Stat(term.Stat)}
		}
	}
	return rolled
}

// Notation reads a Check that the rules themselves call for, and panics if it is miswritten.
func Notation(text string) Check {
	check, err := ParseCheck(text)
	if err != nil {
		panic(err)
	}
	return check
}

// String writes it with its sign.
func (t Term) String() string {
	text := fmt.Sprintf("%+dD", t.Dice)
	switch {
	case t.SixOnly:
		return "+6 Only"
	case t.Or != "":
		return "+" + string(t.Stat) + "/" + string(t.Or)
	case t.Stat != "":
		return "+" + string(t.Stat)
	case t.Successes != 0:
		text = fmt.Sprintf("%+dS", t.Successes)
	}
	if t.Type != "" {
		text += "[" + string(t.Type) + "]"
	}
	return text
}

// Signed writes it with a sign before its first term too.
func (c Check) Signed() (text string) {
	for _, term := range c {
		text += term.String()
	}
	return text
}

func (c Check) String() string { return strings.TrimPrefix(c.Signed(), "+") }

// MarshalText implements encoding.TextMarshaler.
func (c Check) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (c *Check) UnmarshalText(text []byte) (err error) {
	*c = nil
	if len(text) > 0 {
		*c, err = ParseCheck(string(text))
	}
	return err
}

// Stats lists the Stats in it.
func (c Check) Stats() (names []string) {
	for _, term := range c {
		if term.Stat != "" {
			names = append(names, string(term.Stat))
		}
	}
	return names
}

// LacksPureDie reports whether it has one Stat, and no plain dice that would be a Pure Stat's die written out.
func (c Check) LacksPureDie() bool {
	return len(c.Stats()) == 1 && !slices.ContainsFunc(c, func(t Term) bool { return t.Dice > 0 && t.Type == "" })
}

// Weight compares dice with successes: three dice give one success on average.
func (t Term) Weight() int { return t.Dice + 3*t.Successes }

// AsAmount writes automatic successes alone as a plain number.
func (c Check) AsAmount() string {
	if amount, isFlat := c.Fixed(); isFlat && amount > 0 {
		return strconv.Itoa(amount)
	}
	return c.String()
}

// Times is the Check with its dice and successes multiplied, as far as a Check can hold them.
func (c Check) Times(times int) (all Check) {
	for _, term := range c {
		term.Dice = max(-MaxDice, min(MaxDice, term.Dice*times))
		term.Successes = max(-MaxDice, min(MaxDice, term.Successes*times))
		all = append(all, term)
	}
	return all
}
