package staging

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/battlefield"
	"warpbot/rules/battlemap"
	"warpbot/rules/library"
	"warpbot/rules/mission"
	"warpbot/rules/trade"
)

// Words is the part of mission.Words that is the same in any game.
type Words struct {
	Source library.Source
	NPCs   library.Kind
	Style  battlemap.Style
	Wares  trade.Catalog
}

// NPC implements mission.Words.
func (w Words) NPC(name string) error {
	if w.Source.Get(w.NPCs, library.KeyOf(name)) != nil {
		return nil
	}
	if nearest := rules.Nearest(name, w.Source.Listed(w.NPCs)); nearest != "" {
		return rules.Refuse("The library has no NPC called “%s”. Did you mean %s?", name, nearest)
	}
	return rules.Refuse("The library has no NPC called “%s”. Add it there, or to the npcs of the mission's file.", name)
}

// MapKind implements mission.Words.
func (w Words) MapKind(typed string) error {
	_, err := w.Style.Templates.Find(typed)
	return err
}

// Map implements mission.Words. It leaves the template out.
func (w Words) Map(scene *mission.Scene) error {
	sketch := sketchOf(scene)
	cells, err := sketch.Map.Cells(w.Style.Shape)
	if err != nil {
		return err
	}
	if sketch.Map.Kind != "" {
		if err := battlefield.CheckSize(cells); err != nil {
			return err
		}
	}
	sketch.Map.Kind = ""
	_, err = Draw(w.Style, sketch)
	return err
}

// Generated implements mission.Words.
func (w Words) Generated(scene *mission.Scene) (zones []string, _ error) {
	drawing, err := Draw(w.Style, sketchOf(scene))
	if err != nil {
		return nil, err
	}
	for _, zone := range drawing.Layout.Zones {
		if zone.Name != "" {
			zones = append(zones, zone.Name)
		}
	}
	return zones, nil
}

// sketchOf copies a scene's place with only one area of each paint, since a mission can have hundreds.
func sketchOf(scene *mission.Scene) *mission.Scene {
	sketch := *scene.Map
	sketch.Paint = mission.Paint{}
	var used []string
	for _, area := range scene.Map.Paint.Areas() {
		if with := scene.Map.Paint[area]; !slices.Contains(used, with) {
			sketch.Paint[area] = with
			used = append(used, with)
		}
	}
	return &mission.Scene{Map: &sketch, Zones: scene.Zones}
}

// Item implements mission.Words.
func (w Words) Item(typed string) error { return trade.VetLoot(w.Wares, typed) }

// Stock implements mission.Words.
func (w Words) Stock(typed string) error { return trade.VetStock(w.Wares, typed) }

// Paint implements mission.Words.
func (w Words) Paint(typed string) error {
	_, err := Paints(w.Style.Tags).Find(typed)
	return err
}

// Tag implements mission.Words.
func (w Words) Tag(typed string) error {
	_, err := Tags(w.Style.Tags).Find(typed)
	return err
}

// UnknownMoment refuses a trigger's words that are neither any game's nor among these of the game's own.
func UnknownMoment(typed string, known []string) error {
	if nearest := rules.Nearest(typed, known); nearest != "" {
		return rules.Refuse("“%s” is no moment that a trigger can wait for. Did you mean %s?", typed, nearest)
	}
	return rules.Refuse("“%s” is no moment that a trigger can wait for. Write it as in round 2, won, Guard falls or Balcony entered.", typed)
}
