// Package state is the states of WARPS characters: putting them on, taking them off and listing them.
package state

import (
	"warpbot/bot"
	"warpbot/bot/view"
	"warpbot/bot/warps/session"
)

// Declarations lists its commands.
func Declarations() []bot.Declaration {
	return []bot.Declaration{
		stateAddCommand, stateRemoveCommand, stateListCommand,
	}
}

// Narrators lists the words for its facts.
func Narrators() []session.Narrator {
	return []session.Narrator{
		view.Tells(tellStateChanged), view.Tells(tellAmountChanged), view.Tells(tellSlipping), view.Tells(tellWrested),
	}
}
