package document

import (
	"errors"
	"fmt"
	"slices"

	"warpbot/rules"
)

// FaultsUpTo has a Codec go on to the next field or entry after a faulty one, so that one refusal names up to so many faults.
func FaultsUpTo(most int) Option { return func(c *Codec) { c.mostFaults = most } }

// errNoted is what a list or a struct returns whose faults the decoder has noted already.
var errNoted = errors.New("its faults have been noted")

// goesOnAfter notes an entry's fault, and reports whether to read the next.
func (d *decoder) goesOnAfter(err error) bool {
	refusal, isFault := errors.AsType[*rules.Refusal](err)
	if isFault && len(d.faults)+1 < d.mostFaults {
		d.faults = append(d.faults, refusal)
		return true
	}
	return errors.Is(err, errNoted)
}

// outcome is one refusal of all the faults, a line each, given the error that reading has ended with.
func (d *decoder) outcome(err error) error {
	all := d.faults
	if last, isFault := errors.AsType[*rules.Refusal](err); isFault {
		all = append(all, last)
	} else if err != nil && !errors.Is(err, errNoted) {
		return err
	}
	if len(all) == 0 {
		return nil
	}
	slices.SortStableFunc(all, func(a, b *rules.Refusal) int { return lineOf(a) - lineOf(b) }) // a review's come last
	var joined error = all[0]
	for _, next := range all[1:] {
		joined = rules.Refuse("%s\n%s", joined, next)
	}
	return joined
}

// lineOf is the line that a fault begins by naming, or 0 in a table.
func lineOf(fault *rules.Refusal) (number int) {
	_, _ = fmt.Sscanf(fault.Message, "Line %d", &number)
	return number
}
