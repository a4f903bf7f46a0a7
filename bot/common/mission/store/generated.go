package store

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/records"
	"warpbot/rules"
	"warpbot/rules/library"
	"warpbot/rules/mission"
	"warpbot/storage"
)

// This file keeps generated missions and their foes from filling the library.

// MostOfPlayers is how many of the missions that players have generated a campaign keeps.
const MostOfPlayers = 10

// SaveGenerated is Save with those of the foes that the library lacks. They are spare, and so is a player's mission.
func SaveGenerated(c *bot.Call, m *mission.Mission, foes []*library.Record, byPlayer bool) error {
	l := Library(c)
	var added []*library.Record
	for _, foe := range foes {
		if l.Get(foe.Shelf, foe.Key()) == nil {
			foe.Spare = true
			added = append(added, foe)
		}
	}
	return save(c, m, byPlayer, added)
}

// MakeRoomForPlayers removes as many of the players' missions as it takes to keep one more, and returns them. It spares the paused.
func MakeRoomForPlayers(c *bot.Call) (gone []*library.Record, _ error) {
	l := Library(c)
	var spare []*library.Record
	for _, name := range OpenNames(c) {
		if r := l.Get(mission.Shelf, library.KeyOf(name)); r != nil && r.Spare {
			spare = append(spare, r)
		}
	}
	over := len(spare) + 1 - MostOfPlayers
	for _, r := range spare {
		if len(gone) < over && RunOf(c.Scope(), r.Key()) == nil {
			l.Remove(r)
			gone = append(gone, r)
		}
	}
	if len(gone) < over {
		return nil, rules.Refuse("Players have generated and paused %d missions here, which is the most. "+
			"Take one up with /mission start, and finish or end it.", MostOfPlayers)
	}
	return gone, nil
}

// DropSpareFoes follows the removal of missions. It removes their spare foes too, but for those that another mission names.
// A search of the library misses what this call has added, so that is passed in.
func DropSpareFoes(c *bot.Call, gone []*library.Record, added ...mission.Mission) {
	l := Library(c)
	shelf := l.Shelf(mission.Shelf)
	unused := map[library.Key]*library.Record{}
	for _, r := range gone {
		for _, name := range shelf.Names(l.Entry(r)) {
			if foe := l.Get(c.Rules().PanelParts().NPCShelf, library.KeyOf(name)); foe != nil && foe.Spare {
				unused[foe.Key()] = foe
			}
		}
	}
	if len(unused) == 0 {
		return
	}
	others := slices.Concat(added, beingPlayed(c.Scope()))
	for _, r := range l.Own(shelf) {
		if r != nil { // nil for one that has just gone
			others = append(others, *library.Open[mission.Mission](r))
		}
	}
	for _, m := range others {
		for _, name := range shelf.Names(m) {
			delete(unused, library.KeyOf(name))
		}
	}
	for _, foe := range unused {
		l.Remove(foe)
	}
}

// beingPlayed is the copies that the runs have, which the library may have lost or changed.
func beingPlayed(s storage.Scope) (copies []mission.Mission) {
	var keys []library.Key
	if r := latest.Peek(s, records.TheOne); r != nil && !r.Over {
		keys = append(keys, r.Mission)
	}
	for _, found := range paused.Containing(s, "") {
		keys = append(keys, found.ID)
	}
	for _, key := range keys {
		copied := Copy{s, key}
		m := mission.Mission{Head: *copied.Head()}
		for _, name := range copied.SceneNames() {
			m.Scenes = append(m.Scenes, *copied.Scene(name))
		}
		copies = append(copies, m)
	}
	return copies
}
