// Package loot is what the party finds and what it keeps in common: loot cards, the stash and the purse.
package loot

import "warpbot/bot"

var lootFamily = bot.Family("loot", "What the party finds, and its shared stash and purse")

// Declarations lists its commands, buttons and forms.
func Declarations() []bot.Declaration {
	return []bot.Declaration{
		lootFamily, dropCommand, onSearchFallen, onTake, onSplit, onPutAway,
		showCommand, takeCommand, stashCommand, splitCommand, discardCommand, onShow, onTakeStashed, onSplitPurse, onAsk, onSubmit,
	}
}
