package warps

import (
	"warpbot/bot"
	"warpbot/bot/common/loot"
	"warpbot/bot/common/shops"
	"warpbot/bot/common/standard"
	"warpbot/bot/common/standing"
	"warpbot/rules/warps/catalog"
	"warpbot/rules/warps/terms"
)

var glossary = []bot.Term{
	{Name: "Morale", Meaning: "is your strength of mind. Spending it buys more dice."},
	{Name: "Will", Meaning: "is resolve that you gain in a fight. It pays in place of Stamina."},
	{Name: "Stat Point", Meaning: "raises a Stat by one, which is one more die to roll."},
	{Name: "CP", Meaning: "are Character Points, which buy Aspects, Ability Cards and gold."},
	{Name: "Capacity", Meaning: "is how much you can carry."},
	{Name: "Pace", Meaning: "is how many Spaces you move in a round."},
	{Name: "Harm", Meaning: "is light damage, which a Breather clears."},
	{Name: "Wound", Meaning: "is lasting damage, which takes days to heal."},
	{Name: "Stamina", Meaning: "is what abilities cost. A Breather clears it."},
	{Name: "Inspiration", Meaning: "can be spent to train faster."},
}

var statsOfACheck = bot.Ask{
	Option: "skill", Label: "Which Stats", Help: "Up to three, whose dice add up.", Among: terms.Str.Glossary().Words(), Most: 3, Joiner: "+",
}

var pageTools = map[string][]bot.Tool{
	"main": {
		{Label: "Roll", Title: "Roll a Check", Path: "check", Asks: []bot.Ask{
			statsOfACheck, {Option: "dr", Label: "The successes needed, if you know"}, {Option: "mod", Label: "Dice to add or take off"},
			{Option: "secret", Label: "Only you and the GM see it"},
		}},
		standard.LendTool,
	},
	"gear": {
		standard.UseItemTool, standard.EquipTool, standard.UnequipTool, standard.QuickTool, standard.BuyTool(catalog.ItemShelf.Kind()),
		shops.SellTool, standard.GiveTool, standard.DropTool,
	},
	"abilities": {
		{Label: "Use", Title: "Use an Ability Card", Path: "ability use", Asks: []bot.Ask{{Option: "name", Label: "Which"}}},
		standard.LearnTool(catalog.CardShelf.Kind()), standard.TrainTool,
		{Label: "Take an Aspect", Path: "warps aspect add", Asks: []bot.Ask{{Option: "name", Label: "Which Edge or Drawback"}}},
	},
	"growth": {
		{Label: "Spend points", Path: "warps spend", Asks: []bot.Ask{
			{Option: "on", Label: "On what"}, {Option: "points", Label: "How many, if not 1"},
		}},
		standard.TrainTool,
	},
}

var callTool = bot.Tool{Label: "Call a check", Path: standard.Call.Path, Asks: []bot.Ask{
	statsOfACheck, {Option: "dr", Label: "The successes needed, if any"},
	{Option: "team", Label: "Everyone's successes count together"}, {Option: "blind", Label: "Only you see the results"},
}}

var npcTools = []bot.Tool{
	{Label: "New NPC", Path: standard.NPCCreate.Path, Asks: []bot.Ask{
		{Option: "name", Label: "Name"}, {Option: "tier", Label: "How hard it is"}, {Option: "culture", Label: "Its body, if not a Human's"},
	}},
	standard.SpawnTool, standard.CopyNPCTool, standard.DeleteNPCTool,
}

var supplies = bot.Ask{Option: "supplies", Label: "What the party lives on"}

var timeTools = []bot.Tool{
	{Label: "Rest longer", Path: standard.RestParty.Path, Asks: []bot.Ask{
		{Option: "days", Label: "How many days"}, {Option: "bed", Label: "In what beds, if any"}, supplies,
	}},
	{Label: "Travel", Path: "warps travel", Asks: []bot.Ask{
		{Option: "terrain", Label: "Over what ground"}, {Option: "spaces", Label: "How many World Spaces"}, supplies,
	}},
	{Label: "Pass time", Path: "campaign time", Asks: []bot.Ask{{Option: "days", Label: "Days"}, {Option: "hours", Label: "Hours"}, supplies}},
}

var rewards = []bot.Shortcut{
	rewardFor("Combat"), rewardFor("Dangerous combat"), rewardFor("Puzzle"), rewardFor("Minor quest"), rewardFor("Major quest"),
}

func rewardFor(deed string) bot.Shortcut {
	return bot.Shortcut{Label: deed, Path: "warps reward", Option: "for", Value: deed}
}

var rewardTools = []bot.Tool{
	loot.DropTool(catalog.ItemShelf.Kind()), {Label: "Roll a find", Path: "warps loot", Asks: []bot.Ask{{Option: "tier", Label: "Its tier"}}},
	shops.OpenTool(catalog.ItemShelf.Kind()), standing.Tool,
	{Label: "Reward a deed", Path: "warps reward", Asks: []bot.Ask{
		{Option: "for", Label: "For what"}, {Option: "amount", Label: "Its gold or points, if unusual"},
		standard.Whom("character", "For whom, if not the party"),
	}},
	standard.MoneyTool, standard.GiftTool(catalog.ItemShelf.Kind()),
}

var harmTools = []bot.Tool{
	{Label: "Damage", Path: "warps damage", Asks: []bot.Ask{
		standard.Whom("target", "To whom"), {Option: "area", Label: "Where"}, {Option: "amount", Label: "How much"},
	}},
	{Label: "Heal", Path: "warps heal", Asks: []bot.Ask{standard.Whom("target", "Whom"), {Option: "amount", Label: "How much Harm"}}},
	{Label: "Con Points", Title: "Give Con Points", Path: "warps con add", Asks: []bot.Ask{
		standard.Recipients(), {Option: "point", Label: "Which"}, {Option: "amount", Label: "How many, if not 1"},
	}},
	standard.AddStateTool,
}
