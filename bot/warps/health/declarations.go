// Package health is what befalls a WARPS character's body and mind: damage, injuries, Con Points and Breathers.
package health

import (
	"warpbot/bot"
	"warpbot/bot/view"
	"warpbot/bot/warps/session"
)

// Declarations lists its commands.
func Declarations() []bot.Declaration {
	return []bot.Declaration{
		conFamily, conAddCommand, conClearCommand, conRemoveCommand, conBreakdownCommand, breatherCommand, damageCommand, healCommand,
	}
}

// Narrators lists the words for its facts.
func Narrators() []session.Narrator {
	return []session.Narrator{
		view.Tells(tellDamaged), view.Tells(tellMaddened), view.Tells(tellConChanged), view.Tells(tellBreathed),
		view.Tells(tellRemoved), view.Tells(tellPaid), view.Tells(tellBrokeDown), view.Tells(tellResisted), view.Tells(tellDropped),
		view.Tells(tellAfflicted), view.Tells(tellHealed), view.Tells(tellOwing), view.Tells(tellLimbChanged), view.Tells(tellMended),
		view.Tells(tellClung),
	}
}
