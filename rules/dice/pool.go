package dice

import "slices"

// pool is what a modifier selects from: a term's dice or a set's members.
type pool interface {
	size() int
	member(i int) (value Fraction, kept bool)
	drop(i int)
}

type dicePool []Die

func (p dicePool) size() int                     { return len(p) }
func (p dicePool) member(i int) (Fraction, bool) { return Whole(int64(p[i].Value)), !p[i].Dropped }
func (p dicePool) drop(i int)                    { p[i].Dropped = true }

type stepPool []Step

func (p stepPool) size() int                     { return len(p) }
func (p stepPool) member(i int) (Fraction, bool) { return p[i].Value, !p[i].Dropped }
func (p stepPool) drop(i int)                    { p[i].Dropped = true }

// selection lists the positions of the kept members that m picks, in order.
func selection(members pool, m Modifier) []int {
	var picked []int
	for i := range members.size() {
		if value, kept := members.member(i); kept && m.admits(value) {
			picked = append(picked, i)
		}
	}
	highest, lowest := m.ranks()
	picked = append(picked, extremes(members, highest, -1)...)
	picked = append(picked, extremes(members, lowest, +1)...)
	slices.Sort(picked)
	return slices.Compact(picked)
}

// extremes lists the first count kept members when sorted upward (direction +1)
// or downward (-1).
func extremes(members pool, count, direction int) []int {
	if count == 0 {
		return nil
	}
	order := make([]int, 0, members.size())
	for i := range members.size() {
		if _, kept := members.member(i); kept {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order, func(i, j int) int {
		first, _ := members.member(i)
		second, _ := members.member(j)
		return direction * first.Compare(second)
	})
	return order[:min(count, len(order))]
}

// sift applies a Keep or a Drop.
func sift(members pool, m Modifier) {
	picked := selection(members, m)
	for i := range members.size() {
		if _, selected := slices.BinarySearch(picked, i); selected == (m.Action == Drop) {
			members.drop(i)
		}
	}
}
