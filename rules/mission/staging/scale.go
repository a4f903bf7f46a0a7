package staging

import (
	"math"
	"slices"

	"warpbot/rules/mission"
)

// Odds is the size of a party against the size that a fight was written for. The zero Odds scales nothing.
type Odds struct {
	Party   int     `json:"party"`
	Players int     `json:"players"`
	Ease    float64 `json:"ease,omitzero"` // how often the foes' danger is halved after that, or below 0 doubled
}

// How dangerous each foe is made, in percent.
const (
	AsWritten   = 100
	leastDanger = 1
	mostDanger  = 300
	slack       = 15 // a smaller change is not worth making
)

// odds scales only a fight with no GM. One that does not say for how many it is takes it to be one for each foe, from two to four.
func (p Plan) odds() Odds {
	if !p.Unattended {
		return Odds{}
	}
	odds := Odds{Party: len(p.Party), Players: p.Players, Ease: p.Ease}
	if odds.Players == 0 {
		odds.Players = min(max(headsOf(p.named()), 2), 4)
	}
	return odds
}

func headsOf(foes []mission.Foe) (heads int) {
	for _, foe := range foes {
		heads += foe.Count
	}
	return heads
}

// Scale changes the number of foes with that of the party. What a whole number can't make up, it returns as a percent for each.
// That is a square, since a side that is twice as many both strikes and lasts twice as much. Every foe has a Count.
func (o Odds) Scale(foes []mission.Foe) (scaled []mission.Foe, percent int) {
	if o.Party == 0 || o.Players == 0 || len(foes) == 0 {
		return foes, AsWritten
	}
	scaled = slices.Clone(foes)
	wanted := float64(headsOf(foes)*o.Party) / float64(o.Players)
	for range headsOf(foes) - int(math.Round(wanted)) {
		scaled = withOneLess(scaled)
	}
	addToCrowds(scaled, int(wanted)-headsOf(foes))
	share := wanted / float64(headsOf(scaled))
	byNumbers := min(AsWritten*share*share, mostDanger)
	eased := min(byNumbers/math.Exp2(o.Ease), max(byNumbers, AsWritten))
	percent = max(int(math.Round(eased)), leastDanger)
	if max(percent-AsWritten, AsWritten-percent) <= slack {
		return scaled, AsWritten
	}
	return scaled, percent
}

// withOneLess thins the largest crowd, or else drops the last who has no name. The first foe always comes.
func withOneLess(foes []mission.Foe) []mission.Foe {
	largest := 0
	for i, foe := range foes {
		if foe.Count >= foes[largest].Count {
			largest = i
		}
	}
	if foes[largest].Count > 1 {
		foes[largest].Count--
		return foes
	}
	for i := len(foes) - 1; i > 0; i-- {
		if foes[i].Name == "" {
			return slices.Delete(foes, i, i+1)
		}
	}
	return foes
}

// addToCrowds deals more out among the foes that come in numbers. One that comes alone may be a leader, and stays so.
func addToCrowds(foes []mission.Foe, more int) {
	var crowds []*mission.Foe
	for i := range foes {
		if foes[i].Count > 1 {
			crowds = append(crowds, &foes[i])
		}
	}
	for i := 0; i < more && crowds != nil; i++ {
		crowds[i%len(crowds)].Count++
	}
}
