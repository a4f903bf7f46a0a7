package shops

import (
	"fmt"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/common/market"
	"warpbot/bot/common/standing"
	"warpbot/bot/records"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/trade"
)

// thingOnSale is an option that names a ware of the open shop, or with none a thing of the library.
type thingOnSale string

func (thingOnSale) Suggest(call *bot.Call, typed string) []chat.Choice {
	c, err := market.Open(call)
	if err != nil {
		return nil
	}
	if shop := market.OpenShop.Peek(c.Scope(), records.TheOne); shop != nil {
		return bot.Choices(trade.Names("", shop.Lots()).Suggest(typed))
	}
	return bot.Choices(c.SuggestThings(typed))
}

type buyOptions struct {
	Item  thingOnSale `opt:"item,required" help:"Which, e.g. Rope"`
	Count int         `opt:"count" help:"How many, if more than one" min:"1" max:"9999"`
	Price *int        `opt:"price" help:"For a GM: what all of them cost, if not the usual" min:"0" max:"999999999"`
	market.ForCharacter
}

var buying = bot.Spec{Path: "gear buy", Help: "Buy gear from the open shop, or else from the library", Who: campaign.Players}

// Stocked fits a form for buying to the open shop, whose wares are its command's suggestions. It leaves any other tool as it is.
func Stocked(c *bot.Call, tool bot.Tool) bot.Tool {
	if tool.Path != buying.Path || Name(c) == "" {
		return tool
	}
	asks := tool.Asks
	tool.Asks = nil
	for _, ask := range asks {
		ask.Shelves = nil
		tool.Asks = append(tool.Asks, ask)
	}
	return tool
}

var gearBuyCommand = bot.Command(buying, market.Handle(func(c market.Call, o buyOptions) (view.Answer, error) {
	if o.Price != nil && !c.GM {
		return view.Answer{}, rules.Refuse("Only a GM sets a price. Leave out price.")
	}
	cu := customerOf(c, o.Own.Listing)
	if cu.shop == nil {
		return cu.buyFromLibrary(o)
	}
	at, count, err := trade.Pick("ware in this shop", cu.shop.Lots(), string(o.Item), o.Count)
	if err != nil {
		return view.Answer{}, err
	}
	line, err := cu.buyWare(&cu.shop.Wares[at], count, o.Price, o.Free)
	if err != nil {
		return view.Answer{}, err
	}
	return c.Announce(line)
}))

func (cu customer) buyFromLibrary(o buyOptions) (view.Answer, error) {
	name, count, err := trade.Counted(string(o.Item), o.Count, cu.Catalog().Has)
	if err != nil {
		return view.Answer{}, err
	}
	thing, err := findThing(cu.Call, name)
	if err != nil {
		return view.Answer{}, err
	}
	if thing.Price == 0 && o.Price == nil {
		return view.Answer{}, rules.Refuse("%s has no price. Take it with /gear add, and pay what the GM asks with /gear money.", thing.Name)
	}
	if _, err := cu.pay(trade.Lot{Thing: thing, Count: max(count, 1)}, thing.Price, o.Price, o.Free); err != nil {
		return view.Answer{}, err
	}
	return cu.Tell()
}

// findThing forgives an abbreviation, and asks which is meant if two shelves have the name.
func findThing(c market.Call, typed string) (trade.Thing, error) {
	if len(c.Library().Exactly(typed, c.Shelves()...)) == 0 {
		if thing, err := c.Catalog().Named(typed); thing != nil {
			return *thing, err
		}
	}
	entry, err := c.Library().Find(typed, c.Shelves()...)
	if err != nil {
		return trade.Thing{}, err
	}
	return c.Catalog().Shelved(entry)
}

// buyWare returns the line that tells of it.
func (cu customer) buyWare(ware *trade.Ware, count int, named *int, free bool) (string, error) {
	if err := cu.checkWelcome(named); err != nil {
		return "", err
	}
	if err := ware.Sell(count); err != nil {
		return "", err
	}
	lot := trade.Lot{Thing: ware.Thing, Count: count}
	total, err := cu.pay(lot, ware.PriceFor(cu.attitude), named, free)
	if err != nil {
		return "", err
	}
	line := fmt.Sprintf("🛒 %s buys %s for %s", view.Bold(cu.who.Name), market.Bold(lot), cu.Terms().Sum(total))
	if prices := standing.Prices(cu.attitude); prices != "" && named == nil {
		line = view.Dotted(line, cu.attitude.Word()+", "+prices)
	}
	return line, nil
}

var onBuy = bot.OnPress(buying, market.Handle(func(c market.Call, p buy) (view.Answer, error) {
	cu, err := pressing(c, p.Shop, p.Character)
	if err != nil {
		return view.Answer{}, err
	}
	ware := cu.shop.Ware(p.Ware)
	if ware == nil || ware.Asks != p.Asks {
		return view.Answer{}, rules.Refuse("The shop has changed its stock or its prices since. /shop show has them as they are.")
	}
	line, err := cu.buyWare(ware, 1, nil, false)
	if err != nil {
		return view.Answer{}, err
	}
	if p.Character == "" {
		return c.Redraw(shopCard(c, cu.shop), line, true)
	}
	c.RedrawAfter(cu.buyingCounter)
	return c.Announce(line)
}))
