package format

import (
	"slices"
	"strings"

	"warpbot/rules"
	"warpbot/rules/document"
	"warpbot/rules/library"
	"warpbot/rules/mission"
)

// vet finds a mission's faults, up to MostFaults: whatever it names that neither it, the game nor the library has.
// The mission may have been read only in part.
func vet(m *mission.Mission, words mission.Words, reader library.Reader) *vetting {
	v := &vetting{mission: m, words: words, source: reader.Source, unread: names{}}
	v.unread.add(reader.Unread...)
	v.index()
	v.head()
	seen := names{}
	for i := range m.Scenes {
		at := document.Path{}.Item("scenes", i)
		v.note(at.To("name"), seen.addNew("scene", m.Scenes[i].Name))
		v.scene(at, &m.Scenes[i])
	}
	return v
}

// vetting is one mission being looked over.
type vetting struct {
	mission  *mission.Mission
	words    mission.Words
	source   library.Source
	unread   names // the file's entries that have faults of their own
	faults   []document.Fault
	settings []*setting

	scenes, marks, people names
	clues                 []string // folded
	pictures              names    // that have been found, since finding one reads it
}

func (v *vetting) full() bool { return len(v.faults) >= MostFaults }

// note does nothing with a nil error.
func (v *vetting) note(at document.Path, err error) {
	if err != nil && !v.full() {
		v.faults = append(v.faults, document.Fault{At: at, Err: err})
	}
}

// ask has a text checked, if it is given.
func (v *vetting) ask(at document.Path, typed string, check func(string) error) {
	if typed != "" && !v.full() {
		v.note(at, check(typed))
	}
}

// orUnread has a check pass what names a faulty entry of the file, so that one fault is not told twice.
func (v *vetting) orUnread(check func(string) error) func(string) error {
	return func(typed string) error {
		if slices.ContainsFunc(namesOfGoods([]string{typed}), v.unread.has) {
			return nil
		}
		return check(typed)
	}
}

func (v *vetting) askEach(at document.Path, field string, list []string, check func(string) error) {
	for i, typed := range list {
		v.ask(at.Item(field, i), typed, check)
	}
}

func (v *vetting) index() {
	v.scenes, v.marks, v.people, v.pictures = names{}, names{}, names{}, names{}
	for _, scene := range v.mission.Scenes {
		v.scenes.add(scene.Name)
		for _, person := range scene.Cast {
			if person.NPC != "" {
				v.people.add(person.Called())
			}
		}
	}
	for _, outcome := range v.mission.Outcomes() {
		v.marks.add(outcome.Marks...)
		if outcome.Clue != "" {
			v.clues = append(v.clues, rules.Fold(outcome.Clue))
		}
	}
}

func (v *vetting) head() {
	m, at := v.mission, document.Path{}
	v.ask(at.To("name"), m.Name, checkName)
	if len(m.Scenes) == 0 {
		v.note(at, rules.Refuse("A mission needs a scene. Give it a list called scenes, each with a name."))
	}
	if m.Field != nil {
		v.note(at.To("field"), v.words.Field(m.Field))
	}
	seen := names{}
	for i, countdown := range m.Countdowns {
		v.note(at.Item("countdowns", i), seen.addNew("countdown", countdown.Name))
		v.ask(at.Item("countdowns", i).To("every"), countdown.Every, checkEvery)
	}
	v.triggers(at, m.Triggers, v.anywhere())
}

func checkEvery(typed string) error {
	if rules.SameName(typed, mission.EveryScene) || rules.SameName(typed, mission.EveryRound) {
		return nil
	}
	if _, err := mission.ParseTime(typed); err != nil {
		return rules.Refuse("This takes %s, %s, or a length of time such as 10 minutes.", mission.EveryScene, mission.EveryRound)
	}
	return nil
}

func (v *vetting) knowsScene(name string) error { return v.scenes.find("scene", name) }

func (v *vetting) knowsMark(name string) error {
	if !v.marks.has(name) {
		return rules.Refuse("No outcome makes the mark “%s”.%s", name, v.marks.hint(name))
	}
	return nil
}

func (v *vetting) knowsClue(words string) error {
	key := rules.Fold(words)
	if key == "" || !slices.ContainsFunc(v.clues, func(clue string) bool { return strings.Contains(clue, key) }) {
		return rules.Refuse("No clue of this mission has the words “%s”.", words)
	}
	return nil
}

func (v *vetting) knowsCountdown(name string) error {
	countdowns := names{}
	for _, countdown := range v.mission.Countdowns {
		countdowns.add(countdown.Name)
	}
	return countdowns.find("countdown", name)
}

// knowsPerson takes one of any scene's cast who has a sheet, or an NPC of the library.
func (v *vetting) knowsPerson(name string) error {
	if v.people.has(name) {
		return nil
	}
	return v.orUnread(v.words.NPC)(name)
}

func (v *vetting) knowsPicture(name string) error {
	if v.pictures.has(name) || v.unread.has(name) || v.source.Get(mission.PictureShelf, library.KeyOf(name)) != nil {
		v.pictures.add(name)
		return nil
	}
	shelved := names{}
	shelved.add(v.source.Listed(mission.PictureShelf)...)
	return shelved.find("picture", name)
}
