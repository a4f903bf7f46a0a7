package generate

import (
	"math"
	"sort"
)

// belief is what the rehearsals so far say about a ladder. The chance to win is taken to fall along it in a logistic curve,
// and each fight reweighs the curves that it could be. So every fight counts, whichever rung it was played on.
type belief struct {
	curves []curve
	rungs  int
}

type curve struct {
	even   float64 // the rung at which the party wins half of its fights
	slope  float64 // how much each rung takes off the log of its odds
	weight float64
}

// slopes are by the grade. A lone character's fight hangs on a few dice, and a large one on the numbers.
var slopes = []float64{0.8, 1.2, 1.8, 2.7}

// guess is the grade at which a fight is even, give or take so many.
type guess struct{ grade, spread float64 }

func newBelief(l ladder, first guess) *belief {
	const beyond = 4 // grades past the ladder's ends, where a very weak or very strong party lies
	b, foes := &belief{rungs: l.rungs()}, float64(len(l.foes))
	for grade := -float64(beyond); grade <= float64(len(l.kit.Grades)+beyond); grade += 0.25 {
		off := (grade - first.grade) / first.spread
		for _, slope := range slopes {
			b.curves = append(b.curves, curve{even: grade * foes, slope: slope / foes, weight: 1 / (1 + off*off)})
		}
	}
	return b
}

func (c curve) chance(rung int) float64 { return 1 / (1 + math.Exp(c.slope*(float64(rung)-c.even))) }

func (b *belief) learn(rung int, won bool) {
	for i, c := range b.curves {
		likelihood := c.chance(rung)
		if !won {
			likelihood = 1 - likelihood
		}
		b.curves[i].weight *= likelihood
	}
}

// chance is that of a win, over all the curves.
func (b *belief) chance(rung int) float64 {
	var sum, weights float64
	for _, c := range b.curves {
		sum += c.weight * c.chance(rung)
		weights += c.weight
	}
	return sum / weights
}

// rungFor is the one whose chance is nearest to that which is wanted.
func (b *belief) rungFor(wanted float64) int {
	rung := sort.Search(b.rungs-1, func(rung int) bool { return b.chance(rung) < wanted })
	if rung > 0 && b.chance(rung-1)-wanted < wanted-b.chance(rung) {
		return rung - 1
	}
	return rung
}
