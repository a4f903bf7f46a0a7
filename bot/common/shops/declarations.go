// Package shops is buying and selling: from a merchant's stock at the prices of Standing, or with no shop from the library.
package shops

import "warpbot/bot"

var shopFamily = bot.Family("shop", "A merchant's stock, to buy from and sell to")

// Declarations lists its commands, buttons and forms.
func Declarations() []bot.Declaration {
	return []bot.Declaration{
		shopFamily, openCommand, stockCommand, showCommand, closeCommand, onClose, onCloseAny, onBrowse,
		gearBuyCommand, onBuy, gearSellCommand, onSell,
	}
}
