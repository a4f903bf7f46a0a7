package loot

import (
	"warpbot/bot/view"
	"warpbot/rules/table"
	"warpbot/rules/trade"
)

// Cards outlive releases, so a control's name and the order of its fields never change.
type (
	// take hands out a part of a drop.
	take struct {
		Drop      table.Token
		What      trade.Key // or theMoney, or everything
		Count     int
		Character table.CharacterID // empty for the presser's own
	}
	// split shares a drop's money among the party.
	split struct{ Drop table.Token }
	// putAway leaves the rest of a drop in the stash.
	putAway struct{ Drop table.Token }
	// searchFallen drops what the fallen NPCs carry.
	searchFallen struct{}

	// show is a page of the stash, counting from 1, in place of the one that was pressed. With 0 it is a new message.
	show struct{ Page int }
	// takeStashed takes things from a page of the stash.
	takeStashed struct {
		What        trade.Key
		Count, Page int
	}
	// splitPurse shares the purse among the party.
	splitPurse struct{ Page int }
	// ask opens the form of a command from a page of the stash, and is that form.
	ask struct {
		Path string
		Page int
	}
)

// These stand for no one thing.
const (
	theMoney   trade.Key = "$"
	everything trade.Key = "*"
)

func (take) ControlName() string         { return "loot-take" }
func (split) ControlName() string        { return "loot-split" }
func (putAway) ControlName() string      { return "loot-stash" }
func (searchFallen) ControlName() string { return "loot-fallen" }
func (show) ControlName() string         { return "stash" }
func (takeStashed) ControlName() string  { return "stash-take" }
func (splitPurse) ControlName() string   { return "stash-split" }
func (ask) ControlName() string          { return "stash-form" }

var (
	// StashButton shows the presser the party's stash.
	StashButton = view.Button("Party stash", show{})
	// FallenButton lets a GM drop all that the fallen NPCs carry.
	FallenButton = view.Button("Loot the fallen", searchFallen{})
)
