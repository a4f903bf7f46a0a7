// Package format is the WARPS library as files and forms have it: its shelves, and the sheet.
package format

import (
	"slices"

	"warpbot/rules/document"
	"warpbot/rules/library"
	missions "warpbot/rules/mission/format"
	"warpbot/rules/warps"
	"warpbot/rules/warps/cardtext"
	"warpbot/rules/warps/catalog"
	"warpbot/rules/warps/compendium"
	"warpbot/rules/warps/content"
	"warpbot/rules/warps/cues"
	"warpbot/rules/warps/regions"
	"warpbot/rules/warps/terms"
)

// Library is that of WARPS. A new sort of entry is one more shelf.
var Library = &library.Game{Name: "WARPS", Codec: Codec, Foreign: foreign, Shelves: slices.Concat(ownShelves, missions.Shelves(cues.Words))}

var ownShelves = []*library.Shelf{
	plain(catalog.CultureShelf, library.Shelf{List: "cultures", Label: "Cultures", Also: []string{"species"},
		Template: "stat points, cp, start, maximums, capacity, pace, mods, backgrounds, text"}),
	plain(catalog.CardShelf, library.Shelf{List: "cards", Label: "Ability Cards", HasKindField: true,
		Also:     append(warps.Class.Glossary().Words(), "ability", "abilities"),
		Template: "kind, type, after, requires, tallies, study, resource, mods, stats, text"}),
	plain(catalog.AspectShelf, library.Shelf{List: "aspects", Label: "Aspects", HasKindField: true, Also: warps.Edge.Glossary().Words(),
		Template: "kind, cp, needs, mods, stats, text"}),
	plain(catalog.ItemShelf, library.Shelf{List: "items", Label: "Items", Also: []string{"weapon", "weapons", "armor", "gear"},
		Template: "e, price, type, hit, damage, damage types, covers, dr, absorb, dmg, brk, text"}),
	library.NewShelf(library.Shelf{Kind: catalog.CharacterShelf.Kind(), List: "characters", Label: "Ready characters",
		Also:   []string{"pc", "pcs"},
		Sheets: true, Template: "culture, background, stats, aspects, cards, gear, gold, description"}, (*pcSheet).entry, pcSheetOf),
	library.NewShelf(library.Shelf{Kind: catalog.NPCShelf.Kind(), List: "npcs", Label: "NPCs", Sheets: true, Secret: true,
		Template: "difficulty, culture, stats, cards, gear, tactics, reward"}, (*npcSheet).entry, npcSheetOf),
	plain(regions.RegionShelf, library.Shelf{List: "regions", Label: "Regions", Secret: true,
		Template: "type, subtype, fatigue, temperature, forage, barren, standard, plentiful, weather, obstacles, aid, encounters, incidents"}),
}

var foreign = library.Foreign{
	Game: "Warp Field", Fields: []string{"being", "school", "agi", "end", "spd", "skills", "proficiencies", "beings", "schools"},
}

// plain holds entries that a file has just as they are stored.
func plain[T library.Entry](of catalog.Shelf[T], s library.Shelf) *library.Shelf {
	s.Kind = of.Kind()
	return library.NewShelf(s, func(doc *T) T { return *doc }, func(entry T, _ library.Source) *T { return &entry })
}

// Phrases teaches a Codec the game's notation.
var Phrases = append([]document.Option{
	document.Phrase(terms.ParseCheck), document.Phrase(terms.ParseModifier), document.Phrase(terms.ParseEffect),
	document.Phrase(terms.ParseFifths), document.Phrase(content.Book.ParseInfliction),
	document.Phrase(warps.ParseDifficulty), document.Phrase(terms.ParseLasts),
	document.PhraseAs(content.ParseState, func(s warps.State) string { return string(s) }),
}, cardtext.Options(content.Book)...)

// mostFaults is how many of a file's faults one refusal names.
const mostFaults = 5

// Codec reads and writes the entries and their parts.
func Codec(reader library.Reader) *document.Codec {
	r := reading{reader}
	return document.New(slices.Concat([]document.Option{
		document.FaultsUpTo(mostFaults), document.Check(compendium.SettleCulture),
		document.Check(func(a *warps.Aspect) error { return checkName(a.Name) }), document.Check(checkItem),
		document.Check(func(r *regions.Region) error { return checkName(r.Name) }), document.Check(r.drawPC), document.Check(r.drawNPC),
		document.Reference(r.findCulture), document.Reference(r.findAspect), document.Reference(r.findCard), document.Reference(r.findGear),
		document.Reference(func(*background) error { return nil }),         // its sheet finds it, in its Culture
		document.Reference(func(*regions.Settlement) error { return nil }), // a name is enough
	}, Phrases)...)
}

func checkName(name string) error {
	_, err := warps.CleanName(name)
	return err
}

// checkItem gives a weapon what a typed one starts with.
func checkItem(i *warps.Item) error {
	if i.IsWeapon() {
		if i.Delivery == "" {
			i.Delivery = terms.Strike
		}
		if i.Hit == nil {
			i.Hit = warps.NewWeapon(i.Name, i.Delivery, nil, nil).Hit
		}
	}
	return checkName(i.Name)
}

// Record makes an entry ready to be stored.
func Record[T library.Entry](shelf catalog.Shelf[T], entry T) (*library.Record, error) {
	return Library.Record(shelf.Kind(), entry)
}
