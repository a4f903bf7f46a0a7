package shops

import (
	"warpbot/bot/view"
	"warpbot/rules/table"
	"warpbot/rules/trade"
)

// Cards outlive releases, so a control's name and the order of its fields never change.
type (
	// buy buys one of a ware.
	buy struct {
		Shop      table.Token
		Ware      trade.Key
		Asks      int               // as it was shown, so that nobody pays a price that they have not seen
		Character table.CharacterID // at whose counter; empty on the public card
	}
	// sell sells things at a character's counter.
	sell struct {
		Shop      table.Token
		Thing     trade.Key
		Count     int
		Character table.CharacterID
	}
	// browse shows a character's own counter in private. With no character it is the presser's, in a new message.
	browse struct {
		Selling   bool
		Character table.CharacterID
	}
	// shut closes a shop, if that is still the open one.
	shut struct{ Shop table.Token }
	// shutAny is on messages of earlier releases. It names no shop, so it asks.
	shutAny struct{}
)

func (buy) ControlName() string     { return "shop-buy" }
func (sell) ControlName() string    { return "shop-sell" }
func (browse) ControlName() string  { return "shop" }
func (shut) ControlName() string    { return "shop-shut" }
func (shutAny) ControlName() string { return "shop-close" }

// Button shows the presser the open shop.
var Button = view.Button("Shop", browse{})
