// Package odds is the chances of a WARPS Check, attack or fight.
package odds

import "warpbot/bot"

// Declarations lists its commands.
func Declarations() []bot.Declaration {
	return []bot.Declaration{
		oddsCheckCommand, oddsAttackCommand, oddsEncounterCommand,
	}
}
