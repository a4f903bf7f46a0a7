package warps

import (
	"warpbot/rules"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/terms"
)

// Cost is something that a character pays with.
type Cost string

// The Costs. Will and Morale can each stand in for Stamina.
const (
	StaminaCost Cost = "Stamina"
	FatigueCost Cost = "Fatigue"
	WillCost    Cost = "Will"
	MoraleCost  Cost = "Morale"
)

// Morale is the character's mental strength.
func (c *Character) Morale() Gauge {
	most := max(0, 1+c.Stat(terms.Cha)+c.Stat(terms.Spirit)+c.SumOfPerks(func(p *Perks) int { return p.Morale }))
	return Gauge{max(0, most-c.MoraleSpent), most}
}

// affords reports whether the character can pay. They can't with a Con Point that would overfill the meter: nobody expires by choice.
func (c *Character) affords(cost Cost, amount int) bool {
	switch cost {
	case WillCost:
		return c.WillToSpend() >= amount
	case MoraleCost:
		return c.Morale().Now >= amount
	}
	return c.Constitution().Room() >= amount
}

// Paid is Will or Morale being spent.
type Paid struct {
	Event
	Who    *Character
	Cost   Cost
	Amount int
}

// Pay spends Will or Morale, or gains Con Points. It refuses what the character can't afford.
func (g *Game) Pay(c *Character, cost Cost, amount int) error {
	switch {
	case !c.affords(cost, amount):
		return rules.Refuse("%s can't pay %d %s now. %s has what they have.", c.Name, amount, cost, remedy.ShowSheet)
	case cost == WillCost:
		c.Will -= amount
	case cost == MoraleCost:
		c.MoraleSpent += amount
	default:
		return g.GainCon(c, terms.ConPoint(cost), amount)
	}
	g.Report(Paid{Who: c, Cost: cost, Amount: amount})
	return nil
}

// AffordsStamina reports whether Will, room on the meter and Morale together cover a cost in Stamina.
func (c *Character) AffordsStamina(amount int) bool {
	return c.Constitution().Room()+c.standIns() >= amount
}

// standIns is what can pay for Stamina besides the room on the meter. That includes the room which others have filled in this round.
func (c *Character) standIns() int { return c.WillToSpend() + c.Morale().Now + c.Combat.Burdened }

// PayStamina pays a cost in Stamina: with Will first, since it would lapse, and with Morale last.
// What is left overfills the meter, as what was inflicted in this round would have if it had been entered later.
func (g *Game) PayStamina(c *Character, amount int) error {
	for _, cost := range []Cost{WillCost, StaminaCost, MoraleCost} {
		part := amount
		for !c.affords(cost, part) {
			part--
		}
		amount -= part
		if part > 0 {
			if err := g.Pay(c, cost, part); err != nil {
				return err
			}
		}
	}
	amount = min(amount, c.Combat.Burdened)
	if amount == 0 {
		return nil
	}
	c.Combat.Burdened -= amount
	return g.GainCon(c, terms.Stamina, amount)
}

// WillToSpend leaves out what the character has been given in this round.
func (c *Character) WillToSpend() int { return max(0, c.Will-c.Combat.FreshWill) }

const maxWill = 99

// GiveWill gives as much as there is room for. Unless it comes at once, in a round it can be spent only from the next.
func (g *Game) GiveWill(c *Character, amount int, atOnce bool) {
	amount = min(amount, maxWill-c.Will)
	if amount <= 0 || !g.InCombat(c) {
		return
	}
	pending := !atOnce && g.actsWithTheRest(c)
	c.Will += amount
	if pending {
		c.Combat.FreshWill += amount
	}
	g.Report(WillChanged{Who: c, Amount: amount, Pending: pending})
}

// WillChanged is Will being gained, or lapsing.
type WillChanged struct {
	Event
	Who     *Character
	Amount  int
	Pending bool // it can be spent from the next round
}
