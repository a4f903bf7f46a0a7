package warps

import (
	"slices"

	"warpbot/rules"
)

// ConPoint is a kind of point on the Constitution Meter. It is stored.
type ConPoint string

// The Con Points that rules name.
const (
	Stamina ConPoint = "Stamina"
	Fatigue ConPoint = "Fatigue"
	Hunger  ConPoint = "Hunger"
	Thirst  ConPoint = "Thirst"
	Sleep   ConPoint = "Sleep"
	Illness ConPoint = "Illness"
	Poison  ConPoint = "Poison"
	Terror  ConPoint = "Terror"
	Stress  ConPoint = "Stress"
	Dread   ConPoint = "Dread"
	Rot     ConPoint = "Rot"
	Death   ConPoint = "Death"
	Heat    ConPoint = "Heat"
	Cold    ConPoint = "Cold"

	TooBright ConPoint = "Too Bright"
)

type conRule struct {
	point   ConPoint
	letter  string
	resist  string // the usual Check against it, if it has one
	aliases []string
}

var conRules = []conRule{
	{Stamina, "•", "", []string{"Stamina Loss"}},
	{Fatigue, "F", "Endr+1D", nil},
	{Hunger, "H", "Endr", nil},
	{Thirst, "W", "Endr", []string{"Dehydration"}},
	{Sleep, "Z", "Spirit", []string{"Drowsiness"}},
	{Illness, "I", "", nil},
	{Poison, "P", "Fort", nil},
	{Rot, "R", "Fort+1D", nil},
	{Terror, "Tr", "Spirit+1D", nil},
	{Stress, "S", "Spirit+1D", nil},
	{Dread, "Dr", "Spirit+1D", nil},
	{Death, "D", "", nil},
	{Heat, "EH", "Endr+1D", []string{"Heat Exposure"}},
	{Cold, "EC", "Endr+1D", []string{"Cold Exposure"}},
	{TooBright, "TB", "", nil},
}

// ConNames is the glossary of the Con Points, with their letters.
var ConNames = func() *rules.Glossary {
	names := rules.NewGlossary[ConPoint]("Con Point")
	for _, r := range conRules {
		names.Also(string(r.point), r.aliases...)
		if r.point != Stamina { // its dot would match anything that has no letters
			names.Also(string(r.point), r.letter)
		}
	}
	return names
}()

// Glossary implements rules.Term.
func (ConPoint) Glossary() *rules.Glossary { return ConNames }

// ConPoints lists every kind.
func ConPoints() (all []ConPoint) {
	for _, r := range conRules {
		all = append(all, r.point)
	}
	return all
}

func (p ConPoint) rule() conRule {
	return conRules[slices.IndexFunc(conRules, func(r conRule) bool { return r.point == p })]
}

// Letter is how the meter records it.
func (p ConPoint) Letter() string { return p.rule().letter }

// ResistCheck is the usual one against it, or nil.
func (p ConPoint) ResistCheck() Check {
	if p.rule().resist == "" {
		return nil
	}
	return Notation(p.rule().resist)
}

func (b Bane) conPoint() (point ConPoint, isOne bool) {
	return ConPoint(b), slices.ContainsFunc(conRules, func(r conRule) bool { return r.point == ConPoint(b) })
}

// Aliases is its other names.
func (p ConPoint) Aliases() []string { return slices.Clone(p.rule().aliases) }

// Count says how many points of a kind the character has.
func (c *Character) Count(point ConPoint) (count int) {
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
	Point ConPoint
	By    int
	Meter []ConPoint // as it is then
}

// reportCon also reports the States that have begun or ceased to follow from the sheet.
func (g *Game) reportCon(c *Character, point ConPoint, by int, before []State) {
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
func (g *Game) GainCon(c *Character, point ConPoint, amount int) error {
	return g.Meanwhile(c, func() error { return g.fillCon(c, point, amount) })
}

// TurnCon turns up to so many points of one kind into as many of another.
func (g *Game) TurnCon(c *Character, from, to ConPoint, amount int) {
	turned := c.DropCon(from, amount)
	if turned == 0 {
		return
	}
	g.Report(ConChanged{Who: c, Point: from, By: -turned, Meter: slices.Clone(c.Con)})
	c.Con = append(c.Con, slices.Repeat([]ConPoint{to}, turned)...)
	g.Report(ConChanged{Who: c, Point: to, By: turned, Meter: slices.Clone(c.Con)})
}

func (g *Game) fillCon(c *Character, point ConPoint, amount int) error {
	amount -= g.feedInsanity(c, point, amount)
	before := g.View(c).following()
	fitting := min(amount, c.Constitution().Room())
	c.Con = append(c.Con, slices.Repeat([]ConPoint{point}, fitting)...)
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
func (g *Game) LoseCon(c *Character, point ConPoint, amount int) (lost int) {
	before := g.View(c).following()
	lost = c.DropCon(point, amount)
	g.reportCon(c, point, -lost, before)
	return lost
}

// DropCon takes up to so many points of a kind off the meter, the latest first, and reports nothing.
func (c *Character) DropCon(point ConPoint, amount int) (lost int) {
	for at := len(c.Con) - 1; at >= 0 && lost < amount; at-- {
		if c.Con[at] == point {
			c.Con, lost = slices.Delete(c.Con, at, at+1), lost+1
		}
	}
	return lost
}

// MentalEffects is the Con Points of the mind.
var MentalEffects = []ConPoint{Terror, Stress, Dread}

// Maddened is mental points going on an Insanity Card's own meter.
type Maddened struct {
	Event
	Who   *Character
	Card  string
	Point ConPoint
	By    int
	Meter Gauge
}

// feedInsanity puts mental points on the character's Insanity Card while it has room, and says how many it took.
func (g *Game) feedInsanity(c *Character, point ConPoint, amount int) (taken int) {
	at := slices.IndexFunc(c.Aspects, func(a Aspect) bool { return a.Kind == Insanity && a.Filled < a.Meter })
	if at < 0 || amount == 0 || !slices.Contains(MentalEffects, point) {
		return 0
	}
	card := &c.Aspects[at]
	taken = min(amount, card.Meter-card.Filled)
	card.Filled += taken
	g.Report(Maddened{Who: c, Card: card.Name, Point: point, By: taken, Meter: Gauge{card.Filled, card.Meter}})
	return taken
}
