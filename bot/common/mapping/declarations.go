// Package mapping is /map: making a map, putting characters on it, seeing it and measuring on it.
// What a GM does to the map is told only to them, so nothing under the fog or in hiding reaches the table.
package mapping

import "warpbot/bot"

// Declarations lists its commands and buttons.
func Declarations() []bot.Declaration {
	return []bot.Declaration{
		bot.Family("map", "Make a map, see it and measure on it"),
		newCommand, onReroll, importCommand, paintCommand, placeCommand, measureCommand, showCommand, onShow,
		doorCommand, fogCommand, clearCommand,
	}
}
