// Package regions is the Region Sheet, and the rolls on its tables.
package regions

import (
	"warpbot/rules/table"
	"warpbot/rules/warps"
)

// Chapter is what the package adds to the Book.
func Chapter() warps.Chapter {
	return warps.Chapter{
		Records: table.KindsOf(sights, grounds),
		Entries: []warps.Entry{
			{Section: "Days", Name: "Scarcity", Does: "3D says how rich a World Space is, which picks its scenery and sets Forage."},
			{Section: "Days", Name: "Region events", Does: "A die picks from the Region's tables.", Reminder: "What comes of the event."},
		},
	}
}
