package store

import (
	"slices"

	"warpbot/bot/records"
	"warpbot/rules"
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

// WholeCast reads every scene, and those of a copy that has only just been taken too. It may list someone twice.
func (c Copy) WholeCast() (people []mission.Person) {
	for _, found := range slices.Concat(scenes.Owned(c.Scope, string(c.Of)), scenes.Loaded(c.Scope)) {
		if copied := scenes.Peek(c.Scope, found.ID); copied != nil && copied.Of == c.Of {
			people = append(people, copied.Scene.Cast...)
		}
	}
	return people
}

// Take makes the copy that of a mission. What has been done in a scene stays, as long as it has one of that name.
// It refuses to take away the scene that the party is in.
func (c Copy) Take(m *mission.Mission) error {
	if r := RunOf(c.Scope, c.Of); r != nil && r.Visit.Scene != "" && m.Scene(r.Visit.Scene) == nil {
		return rules.Refuse("The party is in “%s”, which the mission would lose. Take it to another scene first, or end the mission.",
			r.Visit.Scene)
	}
	kept := map[sceneID]bool{}
	for _, scene := range m.Scenes {
		id := idOf(c.Of, scene.Name)
		scenes.Put(c.Scope, id, &copiedScene{c.Of, scene})
		kept[id] = true
	}
	for _, found := range scenes.Owned(c.Scope, string(c.Of)) {
		if !kept[found.ID] {
			c.bypass(found.Name)
			dropScene(c.Scope, found.ID)
		}
	}
	heads.Put(c.Scope, c.Of, &m.Head)
	return nil
}

// bypass closes the ways that play has opened to a scene. A way back leads past it.
func (c Copy) bypass(scene string) {
	earlier := c.Progress(scene).From
	for _, p := range c.progressLeadingTo(scene) {
		p.Revealed = slices.DeleteFunc(p.Revealed, func(name string) bool { return rules.SameName(name, scene) })
		if rules.SameName(p.From, scene) {
			p.From = earlier
		}
	}
}

// progressLeadingTo is that of each scene in which play has opened a way to this one, or a way back.
func (c Copy) progressLeadingTo(scene string) (all []*run.Progress) {
	isIt := func(name string) bool { return rules.SameName(name, scene) }
	for _, found := range scenes.Owned(c.Scope, string(c.Of)) {
		if p := progress.Peek(c.Scope, found.ID); p != nil && (isIt(p.From) || slices.ContainsFunc(p.Revealed, isIt)) {
			all = append(all, progress.Get(c.Scope, found.ID))
		}
	}
	return all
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

// RenameScene has a run keep its place in a scene whose name is about to change, what it has done there, and its ways to it.
func RenameScene(s storage.Scope, of library.Key, from, to string) {
	r := RunOf(s, of)
	if r == nil || idOf(of, from) == idOf(of, to) {
		return
	}
	for _, p := range (Copy{s, of}).progressLeadingTo(from) {
		if rules.SameName(p.From, from) {
			p.From = to
		}
		if at := slices.IndexFunc(p.Revealed, func(name string) bool { return rules.SameName(name, from) }); at >= 0 {
			p.Revealed[at] = to
		}
	}
	progress.Put(s, idOf(of, to), progress.Get(s, idOf(of, from)))
	if idOf(of, r.Visit.Scene) == idOf(of, from) {
		r.Visit.Scene = to
	}
}
