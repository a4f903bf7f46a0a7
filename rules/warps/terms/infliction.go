package terms

import (
	"slices"
	"strconv"

	"warpbot/rules"
)

// ConPoint is the Con Point that it names, if it names one.
func (b Bane) ConPoint() (point ConPoint, isOne bool) {
	return ConPoint(b), slices.ContainsFunc(conRules, func(r conRule) bool { return r.point == ConPoint(b) })
}

// Bane is the name of anything that can be inflicted: a Condition or a Con Point. It is stored.
type Bane string

// Bleed is what edged weapons inflict. Package hazards declares what it does.
const Bleed Bane = "Bleed"

// Infliction is a Bane as a weapon or a card gives it, such as "Bleed 2" or "Slowed 1D+1S for 3 rounds".
type Infliction struct {
	What       Bane  `json:"what"`
	Amount     Check `json:"amount,omitempty"`    // without one, a Condition is resisted only by a Check that is named
	Resist     Check `json:"resist,omitempty"`    // if not the usual one
	Unresisted bool  `json:"unresisted,omitzero"` // even the usual one is not rolled
	Lasts      Lasts `json:"lasts,omitzero"`
}

// ParseAmount reads a number, or a Check whose successes are the amount.
func ParseAmount(typed string) (Check, error) {
	if _, err := strconv.Atoi(rules.PlainFigures(typed)); err != nil {
		return ParseCheck(typed)
	}
	amount, err := rules.Number("An amount", typed, 1, MaxDice)
	return Flat(amount), err
}

func (i Infliction) String() string {
	text := string(i.What)
	if amount, isFlat := i.Amount.Fixed(); isFlat && amount > 0 {
		text += " " + strconv.Itoa(amount)
	} else if i.Amount != nil {
		text += " " + i.Amount.String()
	}
	if i.Lasts != (Lasts{}) {
		text += " for " + i.Lasts.String()
	}
	if i.Resist != nil {
		return text + " resisted by " + i.Resist.String()
	}
	if i.Unresisted {
		return text + " unresisted"
	}
	return text
}
