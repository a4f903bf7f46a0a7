package loot

import (
	"cmp"
	"fmt"
	"slices"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/cast"
	"warpbot/bot/chat"
	"warpbot/bot/common/market"
	"warpbot/bot/records"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/trade"
)

var showing = bot.Spec{
	Path: "loot show", Help: "See the party's stash and purse, with any loot that nobody has taken", Who: campaign.Players, ReadOnly: true,
}

var showCommand = bot.Command(showing, market.Handle(func(c market.Call, _ bot.NoOptions) (view.Answer, error) {
	return view.Private(stashCard(c, 1)), nil
}))

var onShow = bot.OnPress(showing, market.Handle(func(c market.Call, p show) (view.Answer, error) {
	answer := view.Private(stashCard(c, p.Page))
	if p.Page == 0 {
		return answer, nil
	}
	return answer.InPlace(), nil
}))

// stashedThing is an option that names something in the stash.
type stashedThing string

func (stashedThing) Suggest(c *bot.Call, typed string) []chat.Choice {
	return bot.Choices(trade.Names("", toldApart(stashOf(c.Scope()).Lots)).Suggest(typed))
}

// toldApart numbers the later of things that share a name, as in "Rope (no. 2)". A bare number would be read as a count.
func toldApart(lots []trade.Lot) []trade.Lot {
	lots = slices.Clone(lots)
	seen := map[string]int{}
	for i, lot := range lots {
		key := rules.Fold(lot.Name)
		seen[key]++
		if seen[key] > 1 {
			lots[i].Name = fmt.Sprintf("%s (no. %d)", lot.Name, seen[key])
		}
	}
	return lots
}

// stashedPart is the options that name a part of the stash.
type stashedPart struct {
	Item  stashedThing `opt:"item" help:"Which, e.g. Rope"`
	Count int          `opt:"count" help:"How many, if more than one" min:"1" max:"9999"`
	Money int          `opt:"money" help:"How much money" min:"1" max:"999999999"`
}

var errNothingNamed = rules.Refuse("Say what, with item, money or both. /loot show has what the party keeps.")

func (o stashedPart) find(c market.Call) (trade.Hoard, error) {
	part := trade.Hoard{Money: o.Money}
	if o.Item != "" {
		lots := stashOf(c.Scope()).Lots
		at, count, err := trade.Pick("thing in the party's stash", toldApart(lots), string(o.Item), o.Count)
		if err != nil {
			return part, err
		}
		part.Lots = []trade.Lot{lots[at].Of(count)}
	}
	if part.IsEmpty() {
		return part, errNothingNamed
	}
	return part, nil
}

type takeOptions struct {
	stashedPart
	market.ForCharacter
}

var takeCommand = bot.Command(taking, market.Handle(func(c market.Call, o takeOptions) (view.Answer, error) {
	part, err := o.find(c)
	if err != nil {
		return view.Answer{}, err
	}
	return fetch(c, o.Own.Listing, part, o.Free)
}))

func fetch(c market.Call, who cast.Listing, part trade.Hoard, free bool) (view.Answer, error) {
	if err := checkReach(c, who, free); err != nil {
		return view.Answer{}, err
	}
	if err := handTo(c, who.ID, part, free); err != nil {
		return view.Answer{}, err
	}
	return c.Announce("📦 " + view.Bold(who.Name) + " takes " + inWords(c, part) + " from the party's stash." + purseAfter(c, part))
}

// purseAfter is the rest of a line, if money has moved.
func purseAfter(c market.Call, moved trade.Hoard) string {
	return view.When(moved.Money > 0, " Its purse has "+c.Terms().Sum(stashOf(c.Scope()).Money)+".")
}

var onTakeStashed = bot.OnPress(taking, market.Handle(func(c market.Call, p takeStashed) (view.Answer, error) {
	who, err := market.Presser(c, "")
	if err != nil {
		return view.Answer{}, err
	}
	lot := stashOf(c.Scope()).Lot(p.What)
	count := min(lot.Count, p.Count)
	if count < 1 {
		return view.Answer{}, errTaken
	}
	c.RedrawAfter(func() chat.Message { return stashCard(c, p.Page) })
	return fetch(c, who, trade.Hoard{Lots: []trade.Lot{lot.Of(count)}}, false)
}))

