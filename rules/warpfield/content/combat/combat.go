// Package combat declares the rules of a Warp Field fight that act through
// hooks: actions and reactions, damage types, Pressure and critical effects.
package combat

import (
	"slices"

	wf "warpbot/rules/warpfield"
)

// Effects returns every declaration of the package.
func Effects() []wf.Effect {
	return slices.Concat(basicActions, reactions, damageTypes, darkness, pressureRules, plunging, critical)
}
