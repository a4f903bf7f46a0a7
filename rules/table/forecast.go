package table

import (
	"cmp"
	"math"
	"slices"

	"warpbot/rules"
)

// MostForecastRounds is how many rounds are played before a fight is given up as undecided.
const MostForecastRounds = 30

// Forecast sums up the fights that were played.
type Forecast struct {
	Fights, Wins, Undecided int
	Attacks                 int
	Rounds                  []int  // the round in which each fight ended, in order
	Party                   []Fate // the likeliest to fall first
	Enemies                 int
}

// Fate is how one of the party fared.
type Fate struct {
	ID    CharacterID
	Name  string
	Falls int // fights that ended with them down
}

// Share is a count of fights as a part of them all.
func (f Forecast) Share(fights int) float64 { return float64(fights) / float64(f.Fights) }

// Margin is how far off the chance to win may be, 19 times in 20. It is the
// Agresti–Coull interval's, which is not 0 when every fight goes one way.
func (f Forecast) Margin() float64 {
	fights := float64(f.Fights + 4)
	chance := float64(f.Wins+2) / fights
	return 1.96 * math.Sqrt(chance*(1-chance)/fights)
}

// EndsBy is the round by which this share of the fights is over.
func (f Forecast) EndsBy(share float64) int { return f.Rounds[int(share*float64(f.Fights-1))] }

// Ending is how one fight came out.
type Ending struct {
	Round, Attacks            int
	PartyStands, EnemiesStand bool
	Fell                      func(CharacterID) bool
}

// Trial plays a fight afresh. It asks goOn as it goes, and returns nil if that has cut it short.
type Trial func(goOn func() bool) (*Ending, error)

// Enlist counts a character in, before any fight is played.
func (f *Forecast) Enlist(who Profile, side Side) {
	if side == PartySide {
		f.Party = append(f.Party, Fate{ID: who.ID, Name: who.Name})
	} else {
		f.Enemies++
	}
}

// Play plays up to this many fights. It tells goOn the share that is done, and leaves out a fight that is cut short.
func (f *Forecast) Play(trial Trial, fights int, goOn func(done float64) bool) error {
	for f.Fights < fights {
		ending, err := trial(func() bool { return goOn(float64(f.Fights) / float64(fights)) })
		if err != nil {
			return err
		}
		if ending == nil {
			break
		}
		f.count(ending)
	}
	if f.Fights == 0 {
		return rules.Refuse("That fight is too long to play out even once. Try it with fewer in it.")
	}
	slices.Sort(f.Rounds)
	slices.SortStableFunc(f.Party, func(a, b Fate) int { return cmp.Compare(b.Falls, a.Falls) })
	return nil
}

func (f *Forecast) count(e *Ending) {
	f.Fights, f.Attacks = f.Fights+1, f.Attacks+e.Attacks
	f.Rounds = append(f.Rounds, e.Round)
	switch {
	case e.PartyStands && !e.EnemiesStand:
		f.Wins++
	case e.PartyStands:
		f.Undecided++
	}
	for i, fate := range f.Party {
		if e.Fell(fate.ID) {
			f.Party[i].Falls++
		}
	}
}
