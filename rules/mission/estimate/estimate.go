// Package estimate finds, from a few trial fights, the form of a fight that the party wins as often as is wanted.
// The forms are the rungs of a ladder, from the easiest up.
package estimate

import (
	"math"
	"sort"
)

// Belief is what the trials so far say about a ladder. The chance to win is taken to fall along it in a logistic curve,
// and each fight reweighs the curves that it could be. So every fight counts, whichever rung it was played on.
type Belief struct {
	Wins, Losses int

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

// Guess is the grade at which a fight is even, give or take so many. A grade makes the foes about twice as dangerous.
type Guess struct{ Grade, Spread float64 }

// New is for a ladder with so many rungs in all, and so many to a grade.
func New(rungs, perGrade int, first Guess) *Belief {
	const beyond = 4 // grades past the ladder's ends, where a very weak or very strong party lies
	b, step := &Belief{rungs: rungs}, float64(perGrade)
	for grade := -float64(beyond); grade <= float64(rungs)/step+beyond; grade += 0.25 {
		off := (grade - first.Grade) / first.Spread
		for _, slope := range slopes {
			b.curves = append(b.curves, curve{even: grade * step, slope: slope / step, weight: 1 / (1 + off*off)})
		}
	}
	return b
}

func (c curve) chance(rung int) float64 { return 1 / (1 + math.Exp(c.slope*(float64(rung)-c.even))) }

// Trials is how many fights it has learnt from.
func (b *Belief) Trials() int { return b.Wins + b.Losses }

// Next is the rung to try. At first that is an even fight, whose result says most about where the party stands.
// It stays so until the party has been beaten, since it may be far stronger than it was taken for.
func (b *Belief) Next(wanted float64) int {
	const scouting = 3
	if b.Trials() < scouting || b.Losses == 0 {
		return b.RungFor(0.5)
	}
	return b.RungFor(wanted)
}

// Learn takes in one fight.
func (b *Belief) Learn(rung int, won bool) {
	if won {
		b.Wins++
	} else {
		b.Losses++
	}
	for i, c := range b.curves {
		likelihood := c.chance(rung)
		if !won {
			likelihood = 1 - likelihood
		}
		b.curves[i].weight *= likelihood
	}
}

// Chance is that of a win, over all the curves.
func (b *Belief) Chance(rung int) float64 {
	var sum, weights float64
	for _, c := range b.curves {
		sum += c.weight * c.chance(rung)
		weights += c.weight
	}
	return sum / weights
}

// RungFor is the one whose chance is nearest to that which is wanted.
func (b *Belief) RungFor(wanted float64) int {
	rung := sort.Search(b.rungs-1, func(rung int) bool { return b.Chance(rung) < wanted })
	if rung > 0 && b.Chance(rung-1)-wanted < wanted-b.Chance(rung) {
		return rung - 1
	}
	return rung
}
