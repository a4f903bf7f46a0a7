// Package content binds the declarations of its sibling packages into one Book.
package content

import (
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/combat"
	"warpbot/rules/warpfield/states"
	"warpbot/rules/warpfield/terrain"
)

// Book is all of Warp Field's effects.
var Book = warpfield.NewBook(states.Effects(), combat.Effects(), terrain.Effects())
