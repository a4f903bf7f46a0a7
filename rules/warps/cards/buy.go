package cards

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/terms"
)

const sequel warps.Sequel = "card"

func testOf(c *warps.Character, e warps.HeldEntry) warps.Test {
	t := warps.Test{Who: c, Check: e.Check, Kind: "Action", Name: "Ability", About: []string{e.Name, e.Card.Name, e.Subtype}}
	switch e.Type {
	case cardspec.ChallengeEntry:
		t.Kind = warps.ChallengeCheck
	case cardspec.EntryType(terms.GrappleAction):
		t.About = append(t.About, string(e.Type))
	default:
	}
	return t
}

// roll makes the entry's Check, and spends what needs no choice.
func (p *play) roll() error {
	g, e := p.g, p.entry
	if e.When != "" || e.Against != nil && len(p.targets) != 1 {
		return p.rollForGood()
	}
	a, err := g.Attempt(testOf(p.user, e), warps.Stakes{Sequel: sequel, Ref: string(p.Token)})
	if err != nil {
		return err
	}
	p.user.Combat.Cards.Rolled, p.rolled = &p.Casting, &a.Roll
	g.Report(Rolled{Who: p.user, Roll: a.Roll, Attempt: a})
	if e.Against != nil {
		a.Spent, err = p.oppose(p.targets[0], a.Result())
		if err != nil {
			return err
		}
	}
	return p.settle(a, p.once(e.Does))
}

// rollForGood is for a trigger, or a contest with a crowd: there is no Determination, and nobody is asked what to buy.
func (p *play) rollForGood() error {
	r, err := p.g.Roll(testOf(p.user, p.entry))
	if err != nil {
		return err
	}
	p.g.Report(Rolled{Who: p.user, Roll: r})
	p.rolled = &r
	return p.resolve(r)
}

// resolve applies a Check to each target, and spends its successes with no press.
func (p *play) resolve(r warps.Roll) (err error) {
	p.auto = true
	if p.entry.Against == nil {
		return p.apply(append(p.once(p.entry.Does), p.unasked(&warps.Attempt{Roll: r})...), p.targets)
	}
	if err := p.apply(p.once(p.entry.Does), p.targets); err != nil {
		return err
	}
	for _, target := range p.targets {
		a := &warps.Attempt{Roll: r}
		a.Spent, err = p.oppose(target, r.Result())
		if err != nil {
			return err
		}
		if err := p.apply(p.unasked(a), []*warps.Character{target}); err != nil {
			return err
		}
	}
	return nil
}

func (p *play) oppose(target *warps.Character, successes int) (cancelled int, err error) {
	t := warps.Test{Who: target, Check: p.entry.Against, Kind: "Contest", About: []string{p.entry.Subtype}, Provoked: true}
	if p.entry.Type == cardspec.EntryType(terms.GrappleAction) {
		t.Kind, t.Name = "Prevent", "Prevent"
	}
	r, err := p.g.Roll(t)
	if err != nil {
		return 0, err
	}
	p.g.Report(Opposed{Who: target, Roll: r, Left: max(0, successes-r.Result())})
	return r.Result(), nil
}

func (p *play) settle(a *warps.Attempt, always []cardspec.Doing) error {
	if err := p.apply(append(always, p.unasked(a)...), p.targets); err != nil {
		return err
	}
	p.g.Report(Offered{Who: p.user})
	return nil
}

func isOnlyWords(purchase cardspec.Purchase) bool {
	return !slices.ContainsFunc(purchase.Does, func(d cardspec.Doing) bool { return d.Verb != cardspec.Notes })
}

// unasked is what the result forces, and what is bought where there is no choice or nobody to ask.
func (p *play) unasked(a *warps.Attempt) (all []cardspec.Doing) {
	buys := p.entry.Buys
	left := max(0, a.Left()+spentOn(buys, a))
	for _, purchase := range buys {
		if purchase.How == terms.Compulsory && purchase.Cost == left {
			all = append(all, p.once(purchase.Does)...)
			a.Final = a.Final || !isOnlyWords(purchase)
		}
	}
	choices := lists.Except(buys, func(purchase cardspec.Purchase) bool { return purchase.How == terms.Compulsory })
	if !p.auto && (len(choices) != 1 || p.entry.Bare) {
		return all
	}
	for place, purchase := range buys {
		if p.wastesWill(purchase) {
			continue
		}
		times := 0
		for ; canBuy(buys, a, place); times++ {
			a.Spent, a.Bought = a.Spent+purchase.Cost, append(a.Bought, place)
		}
		all = append(all, p.times(purchase.Does, times)...)
	}
	return all
}

