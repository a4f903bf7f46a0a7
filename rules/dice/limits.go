package dice

import "warpbot/rules"

// The limits of one expression.
const (
	MaxLength  = 500       // characters, comments included
	MaxDraws   = 1000      // dice thrown, rerolls and explosions included
	MaxResults = 20        // across repeats and ";" lists
	MaxSides   = 1_000_000 // also the largest number in a modifier
	MaxDigits  = 15        // in one number
	MaxNesting = 20        // brackets within brackets
)

func refuseOverflow() error {
	return rules.Refuse("That roll reaches a number too large or too finely divided to work out exactly. Use smaller numbers.")
}

// endless reports whether the first modifier can never finish. Later ones
// depend on how the dice fall, so MaxDraws stops those.
func (d *Dice) endless() bool {
	if d.Count == 0 || len(d.Modifiers) == 0 {
		return false
	}
	first := d.Modifiers[0]
	switch first.Action {
	case Reroll:
		highest, lowest := first.ranks()
		return highest+lowest > 0 || first.admitsAll(d.Faces())
	case Explode, Compound:
		return first.admitsAll(d.Faces())
	default:
		return false
	}
}

// admitsAll tries only the faces at which a selector can change its answer.
func (m Modifier) admitsAll(low, high int) bool {
	for _, selector := range m.Selectors {
		for _, face := range [...]int{low, selector.Number, selector.Number + 1} {
			if low <= face && face <= high && !m.admits(Whole(int64(face))) {
				return false
			}
		}
	}
	return true
}
