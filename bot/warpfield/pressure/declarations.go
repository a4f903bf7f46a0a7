// Package pressure shows whose Pressure weighs on whom, and conceals, reads and spares it.
package pressure

import "warpbot/bot"

// Declarations lists its commands.
func Declarations() []bot.Declaration {
	return []bot.Declaration{
		pressureFamily, pressureShowCommand, pressureConcealCommand, pressureRevealCommand, pressureReadCommand, pressureSpareCommand,
		pressureRangeCommand,
	}
}
