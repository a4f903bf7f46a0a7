// Package loot rolls on the loot tiers, and hands out what is found.
package loot

import (
	"warpbot/rules/table"
	"warpbot/rules/warps"
)

// Chapter is what the package adds to the Book.
func Chapter() warps.Chapter {
	return warps.Chapter{
		Records: table.KindsOf(finds),
		Entries: []warps.Entry{
			{Section: "Growth", Name: "Loot", Does: "A die picks from the tier, and a press hands the find over. Coins become gold."},
		},
	}
}
