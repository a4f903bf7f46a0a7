package renown

import "warpbot/rules/warps"

// Chapter is what the package adds to the Book.
func Chapter() warps.Chapter {
	const section = "Growth"
	return warps.Chapter{Entries: []warps.Entry{
		{
			Section: section, Name: "Rewards",
			Does:     "Quests give gold and Inspiration, combats Inspiration, and puzzles, tasks and journeys Morale.",
			Reminder: "Which one a deed has earned.",
		},
		{Section: section, Name: "Fame", Does: "3, 6 and 9 LP each give a Stat Point."},
		{
			Section: section, Name: "Stat Points",
			Does: "They raise a Stat up to 3 past the Culture's maximum. One that would raise nothing is kept.",
		},
		{Section: section, Name: "CP and XP", Does: "CP buy Tally Marks, Aspects and gold. XP buy CP, and from level 8 Stats."},
		{Section: section, Name: "Study", Does: "Such a card needs its text or a teacher, to train or, after the first day, to buy with CP."},
		{
			Section: section, Name: "Cultures",
			Does:     "Their Stats, bodies, needs, modifiers and barred cards apply, and so do a Background's. Its Talent or Edge costs no CP.",
			Reminder: "Whether that Talent or Edge suits the Background.",
		},
	}}
}
