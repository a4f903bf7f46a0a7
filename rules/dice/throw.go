package dice

import (
	"slices"

	"warpbot/rules"
)

// hand is the dice of one term while its modifiers work on them.
type hand struct {
	roller    *roller
	low, high int
	dice      []Die
}

// throw rolls a term's dice, then runs each modifier to its end.
func (r *roller) throw(term *Dice) ([]Die, error) {
	h := hand{roller: r, dice: make([]Die, 0, term.Count)}
	h.low, h.high = term.Faces()
	for range term.Count {
		h.add()
	}
	for _, modifier := range term.Modifiers {
		h.modify(modifier)
	}
	if h.exhausted() {
		return nil, rules.Refuse(
			"That roll needed more than %d dice, counting rerolls and explosions. Roll fewer dice, or reroll or explode on fewer faces.", MaxDraws)
	}
	if term.Tally != nil {
		h.mark(term.Tally)
	}
	return h.dice, nil
}

func (h *hand) exhausted() bool { return h.roller.draws > MaxDraws }

// draw leaves the source alone once the limit is passed: the roll is void by then.
func (h *hand) draw() int {
	if h.roller.draws++; h.exhausted() {
		return h.low
	}
	return h.roller.source.Between(h.low, h.high)
}

func (h *hand) add() {
	face := h.draw()
	h.dice = append(h.dice, Die{Face: face, Value: face})
}

func (h *hand) selected(m Modifier) []int {
	if h.exhausted() {
		return nil
	}
	return selection(dicePool(h.dice), m)
}

func (h *hand) modify(m Modifier) {
	switch m.Action {
	case Keep, Drop:
		sift(dicePool(h.dice), m)
	case RerollOnce:
		h.reroll(h.selected(m))
	case Reroll:
		for wave := h.selected(m); len(wave) > 0; wave = h.selected(m) {
			h.reroll(wave)
		}
	case Explode:
		h.explodeInWaves(m)
	case ExplodeOnce:
		h.explode(h.selected(m))
	case Compound:
		h.compound(m)
	case AddOne:
		wave := h.selected(m)
		h.explode(wave[:min(1, len(wave))])
	case Minimum, Maximum:
		h.clamp(m.Action, m.Selectors[0].Number)
	}
}

func (h *hand) reroll(wave []int) {
	for _, i := range wave {
		h.dice[i].change(Rerolled, h.draw())
	}
}

func (h *hand) explode(wave []int) {
	for _, i := range wave {
		h.dice[i].Exploded = true
		h.add()
	}
}

func (h *hand) explodeInWaves(m Modifier) {
	// Die.Exploded will not do here: an earlier modifier may have set it.
	var triggered [MaxDraws]bool
	for {
		wave := slices.DeleteFunc(h.selected(m), func(i int) bool { return triggered[i] })
		if len(wave) == 0 {
			return
		}
		for _, i := range wave {
			triggered[i] = true
		}
		h.explode(wave)
	}
}

// compound goes on by each new face, not by the die's running value.
func (h *hand) compound(m Modifier) {
	for wave := h.selected(m); len(wave) > 0 && !h.exhausted(); {
		var next []int
		for _, i := range wave {
			face := h.draw()
			h.dice[i].change(Compounded, face)
			if m.admits(Whole(int64(face))) {
				next = append(next, i)
			}
		}
		wave = next
	}
}

func (h *hand) clamp(action Action, bound int) {
	for i := range h.dice {
		die := &h.dice[i]
		if !die.Dropped && (action == Minimum && die.Value < bound || action == Maximum && die.Value > bound) {
			die.change(Clamped, bound)
		}
	}
}

func (h *hand) mark(tally *Tally) {
	for i := range h.dice {
		if value, kept := dicePool(h.dice).member(i); kept {
			h.dice[i].Success = tally.Success.admits(value)
			h.dice[i].Failure = tally.Failure != nil && tally.Failure.admits(value)
		}
	}
}

func (d *Die) change(kind ChangeKind, number int) {
	d.Changes = append(d.Changes, Change{kind, number})
	if kind == Compounded {
		d.Value += number
	} else {
		d.Value = number
	}
}

// worth sums the kept dice, or counts them if there is a tally.
func worth(dice []Die, tally *Tally) Fraction {
	var total int64
	for i := range dice {
		switch die := &dice[i]; {
		case tally == nil && !die.Dropped:
			total += int64(die.Value)
		case die.Success && !die.Failure:
			total++
		case die.Failure && !die.Success:
			total--
		}
	}
	return Whole(total)
}
