package warps

// Odds is the chance of each Result of the pool, from none up, before any Determination.
func (p Pool) Odds() []float64 {
	each, thrown := float64(7-p.LeastFace())/6, make([]float64, p.Dice()+1)
	thrown[0] = 1
	for die := 1; die < len(thrown); die++ {
		for count := die; count > 0; count-- {
			thrown[count] = thrown[count]*(1-each) + thrown[count-1]*each
		}
		thrown[0] *= 1 - each
	}
	automatic := p.Automatic()
	results := make([]float64, max(0, p.Dice()+automatic)+1)
	for count, chance := range thrown {
		results[max(0, count+automatic)] += chance
	}
	return results
}

// ChallengePool is what Challenge would roll.
func (g *Game) ChallengePool(t Test) (Pool, error) {
	t.Kind = ChallengeCheck
	return g.Pool(t)
}
