package training

import (
	"cmp"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/editing"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/terms"
)

// FindDoctrine returns the character's Doctrine of a typed name, or with none their only one.
func FindDoctrine(c *warps.Character, typed string) (*warps.HeldCard, error) {
	var all []*warps.HeldCard
	for _, card := range c.Growth.Cards {
		if card.Kind == warps.Doctrine {
			all = append(all, card)
		}
	}
	switch {
	case all == nil:
		return nil, rules.Refuse("%s follows no Doctrine. %s and %s start one.", c.Name, remedy.Train, remedy.LearnCard)
	case typed != "":
		return lists.Pick("Doctrine of "+c.Name+"'s", typed, all, warps.CardName)
	case len(all) > 1:
		return nil, rules.Refuse("Name the Doctrine: %s.", rules.Either(lists.NamesOf(all, warps.CardName)))
	}
	return all[0], nil
}

// Initiate records the ceremony, which can come before or after the training.
func Initiate(g *warps.Game, c *warps.Character, doctrine *warps.HeldCard) error {
	if doctrine.Initiated {
		return rules.Refuse("%s is initiated into %s already.", c.Name, doctrine.Name)
	}
	return editing.Track(g, c, func() error {
		doctrine.Initiated = true
		return nil
	})
}

const maxFavor = 999

// GrantFavor grants some, or with a negative amount takes it away.
func GrantFavor(g *warps.Game, c *warps.Character, doctrine *warps.HeldCard, amount int) error {
	return editing.Track(g, c, func() error {
		doctrine.Favor = min(max(0, doctrine.Favor+amount), maxFavor)
		return nil
	})
}

// FavorRolled is the dice that decide an amount of Favor.
type FavorRolled struct {
	warps.Event
	Who  *warps.Character
	Roll warps.Roll
}

// RollFavor grants a point for each success of some dice, or with a negative count takes one away. Nothing modifies a god's roll.
func RollFavor(g *warps.Game, c *warps.Character, doctrine *warps.HeldCard, dice int) error {
	r := warps.Roll{
		Pool: warps.Pool{Name: "Favor", Mods: []warps.Mod{{Term: terms.Term{Dice: warps.Abs(dice)}}}}, Faces: g.Throw(warps.Abs(dice)),
	}
	g.Report(FavorRolled{Who: c, Roll: r})
	return GrantFavor(g, c, doctrine, r.Result()*cmp.Compare(dice, 0))
}
