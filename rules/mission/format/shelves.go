// Package format is missions as a library has them: their shelves, and what is wrong or odd in one.
package format

import (
	"bytes"
	"image/jpeg"
	"regexp"
	"slices"

	"warpbot/rules"
	"warpbot/rules/document"
	"warpbot/rules/library"
	"warpbot/rules/mission"
)

// MostFaults is how many of a file's faults one refusal names.
const MostFaults = 25

// Shelves returns those that a game adds to the end of its library, given how it knows its own words.
func Shelves(words func(library.Reader) mission.Words) []*library.Shelf {
	pictures := library.Shelf{
		Kind: mission.PictureShelf, List: "pictures", Label: "Pictures", Secret: true, Template: "alt, jpeg",
		Reading: func(library.Reader) *document.Codec {
			return document.New(document.FaultsUpTo(MostFaults), document.Check(checkPicture))
		},
	}
	missions := library.Shelf{
		Kind: mission.Shelf, List: "missions", Label: "Missions", Secret: true, Template: "brief, goal, notes, scenes",
		Most: mission.MaxMissions, MostFaults: MostFaults,
		Reading: func(reader library.Reader) *document.Codec {
			budget := mostCells
			review := func(m *missionDoc, whole bool) []document.Fault {
				if !whole && len(m.Scenes) == 0 { // all that it says of them would look wrong
					return nil
				}
				v := vet(&m.Mission, words(reader), reader)
				if whole && v.faults == nil && reader.Warn != nil {
					for _, warning := range slices.Concat(Warnings(&m.Mission), v.templateWarnings(&budget)) {
						reader.Warn(m.Name + ": " + warning)
					}
				}
				return v.faults
			}
			return document.New(document.FaultsUpTo(MostFaults), document.Review(review))
		},
		Names: func(e library.Entry) []string { return namesIn(new(e.(mission.Mission))) },
	}
	return []*library.Shelf{
		library.NewShelf(pictures, func(doc *pictureDoc) mission.Picture { return doc.Picture },
			func(p mission.Picture, _ library.Source) *pictureDoc { return &pictureDoc{p} }),
		library.NewShelf(missions, func(doc *missionDoc) mission.Mission { return doc.Mission },
			func(m mission.Mission, _ library.Source) *missionDoc { return &missionDoc{m} }),
	}
}

type missionDoc struct{ mission.Mission }

// Brief has the scenes by name alone.
func (m *missionDoc) Brief() any {
	brief := struct {
		Brief  string   `doc:"brief,lines"`
		Goal   string   `doc:"goal"`
		Notes  string   `doc:"notes,lines"`
		Credit string   `doc:"credit"`
		Scenes []string `doc:"scenes"`
	}{Brief: m.Mission.Brief, Goal: m.Goal, Notes: m.Notes, Credit: m.Credit}
	for _, scene := range m.Scenes {
		brief.Scenes = append(brief.Scenes, scene.Name)
	}
	return brief
}

type pictureDoc struct{ mission.Picture }

// Brief leaves the file out.
func (p *pictureDoc) Brief() any {
	file, _ := p.File() // one that can't be read weighs nothing
	return struct {
		Alt       string `doc:"alt"`
		Kilobytes int    `doc:"kilobytes"`
	}{p.Alt, len(file) / 1000}
}

func checkPicture(p *mission.Picture) error {
	const mostPixels = 7_000_000
	if err := checkName(p.Name); err != nil {
		return err
	}
	file, err := p.File()
	if err != nil {
		return rules.Refuse("Its jpeg is not base64.")
	}
	size, err := jpeg.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return rules.Refuse("Its jpeg is no JPEG file.")
	}
	if len(file) > mission.MaxPictureBytes || int64(size.Width)*int64(size.Height) > mostPixels {
		return rules.Refuse("A picture has %d bytes and %d pixels at most. Scale it down.", mission.MaxPictureBytes, mostPixels)
	}
	return nil
}

func checkName(name string) error {
	if rules.Fold(name) == "" {
		return rules.Refuse("A name needs a letter or a digit.")
	}
	return nil
}

// namesIn lists what a mission takes from the rest of the library.
func namesIn(m *mission.Mission) (names []string) {
	for i := range m.Scenes {
		names = append(names, namesInScene(&m.Scenes[i])...)
	}
	for _, o := range m.Outcomes() {
		names = slices.Concat(names, namesOfFoes(o.Fight), namesInLoot(o.Loot), namesOfGoods([]string{o.State}))
		if o.Handout != nil {
			names = append(names, o.Handout.Picture)
		}
		for _, standing := range o.Standing {
			names = append(names, standing.NPC)
		}
	}
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return name == "" })
}

func namesInScene(s *mission.Scene) []string {
	names := slices.Concat([]string{s.Picture}, namesOfFoes(s.Foes()), namesInLoot(s.Loot))
	if s.Map != nil {
		names = append(names, s.Map.Picture)
	}
	for _, person := range s.Cast {
		names = append(names, person.NPC)
	}
	if s.Shop != nil {
		names = slices.Concat(names, []string{s.Shop.NPC}, namesOfGoods(s.Shop.Stock))
	}
	return names
}

func namesOfFoes(foes []mission.Foe) (names []string) {
	for _, foe := range foes {
		names = append(names, foe.NPC)
	}
	return names
}

func namesInLoot(loot *mission.Loot) []string {
	if loot == nil {
		return nil
	}
	return namesOfGoods(loot.Items)
}

var priceOrDuration = regexp.MustCompile(`(?i) for [\d,]+( \pL+)?$`)

// namesOfGoods has each as it is typed, and without its count and price. It serves for a state's stacks and duration too.
func namesOfGoods(entries []string) (names []string) {
	for _, entry := range entries {
		name, _ := rules.CutCount(priceOrDuration.ReplaceAllString(entry, ""))
		names = append(names, entry, name)
	}
	return names
}
