package warps

import (
	"fmt"
	"iter"
	"slices"

	"warpbot/rules/table"
	"warpbot/rules/warps/terms"
)

// Dose is as much of a State as came from one source. A State on a sheet with no Dose is 1 point, with no end of its own.
type Dose struct {
	State  State             `json:"state"`
	Amount int               `json:"amount,omitzero"` // only for a Condition that is Counted
	Area   AreaName          `json:"area,omitzero"`
	Source string            `json:"source,omitzero"`
	By     table.CharacterID `json:"by,omitzero"`
	Lasts  terms.Lasts       `json:"lasts,omitzero"`
	Fresh  bool              `json:"fresh,omitzero"` // its rounds count from the next
	Force  *Force            `json:"-"`              // only for what happens and is over
}

// The limits of one State on one sheet.
const (
	MaxAmount = 99
	maxDoses  = 12
)

// DosesOf lists those of a State, the oldest first.
func (c *Character) DosesOf(s State) (all []Dose) {
	if !c.Is(s) {
		return nil
	}
	for _, d := range c.Combat.Doses {
		if d.State == s {
			all = append(all, d)
		}
	}
	if all == nil {
		return []Dose{{State: s, Amount: 1}}
	}
	return all
}

// Amount is the points of a State that are on the sheet. One that is not Counted has 1.
func (c *Character) Amount(s State) (total int) {
	if !c.Is(s) {
		return 0
	}
	for _, d := range c.Combat.Doses {
		if d.State == s {
			total += d.Amount
		}
	}
	return max(1, total)
}

func (c *Character) setDoses(s State, doses []Dose) {
	c.Combat.Doses = append(slices.DeleteFunc(c.Combat.Doses, func(d Dose) bool { return d.State == s }), doses...)
	if len(c.Combat.Doses) == 0 {
		c.Combat.Doses = nil
	}
}

// ForgetDoses drops those whose State has been taken off the sheet by hand.
func (c *Character) ForgetDoses() {
	for _, d := range slices.Clone(c.Combat.Doses) {
		if !c.Is(d.State) {
			c.setDoses(d.State, nil)
		}
	}
}

// AmountChanged is a State that stays growing or shrinking.
type AmountChanged struct {
	Event
	Who     *Character
	State   State
	By, Now int
}

// Give puts a Dose on the sheet, with no roll. Doses of one State add up.
func (g *Game) Give(c *Character, d Dose) error {
	condition, had := g.Book.Condition(d.State), c.Amount(d.State)
	doses := c.DosesOf(d.State)
	d.Amount = min(max(1, d.Amount), MaxAmount-had)
	if !condition.Counted {
		d.Amount = 0
	}
	if condition.Flags&Posture != 0 {
		g.SetPosture(c, d.State)
	}
	g.SetState(c, d.State, true)
	if had > 0 || d != (Dose{State: d.State}) {
		c.setDoses(d.State, withDose(doses, d))
	}
	if had > 0 && (condition.Counted || d.Lasts != terms.Lasts{}) {
		g.Report(AmountChanged{Who: c, State: d.State, By: d.Amount, Now: c.Amount(d.State)})
	}
	if condition.Gained == nil {
		return nil
	}
	return condition.Gained(g, c)
}

// isLike reports whether two Doses differ in their amounts at most.
func (d Dose) isLike(other Dose) bool {
	other.Amount = d.Amount
	return other == d
}

// withDose puts a Dose last, together with one that is like it. If there is no room for another, the last takes its points.
func withDose(doses []Dose, d Dose) []Dose {
	at := slices.IndexFunc(doses, d.isLike)
	switch {
	case at >= 0:
		d.Amount += doses[at].Amount
		doses = append(slices.Delete(doses, at, at+1), d)
	case len(doses) >= maxDoses:
		doses[len(doses)-1].Amount += d.Amount
	default:
		doses = append(doses, d)
	}
	return doses
}

// Ease takes points off a State, the oldest first, and ends it with the last.
func (g *Game) Ease(c *Character, s State, amount int) { g.ease(c, s, amount, slices.All) }

// EaseLatest is Ease for the points that came last.
func (g *Game) EaseLatest(c *Character, s State, amount int) { g.ease(c, s, amount, slices.Backward) }

func (g *Game) ease(c *Character, s State, amount int, inOrder func([]Dose) iter.Seq2[int, Dose]) {
	if amount <= 0 || !c.Is(s) {
		return
	}
	if amount >= c.Amount(s) {
		g.SetState(c, s, false)
		return
	}
	doses, left := c.DosesOf(s), amount
	for i, d := range inOrder(doses) {
		taken := min(left, d.Amount)
		left, doses[i].Amount = left-taken, d.Amount-taken
	}
	c.setDoses(s, slices.DeleteFunc(doses, func(d Dose) bool { return d.Amount <= 0 }))
	g.Report(AmountChanged{Who: c, State: s, By: -amount, Now: c.Amount(s)})
}

// EndDoses takes off those of a State that are like this, and the State with its last.
func (g *Game) EndDoses(c *Character, s State, ends func(Dose) bool) {
	if doses := c.DosesOf(s); slices.ContainsFunc(doses, ends) {
		g.keepDoses(c, s, slices.DeleteFunc(doses, ends))
	}
}

func (g *Game) keepDoses(c *Character, s State, kept []Dose) {
	if len(kept) == 0 {
		g.SetState(c, s, false)
		return
	}
	had := c.Amount(s)
	c.setDoses(s, kept)
	if now := c.Amount(s); now != had && g.Book.Condition(s).Counted {
		g.Report(AmountChanged{Who: c, State: s, By: now - had, Now: now})
	}
}

// Label is a State with its amount, and with the time that it has left if all of it ends at once.
func (g *Game) Label(c *Character, s State) string {
	label, condition := string(s), g.Book.Condition(s)
	if condition.Counted {
		label += fmt.Sprint(" ", max(1, condition.shown(g.View(c))))
	}
	doses := c.DosesOf(s)
	if doses == nil || doses[0].Lasts == (terms.Lasts{}) || slices.ContainsFunc(doses, func(d Dose) bool {
		return d.Lasts != doses[0].Lasts
	}) {
		return label
	}
	return label + " (" + doses[0].Lasts.String() + ")"
}
