package store

import (
	"warpbot/bot"
	"warpbot/bot/records"
	"warpbot/bot/shelves"
	"warpbot/rules"
	"warpbot/rules/library"
	"warpbot/rules/mission"
	"warpbot/storage"
)

// This file keeps generated missions and their foes from filling the library.

// MostOfPlayers is how many of the missions that players have generated a campaign keeps.
const MostOfPlayers = 10

// SaveGenerated is Save with those of the foes that the library lacks. They are spare, and so is a player's mission.
// It clears away every spare foe that no mission names any more.
func SaveGenerated(c *bot.Call, m *mission.Mission, foes []*library.Record, byPlayer bool) error {
	l := Library(c)
	var added []*library.Record
	for _, foe := range foes {
		if l.Get(foe.Shelf, foe.Key()) == nil {
			foe.Spare = true
			added = append(added, foe)
		}
	}
	if err := save(c, m, byPlayer, added); err != nil {
		return err
	}
	spare := map[library.Key]*library.Record{}
	for _, foe := range l.Own(l.Shelf(c.Rules().PanelParts().NPCShelf)) {
		if foe != nil && foe.Spare {
			spare[foe.Key()] = foe
		}
	}
	dropUnnamed(c, spare, []*library.Record{l.Get(mission.Shelf, library.KeyOf(m.Name))})
	return nil
}

// MakeRoomForPlayers removes as many of the players' missions as it takes to keep one more. It spares the paused.
func MakeRoomForPlayers(c *bot.Call) error {
	l := Library(c)
	var spare []*library.Record
	for _, name := range OpenNames(c) {
		if r := l.Get(mission.Shelf, library.KeyOf(name)); r != nil && r.Spare {
			spare = append(spare, r)
		}
	}
	over := len(spare) + 1 - MostOfPlayers
	for _, r := range spare {
		if over > 0 && RunOf(c.Scope(), r.Key()) == nil {
			l.Remove(r)
			over--
		}
	}
	if over > 0 {
		return rules.Refuse("Players have generated and paused %d missions here, which is the most. "+
			"Take one up with /mission start, and finish or end it.", MostOfPlayers)
	}
	return nil
}

// DropSpareFoes follows the removal or the change of some entries, of which only the missions count. It removes their spare foes,
// but for those that a mission still names. A search of the library misses what this call has added, so that is passed in.
func DropSpareFoes(c *bot.Call, gone []*library.Record, added ...*library.Record) {
	l, spare := Library(c), map[library.Key]*library.Record{}
	for _, key := range keysNamedBy(l, gone) {
		if foe := l.Get(c.Rules().PanelParts().NPCShelf, key); foe != nil && foe.Spare {
			spare[key] = foe
		}
	}
	dropUnnamed(c, spare, added)
}

// dropUnnamed reads the other missions only if those that were added leave some foe unnamed.
func dropUnnamed(c *bot.Call, spare map[library.Key]*library.Record, added []*library.Record) {
	if len(spare) == 0 {
		return
	}
	l := Library(c)
	shelf := l.Shelf(mission.Shelf)
	for _, key := range keysNamedBy(l, added) {
		delete(spare, key)
	}
	if len(spare) == 0 {
		return
	}
	for _, key := range keysNamedBy(l, l.Own(shelf)) {
		delete(spare, key)
	}
	for _, m := range beingPlayed(c.Scope()) {
		for _, name := range shelf.Names(m) {
			delete(spare, library.KeyOf(name))
		}
	}
	for _, foe := range spare {
		l.Remove(foe)
	}
}

// keysNamedBy lists what the missions among some entries take from the library.
func keysNamedBy(l *shelves.Library, entries []*library.Record) (keys []library.Key) {
	for _, r := range entries {
		if r == nil || r.Shelf != mission.Shelf { // nil for one that has just gone
			continue
		}
		for _, name := range l.Shelf(r.Shelf).Names(l.Entry(r)) {
			keys = append(keys, library.KeyOf(name))
		}
	}
	return keys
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
			if scene := copied.Scene(name); scene != nil { // nil for one that has just gone
				m.Scenes = append(m.Scenes, *scene)
			}
		}
		copies = append(copies, m)
	}
	return copies
}
