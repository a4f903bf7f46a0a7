// Package conditions declares the states of being down, hindered or maimed, each with all that it does.
package conditions

import (
	"slices"

	"warpbot/rules/warps"
)

// Chapter is what the package adds to the Book.
func Chapter() warps.Chapter {
	return warps.Chapter{
		Conditions: slices.Concat(declared, hindrances, maimings),
		Rules:      []warps.Rule{surprise},
		FollowUps:  []warps.FollowUp{regainFollowUp},
	}
}
