package standard

import (
	"warpbot/bot"
	"warpbot/bot/campaign"
)

// The commands of play.
var (
	Act              = bot.Spec{Path: "act", Help: "Move, or take any other action, and pay for it", Who: campaign.Players}
	CampaignRule     = bot.Spec{Path: "campaign rule", Help: "Show the house rules, or switch them", Who: campaign.GMs}
	InitiativeSettle = bot.Spec{Path: "initiative settle", Help: "Answer every waiting attack with the automatic reaction", Who: campaign.GMs}
	RestParty        = bot.Spec{Path: "rest party", Help: "Rest every player's character, and move the clock", Who: campaign.GMs}
)

// The commands that move a sheet to or from the library.
var (
	LibrarySpawn = bot.Spec{Path: "library spawn", Help: "Bring one of the library's NPCs into play", Who: campaign.GMs}
	LibrarySave  = bot.Spec{Path: "library save", Help: "Copy an NPC or a character into the library", Who: campaign.GMs}
)

// The commands of one sheet.
var (
	SheetShow   = bot.Spec{Path: "sheet show", Help: "Look at a sheet, in private", Who: campaign.Players, ReadOnly: true}
	SheetImport = bot.Spec{Path: "sheet import", Help: "Make a character from a file, or replace one", Who: campaign.Players}
	SheetDelete = bot.Spec{Path: "sheet delete", Help: "Delete a character; /sheet restore works for 30 days", Who: campaign.Players}
	NPCDelete   = bot.Spec{Path: "npc delete", Help: "Delete an NPC; /sheet restore works for 30 days", Who: campaign.GMs}
)

// The commands of the roster.
var (
	SheetList = bot.Spec{Path: "sheet list", Help: "List the players' characters", Who: campaign.Players, ReadOnly: true}
	SheetUse  = bot.Spec{Path: "sheet use", Help: "Choose your current character", Who: campaign.Players}
	SheetGive = bot.Spec{Path: "sheet give", Help: "Hand a character to another player", Who: campaign.Players}
	NPCCreate = bot.Spec{Path: "npc create", Help: "Make an NPC that players can't see until they meet it", Who: campaign.GMs}
	NPCCopy   = bot.Spec{Path: "npc copy", Help: "Make a fresh NPC like another", Who: campaign.GMs}
	NPCList   = bot.Spec{Path: "npc list", Help: "List the NPCs that you know of", Who: campaign.Players, ReadOnly: true}
)

// The commands of called checks and tasks.
var (
	Call     = bot.Spec{Path: "call", Help: "Ask everyone for a check, which each rolls with one press", Who: campaign.GMs}
	TaskList = bot.Spec{Path: "task list", Help: "The party's tasks, and how they stand", Who: campaign.Players, ReadOnly: true}
	TaskRoll = bot.Spec{Path: "task roll", Help: "Add a roll to a task", Who: campaign.Players}
	TaskEnd  = bot.Spec{Path: "task end", Help: "Take a task off the list", Who: campaign.GMs}
)
