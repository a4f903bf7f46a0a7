// Package state gives, removes and lists Warp Field's states, and tells of any that comes or goes.
package state

import (
	"warpbot/bot"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
)

// Declarations lists its commands.
func Declarations() []bot.Declaration {
	return []bot.Declaration{stateAddCommand, stateAscendCommand, stateRemoveCommand, stateListCommand}
}

// Narrators lists the words for its facts.
func Narrators() []session.Narrator {
	return []session.Narrator{view.Tells(tellStateChanged)}
}
