package editor

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/common/mission/store"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/library"
	"warpbot/rules/mission"
)

// firstScene is what a new mission starts with.
const firstScene = "Opening"

func newMissionForm(name string) (view.Answer, error) {
	fields, err := head.sheet.fields(&mission.Head{Name: name})
	return view.Ask(partAt{Kind: head.is.word, Index: newPart}, "A new mission", fields...), err
}

var errMovedOn = rules.Refuse("That part has changed meanwhile. Open it again with /mission edit.")

// find refuses a part that is no longer as it was when its control was drawn.
func find(c *bot.Call, p partAt) (place, kind, error) {
	at, err := open(c, p.Mission, p.Scene)
	if err != nil {
		return at, nil, err
	}
	at.person = p.Person
	kinds := append([]kind{head, scenes}, missionKinds...)
	if at.scene != nil {
		kinds = append([]kind{checkNeeds}, sceneKinds...)
	}
	if at.scene != nil && p.Person >= 0 && p.Person < len(at.scene.Cast) {
		kinds = append(kinds, topics)
	}
	found := slices.IndexFunc(kinds, func(k kind) bool { return k.about().word == p.Kind })
	if found < 0 {
		return at, nil, errMovedOn
	}
	k := kinds[found]
	if p.Index < newPart || p.Index >= len(k.names(at)) || k.stamp(at, p.Index) != p.Stamp {
		return at, nil, errMovedOn
	}
	return at, k, nil
}

var onOpenPart = bot.OnPress(looking, func(c *bot.Call, p partAt) (view.Answer, error) {
	at, k, err := find(c, p)
	if err != nil {
		return view.Answer{}, err
	}
	fields, err := k.fields(at, p.Index)
	if p.Index == newPart {
		return view.Ask(p, "Add "+k.about().article, fields...), err
	}
	return view.Ask(p, view.Joined(" ", []string{"Change the", p.Kind, k.names(at)[p.Index]}), fields...), err
})

var onSavePart = bot.OnSubmit(editing, func(c *bot.Call, p partAt) (view.Answer, error) {
	if p.Mission == "" {
		return create(c)
	}
	at, k, err := find(c, p)
	if err != nil {
		return view.Answer{}, err
	}
	oldName, oldScenes := at.mission.Name, scenes.names(at)
	if err := k.save(at, p.Index, c.Request); err != nil {
		return view.Answer{}, err
	}
	shown := keyOfShown(at, p)
	if p.Kind == scenes.is.word && p.Index != newPart {
		renameScene(c, at.mission, oldScenes[p.Index], at.mission.Scenes[p.Index].Name)
	}
	added := addMissingScenes(at.mission)
	if err := renameMission(c, oldName, at.mission.Name); err != nil {
		return view.Answer{}, err
	}
	return save(c, at.mission, shown, "Saved."+view.When(added != nil, " New, and still empty: "+view.EscapedList(added)+"."))
})

// keyOfShown is the scene whose page follows a part's form, or "" for the mission's.
func keyOfShown(at place, p partAt) library.Key {
	switch {
	case p.Kind != scenes.is.word:
		return p.Scene
	case p.Index == newPart:
		return library.KeyOf(at.mission.Scenes[len(at.mission.Scenes)-1].Name)
	}
	return library.KeyOf(at.mission.Scenes[p.Index].Name)
}

func create(c *bot.Call) (view.Answer, error) {
	written, err := head.sheet.read(c.Request, nil)
	if err != nil {
		return view.Answer{}, err
	}
	if err := checkFree(c, written.Name); err != nil {
		return view.Answer{}, err
	}
	m := &mission.Mission{Head: *written, Scenes: []mission.Scene{{Name: firstScene}}}
	return save(c, m, library.KeyOf(firstScene), view.Bold(m.Name)+" is saved in the library. This is its first scene.")
}

