// Package pace keeps a slow table moving: it nudges those who are awaited, and brings up what waits for a member.
package pace

import "warpbot/bot"

// Declarations lists its commands, buttons and forms.
func Declarations() []bot.Declaration {
	return []bot.Declaration{
		initiativeNudgeCommand, onPressNudge, onShowMine,
	}
}
