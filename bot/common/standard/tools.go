package standard

import (
	"strconv"

	"warpbot/bot"
	"warpbot/rules/library"
)

// mostPicked is how many characters a tool's menu takes at once.
const mostPicked = 8

// Whom asks for characters, in an option that takes a list.
func Whom(option, label string) bot.Ask {
	return bot.Ask{Option: option, Label: label, Most: mostPicked}
}

// Recipients is Whom for the character option of a GM's tool, which would otherwise mean the GM's own.
func Recipients() bot.Ask {
	return bot.Ask{Option: "character", Label: "For whom", Most: mostPicked, Needed: true}
}

var (
	anItem  = bot.Ask{Option: "item", Label: "Which item", Needed: true}
	howMany = bot.Ask{Option: "count", Label: "How many, if more than one"}
)

// The tools for the commands that each game implements with these options.
var (
	UseItemTool = bot.Tool{
		Label: "Use", Title: "Use an item", Path: "gear use", Asks: []bot.Ask{anItem, {Option: "target", Label: "On whom, if not yourself"}},
	}
	EquipTool   = bot.Tool{Label: "Equip", Path: "gear equip", Asks: []bot.Ask{anItem}}
	UnequipTool = bot.Tool{Label: "Put away", Path: "gear unequip", Asks: []bot.Ask{anItem}}
	QuickTool   = bot.Tool{Label: "Keep ready", Path: "gear quick", Asks: []bot.Ask{anItem}}
	GiveTool    = bot.Tool{Label: "Give", Path: "gear give", Asks: []bot.Ask{anItem, {Option: "to", Label: "To whom"}, howMany}}
	DropTool    = bot.Tool{Label: "Drop", Path: "gear drop", Asks: []bot.Ask{anItem, howMany}}
	TrainTool   = bot.Tool{Label: "Train", Path: "train", Asks: []bot.Ask{
		{Option: "subject", Label: "What"}, {Option: "days", Label: "For how many days, if not 1"},
	}}
	LendTool = bot.Tool{Label: "Lend", Title: "Lend this character", Path: "sheet lend", Asks: []bot.Ask{
		{Option: "to", Label: "Who may play them", Help: "Leave it empty to take the character back."},
	}}

	SpawnTool = bot.Tool{Label: "From the library", Path: LibrarySpawn.Path, Asks: []bot.Ask{
		{Option: "npc", Label: "Which NPC"}, {Option: "name", Label: "Its name in play, if another"},
	}}
	CopyNPCTool   = bot.Tool{Label: "Copy", Title: "Copy an NPC", Path: NPCCopy.Path, Asks: []bot.Ask{{Option: "npc", Label: "Which"}}}
	DeleteNPCTool = bot.Tool{Label: "Delete", Title: "Delete an NPC", Path: NPCDelete.Path, Asks: []bot.Ask{{Option: "npc", Label: "Which"}}}
	MoneyTool     = bot.Tool{Label: "Money", Path: "gear money", Asks: []bot.Ask{
		Recipients(), {Option: "amount", Label: "How much each", Help: "With a minus, it is taken away.", Needed: true},
	}}
	AddStateTool = bot.Tool{Label: "Add a state", Path: "state add", Asks: []bot.Ask{
		Whom("target", "On whom"), {Option: "state", Label: "Which"},
	}}
)

// BuyTool buys from these shelves of the library.
func BuyTool(shelves ...library.Kind) bot.Tool {
	return bot.Tool{Label: "Buy", Path: "gear buy", Asks: []bot.Ask{{Option: "item", Label: "Which item", Shelves: shelves}, howMany}}
}

// GiftTool lets a GM give something from these shelves.
func GiftTool(shelves ...library.Kind) bot.Tool {
	return bot.Tool{Label: "Item", Title: "Give an item", Path: "gear add", Asks: []bot.Ask{
		{Option: "character", Label: "For whom", Needed: true}, {Option: "item", Label: "Which item", Shelves: shelves}, howMany,
	}}
}

// LearnTool learns from this shelf.
func LearnTool(shelf library.Kind) bot.Tool {
	return bot.Tool{Label: "Learn", Title: "Learn an ability", Path: "ability learn", Asks: []bot.Ask{
		{Option: "name", Label: "Which", Shelves: []library.Kind{shelf}},
	}}
}

// GroupIf is the GroupName for copies that come as a group, or for those that don't.
func GroupIf(grouped bool) GroupName { return GroupName(strconv.FormatBool(grouped)) }
