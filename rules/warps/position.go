package warps

import (
	"slices"

	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/table"
	"warpbot/rules/walks"
	"warpbot/rules/warps/terms"
	"warpbot/rules/warps/terrain"
)

// OnMap is how a rule goes for one who is on a map. The zero value is a rule to which a map makes no difference.
type OnMap struct {
	Does     string
	Reminder string // all that is still left to the table, in place of the usual Reminder
}

// Ground is the campaign's map, or nil.
func (g *Game) Ground() *battlemap.Ground { return battlemap.GroundOf(g, g.PresenceOf) }

// PresenceOf is a battlemap.Describer. Anyone can share a Space.
func (g *Game) PresenceOf(id table.CharacterID) (battlemap.Presence, bool) {
	c := g.Load(id)
	if c == nil {
		return battlemap.Presence{}, false
	}
	return battlemap.Presence{
		Name: c.Name, Side: c.Side(), Size: c.Culture.Footprint, Played: !c.IsNPC(), Hiding: !g.InSight(c), Down: g.Has(c, Helpless),
		Shares: true,
	}, true
}

// Spot is where a character is, as high as they have climbed. It reports false for one who is not on a map.
func (g *Game) Spot(c *Character) (battlemap.Occupant, bool) {
	spot, placed := g.Ground().Find(c.ID)
	if g.supposed.Who == c.ID {
		spot.At = g.supposed.At
	}
	spot.Aloft += c.Combat.Climbed
	return spot, placed
}

// IsOnMap reports whether the character has a position.
func (g *Game) IsOnMap(c *Character) bool {
	pieces := battlemap.PiecesRecord.In(g)
	if pieces == nil {
		return false
	}
	piece, layout := pieces.Of(c.ID), battlemap.LayoutRecord.In(g)
	return piece != nil && layout != nil && layout.Has(piece.At)
}

// Supposing is a copy of the Game in which a character stands elsewhere. It is only for asking what is allowed.
func (g *Game) Supposing(c *Character, at grid.Cell) *Game {
	asked := *g
	asked.supposed = battlemap.Piece{Who: c.ID, At: at}
	return &asked
}

// WithDistance is a copy of the Game in which every target is so many Spaces off. It is only for asking what is allowed.
func (g *Game) WithDistance(spaces int) *Game {
	asked := *g
	asked.Distance = &spaces
	return &asked
}

// IsWatched reports whether the players see where a character is. One who is not on a map has only to be InSight.
func (g *Game) IsWatched(c *Character) bool {
	spot, placed := g.Spot(c)
	if !placed {
		return g.InSight(c)
	}
	return len(g.Ground().KnownTo(table.PartySide, []battlemap.Occupant{spot})) > 0
}

// AsSeen keeps from the table what is done to one whom it does not see, down to the dice of whoever does it.
func (g *Game) AsSeen(c *Character, do func() error) error {
	if g.IsWatched(c) {
		return do()
	}
	return g.Discreetly(do)
}

// IsOnMap reports whether the character has a position.
func (v View) IsOnMap() bool { return v.g.IsOnMap(v.c) }

// Terrain is what the character stands on, as far as it bears on them. It is the zero Terrain with no map.
func (v View) Terrain() terrain.Terrain { return v.Gait().Over(v.underfoot()) }

func (v View) underfoot() terrain.Terrain {
	if !v.IsOnMap() {
		return terrain.Terrain{}
	}
	spot, _ := v.g.Spot(v.c)
	return terrain.TerrainAt(v.g.Ground().Layout(), spot.Body())
}

// DoorsBeside lists those that a character on a map has to hand, from the nearest.
func (v View) DoorsBeside() []walks.Door {
	spot, placed := v.g.Spot(v.c)
	if !placed {
		return nil
	}
	return walks.DoorsBeside(v.g.Ground(), spot.Body())
}

// SharesSpaceWithAlly counts only one who is up, and whom the table knows of.
func (v View) SharesSpaceWithAlly() bool {
	if !v.IsOnMap() {
		return false
	}
	ground := v.g.Ground()
	here := ground.Pieces.Of(v.c.ID)
	return slices.ContainsFunc(ground.Pieces.Placed, func(piece battlemap.Piece) bool {
		if piece.At != here.At || piece.Aloft != here.Aloft || piece.Who == v.c.ID {
			return false
		}
		other, present := ground.Find(piece.Who)
		return present && other.Side == v.c.Side() && !other.Down && !other.Hiding
	})
}

// Force is how a Push or a Pull comes about, where that is not simply from whoever deals it.
type Force struct {
	From      *grid.Cell  // the middle of a Blast
	Collision terms.Check // its own damage for that
}

// Gait has a Fly, Float or Surface Pace count unless they are down or held, and a Swim Pace while they are awake.
func (v View) Gait() terrain.Gait {
	species := &v.c.Culture.Species
	isUp := func() bool { return !v.Has(Lifeless | Helpless | Immobile | Posture) }
	return terrain.Gait{
		Flies:  species.FlyPace+species.FloatPace > 0 && isUp(),
		Floats: species.FloatPace > 0 && isUp(),
		Clings: species.SurfacePace > 0 && isUp(),
		Swims:  species.SwimPace > 0 && !v.Has(Helpless),
	}
}

// speciesPace is that of the way in which the character moves from where they are.
func (v View) speciesPace() int {
	species := &v.c.Culture.Species
	switch gait := v.Gait(); {
	case gait.Flies:
		return max(species.FlyPace, species.FloatPace)
	case gait.Swims && v.underfoot().Water:
		return species.SwimPace
	case gait.Clings:
		return species.SurfacePace
	}
	return species.Pace
}
