// Package movement is how far a character can go in a round and on a map, and all that they can do while Prone, Swimming or Climbing.
package movement

import (
	"warpbot/rules/warps"
	"warpbot/rules/warps/challenges"
)

// Chapter is what the package adds to the Book.
func Chapter() warps.Chapter {
	return warps.Join(
		warps.Chapter{
			Conditions: []warps.Condition{prone, swimming, climbing},
			Rules:      []warps.Rule{hurrying, terrainRule},
			Deeds:      []warps.Deed{moveDeed, dashDeed, hurryDeed, doorDeed},
			FollowUps:  []warps.FollowUp{dashFollowUp},
		},
		challenges.Declare(standFeat, crawlFeat, rollFeat, wadeFeat, swimFeat, hangFeat, climbFeat, boostFeat),
	)
}
