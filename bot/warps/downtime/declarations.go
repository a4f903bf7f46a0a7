// Package downtime is WARPS's days: rest, travel and the clock.
package downtime

import (
	"warpbot/bot"
	"warpbot/bot/view"
	"warpbot/bot/warps/session"
)

// Declarations lists its commands, buttons and forms.
func Declarations() []bot.Declaration {
	return []bot.Declaration{
		campaignTimeCommand, travelCommand, restLongCommand, restPartyCommand, restFeastCommand,
	}
}

// Narrators lists the words for its facts.
func Narrators() []session.Narrator {
	return []session.Narrator{
		view.Tells(tellHeartened), view.Tells(tellConsumed), view.Tells(tellRedated), view.Tells(tellSetOut), view.Tells(tellDated),
		view.Tells(tellLimitPassed), view.Tells(tellHalted), view.Tells(tellRested), view.Tells(tellDawned),
		view.Tells(tellPartyRested), view.Tells(tellShared), view.Tells(tellWeathered),
		view.Tells(tellPassed),
		view.Tells(tellSupplied), view.Tells(tellExcused), view.Tells(tellCured), view.Tells(tellNursed), view.Tells(tellHaggled),
	}
}
