package shops

import (
	"cmp"
	"fmt"

	"warpbot/bot/chat"
	"warpbot/bot/common/market"
	"warpbot/bot/common/standing"
	"warpbot/bot/view"
	"warpbot/rules/table"
	"warpbot/rules/trade"
)

// listRoom leaves room on a card for its title and the latest news.
const listRoom = 2900

// wares lists a shop's for a buyer of this Standing, with a menu's entries for those that are in stock.
func wares(c market.Call, shop *trade.Shop, a table.Attitude, counter table.CharacterID) (list string, entries []chat.Choice) {
	var all []market.Listed
	for _, w := range shop.Wares {
		if w.SoldOut() {
			all = append(all, market.Listed{Line: "~~" + view.Escape(w.Name) + "~~ · sold out"})
			continue
		}
		price, figures := view.Dotted(c.Terms().Sum(w.PriceFor(a)), view.IfAny("%d left", w.Left)), c.Describe(w.Thing)
		all = append(all, market.Listed{Line: view.Dotted(view.Bold(w.Name), price), Figures: figures})
		entries = append(entries, view.AsEntry(view.Button("Buy "+w.Name, buy{shop.ID, w.Key(), w.Asks, counter}), view.Dotted(price, figures)))
	}
	return cmp.Or(market.List(listRoom, all), "It has nothing to sell."), entries
}

func titleOf(shop *trade.Shop) string { return "🛒 " + view.Escape(shop.Name) }

// shopCard is the public one, with the prices of a neutral buyer.
func shopCard(c market.Call, shop *trade.Shop) chat.Message {
	list, entries := wares(c, shop, table.Neutral, "")
	card := &chat.Card{Title: titleOf(shop), Body: list, Colour: view.PlainColour}
	buttons := []chat.Button{view.Button("Sell", browse{Selling: true})}
	if shop.Keeper != "" {
		card.Footer = "Friends pay less, and the disliked more."
		buttons = append(buttons, view.Button("My prices", browse{}))
	}
	return chat.Message{Card: card, Rows: append(market.Menus("Buy…", entries), view.Rows(buttons...)...)}
}

// counter is one side of a character's private view of the shop, with a button to the other.
func (cu customer) counter(selling bool, list string, menus []chat.Row) chat.Message {
	head := view.Dotted(view.Bold(cu.who.Name), cu.Purse(cu.Money(cu.who.ID)),
		view.When(cu.attitude != table.Neutral, cu.attitude.Word()), standing.Prices(cu.attitude))
	card := &chat.Card{Title: titleOf(cu.shop), Body: head, Colour: view.PlainColour}
	refresh := view.Button("Refresh", browse{selling, cu.who.ID})
	if cu.attitude == table.Hostile {
		card.Footer = "Someone else of the party may fare better."
		return chat.Message{Card: card, Rows: view.Rows(refresh)}
	}
	other := view.Button("Sell", browse{true, cu.who.ID})
	if selling {
		other = view.Button("Back to buying", browse{false, cu.who.ID})
	}
	card.Parts = []chat.Part{{Text: list}}
	return chat.Message{Card: card, Rows: append(menus, view.Rows(other, refresh)...)}
}

func (cu customer) buyingCounter() chat.Message {
	list, entries := wares(cu.Call, cu.shop, cu.attitude, cu.who.ID)
	return cu.counter(false, list, market.Menus("Buy…", entries))
}

func (cu customer) sellingCounter() chat.Message {
	var all []market.Listed
	var entries []chat.Choice
	offer := func(label string, lot trade.Lot) (price string) {
		price = cu.Terms().Sum(cu.quote(lot).Total)
		entries = append(entries, view.AsEntry(view.Button(label, sell{cu.shop.ID, lot.Key(), lot.Count, cu.who.ID}), price))
		return price
	}
	for _, lot := range cu.Carried(cu.who.ID) {
		if cu.quote(lot.Of(1)).isNothing() {
			continue
		}
		price := offer("Sell "+lot.Name, lot.Of(1))
		if lot.Count > 1 {
			price += " for one, " + offer(fmt.Sprint("Sell all ", lot.Count, " ", lot.Name), lot) + " for all"
		}
		all = append(all, market.Listed{Line: view.Dotted(market.Bold(lot), price)})
	}
	list := cmp.Or(market.List(listRoom, all), "You carry nothing that would fetch anything here.")
	return cu.counter(true, list, market.Menus("Sell…", entries))
}
