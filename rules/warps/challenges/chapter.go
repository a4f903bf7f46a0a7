// Package challenges is the Checks that stand alone: Challenges, contests, calls to the whole table, and the Effects that successes buy.
package challenges

import (
	"warpbot/rules/table"
	"warpbot/rules/warps"
)

// Chapter is what the package adds to the Book.
func Chapter() warps.Chapter {
	return warps.Chapter{
		Rules:     []warps.Rule{featsLapse},
		FollowUps: []warps.FollowUp{challengeFollowUp, contestFollowUp, callFollowUp},
		Records:   table.KindsOf(calls),
	}
}
