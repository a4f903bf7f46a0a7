// Package moving is Warp Field's walks on a map: /move, the menu of intentions, and the reactions that hold a walk up.
package moving

import (
	"warpbot/bot"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
)

// Declarations lists its commands and buttons.
func Declarations() []bot.Declaration {
	return []bot.Declaration{moveCommand, onAskWay, onWalkTo, onWalkTogether, onActTo, onLetPass}
}

// Narrators lists the words for its facts.
func Narrators() []session.Narrator {
	return []session.Narrator{
		view.Tells(tellWent), view.Tells(tellBumped), view.Tells(tellHalted), view.Tells(tellWaylaid), view.Tells(tellPassed),
	}
}
