// Package odds works out the chances of a check, an attack or a whole fight, and changes nothing.
package odds

import "warpbot/bot"

// Declarations lists its commands.
func Declarations() []bot.Declaration {
	return []bot.Declaration{oddsAttackCommand, oddsEncounterCommand, oddsCheckCommand}
}
