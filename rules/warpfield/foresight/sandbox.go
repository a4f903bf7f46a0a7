package foresight

import (
	"reflect"
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
)

// Sandbox is a World that starts as another stands, and never changes it. It
// copies each thing when that is first asked for.
func Sandbox(of wf.World) wf.World {
	return &sandbox{World: of, characters: map[table.CharacterID]*wf.Character{}, kept: map[string]any{}}
}

type sandbox struct {
	wf.World // for the library, new ids, and what has not been copied yet

	characters map[table.CharacterID]*wf.Character // nil for one that is gone
	order      []table.CharacterID                 // of those
	kept       map[string]any
	party      copied[wf.Party]
	clock      copied[wf.Clock]
	encounter  copied[*wf.Encounter]
	terrain    copied[*wf.Terrain]
}

type copied[T any] struct {
	value T
	own   bool
}

func (c *copied[T]) get(original func() T) T {
	if !c.own {
		c.value = table.CopyOf(original())
		c.own = true
	}
	return c.value
}

func (c *copied[T]) set(value T) { c.value, c.own = value, true }

func (s *sandbox) Load(id table.CharacterID) *wf.Character {
	c, own := s.characters[id]
	if !own {
		c = table.CopyOf(s.World.Load(id))
		s.put(id, c)
	}
	return c
}

func (s *sandbox) put(id table.CharacterID, c *wf.Character) {
	s.characters[id], s.order = c, rules.AppendNew(s.order, id)
}

func (s *sandbox) AddCharacter(c *wf.Character) error {
	s.put(c.ID, c)
	return nil
}

func (s *sandbox) RemoveCharacter(id table.CharacterID) { s.put(id, nil) }

func (s *sandbox) Named(name string) []table.CharacterID {
	return s.corrected(s.World.Named(name), func(c *wf.Character) bool { return rules.SameName(c.Name, name) })
}

func (s *sandbox) Played() []table.CharacterID {
	return s.corrected(s.World.Played(), func(c *wf.Character) bool { return !c.IsNPC() })
}

// corrected brings a list of the original's up to date with the copies.
func (s *sandbox) corrected(ids []table.CharacterID, belongs func(*wf.Character) bool) []table.CharacterID {
	ids = slices.Clone(ids)
	for _, id := range s.order {
		if c := s.characters[id]; c != nil && belongs(c) {
			ids = rules.AppendNew(ids, id)
		} else {
			ids = slices.DeleteFunc(ids, func(other table.CharacterID) bool { return other == id })
		}
	}
	return ids
}

func (s *sandbox) Party() wf.Party              { return s.party.get(s.World.Party) }
func (s *sandbox) SetParty(p wf.Party)          { s.party.set(p) }
func (s *sandbox) Clock() wf.Clock              { return s.clock.get(s.World.Clock) }
func (s *sandbox) SetClock(c wf.Clock)          { s.clock.set(c) }
func (s *sandbox) Encounter() *wf.Encounter     { return s.encounter.get(s.World.Encounter) }
func (s *sandbox) SetEncounter(e *wf.Encounter) { s.encounter.set(e) }
func (s *sandbox) Terrain() *wf.Terrain         { return s.terrain.get(s.World.Terrain) }
func (s *sandbox) SetTerrain(t *wf.Terrain)     { s.terrain.set(t) }

func (s *sandbox) Kept(kind string, of reflect.Type) any {
	value, own := s.kept[kind]
	if !own {
		value = table.CopyOf(s.World.Kept(kind, of))
		s.kept[kind] = value
	}
	return value
}

func (s *sandbox) Keep(kind string, value any) { s.kept[kind] = value }