type stashOptions struct {
	Item  market.CarriedThing `opt:"item" help:"Which, e.g. Rope"`
	Count int                 `opt:"count" help:"How many, if more than one" min:"1" max:"9999"`
	Money int                 `opt:"money" help:"How much money" min:"1" max:"999999999"`
	market.ForCharacter
}

var stashCommand = bot.Command(stashing, market.Handle(func(c market.Call, o stashOptions) (view.Answer, error) {
	who, part := o.Own.Listing, trade.Hoard{Money: o.Money}
	if o.Item != "" {
		lot, err := o.Item.Of(c, who, o.Count)
		if err != nil {
			return view.Answer{}, err
		}
		part.Lots = []trade.Lot{lot}
	}
	if part.IsEmpty() {
		return view.Answer{}, errNothingNamed
	}
	if err := checkReach(c, who, o.Free); err != nil {
		return view.Answer{}, err
	}
	if err := giveUp(c, who.ID, part, o.Free); err != nil {
		return view.Answer{}, err
	}
	if err := market.Kept(c.Scope(), market.Stash, records.TheOne).Add(part); err != nil {
		return view.Answer{}, err
	}
	return c.Announce("📦 " + view.Bold(who.Name) + " puts " + inWords(c, part) + " in the party's stash." + purseAfter(c, part))
}))

type splitOptions struct {
	Money int `opt:"money" help:"How much in all, if not the whole purse" min:"1" max:"999999999"`
}

var splitCommand = bot.Command(splitting, market.Handle(func(c market.Call, o splitOptions) (view.Answer, error) {
	return sharePurse(c, o.Money)
}))

var onSplitPurse = bot.OnPress(splitting, market.Handle(func(c market.Call, p splitPurse) (view.Answer, error) {
	c.RedrawAfter(func() chat.Message { return stashCard(c, p.Page) })
	return sharePurse(c, 0)
}))

// sharePurse takes 0 for all of it.
func sharePurse(c market.Call, money int) (view.Answer, error) {
	if err := checkInParty(c); err != nil {
		return view.Answer{}, err
	}
	purse := stashOf(c.Scope()).Money
	if money > purse {
		return view.Answer{}, rules.Refuse("That is more than the %d in the party's purse. Make it less.", purse)
	}
	line, err := shareOut(c, cmp.Or(money, purse), nil)
	if err != nil {
		return view.Answer{}, err
	}
	return c.Announce(line)
}

var discarding = bot.Spec{Path: "loot discard", Help: "Take things or money out of the party's stash, for good", Who: campaign.GMs}

var discardCommand = bot.Command(discarding, market.Handle(func(c market.Call, o stashedPart) (view.Answer, error) {
	part, err := o.find(c)
	if err != nil {
		return view.Answer{}, err
	}
	if err := withdraw(c, part); err != nil {
		return view.Answer{}, err
	}
	return view.Public(chat.Message{Text: "📦 The party's stash loses " + inWords(c, part) + "." + purseAfter(c, part)}), nil
}))

var someMoney = bot.Ask{Option: "money", Label: "How much money"}

// StashTool is a character's form for putting something in the stash.
var StashTool = bot.Tool{Label: "Put in", Title: "Put in the party's stash", Path: stashing.Path, Asks: []bot.Ask{
	{Option: "item", Label: "Which thing"}, {Option: "count", Label: "How many, if more than one"}, someMoney,
}}

var drawTool = bot.Tool{Label: "Draw money", Title: "Draw from the party's purse", Path: taking.Path, Asks: []bot.Ask{someMoney}}

func (p ask) tool() bot.Tool {
	if p.Path == drawTool.Path {
		return drawTool
	}
	return StashTool
}

var onAsk = bot.OnPress(showing, func(c *bot.Call, p ask) (view.Answer, error) {
	fields, err := c.FieldsOf(p.tool())
	return view.Ask(p, p.tool().Title, fields...), err
})

var onSubmit = bot.OnSubmit(stashing, market.Handle(func(c market.Call, p ask) (view.Answer, error) {
	c.RedrawAfter(func() chat.Message { return stashCard(c, p.Page) })
	return c.RunTool(p.tool())
}))
