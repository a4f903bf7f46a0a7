package warpfield

import (
	"warpbot/bot"
	"warpbot/bot/common/loot"
	"warpbot/bot/common/shops"
	"warpbot/bot/common/standard"
	"warpbot/bot/common/standing"
	"warpbot/rules/library"
	"warpbot/rules/warpfield"
)

var terms = []bot.Term{
	{Name: "HP", Meaning: "is health. At 0 you go down."},
	{Name: "GP", Meaning: "is your guard. An attack must exceed it to hit, and damage wears it down first."},
	{Name: "AP", Meaning: "pays for what you do on your turn."},
	{Name: "RP", Meaning: "pays for reactions, such as dodging. AP that you don't spend become RP."},
	{Name: "Pressure", Meaning: "is the force of your presence. A wide gap hinders the weaker side."},
	{Name: "Flow", Meaning: "is the party's shared pool, which pays for teamwork."},
	{Name: "Barrier", Meaning: "soaks up damage before your HP does."},
	{Name: "Toughness", Meaning: "is taken off the damage that you suffer."},
	{Name: "Fatigue", Meaning: "builds up with hardship and hinders you. A long rest eases it."},
	{Name: "Potential", Meaning: "marks a skill that can grow further than the others."},
	{Name: "Goal", Meaning: "marks something that you work at. It grows twice as fast."},
	{Name: "Slots", Meaning: "are how much you can carry."},
	{Name: "Quick Access", Meaning: "is gear at hand, which costs less AP to use."},
}

var gearShelves = []library.Kind{
	library.Kind(warpfield.ItemShelf), library.Kind(warpfield.WeaponShelf), library.Kind(warpfield.ArmorShelf),
}

var aSubject = bot.Ask{Option: "subject", Label: "What", Needed: true}

var pageTools = map[string][]bot.Tool{
	"main": {standard.LendTool},
	"skills": {{Label: "Roll", Title: "Roll a check", Path: "check", Asks: []bot.Ask{
		{Option: "skill", Label: "Which skill"}, {Option: "dr", Label: "The DR to meet, if you know it"},
		{Option: "mod", Label: "A bonus or a penalty"}, {Option: "edge", Label: "Roll two dice, with"},
		{Option: "secret", Label: "Only you and the GM see it"},
	}}},
	"gear": {
		standard.UseItemTool, standard.EquipTool, standard.UnequipTool, standard.QuickTool,
		standard.BuyTool(gearShelves...), shops.SellTool, standard.GiveTool, standard.DropTool,
	},
	"abilities": {
		{Label: "Use", Title: "Use an ability", Path: "ability use", Asks: []bot.Ask{
			{Option: "name", Label: "Which"}, standard.Whom("target", "On whom, if not yourself"),
		}},
		standard.LearnTool(library.Kind(warpfield.AbilityShelf)),
	},
	"growth": {
		{Label: "Set a Goal", Path: "goal set", Asks: []bot.Ask{aSubject}},
		{Label: "Drop a Goal", Path: "goal clear", Asks: []bot.Ask{aSubject}},
		standard.TrainTool,
	},
}

var callTool = bot.Tool{Label: "Call a check", Path: standard.Call.Path, Asks: []bot.Ask{
	{Option: "skill", Label: "What everyone rolls"}, {Option: "dr", Label: "The DR to meet, if there is one"},
	{Option: "blind", Label: "Only you see the results"},
}}

var npcTools = []bot.Tool{
	{Label: "New NPC", Path: standard.NPCCreate.Path, Asks: []bot.Ask{
		{Option: "name", Label: "Name"},
		{Option: "tier", Label: "Tier", Help: "It fills in attributes, skills, gear and abilities.", Needed: true},
		{Option: "role", Label: "How it fights"}, {Option: "side", Label: "Its side, if not the enemies"},
	}},
	standard.SpawnTool, standard.CopyNPCTool, standard.DeleteNPCTool,
}

var timeTools = []bot.Tool{{Label: "Pass time", Path: "campaign time", Asks: []bot.Ask{
	{Option: "days", Label: "Days"}, {Option: "hours", Label: "Hours"}, {Option: "minutes", Label: "Minutes"},
	{Option: "work", Label: "It is hard work"},
}}}

var rewards = []bot.Shortcut{
	{Label: "Flow +10", Path: "flow add", Option: "amount", Value: "10"}, {Label: "Flow +25", Path: "flow add", Option: "amount", Value: "25"},
}

var rewardTools = []bot.Tool{
	loot.DropTool(gearShelves...), shops.OpenTool(gearShelves...), standing.Tool,
	standard.MoneyTool, standard.GiftTool(gearShelves...),
	{Label: "Progress", Title: "Add uses towards growth", Path: "goal progress", Asks: []bot.Ask{
		{Option: "character", Label: "For whom", Needed: true}, aSubject, {Option: "uses", Label: "How many uses, if not 1"},
	}},
	{Label: "Flow", Title: "Give the party Flow", Path: "flow add", Asks: []bot.Ask{{Option: "amount", Label: "How much"}}},
}

var anAmount = bot.Ask{Option: "amount", Label: "How much", Help: "A number, or dice such as 2d6."}

var harmTools = []bot.Tool{
	{Label: "Damage", Path: "damage", Asks: []bot.Ask{standard.Whom("target", "To whom"), anAmount, {Option: "type", Label: "Its type"}}},
	{Label: "Heal", Path: "heal", Asks: []bot.Ask{standard.Whom("target", "Whom"), anAmount, {Option: "type", Label: "What, if not HP"}}},
	standard.AddStateTool,
}
