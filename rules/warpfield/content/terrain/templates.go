package terrain

import (
	"regexp"
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
)

// Template is one of the book's ready-made sets of tags.
type Template string

var templates = []struct {
	name Template
	tags []wf.EffectID
}{
	{"Forest / Jungle", []wf.EffectID{Difficult, Obscured, highCover, unstable}},
	{"Urban Streets", []wf.EffectID{lowCover, highCover, unstable, dangerZone}},
	{"Mountains / Cliffs", []wf.EffectID{unstable, Difficult, highCover, hazard}},
	{"Desert / Dunes", []wf.EffectID{Difficult, irritating, Obscured, hazard}},
	{"Arctic Wastes", []wf.EffectID{FrozenGround, freezing, Obscured, dangerZone}},
	{"Marshlands / Swamp", []wf.EffectID{Difficult, toxic, Obscured, unstable}},
	{"Volcanic Crags", []wf.EffectID{Burning, dangerZone, unstable, hazard}},
	{"Ruins / Ancient Tech", []wf.EffectID{unstable, Obscured, highCover, hazard}},
	{"Underground / Caves", []wf.EffectID{Difficult, unstable, Obscured, crushing}},
	{"Sky Platforms", []wf.EffectID{unstable, dangerZone, lowCover}},
}

// Glossary implements rules.Term.
func (Template) Glossary() *rules.Glossary {
	names := rules.NewGlossary[Template]("template")
	for _, t := range templates {
		names.Also(string(t.name))
	}
	return names
}

// Tags lists the template's; the empty Template has none.
func (t Template) Tags() []wf.EffectID {
	for _, template := range templates {
		if template.name == t {
			return slices.Clone(template.tags)
		}
	}
	return nil
}

var repeated = regexp.MustCompile(`^(.+?)\s*[x×*]?\s*(\d+)$`)

// ParseTags reads a list such as "Burning, Difficult Terrain ×2".
func ParseTags(book *wf.Book, typed string) (tags []wf.EffectID, err error) {
	for _, entry := range rules.List(typed) {
		stacks := 1
		if found := repeated.FindStringSubmatch(entry); found != nil {
			entry = found[1]
			stacks, err = rules.Number(entry, found[2], 1, wf.MaxTagStacks)
			if err != nil {
				return nil, err
			}
		}
		name, err := book.Names(wf.TerrainKind).Find(entry)
		if err != nil {
			return nil, err
		}
		tags = append(tags, slices.Repeat([]wf.EffectID{wf.TerrainKind.ID(name)}, stacks)...)
	}
	return tags, nil
}
