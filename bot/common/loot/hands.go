package loot

import (
	"fmt"

	"warpbot/bot/cast"
	"warpbot/bot/common/market"
	"warpbot/bot/records"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/trade"
)

// This file moves things and money between the stash and sheets.

// withdraw takes a part out of the stash, and off any card that offered it.
func withdraw(c market.Call, part trade.Hoard) error {
	stash := market.Kept(c.Scope(), market.Stash, records.TheOne)
	if err := stash.Remove(part); err != nil {
		return err
	}
	if drops := market.Drops.Get(c.Scope(), records.TheOne); drops != nil {
		drops.Trim(stash)
	}
	return nil
}

// handTo moves a part of the stash to a character's sheet.
func handTo(c market.Call, who table.CharacterID, part trade.Hoard, free bool) error {
	if err := withdraw(c, part); err != nil {
		return err
	}
	for _, lot := range part.Lots {
		if err := c.Take(market.Deal{Who: who, Lot: lot, Free: free}); err != nil {
			return err
		}
	}
	if part.Money == 0 {
		return nil
	}
	return c.Earn(who, part.Money)
}

// giveUp takes things and money off a character's sheet.
func giveUp(c market.Call, who table.CharacterID, part trade.Hoard, free bool) error {
	for _, lot := range part.Lots {
		if err := c.PartWith(market.Deal{Who: who, Lot: lot, Free: free}); err != nil {
			return err
		}
	}
	if part.Money == 0 {
		return nil
	}
	return c.Earn(who, -part.Money)
}

// shareOut splits money of the purse evenly among the party, and says so. What does not divide stays. The drop may be nil.
func shareOut(c market.Call, money int, drop *trade.Drop) (line string, _ error) {
	party := c.Party()
	switch {
	case len(party) == 0:
		return "", rules.Refuse("There is no party to share it among yet. /play gets you a character.")
	case money == 0:
		return "", rules.Refuse("There is no money left to split.")
	case money < len(party):
		return "", rules.Refuse("%s is too little to split %d ways.", c.Terms().Sum(money), len(party))
	}
	share, odd := trade.Hoard{Money: money / len(party)}, money%len(party)
	if drop != nil {
		drop.Money -= odd
	}
	for _, id := range party {
		if drop != nil {
			drop.HandOut(id, share)
		}
		if err := handTo(c, id, share, false); err != nil {
			return "", err
		}
	}
	line = fmt.Sprintf("💰 The party splits %s: **%d** each.", c.Terms().Sum(money), share.Money)
	return line + view.IfAny(" The odd %d goes to its purse.", odd), nil
}

// checkInParty refuses a member who has no say in the party's goods.
func checkInParty(c market.Call) error {
	if c.GM || len(c.Cast().Owned()) > 0 || len(c.Cast().Borrowed()) > 0 {
		return nil
	}
	return rules.Refuse("That is for the party, and you have no character here yet. /play gets you one.")
}

func checkIsPC(who cast.Listing) error {
	if who.Owner == "" {
		return rules.Refuse("%s is an NPC, and this is the party's. Name a player's character, as /loot take does with its character option.",
			who.Name)
	}
	return nil
}

// checkReach keeps the stash from a character who is fighting, as any stash is.
func checkReach(c market.Call, who cast.Listing, free bool) error {
	if err := checkIsPC(who); err != nil {
		return err
	}
	if !free && !c.GM && c.Session().InOpenOrder(who.ID) {
		return rules.Refuse("The party's stash is out of reach in a fight. Wait for its end, or add free:True if the GM allows it.")
	}
	return nil
}
