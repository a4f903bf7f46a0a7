package foresight

import (
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
)

// Sandbox is a World that starts as another stands, and never changes it. It
// copies each thing when that is first asked for.
func Sandbox(of wf.World) wf.World {
	return &sandbox{Sandbox: table.NewSandbox[*wf.Character](of), original: original{of}}
}

// original is embedded a level down, so that it has only what the table's Sandbox lacks: the library, and what is not copied yet.
type original struct{ wf.World }

type sandbox struct {
	*table.Sandbox[*wf.Character]
	original

	party     copied[wf.Party]
	clock     copied[wf.Clock]
	encounter copied[*wf.Encounter]
	terrain   copied[*wf.Terrain]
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

func (s *sandbox) Party() wf.Party              { return s.party.get(s.World.Party) }
func (s *sandbox) SetParty(p wf.Party)          { s.party.set(p) }
func (s *sandbox) Clock() wf.Clock              { return s.clock.get(s.World.Clock) }
func (s *sandbox) SetClock(c wf.Clock)          { s.clock.set(c) }
func (s *sandbox) Encounter() *wf.Encounter     { return s.encounter.get(s.World.Encounter) }
func (s *sandbox) SetEncounter(e *wf.Encounter) { s.encounter.set(e) }
func (s *sandbox) Terrain() *wf.Terrain         { return s.terrain.get(s.World.Terrain) }
func (s *sandbox) SetTerrain(t *wf.Terrain)     { s.terrain.set(t) }
