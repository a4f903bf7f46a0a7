// Package places answers what a map says in WARPS: distance, sight, cover, flanking, facing and areas. It moves nobody.
//
// Whoever has no position is in range of everything, so each question has an answer with no map too.
package places

import (
	"fmt"

	"warpbot/rules/battlemap"
	"warpbot/rules/table"
	"warpbot/rules/warps"
)

// HouseRules is what a table has chosen about its maps.
type HouseRules struct {
	Greater bool `json:"greater,omitzero"` // a distance both up and across is the greater of the two
}

// HouseRule is the campaign's choice, which it need not have made.
var HouseRule = table.Record[HouseRules]{Kind: "warps:map-rules"}

// TakesGreater reports whether the table counts the greater of up and across, where the book counts the shorter.
func TakesGreater(g *warps.Game) bool {
	chosen := HouseRule.In(g)
	return chosen != nil && chosen.Greater
}

// Distance is in Spaces, between the nearest of the two. The book's shorter of up and across is for those who are off the ground:
// the ground's own height never shortens a distance, or a sword would reach everyone on a low hill.
func Distance(g *warps.Game, from, to battlemap.Occupant) int {
	apart := g.Ground().Between(from, to)
	lift := warps.Abs(to.Aloft - from.Aloft)
	if lift == 0 || apart.Across == 0 || apart.Rise == 0 || TakesGreater(g) {
		return max(apart.Across, apart.Vertical())
	}
	return min(apart.Across, max(apart.Vertical(), lift))
}

// Spaces puts a distance in words.
func Spaces(count int) string {
	if count == 1 {
		return "1 Space"
	}
	return fmt.Sprint(count, " Spaces")
}

// Chapter is what the package adds to the Book.
func Chapter() warps.Chapter { return warps.Chapter{Records: table.KindsOf(HouseRule)} }
