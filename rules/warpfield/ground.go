package warpfield

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/table"
)

// This file has where characters stand: the map, distance and cover. Every question in it has an answer when there is no map.

// Ground is the campaign's map, or nil. A chase has a track of its own, and puts the map aside.
func (g *Game) Ground() *battlemap.Ground {
	if !g.hasMap() {
		return nil
	}
	return battlemap.GroundOf(g, g.bodyFor)
}

func (g *Game) hasMap() bool { return battlemap.PiecesRecord.In(g) != nil && !g.inChase() }

func (g *Game) inChase() bool {
	e := g.Encounter()
	return e != nil && e.Shared
}

// Build is what the map needs of a sheet.
type Build struct {
	Size   Size              `json:"size"`
	Played bool              `json:"played,omitzero"`
	Unseen bool              `json:"unseen,omitzero"` // a state hides it from its foes
	Aboard table.CharacterID `json:"aboard,omitzero"`
}

func (g *Game) buildOf(c *Character) Build {
	unseen := slices.ContainsFunc(c.States, func(state *State) bool { return g.Book.Effect(state.ID).Unseen })
	return Build{Size: c.Size, Played: !c.IsNPC(), Unseen: unseen, Aboard: c.Piloting.Aboard}
}

// bodyFor implements battlemap.Describer. It loads no combatant whom the encounter remembers.
func (g *Game) bodyFor(id table.CharacterID) (battlemap.Presence, bool) {
	c := g.inPlay[id]
	if c == nil {
		if _, member := g.Encounter().Find(id); member != nil && member.Presence.Build.Size != "" {
			p := member.Presence
			return g.embody(battlemap.Presence{Name: p.Name, Side: p.Side, Down: p.Health == "", Hiding: member.Hidden}, p.Build)
		}
		c = g.Load(id)
	}
	if c == nil {
		return battlemap.Presence{}, false
	}
	return g.embody(battlemap.Presence{Name: c.Name, Side: c.Side, Down: c.HP == 0, Hiding: !g.InSight(c)}, g.buildOf(c))
}

func (g *Game) embody(p battlemap.Presence, build Build) (battlemap.Presence, bool) {
	p.Size, p.Shares, p.Played = build.Size.Cells(), build.Size == Tiny, build.Played
	if build.Played {
		p.Hiding = build.Unseen
	}
	return p, build.Aboard == "" || battlemap.PiecesRecord.In(g).Of(build.Aboard) == nil
}

// Cells is how many a body of this size is across.
func (s Size) Cells() int {
	switch s {
	case Large:
		return 2
	case Huge:
		return 3
	case Giant:
		return 4
	default:
		return 1
	}
}

// Locate finds a character on the map. One who is aboard a vehicle is where that is, and has its body.
func (g *Game) Locate(c *Character) (battlemap.Occupant, bool) {
	ground := g.Ground()
	if c.Piloting.Aboard != "" {
		if ride, onMap := ground.Find(c.Piloting.Aboard); onMap {
			return ride, true
		}
	}
	return ground.Find(c.ID)
}

// BodyOf is the cells that a character fills. It reports false for one who is not on a map.
func (g *Game) BodyOf(c *Character) (grid.Body, bool) {
	body, _, onMap := g.placeOf(c)
	return body, onMap
}

// placeOf does without the rest of Locate, since most hooks ask it, for the character's zone.
func (g *Game) placeOf(c *Character) (body grid.Body, aloft int, onMap bool) {
	if c.Piloting.Aboard != "" {
		o, onMap := g.Locate(c)
		return o.Body(), o.Aloft, onMap
	}
	pieces := battlemap.PiecesRecord.In(g)
	if pieces == nil {
		return grid.Body{}, 0, false
	}
	piece := pieces.Of(c.ID)
	if piece == nil || g.inChase() {
		return grid.Body{}, 0, false
	}
	layout := battlemap.LayoutRecord.In(g)
	return grid.Body{At: piece.At, Size: c.Size.Cells()}, piece.Aloft, layout != nil && layout.Has(piece.At)
}

// Mapped reports whether a character is on a map.
func (g *Game) Mapped(c *Character) bool {
	_, onMap := g.BodyOf(c)
	return onMap
}

// Supposing asks something of the game as it would be if a character stood at another cell. It must only be asked.
func (g *Game) Supposing(c *Character, at grid.Cell, ask func()) {
	o, onMap := g.Locate(c)
	if !onMap {
		ask()
		return
	}
	piece := g.Ground().Pieces.Of(o.Who)
	piece.At = at
	ask()
	piece.At = o.At
}

// locateBoth reports false unless both are on the map.
func (g *Game) locateBoth(a, b *Character) (one, other battlemap.Occupant, onMap bool) {
	one, onMap = g.Locate(a)
	if !onMap {
		return one, other, false
	}
	other, onMap = g.Locate(b)
	return one, other, onMap
}

// FeetBetween joins the height to the distance across the map.
func (g *Game) FeetBetween(one, other battlemap.Occupant) int {
	apart := g.Ground().Between(one, other)
	return Step * grid.Slant(apart.Across, apart.Vertical())
}

// FeetFrom is the distance from a place on the map to a character, who must be on it too.
func (g *Game) FeetFrom(place grid.Body, c *Character) int {
	there, _ := g.Locate(c)
	return g.FeetBetween(battlemap.Occupant{Piece: battlemap.Piece{At: place.At}, Presence: battlemap.Presence{Size: place.Size}}, there)
}