func spentOn(buys []cardspec.Purchase, a *warps.Attempt) (spent int) {
	for _, place := range a.Bought {
		if place < len(buys) {
			spent += buys[place].Cost
		}
	}
	return spent
}

func canBuy(buys []cardspec.Purchase, a *warps.Attempt, place int) bool {
	purchase, times := buys[place], 0
	for _, bought := range a.Bought {
		if bought == place {
			times++
		} else if bought < len(buys) && firstAlternative(buys, bought) == firstAlternative(buys, place) {
			return false
		}
	}
	switch {
	case purchase.How == terms.Compulsory || purchase.Cost > max(0, a.Left()):
		return false
	case purchase.How == terms.Repeatable && purchase.Cost > 0: // one that is free would never end
		return purchase.Most == 0 || times < purchase.Most
	}
	return times == 0
}

// wastesWill reports whether a Purchase gives nothing but Will, to those who are in no fight and so can't gain it.
func (p *play) wastesWill(purchase cardspec.Purchase) bool {
	for _, d := range purchase.Does {
		givesWill := (d.Verb == cardspec.Gives || d.Verb == cardspec.Gains) && d.Good.Kind == cardspec.WillGood
		gainers := p.targets
		if d.IsForUser() {
			gainers = []*warps.Character{p.user}
		}
		if !givesWill || slices.ContainsFunc(gainers, p.g.InCombat) {
			return false
		}
	}
	return len(purchase.Does) > 0
}

func firstAlternative(buys []cardspec.Purchase, place int) int {
	for place > 0 && buys[place].Instead {
		place--
	}
	return place
}

// resume is the use that the character's latest Check was for, or nil if that is over.
func resume(g *warps.Game, c *warps.Character) *play {
	casting := c.Combat.Cards.Rolled
	if casting == nil || c.Latest == nil || c.Latest.Sequel != sequel || c.Latest.Ref != string(casting.Token) {
		return nil
	}
	e, held := entryOf(c, casting.Entry)
	if !held {
		return nil
	}
	targets := lists.Without(g.Characters(casting.Targets), nil)
	return &play{Casting: *casting, g: g, user: c, entry: e, targets: targets}
}

// Offer is a Purchase that the character's latest Check can still buy.
type Offer struct {
	cardspec.Purchase
	Place int
}

// Offers lists them.
func Offers(g *warps.Game, c *warps.Character) (all []Offer) {
	p := resume(g, c)
	if p == nil {
		return nil
	}
	for place, purchase := range p.entry.Buys {
		if canBuy(p.entry.Buys, c.Latest, place) && !p.wastesWill(purchase) {
			all = append(all, Offer{purchase, place})
		}
	}
	return all
}

// Buy spends successes of the character's latest Check on the Purchase at a place.
func Buy(g *warps.Game, c *warps.Character, token table.Token, place int) error {
	a, err := g.Resume(c, token)
	if err != nil {
		return err
	}
	p := resume(g, c)
	if p != nil && place >= 0 && place < len(p.entry.Buys) && p.wastesWill(p.entry.Buys[place]) {
		return rules.Refuse("Will can be gained only in a fight. Spend the successes on something else.")
	}
	if !slices.ContainsFunc(Offers(g, c), func(o Offer) bool { return o.Place == place }) {
		return rules.Refuse("That has been bought already, or is ruled out, or costs more than the %dS left, or its round is over.",
			max(0, a.Left()))
	}
	purchase := p.entry.Buys[place]
	a.Final, a.Spent, a.Bought = true, a.Spent+purchase.Cost, append(a.Bought, place)
	g.Report(Used{Who: c, Entry: p.entry.Entry, Targets: p.targets, How: Bought, Bought: purchase.Label()})
	if err := p.apply(p.once(purchase.Does), p.targets); err != nil {
		return err
	}
	g.Report(Offered{Who: c})
	g.Report(Done{})
	return nil
}

// better spends what Determination has added.
func better(g *warps.Game, c *warps.Character, a *warps.Attempt, was int) error {
	p := resume(g, c)
	if p == nil {
		return errEntryGone
	}
	g.Report(Used{Who: c, Entry: p.entry.Entry, Targets: p.targets, How: Bettered})
	g.Report(Rolled{Who: c, Roll: a.Roll, Attempt: a})
	if a.Result() == was { // what the result forces has been told
		g.Report(Offered{Who: c})
	} else if err := p.settle(a, nil); err != nil {
		return err
	}
	g.Report(Done{})
	return nil
}

// lapse keeps one round's successes from being spent in the next.
func lapse(c *warps.Character) {
	c.Combat.Cards.Rolled = nil
	if c.Latest != nil && c.Latest.Sequel == sequel {
		c.Latest.Final = true
	}
}