func save(c *bot.Call, m *mission.Mission, shown library.Key, news string, with ...*library.Record) (view.Answer, error) {
	if err := store.Save(c, m, with...); err != nil {
		return view.Answer{}, err
	}
	at, err := open(c, library.KeyOf(m.Name), shown)
	if err != nil {
		return view.Answer{}, err
	}
	return answerWith(c, at, 0, news)
}

func checkFree(c *bot.Call, name string) error {
	if other := c.Library().Get(mission.Shelf, library.KeyOf(name)); other != nil {
		return rules.Refuse("The library has the mission %s already. Pick another name, or edit that one.", other.Name)
	}
	return nil
}

// renameMission takes the old entry away, unless it is a sample.
func renameMission(c *bot.Call, from, to string) error {
	if rules.SameName(from, to) {
		return nil
	}
	if store.RunOf(c.Scope(), library.KeyOf(from)) != nil {
		return rules.Refuse("A mission keeps its name while it is under way or paused.")
	}
	if err := checkFree(c, to); err != nil {
		return err
	}
	c.Library().Remove(c.Library().Get(mission.Shelf, library.KeyOf(from)))
	return nil
}

func renameScene(c *bot.Call, m *mission.Mission, from, to string) {
	relink(m, from, to)
	store.RenameScene(c.Scope(), library.KeyOf(m.Name), from, to)
}

// relink has every way to one scene lead to another. With no other, it takes those ways away.
func relink(m *mission.Mission, from, to string) {
	relinked := func(names []string) (kept []string) {
		for _, name := range names {
			if rules.SameName(name, from) {
				name = to
			}
			if name != "" {
				kept = append(kept, name)
			}
		}
		return kept
	}
	for i := range m.Scenes {
		m.Scenes[i].Exits = relinked(m.Scenes[i].Exits)
	}
	for _, outcome := range m.Outcomes() {
		outcome.Reveal = relinked(outcome.Reveal)
		if rules.SameName(outcome.Go, from) {
			outcome.Go = to
		}
	}
}

// addMissingScenes lets a GM write a way to a scene before the scene.
func addMissingScenes(m *mission.Mission) (added []string) {
	var leads []string
	have := map[string]bool{}
	for i := range m.Scenes {
		have[rules.Fold(m.Scenes[i].Name)] = true
		leads = append(leads, m.Scenes[i].Leads()...)
	}
	for _, outcome := range mission.OutcomesOf(m.Triggers) {
		leads = append(leads, outcome.Leads()...)
	}
	for _, name := range leads {
		if !have[rules.Fold(name)] {
			have[rules.Fold(name)] = true
			m.Scenes, added = append(m.Scenes, mission.Scene{Name: name}), append(added, name)
		}
	}
	return added
}

var onRemovePart = bot.OnPress(editing, func(c *bot.Call, p removePart) (view.Answer, error) {
	at, k, err := find(c, partAt(p))
	if err != nil {
		return view.Answer{}, err
	}
	if p.Index == newPart || p.Kind == head.is.word {
		return view.Answer{}, errMovedOn
	}
	name := k.names(at)[p.Index]
	k.remove(at, p.Index)
	if p.Kind == scenes.is.word {
		relink(at.mission, name, "")
	}
	return save(c, at.mission, p.Scene, view.Joined(" ", []string{"Removed the", p.Kind, view.Escape(name)})+". /undo brings it back.")
})

var onMakeFirst = bot.OnPress(editing, func(c *bot.Call, p makeFirst) (view.Answer, error) {
	at, err := open(c, p.Mission, p.Scene)
	if err != nil {
		return view.Answer{}, err
	}
	if at.scene == nil {
		return view.Answer{}, errMovedOn
	}
	first := *at.scene
	others := slices.DeleteFunc(at.mission.Scenes, func(s mission.Scene) bool { return s.Name == first.Name })
	at.mission.Scenes = slices.Insert(others, 0, first)
	return save(c, at.mission, p.Scene, "The mission now starts here.")
})
