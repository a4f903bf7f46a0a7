// Package store keeps a campaign's missions: the prepared ones in its library, and a copy of each that is being played.
// The copy has a record for each scene, so a press costs the same however long the mission is.
package store

import (
	"warpbot/bot"
	"warpbot/bot/records"
	"warpbot/rules"
	"warpbot/rules/library"
	"warpbot/rules/mission"
	"warpbot/rules/mission/run"
	"warpbot/rules/mission/staging"
	"warpbot/storage"
)

// sceneID is a mission's key and a scene's.
type sceneID string

func idOf(of library.Key, scene string) sceneID { return sceneID(of + "." + library.KeyOf(scene)) }

// copiedScene is a scene of a mission that is being played.
type copiedScene struct {
	Of    library.Key   `json:"of"`
	Scene mission.Scene `json:"scene"`
}

// Settings is what a GM has ruled about missions.
type Settings struct {
	PlayersStart bool `json:"playersStart,omitzero"`
}

var (
	latest = storage.Kind[records.Sole, run.Run]{Name: "mission:run"}
	paused = storage.Kind[library.Key, run.Run]{Name: "mission:paused", Label: func(r *run.Run) storage.Label {
		return storage.Label{Name: r.Name, Key: rules.Fold(r.Name), Secret: true}
	}}
	heads  = storage.Kind[library.Key, mission.Head]{Name: "mission:head"}
	scenes = storage.Kind[sceneID, copiedScene]{Name: "mission:scene", Label: func(s *copiedScene) storage.Label {
		return storage.Label{Name: s.Scene.Name, Key: string(s.Of) + rules.Fold(s.Scene.Name), Owner: string(s.Of), Secret: true}
	}}
	progress = storage.Kind[sceneID, run.Progress]{Name: "mission:progress"}
	settings = storage.Kind[records.Sole, Settings]{Name: "mission:settings"}
)

// Records lists the kinds that a game with missions adds to its own.
func Records() []records.Kind {
	return append(records.OfRules(staging.Records()),
		records.Of(latest), records.Of(paused), records.Of(heads), records.Of(scenes), records.Of(progress), records.Of(settings),
		records.Of(firstStarts), records.Of(bot.Vacancies),
	)
}

// Latest is the run that is under way, or else the one that has just ended, or nil.
func Latest(s storage.Scope) *run.Run { return latest.Get(s, records.TheOne) }

// Running is the run that is under way, or nil. With none, the action does not come to depend on any.
func Running(s storage.Scope) *run.Run {
	if r := latest.Peek(s, records.TheOne); r == nil || r.Over {
		return nil
	}
	return Latest(s)
}

// SetRunning puts a run on the table. The copy of one that has ended is thrown away only now, so that an ending is as cheap as any press.
func SetRunning(s storage.Scope, r *run.Run) {
	if old := Latest(s); old != nil && old.Over {
		DropCopy(s, old.Mission)
	}
	paused.Put(s, r.Mission, nil)
	latest.Put(s, records.TheOne, r)
}

// Pause takes the run off the table, and keeps it.
func Pause(s storage.Scope, r *run.Run) {
	paused.Put(s, r.Mission, r)
	latest.Put(s, records.TheOne, nil)
}

// Paused returns a mission's paused run, or nil.
func Paused(s storage.Scope, key library.Key) *run.Run { return paused.Get(s, key) }

// PausedNames lists the missions that have one.
func PausedNames(s storage.Scope) (names []string) {
	for _, found := range paused.Containing(s, "") {
		names = append(names, found.Name)
	}
	return names
}

// DropPaused throws one away.
func DropPaused(s storage.Scope, key library.Key) {
	paused.Put(s, key, nil)
	DropCopy(s, key)
}

// SettingsIn returns a copy.
func SettingsIn(s storage.Scope) Settings {
	if stored := settings.Peek(s, records.TheOne); stored != nil {
		return *stored
	}
	return Settings{}
}

// SetSettings replaces them.
func SetSettings(s storage.Scope, to Settings) { settings.Put(s, records.TheOne, &to) }
