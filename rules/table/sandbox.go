package table

import (
	"reflect"
	"slices"

	"warpbot/rules"
)

// Sheet is a Character that can be told from none.
type Sheet interface {
	Character
	comparable
}

// Sandbox is a World that starts as another stands, and never changes it. It copies each thing when that is first asked for.
type Sandbox[C Sheet] struct {
	original   World[C]
	characters map[CharacterID]C // nil for one that is gone
	order      []CharacterID     // of those
	kept       map[string]any
}

// NewSandbox returns one in which nothing has been copied yet.
func NewSandbox[C Sheet](of World[C]) *Sandbox[C] {
	return &Sandbox[C]{original: of, characters: map[CharacterID]C{}, kept: map[string]any{}}
}

// NewID implements World.
func (s *Sandbox[C]) NewID() string { return s.original.NewID() }

// Load implements World.
func (s *Sandbox[C]) Load(id CharacterID) C {
	c, own := s.characters[id]
	if !own {
		c = CopyOf(s.original.Load(id))
		s.put(id, c)
	}
	return c
}

func (s *Sandbox[C]) put(id CharacterID, c C) {
	s.characters[id], s.order = c, rules.AppendNew(s.order, id)
}

// AddCharacter implements World.
func (s *Sandbox[C]) AddCharacter(c C) error {
	s.put(c.Profile().ID, c)
	return nil
}

// RemoveCharacter implements World.
func (s *Sandbox[C]) RemoveCharacter(id CharacterID) {
	var gone C
	s.put(id, gone)
}

// Named implements World.
func (s *Sandbox[C]) Named(name string) []CharacterID {
	return s.corrected(s.original.Named(name), func(c C) bool { return rules.SameName(c.Profile().Name, name) })
}

// Played implements World.
func (s *Sandbox[C]) Played() []CharacterID {
	return s.corrected(s.original.Played(), func(c C) bool { return !c.Profile().IsNPC() })
}

// corrected brings a list of the original's up to date with the copies.
func (s *Sandbox[C]) corrected(ids []CharacterID, belongs func(C) bool) []CharacterID {
	var gone C
	ids = slices.Clone(ids)
	for _, id := range s.order {
		if c := s.characters[id]; c != gone && belongs(c) {
			ids = rules.AppendNew(ids, id)
		} else {
			ids = slices.DeleteFunc(ids, func(other CharacterID) bool { return other == id })
		}
	}
	return ids
}

// Unchanging is a record that is only ever replaced whole, so a Sandbox shares it with its original.
type Unchanging interface{ Unchanging() }

// Kept implements World.
func (s *Sandbox[C]) Kept(kind string, of reflect.Type) any {
	value, own := s.kept[kind]
	if !own {
		value = s.original.Kept(kind, of)
		if _, shared := value.(Unchanging); !shared {
			value = CopyOf(value)
		}
		s.kept[kind] = value
	}
	return value
}

// Keep implements World.
func (s *Sandbox[C]) Keep(kind string, value any) { s.kept[kind] = value }
