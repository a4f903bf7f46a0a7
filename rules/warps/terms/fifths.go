package terms

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"warpbot/rules"
)

// Fifths is an amount of E, in fifths of a slot.
type Fifths int

// OneE fills one slot.
const OneE Fifths = 5

// ParseFifths reads "2", "1/5", "1 2/5" or "0.4", with or without an E.
func ParseFifths(typed string) (Fifths, error) {
	const most = 1000 * OneE
	slots, err := rules.Fraction(strings.TrimRight(rules.PlainFigures(typed), "Ee "))
	if err != nil {
		return 0, err
	}
	if slots != nil {
		fifths := slots.Mul(slots, big.NewRat(int64(OneE), 1))
		if fifths.IsInt() && fifths.Sign() >= 0 && fifths.Cmp(big.NewRat(int64(most), 1)) < 0 {
			return Fifths(fifths.Num().Int64()), nil
		}
	}
	return 0, rules.Refuse("E is whole slots or fifths of one, such as 2 or 1/5, not “%s”.", typed)
}

// Slots is the whole slots that it fills.
func (f Fifths) Slots() int { return int(f / OneE) }

func (f Fifths) String() string {
	switch parts := int(f % OneE); {
	case parts == 0:
		return strconv.Itoa(f.Slots())
	case f < OneE:
		return fmt.Sprintf("%d/5", parts)
	default:
		return fmt.Sprintf("%d %d/5", f.Slots(), parts)
	}
}

// Counted reads "5x Arrows" or "Arrow x5". Any other name is one of itself.
func Counted(typed string) (name string, count int) {
	const mostCounted = 9999
	name, number := rules.CutCount(typed)
	count, err := rules.Number("", number, 1, mostCounted)
	if err != nil {
		return typed, 1
	}
	return name, count
}
