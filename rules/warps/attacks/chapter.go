// Package attacks takes an attack from its Hit Check, through the defence and the choice of a Body Area, to its damage.
package attacks

import (
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/challenges"
)

// Chapter is what the package adds to the Book.
func Chapter() warps.Chapter {
	return warps.Join(warps.Chapter{
		Rules:     []warps.Rule{shooting},
		Deeds:     []warps.Deed{threatenDeed, nockDeed(), lightDeed},
		FollowUps: []warps.FollowUp{hitFollowUp, defenceFollowUp, damageFollowUp},
		Records:   table.KindsOf(houseRules),
		Entries:   entries,
	}, challenges.Declare(loadFeat))
}

const section = "Attacks"

var entries = []warps.Entry{
	{
		Section: section, Name: "Simultaneous Actions",
		Does: "Everyone acts and defends as they stood when the round began. Damage is recorded at once, and binds from the next round.",
	},
	{
		Section: section, Name: "Unarmed and improvised",
		Does: "Both Strike with Dex+2D+1S. Unarmed deals Str+2D Bash, and +1S for Stamina; any item, or a Broken weapon, deals Str+1D+1S.",
	},
	{
		Section: section, Name: "Reach", Does: "Whoever is named is in range.",
		Reminder: "Range, the 1S of Hit that buys a shot 3 Spaces more, Line of Sight, and who is inside a Blast.",
		OnMap: warps.OnMap{
			Does: "Range and Line of Sight are measured, to where the target is or began the round. A shot goes 3 Spaces more for 1S, " +
				"and what reaches 0 includes the step. A Blast catches all in its shape.",
		},
	},
	{Section: section, Name: "Dodge", Does: "Agl+1D off a Strike or a Proj. After a Dash, 1 Stamina adds 1S."},
	{
		Section: section, Name: "Block",
		Does: "A weapon's, shield's or armor's Check off a Strike, and a shield's off a Proj or a Blast too. It meets each " +
			"attack of the round. A Full Block puts the damage on the item, and what passes its Absorb on the arm.",
	},
	{
		Section: section, Name: "Cover", Does: "Sense and the cover's bonus off a Proj or a Blast, even beside a Full Action.",
		Reminder: "Whether there is any.",
		OnMap:    warps.OnMap{Does: "It comes of cover that the target stands in, or that is next to it on the attack's line."},
	},
	takingBack,
	{Section: section, Name: "Distance", Does: "A Held pole-arm's dice, rolled once a round, come off each Strike before the defence."},
	{
		Section: section, Name: "Armor",
		Does: "DR comes off, the armor takes up to its Absorb, and Dmg Back hits what struck it. A suit has a meter for each Body Area.",
	},
	{Section: section, Name: "Armor Piercing", Does: "It is rolled with the damage, and comes off DR first and then Absorb."},
	{Section: section, Name: "Bypass", Does: "A weapon's Bypass Check ignores the armor, or its DR, with as many successes as that lists."},
	{
		Section: section, Name: "Blasts and Impacts",
		Does: "1 success left hits an area of the target's choice, 2 the Torso and a limb, and 3 the Head and a limb. " +
			"The damage is shared between them, and the target is knocked down.",
	},
	{Section: section, Name: "Break", Does: "5 damage from one Impact breaks a limb, destroys an item, or on the Head means Dying."},
	{
		Section: section, Name: "Hands",
		Does: "Using an item takes a hand, which the bot frees if a Free Action can. A two-handed weapon is useless in one, or 6 Only.",
	},
	{Section: section, Name: "Thrown items", Does: "They leave the hand until a Breather. One that bursts is used up."},
}
