// Package ability is WARPS's Ability Cards in play: using their entries, reading them, and writing them in forms.
package ability

import (
	"warpbot/bot"
	"warpbot/bot/view"
	"warpbot/bot/warps/session"
)

// Declarations lists its commands, buttons and forms.
func Declarations() []bot.Declaration {
	return []bot.Declaration{
		useCommand, onUseCard, onUseEntry, onAimEntry, onBuy, showCommand,
		createCommand, onOpenCard, onSaveCard, onAddEntry, onPickEntry, onSaveEntry, onDropEntry,
	}
}

// Narrators lists the words for its facts.
func Narrators() []session.Narrator {
	return []session.Narrator{
		view.Tells(tellUsed), view.Tells(tellPaid), view.Tells(tellAffected), view.Tells(tellDone),
		view.Tells(tellRolled), view.Tells(tellOpposed), view.Tells(tellMeasured), view.Tells(tellOffered),
		view.Tells(tellChanged), view.Tells(tellTended), view.Tells(tellLingered), view.Tells(tellEnded), view.Tells(tellLaid),
		view.Tells(tellBattered), view.Tells(tellNoted), view.Tells(tellSummoned), view.Tells(tellStopped), view.Tells(tellBurdened),
	}
}
