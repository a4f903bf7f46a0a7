package actions

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/injuries"
)

// Offer is a Deed that can be done now, with its choice.
type Offer struct {
	warps.Deed
	Choice string
}

// Offers lists what the character can do now, the Rare after the usual, and the Typed last.
func Offers(g *warps.Game, c *warps.Character) []Offer {
	var usual, rare, typed []Offer
	for _, d := range g.Book.Deeds() {
		for _, o := range offersOf(g, c, d.As(g.View(c))) {
			switch {
			case o.Typed:
				typed = append(typed, o)
			case o.Rare:
				rare = append(rare, o)
			default:
				usual = append(usual, o)
			}
		}
	}
	return slices.Concat(usual, rare, typed)
}

func offersOf(g *warps.Game, c *warps.Character, d warps.Deed) (offers []Offer) {
	needsTarget := d.For != nil && !d.TargetOptional
	if !d.Possible(g.View(c)) || needsTarget && g.InCombat(c) && targetsFor(g, c, d) == nil {
		return nil
	}
	ways := append([]warps.Way{{}}, d.Ways...)
	if d.Choices != nil {
		ways = nil
		for _, choice := range d.Choices(g.View(c)) {
			ways = append(ways, warps.Way{Name: choice})
		}
	}
	for _, way := range ways {
		if g.Allows(c, d, way) == nil {
			offer := Offer{d, way.Name}
			offer.Typed = d.Typed || way.Typed
			offers = append(offers, offer)
		}
	}
	return offers
}

// TargetsOf lists those in the Fight who could be the target of the Deed that a typed name means.
func TargetsOf(g *warps.Game, c *warps.Character, typed string) []*warps.Character {
	d, err := g.Book.FindDeed(typed)
	if err != nil || d.For == nil {
		return nil
	}
	return targetsFor(g, c, d)
}

func targetsFor(g *warps.Game, c *warps.Character, d warps.Deed) (among []*warps.Character) {
	for _, other := range g.Seen() {
		if !d.For(g.View(c), g.View(other)) {
			continue
		}
		if _, refusal := inReach(g, c, d, warps.Order{Targets: []*warps.Character{other}}); refusal == nil {
			among = append(among, other)
		}
	}
	return among
}

// Check refuses a Deed that can't be done with this Order. It changes nothing.
func Check(g *warps.Game, c *warps.Character, d warps.Deed, o warps.Order) error {
	d = d.As(g.View(c))
	switch {
	case !d.Possible(g.View(c)):
		return d.Unable
	case d.For != nil && !d.TargetOptional && len(o.Targets) == 0:
		return rules.Refuse("%s is for someone. Name them with the target option.", d.Name)
	case d.NeedsChoice && o.Choice == "":
		return rules.Refuse("%s needs to know which. Name it with the choice option, or pick from the list that shows as you type.", d.Name)
	}
	for _, target := range targetsIn(g, c, d, o) {
		if target == c && isForSelfToo(g, c, d) {
			continue
		}
		if err := g.CheckTarget(c, target); err != nil {
			return err
		}
	}
	way, err := d.FindWay(o.Choice)
	if err != nil {
		return err
	}
	if err := g.Waiving(o.Free).Allows(c, d, way); err != nil {
		return err
	}
	o.Targets = targetsIn(g, c, d, o)
	_, err = inReach(g, c, d, o)
	return err
}

func isForSelfToo(g *warps.Game, c *warps.Character, d warps.Deed) bool {
	return d.For != nil && d.For(g.View(c), g.View(c))
}

func targetsIn(g *warps.Game, c *warps.Character, d warps.Deed, o warps.Order) []*warps.Character {
	if d.For == nil || isForSelfToo(g, c, d) {
		return o.Targets
	}
	return warps.Others(c, o.Targets)
}

// Do does the Deed that a typed name means.
func Do(g *warps.Game, c *warps.Character, typed string, o warps.Order) error {
	d, err := g.Book.FindDeed(typed)
	if err != nil {
		return err
	}
	if err := Check(g, c, d, o); err != nil {
		return err
	}
	o.Targets = targetsIn(g, c, d.As(g.View(c)), o)
	o.Targets, _ = inReach(g, c, d.As(g.View(c)), o) // Check has found some
	for _, target := range o.Targets {
		g.MarkMet(target)
	}
	g.MarkMet(c)
	g.Turn(c).Waive(o.Free)
	if err := takePosition(g, c, d.As(g.View(c)), &o); err != nil {
		return err
	}
	d = d.As(g.View(c))
	spare := g.RoundOf(c).Spare
	if err := g.Perform(c, d, o); err != nil {
		return err
	}
	if err := walkOn(g, c, o.To, spare); err != nil {
		return err
	}
	if reminder := d.ReminderFor(g.View(c)); d.Typed && reminder != "" { // the everyday ones would say the same each round
		g.Report(Reminded{Who: c, Of: reminder})
	}
	if d.Type.TakesRound() && !d.WhileHelpless && g.View(c).InRounds() {
		return injuries.Strain(g, c)
	}
	return nil
}

// Reminded is what a Deed leaves to the GM.
type Reminded struct {
	warps.Event
	Who *warps.Character
	Of  string
}
