// Package content binds the declarations of its sibling packages into one Book.
package content

import (
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/abilities"
	"warpbot/rules/warpfield/combat"
	"warpbot/rules/warpfield/gear"
	"warpbot/rules/warpfield/growth"
	"warpbot/rules/warpfield/skills"
	"warpbot/rules/warpfield/states"
	"warpbot/rules/warpfield/terrain"
	"warpbot/rules/warpfield/traits"
	"warpbot/rules/warpfield/weapons"
)

// Book is all of Warp Field's effects.
var Book = warpfield.NewBook(
	states.Effects(), combat.Effects(), terrain.Effects(), weapons.Effects(), gear.Effects(), skills.Effects(),
	abilities.Effects(), traits.Effects(), growth.Effects(),
)
