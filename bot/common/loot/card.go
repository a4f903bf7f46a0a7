package loot

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/common/market"
	"warpbot/bot/records"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/trade"
	"warpbot/storage"
)

// This file has the presses on a drop's public card.

var (
	taking    = bot.Spec{Path: "loot take", Help: "Take things or money from the party's stash and purse", Who: campaign.Players}
	splitting = bot.Spec{Path: "loot split", Help: "Share the party's purse evenly among its characters", Who: campaign.Players}
	stashing  = bot.Spec{Path: "loot stash", Help: "Put things or money in the party's stash and purse", Who: campaign.Players}
)

var errTaken = rules.Refuse("That has been taken already. /loot show has all that the party has left.")

func findDrop(c market.Call, id table.Token) (*trade.Drop, error) {
	if drops := market.Drops.Get(c.Scope(), records.TheOne); drops != nil {
		if drop := drops.Find(id); drop != nil {
			return drop, nil
		}
	}
	return nil, rules.Refuse("That loot has been taken already, put away or undone. /loot show has all that the party has left.")
}

// stashOf is only to be read.
func stashOf(scope storage.Scope) *trade.Hoard {
	return market.Seen(scope, market.Stash, records.TheOne)
}

func leftOf(c market.Call, drop *trade.Drop) trade.Hoard { return drop.Left(stashOf(c.Scope())) }

// partOf is what the press asks for, as far as it is left. Of several that someone else was quicker to, it takes the rest.
func (p take) partOf(left trade.Hoard) trade.Hoard {
	switch lot := left.Lot(p.What); {
	case p.What == everything:
		return left
	case p.What == theMoney:
		return trade.Hoard{Money: left.Money}
	case min(lot.Count, p.Count) < 1:
		return trade.Hoard{}
	default:
		return trade.Hoard{Lots: []trade.Lot{lot.Of(min(lot.Count, p.Count))}}
	}
}

var onTake = bot.OnPress(taking, market.Handle(func(c market.Call, p take) (view.Answer, error) {
	drop, err := findDrop(c, p.Drop)
	if err != nil {
		return view.Answer{}, err
	}
	who, err := market.Presser(c, p.Character)
	if c.GM && p.Character == "" && who.Owner == "" {
		return view.Answer{}, rules.Refuse("You play none of the party. Pick Give to… on the card, or use /loot take with a character.")
	}
	if err != nil {
		return view.Answer{}, err
	}
	if err := checkIsPC(who); err != nil {
		return view.Answer{}, err
	}
	part := p.partOf(leftOf(c, drop))
	if part.IsEmpty() {
		return view.Answer{}, errTaken
	}
	drop.HandOut(who.ID, part)
	if err := handTo(c, who.ID, part, false); err != nil {
		return view.Answer{}, err
	}
	return c.Redraw(dropCard(c, drop, leftOf(c, drop)), "💰 "+view.Bold(who.Name)+" takes "+inWords(c, part)+".", false)
}))

var onSplit = bot.OnPress(splitting, market.Handle(func(c market.Call, p split) (view.Answer, error) {
	if err := checkInParty(c); err != nil {
		return view.Answer{}, err
	}
	drop, err := findDrop(c, p.Drop)
	if err != nil {
		return view.Answer{}, err
	}
	line, err := shareOut(c, leftOf(c, drop).Money, drop)
	if err != nil {
		return view.Answer{}, err
	}
	return c.Redraw(dropCard(c, drop, leftOf(c, drop)), line, true)
}))

var onPutAway = bot.OnPress(stashing, market.Handle(func(c market.Call, p putAway) (view.Answer, error) {
	if err := checkInParty(c); err != nil {
		return view.Answer{}, err
	}
	drop, err := findDrop(c, p.Drop)
	if err != nil {
		return view.Answer{}, err
	}
	line := "📦 The party stashes " + inWords(c, leftOf(c, drop)) + "."
	market.Kept(c.Scope(), market.Drops, records.TheOne).Close(drop)
	card := dropCard(c, drop, trade.Hoard{})
	card.Card.Body = view.FitLines(line, listRoom)
	return view.Answer{Redrawn: &card, News: line}, nil
}))

// Watch notes what is on offer. What it returns gives the card of the newest drop whose offer has changed since, if any.
func Watch(call *bot.Call) (since func() []chat.Message) {
	before := map[table.Token]trade.Hoard{}
	for _, drop := range dropsOf(call) {
		before[drop.ID] = drop.Left(stashOf(call.Scope()))
	}
	return func() []chat.Message {
		c, err := market.Open(call)
		if err != nil { // its game has no loot
			return nil
		}
		for _, drop := range slices.Backward(dropsOf(call)) {
			left, earlier := leftOf(c, drop), before[drop.ID]
			if left.Money != earlier.Money || !slices.Equal(left.Lots, earlier.Lots) {
				return []chat.Message{dropCard(c, drop, left)}
			}
		}
		return nil
	}
}

func dropsOf(c *bot.Call) []*trade.Drop {
	return market.Seen(c.Scope(), market.Drops, records.TheOne).All
}
