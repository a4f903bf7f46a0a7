package store

import (
	"warpbot/bot/records"
	"warpbot/rules/library"
	"warpbot/rules/mission"
	"warpbot/rules/mission/run"
	"warpbot/storage"
)

// Copy is the mission that a run plays. It implements run.Shelf.
type Copy struct {
	Scope storage.Scope
	Of    library.Key
}

// Head is only to be read.
func (c Copy) Head() *mission.Head {
	if head := heads.Peek(c.Scope, c.Of); head != nil {
		return head
	}
	return &mission.Head{}
}

// Scene implements run.Shelf.
func (c Copy) Scene(name string) *mission.Scene {
	if copied := scenes.Peek(c.Scope, idOf(c.Of, name)); copied != nil {
		return &copied.Scene
	}
	return nil
}

// Progress implements run.Shelf.
func (c Copy) Progress(scene string) *run.Progress {
	id := idOf(c.Of, scene)
	if progress.Get(c.Scope, id) == nil {
		progress.Put(c.Scope, id, &run.Progress{})
	}
	return progress.Get(c.Scope, id)
}

// SceneNames reads none of the scenes.
func (c Copy) SceneNames() (names []string) {
	for _, found := range scenes.Owned(c.Scope, string(c.Of)) {
		names = append(names, found.Name)
	}
	return names
}

// Take makes the copy that of a mission. What has been done in a scene stays, as long as it has one of that name.
func (c Copy) Take(m *mission.Mission) {
	kept := map[sceneID]bool{}
	for _, scene := range m.Scenes {
		id := idOf(c.Of, scene.Name)
		scenes.Put(c.Scope, id, &copiedScene{c.Of, scene})
		kept[id] = true
	}
	for _, found := range scenes.Owned(c.Scope, string(c.Of)) {
		if !kept[found.ID] {
			dropScene(c.Scope, found.ID)
		}
	}
	heads.Put(c.Scope, c.Of, &m.Head)
}

// DropCopy throws a mission's away, with all that has been done in it.
func DropCopy(s storage.Scope, of library.Key) {
	for _, found := range scenes.Owned(s, string(of)) {
		dropScene(s, found.ID)
	}
	heads.Put(s, of, nil)
}

func dropScene(s storage.Scope, id sceneID) {
	scenes.Put(s, id, nil)
	progress.Put(s, id, nil)
}

// RunOf is a mission's run, under way or paused, or nil.
func RunOf(s storage.Scope, key library.Key) *run.Run {
	if r := latest.Peek(s, records.TheOne); r != nil && !r.Over && r.Mission == key {
		return Latest(s)
	}
	return Paused(s, key)
}

// RenameScene has a run keep its place, and what it has done, in a scene whose name is about to change.
func RenameScene(s storage.Scope, of library.Key, from, to string) {
	r := RunOf(s, of)
	if r == nil || idOf(of, from) == idOf(of, to) {
		return
	}
	progress.Put(s, idOf(of, to), progress.Get(s, idOf(of, from)))
	if idOf(of, r.Visit.Scene) == idOf(of, from) {
		r.Visit.Scene = to
	}
}
