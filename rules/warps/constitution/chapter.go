// Package constitution is how Con Points are resisted and removed, and what follows when they overfill the meter.
package constitution

import "warpbot/rules/warps"

// Chapter is what the package adds to the Book.
func Chapter() warps.Chapter {
	return warps.Chapter{
		Rules:     []warps.Rule{expiring, poisoning},
		Deeds:     []warps.Deed{catchBreath, composeSelf, purgeDeed, horrorDeed},
		FollowUps: []warps.FollowUp{expireFollowUp, resistFollowUp, removeFollowUp},
	}
}