var coverOnMap = [...]Cover{grid.NoCover: "", grid.Half: HalfCover, grid.ThreeQuarters: ThreeQuartersCover, grid.Full: FullCover}

// CoverBetween is what the map puts between an attacker and a target. It is empty unless both are on it.
func (g *Game) CoverBetween(attacker, target *Character) Cover {
	one, other, onMap := g.locateBoth(attacker, target)
	if !onMap {
		return ""
	}
	return g.coverFrom(one, other)
}

// CoverAt is what the map puts between a cell and a target, who must be on it.
func (g *Game) CoverAt(from grid.Cell, target *Character) Cover {
	there, _ := g.Locate(target)
	return g.coverFrom(battlemap.Occupant{Piece: battlemap.Piece{At: from}}, there)
}

// coverFrom is full for whoever is too far off to be seen through fog.
func (g *Game) coverFrom(attacker, target battlemap.Occupant) Cover {
	ground := g.Ground()
	if ground.Pieces.Fog && ground.Layout().Gap(attacker.Body(), target.Body()) > battlemap.SightRange {
		return FullCover
	}
	return coverOnMap[ground.Board().Cover(attacker.Body(), target.Body())]
}

// Sees reports whether no wall is known to be between two characters.
func (g *Game) Sees(one, other *Character) bool { return g.CoverBetween(one, other) != FullCover }

// Watched reports whether the table sees where a character is: it is in sight, and no fog hides it.
func (g *Game) Watched(c *Character) bool {
	o, onMap := g.Locate(c)
	if !onMap || !g.InSight(c) {
		return g.InSight(c)
	}
	return len(g.Ground().KnownTo(PartySide, []battlemap.Occupant{o})) > 0
}

// Near lists the others on the map who are within so many feet of a character, with no wall between. The hidden are among them.
func (g *Game) Near(c *Character, feet int) []*Character {
	here, onMap := g.Locate(c)
	if !onMap {
		return nil
	}
	return g.charactersOf(slices.DeleteFunc(g.Ground().Everyone(), func(o battlemap.Occupant) bool {
		return o.Who == here.Who || g.FeetBetween(here, o) > feet || g.coverFrom(here, o) == FullCover
	}))
}

// StandingIn lists those who have a cell among these. The hidden are among them.
func (g *Game) StandingIn(cells []grid.Cell) []*Character {
	ground := g.Ground()
	if ground == nil {
		return nil
	}
	return g.charactersOf(ground.In(cells))
}

func (g *Game) charactersOf(occupants []battlemap.Occupant) (all []*Character) {
	for _, o := range occupants {
		all = append(all, g.Character(o.Who))
	}
	return all
}

// Cover is what stands between an attacker and the target.
type Cover string

// The degrees of cover.
const (
	HalfCover          Cover = "half"
	ThreeQuartersCover Cover = "three-quarters"
	FullCover          Cover = "full"
	NoCover            Cover = "none" // the table's word against the map's
)

var (
	covers = rules.NewGlossary("cover", HalfCover, ThreeQuartersCover, FullCover, NoCover).
		Also("half", "low", "1/2").Also("three-quarters", "high", "3/4")
	coverPenalty = map[Cover]int{HalfCover: -2, ThreeQuartersCover: -5}
)

// Glossary implements rules.Term.
func (Cover) Glossary() *rules.Glossary { return covers }

// Worth is what the cover takes off an attack roll.
func (c Cover) Worth() int { return -coverPenalty[c] }

// Shelter is a character's cover in the making.
type Shelter struct {
	Cover Cover
	Low   bool // the character keeps so low that half cover hides three-quarters of it
}

// CoverOf is the better of the cover that the table has given a character and any that it has taken.
func (g *Game) CoverOf(c *Character, given Cover) Cover {
	if given == FullCover {
		return given
	}
	if given == NoCover {
		given = ""
	}
	shelter := Shelter{Cover: given}
	g.Hooks().Covering.Ask(g, c, &shelter)
	if shelter.Cover == HalfCover && shelter.Low {
		return ThreeQuartersCover
	}
	return shelter.Cover
}

// Distance is what is known of how far one character is from another.
type Distance struct {
	From, To *Character
	Feet     *int // nil if nobody knows
	Apart    bool // whatever the feet, they are out of each other's reach in melee, as with a wall between
	Mapped   bool // the feet are the map's
}

// Within reports whether nothing says that they are further apart than this.
func (d Distance) Within(feet int) bool { return !d.Apart && (d.Feet == nil || *d.Feet <= feet) }

// Measure takes a distance that the table has given. Without one it goes by the map or the zones, and by what effects know.
func (g *Game) Measure(from, to *Character, given *int) Distance {
	d := Distance{From: from, To: to, Feet: given}
	if given != nil {
		return d
	}
	if one, other, onMap := g.locateBoth(from, to); onMap {
		d.Feet, d.Apart, d.Mapped = new(g.FeetBetween(one, other)), g.coverFrom(one, other) == FullCover, true
	} else {
		here, there := g.ZoneOf(from), g.ZoneOf(to)
		d.Apart = here != nil && there != nil && here != there
	}
	g.Hooks().Measuring.Ask(g, from, &d)
	return d
}
