// Package training is how Ability Cards are gained, Doctrines and their Favor included.
package training

import "warpbot/rules/warps"

// Chapter is what the package adds to the Book.
func Chapter() warps.Chapter {
	return warps.Chapter{
		FollowUps: []warps.FollowUp{trainFollowUp},
	}
}
