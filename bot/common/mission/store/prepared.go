package store

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"

	"warpbot/bot"
	"warpbot/bot/shelves"
	"warpbot/rules"
	"warpbot/rules/document"
	"warpbot/rules/library"
	"warpbot/rules/mission"
)

// Library is the campaign's with its secret shelves, whoever the caller is.
func Library(c *bot.Call) *shelves.Library { return c.Rules().Shelves().Open(c.Scope(), true) }

// Prepared returns a copy of the library's mission, or nil. Its NPCs and scenes have their own names, however they were typed.
func Prepared(c *bot.Call, key library.Key) *mission.Mission {
	l := Library(c)
	m := library.Open[mission.Mission](l.Get(mission.Shelf, key))
	if m == nil {
		return nil
	}
	m.Respell(func(typed string) string {
		if npc := l.Get(c.Rules().PanelParts().NPCShelf, library.KeyOf(typed)); npc != nil {
			return npc.Name
		}
		return ""
	})
	return m
}

// OpenNames lists the missions that players may know of. It reads none of them.
func OpenNames(c *bot.Call) []string { return Library(c).Members(mission.Shelf, mission.OpenGroup) }

var lineNumber = regexp.MustCompile(`^Line \d+(, |: )`)

// Faults lists what an import of the mission would refuse, if these other entries came with it.
func Faults(c *bot.Call, m *mission.Mission, with ...*library.Record) ([]string, error) {
	l := Library(c)
	record, err := l.Record(mission.Shelf, *m)
	if err != nil {
		return nil, err
	}
	source := &library.Stack{Under: l}
	for _, other := range with {
		if err := source.Add(other); err != nil {
			return nil, err
		}
	}
	file, err := l.Write(document.JSON, []*library.Record{record}, source)
	if err != nil {
		return nil, err
	}
	_, err = l.Read(library.File{Name: "mission.json", Data: file}, library.Reader{Source: source, GM: true})
	refusal, refused := errors.AsType[*rules.Refusal](err)
	if !refused {
		return nil, err
	}
	faults := strings.Split(refusal.Spelled(bot.WithCommonRemedies(c.Rules().Profile().Remedies)), "\n")
	for i, fault := range faults {
		_, within, _ := strings.Cut(fault, "› ") // the mission's own name says nothing here
		faults[i] = lineNumber.ReplaceAllString(cmp.Or(within, fault), "")
	}
	return faults, nil
}

// Save puts a mission in the library, with the entries that it needs, and brings a run of it up to date.
// It refuses any fault that the mission of that name does not have already, so one that has lost its NPCs can be mended bit by bit.
func Save(c *bot.Call, m *mission.Mission, with ...*library.Record) error {
	return save(c, m, false, with)
}

func save(c *bot.Call, m *mission.Mission, spare bool, with []*library.Record) error {
	key := library.KeyOf(m.Name)
	faults, err := Faults(c, m, with...)
	if err != nil {
		return err
	}
	if old := Prepared(c, key); old != nil && faults != nil {
		known, err := Faults(c, old)
		if err != nil {
			return err
		}
		faults = slices.DeleteFunc(faults, func(fault string) bool { return slices.Contains(known, fault) })
	}
	if len(faults) > 0 {
		return rules.Refuse("%s", strings.Join(faults, "\n"))
	}
	l := Library(c)
	record, err := l.Record(mission.Shelf, *m)
	if err != nil {
		return err
	}
	record.Spare = spare
	replaced := l.Get(mission.Shelf, key)
	if _, err := l.Put(append(slices.Clone(with), record)...); err != nil {
		return err
	}
	if RunOf(c.Scope(), key) != nil {
		if err := (Copy{c.Scope(), key}).Take(Prepared(c, key)); err != nil {
			return err
		}
	}
	if replaced != nil {
		DropSpareFoes(c, []*library.Record{replaced}, record)
	}
	return nil
}

// PutScene saves a scene in place of the one of its name, or else as the last. It makes the mission if there is none.
func PutScene(c *bot.Call, missionName string, scene mission.Scene, with ...*library.Record) error {
	m := Prepared(c, library.KeyOf(missionName))
	if m == nil {
		m = &mission.Mission{Head: mission.Head{Name: rules.Tidy(missionName)}}
	}
	if old := m.Scene(scene.Name); old != nil {
		*old = scene
	} else {
		m.Scenes = append(m.Scenes, scene)
	}
	return Save(c, m, with...)
}

// Picture makes an entry of a JPEG file, to be saved with a mission.
func Picture(c *bot.Call, name, alt string, jpeg []byte) (*library.Record, error) {
	return Library(c).Record(mission.PictureShelf, mission.NewPicture(name, alt, jpeg))
}

// PictureFile returns a picture's JPEG and what it shows, or nil if the library has none of that name.
func PictureFile(c *bot.Call, name string) (jpeg []byte, alt string) {
	picture := library.Open[mission.Picture](Library(c).Get(mission.PictureShelf, library.KeyOf(name)))
	if picture == nil {
		return nil, ""
	}
	jpeg, err := picture.File()
	if err != nil { // only an edited export can have such a one
		return nil, ""
	}
	return jpeg, picture.Alt
}
