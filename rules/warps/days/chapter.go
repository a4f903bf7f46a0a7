// Package days passes time outside a fight: Breathers, Rest, travel, food, weather and sleep, and what a day has room for.
package days

import "warpbot/rules/warps"

// Chapter is what the package adds to the Book.
func Chapter() warps.Chapter {
	return warps.Chapter{
		Rules:     []warps.Rule{dailyLimits},
		Deeds:     []warps.Deed{forageDeed, shelterDeed},
		FollowUps: []warps.FollowUp{forageFollowUp, rummageFollowUp, shelterFollowUp},
		Entries:   entries,
	}
}

const section = "Days"

var entries = []warps.Entry{
	{
		Section: section, Name: "Breather", Does: "Clears Stamina, Terror, Will and Harm that is not Sticky.",
		Reminder: "Whether anyone is too rushed for it, or for another Interim Action.",
	},
	{Section: section, Name: "Kinds of day", Does: "A Downtime Action makes a Rest day, on which only the carried travel."},
	{Section: section, Name: "Who travels", Does: "Days pass for each living PC who is finished, and whom the GM has not left out."},
	{Section: section, Name: "Travel", Does: "Endr+1D resists the Fatigue of the ground, of wind, of a march and of carrying someone."},
	{Section: section, Name: "Dangerous ground", Does: "Each World Space deals 4D Wounds to the legs."},
	{Section: section, Name: "Horses and wagons", Does: "They are refused ground of more than 2 Fatigue, and of more than 1."},
	{Section: section, Name: "Rest and beds", Does: "Each removes 1 Fatigue or Endr Illness. A quality bed also gives 1D Morale."},
	{Section: section, Name: "Food and Drink", Does: "They come out of the packs, shared. Endr resists what is lacking."},
	{Section: section, Name: "Spare rations", Does: "Each turns 1 Hunger or Thirst into Fatigue."},
	{Section: section, Name: "Short rations", Does: "A third of a Food is +1D against Hunger."},
	{Section: section, Name: "Rummage", Does: "Whoever has no Food eats it, with the Check of its kind."},
	{Section: section, Name: "Bad water", Does: "Each Drink of it is 1D Illness, or 2D if it is foul."},
	{Section: section, Name: "No sleep", Does: "Spirit resists 1 Fatigue."},
	{
		Section: section, Name: "Exposure",
		Does: "Endr+1D resists the day's Cold and Heat, and removes what is on the meter. Fire and shelter add dice.",
	},
	{Section: section, Name: "Feast", Does: "An extra Food each, for Cha+1D Morale."},
}
