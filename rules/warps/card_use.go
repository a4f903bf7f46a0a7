package warps

import (
	"cmp"

	"warpbot/rules"
)

// CardUsed is an Ability Card's Action. Its Check follows, if it has one.
type CardUsed struct {
	fact
	Who  *Character
	Card *Card
}

const cardCheck Kind = "Action"

// UseCard takes a card's Action: it pays, rolls, and offers the effects. With no cost named, Stamina is paid as such.
func (g *Game) UseCard(c *Character, card *HeldCard, cost Cost) error {
	switch {
	case !card.Trained():
		return rules.Refuse("%s has %d of the %d Tally Marks of %s, and can't use it until /train has given the rest.", c.Name, card.Marks, card.Tallies, card.Name)
	case !card.Usable():
		return rules.Refuse("%s is not initiated into %s. A GM records the ceremony with /warps doctrine initiate.", c.Name, card.Name)
	case card.Favor < card.FavorCost:
		return rules.Refuse("That takes %d Favor, and %s has %d. Their god grants more for deeds that please it.", card.FavorCost, c.Name, card.Favor)
	}
	if err := g.act(c, Act{card.Name, ActionType(cmp.Or(card.Action, "Use"))}); err != nil {
		return err
	}
	if err := g.claimCard(c, card); err != nil {
		return err
	}
	g.Point(c)
	g.report(CardUsed{Who: c, Card: &card.Card})
	if err := g.payFor(c, card, cmp.Or(cost, StaminaCost)); err != nil || card.Check == nil {
		return err
	}
	t := Test{Who: c, Check: card.Check, Kind: cardCheck, Name: "Ability", About: []string{card.Name}}
	a, err := g.attempt(t, Stakes{Sequel: challengeSequel, Effects: card.Effects})
	if err == nil {
		g.report(Checked{Who: c, Attempt: a})
	}
	return err
}

func (g *Game) payFor(c *Character, card *HeldCard, cost Cost) error {
	if card.Stamina > 0 {
		if err := g.pay(c, cost, card.Stamina); err != nil {
			return err
		}
	}
	if card.FavorCost == 0 {
		return nil
	}
	return g.Favor(c, card, -card.FavorCost)
}

// FindDoctrine returns the character's Doctrine of a typed name, or with none their only one.
func (c *Character) FindDoctrine(typed string) (*HeldCard, error) {
	var all []*HeldCard
	for _, card := range c.Growth.Cards {
		if card.Kind == Doctrine {
			all = append(all, card)
		}
	}
	switch {
	case all == nil:
		return nil, rules.Refuse("%s follows no Doctrine. /train and /ability learn start one.", c.Name)
	case typed != "":
		return pick("Doctrine of "+c.Name+"'s", typed, all, cardName)
	case len(all) > 1:
		return nil, rules.Refuse("Name the Doctrine: %s.", rules.Either(namesOf(all, cardName)))
	}
	return all[0], nil
}

// Initiate records the ceremony, which can come before or after the training.
func (g *Game) Initiate(c *Character, doctrine *HeldCard) error {
	if doctrine.Initiated {
		return rules.Refuse("%s is initiated into %s already.", c.Name, doctrine.Name)
	}
	return g.change(c, func() error {
		doctrine.Initiated = true
		return nil
	})
}

const maxFavor = 999

// Favor grants some, or with a negative amount takes it away.
func (g *Game) Favor(c *Character, doctrine *HeldCard, amount int) error {
	return g.change(c, func() error {
		doctrine.Favor = min(max(0, doctrine.Favor+amount), maxFavor)
		return nil
	})
}

// FavorRolled is the dice that decide an amount of Favor.
type FavorRolled struct {
	fact
	Who  *Character
	Roll Roll
}

// RollFavor grants a point for each success of some dice, or with a negative count takes one away. Nothing modifies a god's roll.
func (g *Game) RollFavor(c *Character, doctrine *HeldCard, dice int) error {
	r := Roll{Pool: Pool{Name: "Favor", Mods: []Mod{{Term: Term{Dice: abs(dice)}}}}, Faces: g.throw(abs(dice))}
	g.report(FavorRolled{Who: c, Roll: r})
	return g.Favor(c, doctrine, r.Result()*cmp.Compare(dice, 0))
}
