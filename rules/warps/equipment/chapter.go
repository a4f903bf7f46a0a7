package equipment

import "warpbot/rules/warps"

// Chapter is what the package adds to the Book.
func Chapter() warps.Chapter {
	const section = "Items between fights"
	return warps.Chapter{
		FollowUps: []warps.FollowUp{repairFollowUp},
		Entries: []warps.Entry{
			{Section: section, Name: "Field repair", Does: "Downtime with a Repair Kit: each success mends 1 Dmg."},
			{Section: section, Name: "Workshop repair", Does: "It mends all Dmg and Brk.", Reminder: "Whether there is a workshop, and its price."},
			{Section: section, Name: "Kits", Does: "Their uses are counted, and an empty one is gone."},
			{
				Section: section, Name: "Trade",
				Does: "Buying and selling go by an item's price, or a shop's, which a Haggle Check just before changes.",
			},
			{Section: section, Name: "Quality", Does: "A Rusty or a Mythril weapon or piece of armor has its figures worked out."},
		},
	}
}
