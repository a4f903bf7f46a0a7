// Package damage harms and heals by decree, and tells of any damage, and of any pool that rises or falls.
package damage

import (
	"warpbot/bot"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
)

// Declarations lists its commands.
func Declarations() []bot.Declaration {
	return []bot.Declaration{damageCommand, healCommand}
}

// Narrators lists the words for its facts.
func Narrators() []session.Narrator {
	return []session.Narrator{view.Tells(tellDamaged), view.Tells(tellRaised), view.Tells(tellLowered)}
}
