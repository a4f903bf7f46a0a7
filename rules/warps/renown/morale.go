package renown

import (
	"warpbot/rules/warps"
	"warpbot/rules/warps/terms"
)

// Heartened is Morale regained.
type Heartened struct {
	warps.Event
	Who    *warps.Character
	Roll   warps.Roll // nameless if nothing was rolled
	By     int
	Morale warps.Gauge
}

// RollMorale gives a point of Morale for each success. It rolls nothing for one who has no use for any.
func RollMorale(g *warps.Game, c *warps.Character, source string, check terms.Check) error {
	if c.Morale().Room() == 0 && !spendsOnArrival(c) {
		hearten(g, Heartened{Who: c}, 0)
		return nil
	}
	r, err := g.Roll(warps.Test{Who: c, Check: check, Kind: warps.MoraleCheck, Name: source, About: []string{source}})
	if err != nil {
		return err
	}
	hearten(g, Heartened{Who: c, Roll: r}, r.Result())
	return nil
}

// spendsOnArrival reports whether the character can hold no Morale, and has something to spend it on.
func spendsOnArrival(c *warps.Character) bool {
	return c.Morale().Max == 0 && c.Count(terms.Stress)+c.Count(terms.Dread) > 0
}

func hearten(g *warps.Game, f Heartened, points int) {
	c := f.Who
	room := c.Morale().Room()
	f.By = min(room, points)
	c.MoraleSpent = room - f.By
	f.Morale = c.Morale()
	g.Report(f)
	for ; points > 0 && spendsOnArrival(c); points-- {
		if g.LoseCon(c, terms.Stress, 1) == 0 {
			g.LoseCon(c, terms.Dread, g.RollAt(c, "Morale against Dread", terms.Check{{Dice: 1}}))
		}
	}
}

// Hearten gives so many points of Morale.
func Hearten(g *warps.Game, c *warps.Character, points int) { hearten(g, Heartened{Who: c}, points) }
