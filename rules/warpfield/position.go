package warpfield

import "warpbot/rules"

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
