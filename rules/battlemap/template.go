package battlemap

import (
	"strings"

	"warpbot/rules"
	"warpbot/rules/grid"
)

// Template is a game's recipe for a battlefield: a pattern that any game can use, with its own names and tags on the pattern's zones.
type Template struct {
	Name    string // its words around a " / " each find it
	Pattern Pattern
	Look    Look

	Way   Part // the road between the sides, or what else is safe to walk on
	Heart Part // the stream, lake or square that the ground is laid out around
	Rough Part // slow going
	Veil  Part // somewhere to hide
	Peril Part // somewhere to push a foe
	High  Part // the place to hold
	Steps Part // the way up to that
}

// Part is what a template makes of one sort of zone. One with no names is left out.
type Part struct {
	Names []string // each makes a zone, if the pattern has so many
	Tags  []grid.Tag
}

// Named is a Part, with commas between its names.
func Named(names string, tags ...grid.Tag) Part { return Part{rules.List(names), tags} }

// Pattern is how a battlefield is laid out.
type Pattern int

// The patterns.
const (
	Woods     Pattern = iota // a trail through trees, and over a stream
	Streets                  // a crossing, among buildings that can be entered or climbed
	Terraces                 // a pass, below two tiers of cliff
	Dunes                    // ridges, with a hollow between them
	Lake                     // a wide middle that is better walked around
	Fen                      // a causeway between pools
	Rift                     // a divide with two bridges
	Halls                    // a roofless hall, with columns and side rooms
	Caverns                  // chambers, and tunnels that make a loop
	Platforms                // decks and bridges, over a drop
	Fields                   // a lane past a crop, a hedged fold and a hill
)

// Look is the scenery that a map with no image is drawn in. It is stored, and one that is unknown is drawn plain.
type Look string

// The looks.
const (
	Forest   Look = "forest"
	Jungle   Look = "jungle"
	Pines    Look = "pines"
	Meadow   Look = "meadow"
	Scrub    Look = "scrub"
	Marsh    Look = "marsh"
	Sand     Look = "sand"
	RedRock  Look = "red rock"
	Mountain Look = "mountain"
	Snow     Look = "snow"
	Ash      Look = "ash"
	Cave     Look = "cave"
	Ruin     Look = "ruin"
	City     Look = "city"
	Village  Look = "village"
	Sky      Look = "sky"
)

// Looks lists them.
var Looks = []Look{Forest, Jungle, Pines, Meadow, Scrub, Marsh, Sand, RedRock, Mountain, Snow, Ash, Cave, Ruin, City, Village, Sky}

// Templates is a game's, in the order in which they are offered.
type Templates []Template

// Glossary has their names.
func (all Templates) Glossary() *rules.Glossary {
	names := rules.NewGlossary[string]("template")
	for _, t := range all {
		names.Also(t.Name, strings.Split(t.Name, " / ")...)
	}
	return names
}

// Names lists them.
func (all Templates) Names() []string { return all.Glossary().Words() }

// Find returns the one that a member means, or a refusal that offers the likely ones.
func (all Templates) Find(typed string) (Template, error) {
	name, err := all.Glossary().Find(typed)
	for _, t := range all {
		if t.Name == name {
			return t, nil
		}
	}
	return Template{}, err
}
