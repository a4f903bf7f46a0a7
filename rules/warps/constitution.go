package warps

import (
	"slices"

	"warpbot/rules/warps/terms"
)

// Count says how many points of a kind the character has.
func (c *Character) Count(point terms.ConPoint) (count int) {
	for _, held := range c.Con {
		if held == point {
			count++
		}
	}
	return count
}

// Constitution is how full the meter is. One point more calls for an Expire Check.
func (c *Character) Constitution() Gauge {
	return Gauge{len(c.Con), c.Culture.FreeCon + c.Culture.StatusMeter}
}

// PastFreeCon reports whether points have reached the Status Meter.
func (c *Character) PastFreeCon() bool { return len(c.Con) > c.Culture.FreeCon }

// ConChanged is points going on or off the meter.
type ConChanged struct {
	Event
	Who   *Character
	Point terms.ConPoint
	By    int
	Meter []terms.ConPoint // as it is then
}

// reportCon also reports the States that have begun or ceased to follow from the sheet.
func (g *Game) reportCon(c *Character, point terms.ConPoint, by int, before []State) {
	if by == 0 {
		return
	}
	g.Report(ConChanged{Who: c, Point: point, By: by, Meter: slices.Clone(c.Con)})
	after := g.View(c).following()
	for _, s := range slices.Concat(before, after) {
		was, is := slices.Contains(before, s), slices.Contains(after, s)
		if was != is {
			if !is {
				c.bindNow(s)
			}
			g.Report(StateChanged{Who: c, State: s, On: is})
		}
	}
}

// GainCon puts points on the meter. What becomes of those that don't fit is for the Overfilled hooks.
func (g *Game) GainCon(c *Character, point terms.ConPoint, amount int) error {
	return g.Meanwhile(c, func() error { return g.fillCon(c, point, amount) })
}

// TurnCon turns up to so many points of one kind into as many of another.
func (g *Game) TurnCon(c *Character, from, to terms.ConPoint, amount int) {
	turned := c.DropCon(from, amount)
	if turned == 0 {
		return
	}
	g.Report(ConChanged{Who: c, Point: from, By: -turned, Meter: slices.Clone(c.Con)})
	c.Con = append(c.Con, slices.Repeat([]terms.ConPoint{to}, turned)...)
	g.Report(ConChanged{Who: c, Point: to, By: turned, Meter: slices.Clone(c.Con)})
}

func (g *Game) fillCon(c *Character, point terms.ConPoint, amount int) error {
	amount -= g.feedInsanity(c, point, amount)
	before := g.View(c).following()
	fitting := min(amount, c.Constitution().Room())
	c.Con = append(c.Con, slices.Repeat([]terms.ConPoint{point}, fitting)...)
	g.reportCon(c, point, fitting, before)
	if fitting == amount || g.Shows(c, Lifeless) {
		return nil
	}
	for h := range g.hooksShown(c, func(h *Hooks) bool { return h.Overfilled != nil }) {
		if err := h.Overfilled(g, c, amount-fitting); err != nil {
			return err
		}
	}
	return nil
}

// LoseCon takes up to so many points of a kind off the meter, and says how many it took.
func (g *Game) LoseCon(c *Character, point terms.ConPoint, amount int) (lost int) {
	before := g.View(c).following()
	lost = c.DropCon(point, amount)
	g.reportCon(c, point, -lost, before)
	return lost
}

// DropCon takes up to so many points of a kind off the meter, the latest first, and reports nothing.
func (c *Character) DropCon(point terms.ConPoint, amount int) (lost int) {
	for at := len(c.Con) - 1; at >= 0 && lost < amount; at-- {
		if c.Con[at] == point {
			c.Con, lost = slices.Delete(c.Con, at, at+1), lost+1
		}
	}
	return lost
}

// Maddened is mental points going on an Insanity Card's own meter.
type Maddened struct {
	Event
	Who   *Character
	Card  string
	Point terms.ConPoint
	By    int
	Meter Gauge
}

// feedInsanity puts mental points on the character's Insanity Card while it has room, and says how many it took.
func (g *Game) feedInsanity(c *Character, point terms.ConPoint, amount int) (taken int) {
	at := slices.IndexFunc(c.Aspects, func(a Aspect) bool { return a.Kind == Insanity && a.Filled < a.Meter })
	if at < 0 || amount == 0 || !slices.Contains(terms.MentalEffects, point) {
		return 0
	}
	card := &c.Aspects[at]
	taken = min(amount, card.Meter-card.Filled)
	card.Filled += taken
	g.Report(Maddened{Who: c, Card: card.Name, Point: point, By: taken, Meter: Gauge{card.Filled, card.Meter}})
	return taken
}
