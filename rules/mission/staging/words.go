package staging

import (
	"warpbot/rules"
	"warpbot/rules/battlemap"
	"warpbot/rules/library"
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
	return rules.Refuse("The library has no NPC called “%s”. Add it to this file's npcs.", name)
}

// MapKind implements mission.Words.
func (w Words) MapKind(typed string) error {
	_, err := w.Style.Templates.Find(typed)
	return err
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
