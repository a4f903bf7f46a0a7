// Package common lists the commands that a campaign of any game has. Each feature is a package below it.
package common

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/common/campaigns"
	"warpbot/bot/common/dice"
	"warpbot/bot/common/history"
	"warpbot/bot/common/journal"
	"warpbot/bot/common/lending"
	"warpbot/bot/common/library"
	"warpbot/bot/common/lookup"
	"warpbot/bot/common/loot"
	"warpbot/bot/common/mapping"
	"warpbot/bot/common/mission"
	"warpbot/bot/common/pace"
	"warpbot/bot/common/panel"
	"warpbot/bot/common/privacy"
	"warpbot/bot/common/shops"
	"warpbot/bot/common/standard"
	"warpbot/bot/common/standing"
	"warpbot/bot/common/voice"
)

// Declarations lists them all.
func Declarations() []bot.Declaration {
	return slices.Concat(
		dice.Declarations(), campaigns.Declarations(), history.Declarations(), library.Declarations(), privacy.Declarations(),
		lookup.Declarations(), pace.Declarations(), standard.Declarations(), lending.Declarations(), panel.Declarations(),
		mapping.Declarations(), journal.Declarations(), voice.Declarations(),
		loot.Declarations(), shops.Declarations(), standing.Declarations(), mission.Declarations(),
	)
}
