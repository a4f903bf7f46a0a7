// Package hazards declares what blows and surroundings do besides damage: conditions with amounts, and what happens and is over.
package hazards

import (
	"slices"

	"warpbot/rules/warps"
	"warpbot/rules/warps/challenges"
)

// Chapter is what the package adds to the Book.
func Chapter() warps.Chapter {
	return warps.Join(
		warps.Chapter{Conditions: slices.Concat([]warps.Condition{burning, dazed, frozen, suffocating, airLoss, sunlight, crowding}, shocks)},
		challenges.Declare(putOutFeat, shakeOffFeat, thawFeat),
		warps.Chapter{Deeds: []warps.Deed{fallDeed, collideDeed, bleedDeed}, Entries: []warps.Entry{terrain}},
	)
}
