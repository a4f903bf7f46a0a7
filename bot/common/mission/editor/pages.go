package editor

import (
	"cmp"
	"slices"
	"strings"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/common/mission/controls"
	"warpbot/bot/common/mission/seam"
	"warpbot/bot/common/mission/store"
	"warpbot/bot/common/mission/wording"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/library"
	"warpbot/rules/mission/format"
	"warpbot/rules/mission/run"
)

// The room on a page for the start of a long text, and for all that it says.
const (
	gistRoom = 300
	pageRoom = 3000
)

func drawPage(c *bot.Call, at place, from int) (chat.Message, error) {
	if at.scene == nil {
		return missionPage(at, from), nil
	}
	stage, err := seam.Of(c)
	if err != nil {
		return chat.Message{}, err
	}
	page := scenePage(at, from, stage.Describe)
	if r := store.Running(c.Scope()); r != nil && r.Mission == at.keys().Mission {
		page.Card.Beside = new(view.Button("Desk", controls.ShowScene{InPlace: true}))
	}
	return page, nil
}

func missionPage(at place, from int) chat.Message {
	const mostWarnings = 3
	m, key := at.mission, at.keys().Mission
	lines := []string{view.Gist(m.Brief, gistRoom), wording.Goal(&m.Head), view.Labelled("📝", view.Gist(m.Notes, gistRoom))}
	warnings := format.Warnings(m)
	for _, warning := range warnings[:min(len(warnings), mostWarnings)] {
		lines = append(lines, "⚠️ "+view.Escape(warning))
	}
	lines = append(lines, "**Scenes** "+view.Gist(strings.Join(scenes.names(at), ", "), 2*gistRoom))
	var entries []chat.Choice
	for _, scene := range m.Scenes {
		entries = append(entries, view.AsEntry(view.Button(scene.Name, turn{Mission: key, Scene: library.KeyOf(scene.Name)}),
			rules.Tidy(scene.Text)))
	}
	menus := menusOf(at, missionKinds)
	tools := slices.Concat(menus.add, []chat.Button{view.Button("Get it as a file", export{key}), view.Button("All missions", controls.List{})})
	return chat.Message{
		Card: &chat.Card{Title: "✏️ " + view.Escape(m.Name), Body: view.Stacked(lines...), Colour: view.PlainColour},
		Rows: slices.Concat(
			at.menu("Open a scene", entries, from),
			view.Rows(
				view.Button("Brief", at.control(head, 0)), view.Button("Add a scene", at.control(scenes, newPart)),
				view.Styled(chat.Primary, view.Button("Start", controls.Start{Mission: key})),
			),
			at.menu("Change a part", view.AsEntries(menus.change...), from),
			at.menu("Add, remove or export", view.AsEntries(append(tools, menus.remove...)...), from),
		),
	}
}

func scenePage(at place, from int, describe func(string, int) string) chat.Message {
	scene, keys := at.scene, at.keys()
	untouched := func(run.Part) run.Status { return run.Untouched }
	texts := view.Stacked(
		view.Gist(scene.Text, gistRoom), view.Labelled("❓", view.Escape(scene.Question)),
		view.Labelled("📝", view.Gist(scene.Notes, gistRoom)), view.Labelled("🖼️", view.Escape(scene.Picture)),
	)
	body := view.FitLines(view.FullestWithin(pageRoom,
		wording.Blocks(texts, wording.Scene(scene, describe, untouched, true)),
		wording.Blocks(texts, wording.Scene(scene, describe, untouched, false)),
	), pageRoom)
	itself := place{mission: at.mission}.control(scenes, slices.Index(scenes.names(at), scene.Name))
	menus := menusOf(at, sceneKinds)
	for i, check := range scene.Checks {
		menus.change = append(menus.change, view.Button("Change the needs of "+check.Name, at.control(checkNeeds, i)))
	}
	for i, person := range scene.Cast {
		at.person = i
		menus.include(at, topics, " for "+person.Called())
	}
	menus.add = append(menus.add, view.Button("Add a picture", addPicture(keys)))
	if itself.Index > 0 {
		menus.change = append(menus.change, view.Button("Start the mission here", makeFirst(keys)))
	}
	if len(at.mission.Scenes) > 1 {
		menus.remove = append(menus.remove, view.Button("Remove this scene", removePart(itself)))
	}
	return chat.Message{
		Card: &chat.Card{
			Title: "✏️ " + view.Escape(scene.Name), Body: cmp.Or(body, "Nothing yet. Begin with its text and exits."),
			Footer: at.mission.Name, Colour: view.PlainColour,
		},
		Rows: slices.Concat(
			view.Rows(view.Styled(chat.Primary, view.Button("Text and exits", itself)), view.Button("All scenes", turn{Mission: keys.Mission})),
			at.menu("Add", view.AsEntries(menus.add...), 0), at.menu("Change", view.AsEntries(menus.change...), from),
			at.menu("Remove", view.AsEntries(menus.remove...), from), at.menu("On to", onward(at), from),
		),
	}
}

// onward opens the scenes that this one leads to, which is the order in which a GM writes them.
func onward(at place) []chat.Choice {
	var buttons []chat.Button
	for _, name := range at.scene.Leads() {
		if next := at.mission.Scene(name); next != nil {
			view.Once(&buttons, view.Button("Open "+next.Name, turn{Mission: at.keys().Mission, Scene: library.KeyOf(next.Name)}))
		}
	}
	return view.AsEntries(buttons...)
}

func (at place) menu(placeholder string, entries []chat.Choice, from int) []chat.Row {
	keys := at.keys()
	page := wording.Page(entries, from, func(from int) chat.Control { return turn{keys.Mission, keys.Scene, from} })
	return view.MenuOfButtons(placeholder, page)
}

func (at place) control(k kind, index int) partAt {
	keys := at.keys()
	return partAt{keys.Mission, keys.Scene, k.about().word, at.person, index, k.stamp(at, index)}
}

// menus is what can be done to the parts of a place.
type menus struct{ add, change, remove []chat.Button }

func menusOf(at place, kinds []kind) *menus {
	all := &menus{}
	for _, k := range kinds {
		all.include(at, k, "")
	}
	return all
}

func (m *menus) include(at place, k kind, whose string) {
	names := k.names(at)
	if names == nil || !k.about().single {
		m.add = append(m.add, view.Button("Add "+k.about().article+whose, at.control(k, newPart)))
	}
	for i, name := range names {
		called := view.Joined(" ", []string{"the", k.about().word, name})
		m.change = append(m.change, view.Button("Change "+called, at.control(k, i)))
		m.remove = append(m.remove, view.Button("Remove "+called, removePart(at.control(k, i))))
	}
}
