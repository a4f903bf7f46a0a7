package shops

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/common/market"
	"warpbot/bot/records"
	"warpbot/bot/view"
)

var showing = bot.Spec{Path: "shop show", Help: "See the open shop, with your own prices", Who: campaign.Players, ReadOnly: true}

var showCommand = bot.Command(showing, market.Handle(func(c market.Call, _ bot.NoOptions) (view.Answer, error) {
	return show(c, browse{})
}))

var onBrowse = bot.OnPress(showing, market.Handle(show))

// show gives a member who has no character to shop with the usual prices.
func show(c market.Call, p browse) (view.Answer, error) {
	shop, err := requireOpen(c)
	if err != nil {
		return view.Answer{}, err
	}
	var message chat.Message
	switch cu, err := pressing(c, shop.ID, p.Character); {
	case err != nil && (p.Character != "" || p.Selling):
		return view.Answer{}, err
	case err != nil:
		message = chat.Message{Card: shopCard(c, shop).Card}
	case p.Selling:
		message = cu.sellingCounter()
	default:
		message = cu.buyingCounter()
	}
	if c.GM && !p.Selling {
		message.Card.Beside = new(view.Button("Close", shut{shop.ID}))
	}
	if p.Character == "" {
		return view.Private(message), nil
	}
	return view.Private(message).InPlace(), nil
}

// Watch notes the open shop. What it returns gives the card of the one that is open then, if that is another or its wares have changed.
func Watch(call *bot.Call) (since func() []chat.Message) {
	before := *market.Seen(call.Scope(), market.OpenShop, records.TheOne)
	before.Wares = slices.Clone(before.Wares)
	return func() []chat.Message {
		shop := market.OpenShop.Peek(call.Scope(), records.TheOne)
		if shop == nil || shop.ID == before.ID && slices.Equal(shop.Wares, before.Wares) {
			return nil
		}
		c, err := market.Open(call)
		if err != nil { // its game has no shops
			return nil
		}
		return []chat.Message{shopCard(c, shop)}
	}
}
