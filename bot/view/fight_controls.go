package view

import "warpbot/bot/chat"

// GMView shows a GM the fight with its hidden numbers.
type GMView struct{ Refresh bool }

// ClearExtras deletes the numbered copies that are in no fight.
type ClearExtras struct{}

func (GMView) ControlName() string { return "gm" }

func (ClearExtras) ControlName() string { return "extras" }

// ExtrasNote goes with ClearExtrasButton.
const ExtrasNote = "The numbered NPCs from fights are still in /npc list. Rename any that you want to keep, then clear the rest."

// ClearExtrasButton is for a GM, once a fight has ended.
var ClearExtrasButton = Styled(chat.Danger, Button("Clear copies", ClearExtras{}))

// ShowMine brings up the live card, with what waits for the presser first.
type ShowMine struct{}

func (ShowMine) ControlName() string { return "mine" }

// PressNudge pings whoever the table waits on.
type PressNudge struct{}

func (PressNudge) ControlName() string { return "nudge" }

// ShowMineButton is for a panel, and for a live card on which more is waiting than fits.
var ShowMineButton = Button("Show mine", ShowMine{})

// AskRule offers the rules that bear on the fight.
type AskRule struct{}

func (AskRule) ControlName() string { return "fight-rules" }

// Flee takes the presser's characters out of a fight that has no GM.
type Flee struct{ Fight string }

// GoOn has the bot play on in such a fight, after it has paused.
type GoOn struct{ Fight string }

func (Flee) ControlName() string { return "m-flee" }
func (GoOn) ControlName() string { return "m-go-on" }

// GoOnButton is for whoever is at the table.
func GoOnButton(fight string) chat.Button { return Styled(chat.Primary, Button("Go on", GoOn{fight})) }

// UnattendedEntries is TableEntries for a fight that has no GM.
func UnattendedEntries(join chat.Control, fight string) []chat.Choice {
	entries := TableEntries(join)
	entries[len(entries)-1] = AsEntry(Button("Flee", Flee{fight}), "Leave the fight. It is over once all who stand have fled")
	return entries
}

// TableEntries are the entries with which every game's live card ends its last menu.
func TableEntries(join chat.Control) []chat.Choice {
	return []chat.Choice{
		AsEntry(Button("Rules…", AskRule{}), "What the states in this fight do, and how to play"),
		AsEntry(Button("Join", join), "Bring your character into the fight"),
		AsEntry(Button("Nudge", PressNudge{}), "Ping whoever the table is waiting on"),
		AsEntry(Button("GM view", GMView{}), "The hidden numbers, for a GM"),
	}
}
