package shops

import (
	"fmt"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/common/market"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/trade"
)

type sellOptions struct {
	Item  market.CarriedThing `opt:"item,required" help:"Which, e.g. Saber"`
	Count int                 `opt:"count" help:"How many, if more than one" min:"1" max:"9999"`
	Price *int                `opt:"price" help:"What the GM offers for all of them, if not the usual" min:"0" max:"999999999"`
	market.ForCharacter
}

var selling = bot.Spec{Path: "gear sell", Help: "Sell something that you carry", Who: campaign.Players}

// SellTool is a character's form for selling.
var SellTool = bot.Tool{Label: "Sell", Path: selling.Path, Asks: []bot.Ask{
	{Option: "item", Label: "Which item"}, {Option: "count", Label: "How many, if more than one"},
}}

var gearSellCommand = bot.Command(selling, market.Handle(func(c market.Call, o sellOptions) (view.Answer, error) {
	lot, err := o.Item.Of(c, o.Own.Listing, o.Count)
	if err != nil {
		return view.Answer{}, err
	}
	return customerOf(c, o.Own.Listing).sell(lot, o.Price, o.Free)
}))

func (cu customer) sell(lot trade.Lot, named *int, free bool) (view.Answer, error) {
	if err := cu.checkWelcome(named); err != nil {
		return view.Answer{}, err
	}
	total, capped, err := cu.cashIn(lot, named, free)
	if err != nil {
		return view.Answer{}, err
	}
	if cu.who.Owner == "" {
		return cu.Tell()
	}
	line := fmt.Sprintf("🛒 %s sells %s for %s", view.Bold(cu.who.Name), market.Bold(lot), cu.Terms().Sum(total))
	return cu.Announce(view.Stacked(line, view.When(capped, view.Small("Nothing fetches more than it was bought for, or is sold for here."))))
}

var onSell = bot.OnPress(selling, market.Handle(func(c market.Call, p sell) (view.Answer, error) {
	cu, err := pressing(c, p.Shop, p.Character)
	if err != nil {
		return view.Answer{}, err
	}
	carried := trade.Hoard{Lots: c.Carried(cu.who.ID)}
	lot := carried.Lot(p.Thing)
	if p.Count < 1 || p.Count > lot.Count {
		return view.Answer{}, rules.Refuse("%s no longer has that as it was. Press Refresh.", cu.who.Name)
	}
	c.RedrawAfter(cu.sellingCounter)
	return cu.sell(lot.Of(p.Count), nil, false)
}))
