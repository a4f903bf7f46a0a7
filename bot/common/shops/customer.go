package shops

import (
	"warpbot/bot/cast"
	"warpbot/bot/common/market"
	"warpbot/bot/common/standing"
	"warpbot/bot/records"
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/trade"
)

// customer is a character who trades, at the open shop if there is one.
type customer struct {
	market.Call
	who      cast.Listing
	shop     *trade.Shop // nil if none is open, and for an NPC, whose dealings are the GM's own affair
	attitude table.Attitude
}

func customerOf(c market.Call, who cast.Listing) customer {
	cu := customer{Call: c, who: who}
	if who.Owner != "" {
		cu.shop = market.OpenShop.Get(c.Scope(), records.TheOne)
	}
	if cu.shop != nil && cu.shop.Keeper != "" {
		cu.attitude = standing.Of(c.Call, who.ID, table.Standing{NPC: cu.shop.Keeper})
	}
	return cu
}

// pressing is the customer of a control on a shop's card or counter.
func pressing(c market.Call, shop table.Token, character table.CharacterID) (customer, error) {
	if err := checkStillOpen(c, shop); err != nil {
		return customer{}, err
	}
	who, err := market.Presser(c, character)
	if c.GM && who.Owner == "" {
		return customer{}, rules.Refuse("You play none of the party. Use /gear buy or /gear sell with a character.")
	}
	if err != nil {
		return customer{}, err
	}
	return customerOf(c, who), nil
}

// checkWelcome refuses a trade with a hostile keeper, unless a GM has named its price. It never names a faction, which may be a secret.
func (cu customer) checkWelcome(price *int) error {
	switch {
	case price != nil && cu.shop != nil && !cu.GM:
		return rules.Refuse("Only a GM sets a price in a shop. Leave out price.")
	case price == nil && cu.attitude == table.Hostile:
		return rules.Refuse("%s won't trade with %s. Someone else of the party may fare better.", cu.shop.Name, cu.who.Name)
	}
	return nil
}

// pay buys things at a price each, or for the total that a GM has named, and returns what they cost.
func (cu customer) pay(lot trade.Lot, each int, named *int, free bool) (total int, _ error) {
	if named != nil {
		total = *named
	} else {
		total = cu.Haggle(cu.who.ID, each*lot.Count, false)
	}
	if err := cu.Buy(market.Deal{Who: cu.who.ID, Lot: lot, Money: total, Free: free}); err != nil {
		return 0, err
	}
	terms := cu.Terms()
	couldProfit := terms.Haggles || total/lot.Count < lot.Price*terms.PercentWithNoShop/100
	if couldProfit && cu.who.Owner != "" {
		market.Kept(cu.Scope(), market.Receipts, trade.SortOf(lot.Thing)).Add(total, lot.Count)
	}
	return total, nil
}

// quote is what selling some things would fetch, before any haggling.
type quote struct {
	trade.Sale
	most    int  // that haggling can make it
	bargain bool // they fetch less than usual, since the party paid less for them
}

// isNothing is false for what the party was given by a shop, or its receipt would stand in the way of every later sale.
func (q quote) isNothing() bool { return q.Total == 0 && !q.bargain }

func (cu customer) quote(lot trade.Lot) quote {
	each, most := lot.Price*cu.Terms().PercentWithNoShop/100, trade.MaxMoney
	if cu.shop != nil {
		each = lot.Price * trade.ShopPercent / 100
		if asks, sells := cu.shop.Asks(lot.Thing, cu.attitude); sells {
			each, most = min(each, asks), asks*lot.Count
		}
	}
	receipts := &trade.Receipts{}
	if cu.who.Owner != "" {
		receipts = market.Seen(cu.Scope(), market.Receipts, trade.SortOf(lot.Thing))
	}
	sale := receipts.Sell(lot.Count, each)
	if sale.Covered {
		most = min(most, sale.Paid)
	}
	return quote{Sale: sale, most: max(most, sale.Total), bargain: sale.Total < each*lot.Count}
}

// cashIn sells things for what they fetch, or for the total that is named. It reports whether the rule against profit held that down.
func (cu customer) cashIn(lot trade.Lot, named *int, free bool) (total int, capped bool, _ error) {
	q := cu.quote(lot)
	switch {
	case named != nil:
		total = *named
	case lot.Price == 0:
		return 0, false, rules.Refuse("%s has no price, or is Broken. Add the price that the GM offers.", lot.Name)
	case q.isNothing():
		return 0, false, rules.Refuse("%s is worth too little to fetch anything here. Keep it, or use /gear drop.", lot.Name)
	default:
		haggled := cu.Haggle(cu.who.ID, q.Total, true)
		total, capped = min(haggled, q.most), q.bargain || haggled > q.most
	}
	if cu.who.Owner != "" {
		cu.keepReceipts(trade.SortOf(lot.Thing), q.Rest)
	}
	return total, capped, cu.PartWith(market.Deal{Who: cu.who.ID, Lot: lot, Money: total, Free: free})
}

func (cu customer) keepReceipts(sort trade.Sort, rest trade.Receipts) {
	if len(rest.All) == 0 {
		market.Receipts.Put(cu.Scope(), sort, nil)
	} else {
		market.Receipts.Put(cu.Scope(), sort, &rest)
	}
}
