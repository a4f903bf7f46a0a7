// Package cards plays the entries of Ability Cards: who may use which on whom, what a use does, and all that works by itself.
//
// Check, Options, Candidates and Foresee change nothing, so that a caller can weigh an entry that it has never heard of. Use plays one.
package cards

import (
	"fmt"

	"warpbot/rules/warps"
	"warpbot/rules/warps/cardspec"
)

// Chapter is what the package adds to the Book.
func Chapter() warps.Chapter {
	return warps.Chapter{
		Rules:     []warps.Rule{playing},
		Deeds:     []warps.Deed{endDeed, enterDeed, leaveDeed, breakDeed},
		FollowUps: []warps.FollowUp{{Sequel: sequel, Then: better}},
		Entries:   Patterns,
	}
}

var playing = warps.Rule{Name: "Ability Cards", Hooks: warps.Hooks{
	Modify: warps.CardMods, Rerolls: warps.CardRerolls, Pace: warps.CardPace, Defences: warps.CardParries,
	Protect: protect, Attack: atBeat, At: atMoment, Elapsed: elapse,
	Damaged: func(g *warps.Game, f warps.Damaged) error { return trigger(g, f.Who, cardspec.OnTakingDamage, nil) },
}}

const section = "Ability Cards"

// Patterns has all that the entries of a card can do, for the page of what is automated.
var Patterns = []warps.Entry{
	{Section: section, Name: "Types", Does: "An entry takes its type of Action, and makes its card the round's. It may offer other types."},
	{
		Section: section, Name: "Add-Ons",
		Does: "Free. Its modifiers go to the next Checks that they fit, and the rest to all whom the next attack hits.",
	},
	{Section: section, Name: "Levels", Does: "A later card's entry replaces one of the same name. A Class's levels count as one card."},
	{Section: section, Name: "Prerequisites", Does: "Cards, Stats and level, with and and or, are checked as a card is learned."},
	{Section: section, Name: "Needs", Does: "An armor limit, a free hand, an item held or a state is checked at each use."},
	{Section: section, Name: "Resources", Does: "A card's own pool is filled, capped, spent and lapsed. Entries can need so much of it."},
	{Section: section, Name: "Spells", Does: "A cost that is resisted is rolled, and the rest is taken as Con Points or damage."},
	{Section: section, Name: "Costs", Does: "Con Points, Will, Morale, Favor, gold, items and damage are paid, and limits of use are kept."},
	{
		Section: section, Name: "Purchases",
		Does: "Successes buy effects, with their caps, alternatives and forced results. Where there is no choice, the bot buys.",
	},
	{
		Section: section, Name: "Range", Does: "It is shown with each use.", Reminder: "Who is in range.",
		OnMap: warps.OnMap{Does: "In a fight, a target has to be in range and in sight. Of all allies or foes, those who are not are left out."},
	},
	{Section: section, Name: "Targets", Does: "One is asked for. All allies or foes are taken, unless some are named."},
	{
		Section: section, Name: "Areas", Does: "One that stays acts on those inside each round, and a wall keeps its meter.",
		Reminder: "Who is inside, and what a wall is in the way of.",
		OnMap: warps.OnMap{
			Does: "It is aimed at a character or a Space. One that stays acts on whoever walks in, and a wall with a meter stops steps and shots.",
		},
	},
	{Section: section, Name: "Card attacks", Does: "They are attacks like any other. A hit brings their riders, by Body Area or damage."},
	{Section: section, Name: "Modifiers", Does: "Dice, successes, 6 Only and rerolls go into each Check that they fit."},
	{Section: section, Name: "Protection", Does: "A card's defences and reactions are on the prompt. Its DR comes off after armor."},
	{Section: section, Name: "Card conditions", Does: "Their amounts are rolled, and their Resist Checks."},
	{Section: section, Name: "Opposition", Does: "A named Resist Check replaces the usual one. In a contest, successes cancel."},
	{Section: section, Name: "Restoring", Does: "Will, Morale, Harm and Healing Points are restored, and Con Points removed or turned."},
	{Section: section, Name: "Durations", Does: "They are rolled, counted and ended, and upkeep is paid as each round starts."},
	{
		Section: section, Name: "Simultaneous cards",
		Does: "What an entry gives another, or comes of the round's Action or of a blow, binds from the next round.",
	},
	{
		Section: section, Name: "Triggers",
		Does: fmt.Sprintf("They go off if they can be paid for. Those that set each other off stop %d deep.", warps.MaxTriggerDepth),
	},
	{
		Section: section, Name: "Card movement", Does: "Its Spaces are rolled and told, and Pace changes.", Reminder: "Where to.",
		OnMap: warps.OnMap{Does: "Its Spaces go to its user's next walk of the round."},
	},
	{Section: section, Name: "Card Grapples", Does: "A Pin starts a Grapple. Prevent comes off a Grapple entry's Check."},
	{
		Section: section, Name: "Companions",
		Does: "One gets a sheet, joins the fight for its summoner's player, and leaves when its time is up.",
	},
	{Section: section, Name: "Transformations", Does: "Stats, Pace and DR change for a time, and other entries can need the shape."},
	{Section: section, Name: "Crafting", Does: "Items are used up, and made."},
	{Section: section, Name: "Card text", Does: "It is shown when its entry is used, set off or bought.", Reminder: "What it says."},
}
