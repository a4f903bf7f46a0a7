package warpfield

import "warpbot/rules/table"

// Attitude is a level of Standing.
type Attitude = table.Attitude

// The levels that rules name.
const (
	Neutral   = table.Neutral
	Favorable = table.Favorable
)

var socialModifiers = []int{-8, -3, -1, 0, 1, 3, 5}

// SocialModifier is what a level of Standing adds to Social skills.
func SocialModifier(a Attitude) int { return socialModifiers[a.Shifted(0)-table.Hostile] }
