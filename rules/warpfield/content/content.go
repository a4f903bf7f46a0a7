// Package content binds the declarations of the chapters below it into one Book.
package content

import (
	"slices"

	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content/abilities"
	"warpbot/rules/warpfield/content/chase"
	"warpbot/rules/warpfield/content/combat"
	"warpbot/rules/warpfield/content/cooking"
	"warpbot/rules/warpfield/content/crafting"
	"warpbot/rules/warpfield/content/diseases"
	"warpbot/rules/warpfield/content/feats"
	"warpbot/rules/warpfield/content/field"
	"warpbot/rules/warpfield/content/gear"
	"warpbot/rules/warpfield/content/growth"
	"warpbot/rules/warpfield/content/implants"
	"warpbot/rules/warpfield/content/skills"
	"warpbot/rules/warpfield/content/states"
	"warpbot/rules/warpfield/content/tasks"
	"warpbot/rules/warpfield/content/terrain"
	"warpbot/rules/warpfield/content/traits"
	"warpbot/rules/warpfield/content/vehicles"
	"warpbot/rules/warpfield/content/weapons"
	"warpbot/rules/warpfield/scene"
)

// Book is all of Warp Field's effects.
var Book = warpfield.NewBook(
	states.Effects(), combat.Effects(), terrain.Effects(), weapons.Effects(), gear.Effects(), skills.Effects(),
	abilities.Effects(), traits.Effects(), growth.Effects(),
	field.Effects(), feats.Effects(), chase.Effects(), vehicles.Effects(),
	diseases.Effects(), cooking.Effects(), crafting.Effects(), implants.Effects(),
)

// Records lists all that Warp Field keeps in a table.Record.
func Records() table.RecordKinds {
	return slices.Concat(warpfield.Records(), scene.Records(), states.Records(), field.Records(), tasks.Records(), feats.Records(),
		chase.Records(), implants.Records(), terrain.Records())
}
