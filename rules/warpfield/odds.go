package warpfield

import "cmp"

// spread is the chance of each sum, from the lowest up.
type spread struct {
	lowest  int
	chances []float64
}

// spreadOf is exact, but for a part with a Percent, which counts at its mean.
func spreadOf(parts []Part) spread {
	s := spread{chances: []float64{1}}
	for _, part := range parts {
		if part.Faces != nil || part.Count == 0 {
			s.lowest += part.Value()
			continue
		}
		if percent := cmp.Or(part.Percent, 100); percent != 100 {
			s.lowest += (part.Count*(part.Sides+1)/2 + part.Bonus) * percent / 100
			continue
		}
		s.lowest += part.Bonus
		for range part.Count {
			s = s.plusDie(part.Sides)
		}
	}
	return s
}

// plusDie slides a window over the chances, so a die costs the same whatever its size.
func (s spread) plusDie(sides int) spread {
	next := make([]float64, len(s.chances)+sides-1)
	window := 0.0
	for i := range next {
		if i < len(s.chances) {
			window += s.chances[i]
		}
		if i >= sides {
			window -= s.chances[i-sides]
		}
		next[i] = window / float64(sides)
	}
	return spread{s.lowest + 1, next}
}

// higherOfTwo is the spread of rolling twice and keeping the higher.
func (s spread) higherOfTwo() spread {
	next, below := make([]float64, len(s.chances)), 0.0
	for i, chance := range s.chances {
		next[i], below = (below+chance)*(below+chance)-below*below, below+chance
	}
	return spread{s.lowest, next}
}

// Odds visits each total that the amount can come to, with its chance.
func (a Amount) Odds(visit func(total int, chance float64)) { a.oddsOver(spreadOf(a.Parts), visit) }

func (a Amount) oddsOver(s spread, visit func(total int, chance float64)) {
	for i, chance := range s.chances {
		visit(a.scale(s.lowest+i), chance)
	}
}

// ChanceToExceed is how likely the roll is to beat a total.
func (g *Game) ChanceToExceed(t Test, total int) (chance float64) {
	g.prepare(&t)
	if t.Fails != "" {
		return 0
	}
	mods := spreadOf(t.Parts)
	for i, ofMods := range mods.chances {
		one := float64(min(max(10+mods.lowest+i-total, 0), 10)) / 10
		switch t.edge() {
		case Advantage:
			one = 1 - (1-one)*(1-one)
		case Disadvantage:
			one *= one
		}
		chance += one * ofMods
	}
	return chance
}
