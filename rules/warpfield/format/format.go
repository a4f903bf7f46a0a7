// Package format is Warp Field's library as files and forms have it: its shelves, and the sheet.
package format

import (
	"reflect"
	"slices"

	"warpbot/rules/library"
	missions "warpbot/rules/mission/format"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/cues"
)

// Library is Warp Field's. A new sort of entry is one more shelf.
var Library = &library.Game{
	Name: "Warp Field", Codec: Codec, Foreign: foreign, Shelves: slices.Concat(ownShelves, missions.Shelves(cues.Words)),
}

var ownShelves = []*library.Shelf{
	plain(wf.StateShelf, library.Shelf{
		List: "states", Label: "States", Template: "passive, max-stacks, rounds, damage, damage-type, healing, text",
	},
		func(e *wf.Entry) **wf.HouseState { return &e.State }),
	plain(wf.BeingShelf, library.Shelf{List: "beings", Label: "Beings", Template: "hit-die, body, size, maximums, passive, text"},
		func(e *wf.Entry) **wf.Being { return &e.Being }),
	plain(wf.SchoolShelf, library.Shelf{
		List: "schools", Label: "Schools", Template: "bonus, flow, passive, text", Members: library.Kind(wf.AbilityShelf),
	},
		func(e *wf.Entry) **wf.School { return &e.School }),
	plain(wf.VirtueShelf, library.Shelf{List: "virtues", Label: "Virtues", Template: "passive, text"},
		func(e *wf.Entry) **wf.Trait { return &e.Trait }),
	plain(wf.FlawShelf, library.Shelf{List: "flaws", Label: "Flaws", Template: "passive, text"},
		func(e *wf.Entry) **wf.Trait { return &e.Trait }),
	shelf(wf.AbilityShelf, library.Shelf{List: "abilities", Label: "Abilities",
		Template: "school, category, attribute, ap, recharge, damage, damage-type, healing, states, resist, text"},
		func(a *ability) wf.Entry { return wf.Entry{Name: a.Name, Ability: &a.Ability} }, abilityOf),
	plain(wf.WeaponShelf, library.Shelf{List: "weapons", Label: "Weapons",
		Template: "type, damage, damage-type, properties, min-range, max-range, capacity, price, text"},
		func(e *wf.Entry) **wf.Weapon { return &e.Weapon }),
	plain(wf.ArmorShelf, library.Shelf{List: "armor", Label: "Armor", Also: []string{"armors", "armour"},
		Template: "class, toughness, properties, capacity, price, text"},
		func(e *wf.Entry) **wf.Armor { return &e.Armor }),
	shelf(wf.ItemShelf, library.Shelf{List: "items", Label: "Items", Template: "slots, price, consumable, healing, states, passive, text"},
		func(i *item) wf.Entry { return wf.Entry{Name: i.Name, Item: &i.Item} }, itemOf),
	shelf(wf.DiseaseShelf, library.Shelf{
		List: "diseases", Label: "Diseases", Template: "type, transmission, dr, triggers, other-triggers, stages, treatment, text",
	},
		func(d *disease) wf.Entry { return wf.Entry{Name: d.Name, Disease: &d.Disease} },
		func(e wf.Entry, _ library.Source) *disease { return &disease{*e.Disease} }),
	plain(wf.RecipeShelf, library.Shelf{List: "recipes", Label: "Recipes", Template: "dr, time, materials, makes, count, adds, text"},
		func(e *wf.Entry) **wf.Recipe { return &e.Recipe }),
	plain(wf.ImplantShelf, library.Shelf{List: "implants", Label: "Implants and mods", Also: []string{"mods", "prosthetics"},
		Template: "type, slot, dr, complication, time, passive, properties, range, damage-type, text"},
		func(e *wf.Entry) **wf.Implant { return &e.Implant }),
	shelf(wf.VehicleShelf, library.Shelf{
		List: "vehicles", Label: "Vehicles", Template: "hp, toughness, speed, efficiency, handling, terrain-class, capacity, text",
	},
		func(v *vehicle) wf.Entry { return wf.Entry{Name: v.Name, Design: &v.Design} },
		func(e wf.Entry, source library.Source) *vehicle { return &vehicle{designOf(e, source)} }),
	shelf(wf.MechShelf, library.Shelf{
		List: "mechs", Label: "Mechs", Template: "grade, mech-class, hp, toughness, speed, frame, handling, terrain-class, text",
	},
		func(m *mech) wf.Entry { return wf.Entry{Name: m.Name, Design: &m.Design} },
		func(e wf.Entry, source library.Source) *mech { return &mech{designOf(e, source)} }),
	shelf(wf.CharacterShelf, library.Shelf{List: "characters", Label: "Ready characters", Also: []string{"pc", "pcs"}, Sheets: true,
		Template: "being, school, str, agi, end, int, spd, cha, skills, proficiencies, weapons, armor, items, abilities, goals"},
		(*pcSheet).entry, pcSheetOf),
	shelf(wf.NPCShelf, library.Shelf{List: "npcs", Label: "NPCs", Sheets: true, Secret: true,
		Template: "tier, str, agi, end, int, spd, cha, max-hp, skills, proficiencies, weapons, armor, abilities, notes"},
		(*npcSheet).entry, npcSheetOf),
}

// shelf holds entries that are each a D in a file.
func shelf[D any](kind wf.Shelf, s library.Shelf, entry func(*D) wf.Entry, written func(wf.Entry, library.Source) *D) *library.Shelf {
	s.Kind = library.Kind(kind)
	return library.NewShelf(s, func(doc *D) wf.Entry {
		e := entry(doc)
		e.Shelf = kind
		return e
	}, written)
}

// plain holds entries that a file has just as they are stored, in one field of an Entry.
func plain[D any](kind wf.Shelf, s library.Shelf, field func(*wf.Entry) **D) *library.Shelf {
	return shelf(kind, s, func(doc *D) (e wf.Entry) {
		*field(&e), e.Name = doc, reflect.ValueOf(doc).Elem().FieldByName("Name").String()
		return e
	}, func(e wf.Entry, _ library.Source) *D { return *field(&e) })
}

// Shelved returns a copy of the entry whose name folds to the same, or nil.
func Shelved(source library.Source, shelf wf.Shelf, name string) *wf.Entry {
	return library.Open[wf.Entry](source.Get(library.Kind(shelf), library.KeyOf(name)))
}

// Record makes an entry ready to be stored.
func Record(e wf.Entry) (*library.Record, error) { return Library.Record(library.Kind(e.Shelf), e) }

var foreign = library.Foreign{
	Game: "WARPS", Fields: []string{"culture", "fort", "endr", "agl", "aspects", "cards", "cultures", "regions", "brk"},
}
