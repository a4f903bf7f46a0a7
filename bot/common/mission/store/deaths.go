package store

import (
	"warpbot/rules/library"
	"warpbot/rules/table"
	"warpbot/storage"
)

// firstStart is what is kept of the first time that a campaign started a mission with named NPCs. It outlasts the mission.
type firstStart struct {
	Dead []table.CharacterID `json:"dead,omitempty"`
}

var firstStarts = storage.Kind[library.Key, firstStart]{Name: "mission:first"}

// DeadAtFirstStart returns those of a mission's named NPCs who were dead before it was ever played here. It is told who is dead now.
// It comes before SetRunning, since the run that has just ended shows a playing that an earlier release kept no record of.
func DeadAtFirstStart(s storage.Scope, of library.Key, deadNow []table.CharacterID) []table.CharacterID {
	if first := firstStarts.Peek(s, of); first != nil {
		return first.Dead
	}
	if last := Latest(s); last != nil && last.Mission == of {
		deadNow = nil
	}
	firstStarts.Put(s, of, &firstStart{Dead: deadNow})
	return deadNow
}
