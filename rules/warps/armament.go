package warps

import (
	"cmp"
	"slices"
	"strings"

	"warpbot/rules"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/terms"
)

// Armament is what an Item Card says of fighting, beyond its one attack.
type Armament struct {
	Bypassing terms.Check        `json:"bypassing,omitempty" doc:"bypass check" help:"A weapon's Check to Bypass armor"`
	Inflicts  []terms.Infliction `json:"inflicts,omitempty" doc:"inflicts" max:"6" help:"What a hit brings, such as Bleed 2"`
	Modes     []Mode             `json:"modes,omitempty" doc:"other attacks" max:"6" help:"Each has the usual attack's figures, except for those that it gives"`
	Family    string             `json:"family,omitzero" doc:"weapon type" max:"32" help:"What a Talent trains for it, such as Sword"`
	OneHand   bool               `json:"oneHand,omitzero" doc:"one hand" help:"Though two-handed, it works in one, with 6 Only"`
	Rusty     bool               `json:"rusty,omitzero" doc:"rusty" help:"It takes 1D damage with each hit"`

	Range *cardspec.Range `json:"range,omitempty" doc:"range" also:"reach" help:"In Spaces, or as 2R, if not 1 for a Strike and otherwise 6"`
	Area  cardspec.Shape  `json:"area,omitzero" doc:"area" also:"shape" help:"For a Blast or an Impact: Circle, Semi-Circle or Cone, with its size"`

	Thrown bool        `json:"thrown,omitzero" doc:"thrown" help:"Its attack takes it out of the hand"`
	Bursts terms.Check `json:"bursts,omitempty" doc:"bursts" help:"For what is thrown and used up: the Check to land it"`

	Shoots     string  `json:"shoots,omitzero" doc:"shoots" max:"32" help:"The ammunition that it takes, such as Arrow; its damage adds to that one's"`
	Loading    Loading `json:"loading,omitzero" doc:"loading" help:"How it is loaded"`
	Ammunition string  `json:"ammunition,omitzero" doc:"ammunition" max:"32" help:"The kind that it is, such as Arrow; its Hit adds to the weapon's"`
	Flimsy     bool    `json:"flimsy,omitzero" doc:"flimsy" help:"Once shot, it is never found again"`
	HalfRange  bool    `json:"halfRange,omitzero" doc:"half range" help:"As ammunition, it flies half as far"`
	Kindled    bool    `json:"kindled,omitzero" doc:"kindled" help:"It inflicts nothing until it is lit"`

	Menace    terms.Check `json:"menace,omitempty" doc:"threaten check" help:"Its side of a Threaten contest, if not Dex"`
	Distance  terms.Check `json:"distance,omitempty" doc:"distance" help:"What it takes off one Strike a round, as a Free Action"`
	Shield    bool        `json:"shield,omitzero" doc:"shield" help:"Its Block also stops a Proj or a Blast"`
	Braced    terms.Check `json:"braced,omitempty" doc:"braced" help:"What a Full Action adds to its Block"`
	BypassDR  bool        `json:"bypassDr,omitzero" doc:"bypass dr only" help:"A Bypass ignores only its DR"`
	VisorOpen int         `json:"visorOpen,omitzero" doc:"visor" unit:"S" min:"0" max:"99" help:"The successes that Bypass it with the visor up"`
}

// Mode is another of a weapon's attacks.
type Mode struct {
	Name     string          `json:"name" doc:"name,required" max:"20"`
	Stamina  int             `json:"stamina,omitzero" doc:"stamina" min:"0" max:"9"`
	Delivery terms.Delivery  `json:"delivery,omitzero" doc:"type"`
	Hit      terms.Check     `json:"hit,omitempty" doc:"hit"`
	Damage   terms.Check     `json:"damage,omitempty" doc:"damage"`
	Piercing terms.Check     `json:"piercing,omitempty" doc:"piercing"`
	Thrown   bool            `json:"thrown,omitzero" doc:"thrown"`
	Range    *cardspec.Range `json:"range,omitempty" doc:"range" also:"reach"`
}

// ModeName is how one of an item's Modes is picked.
func ModeName(item string, m Mode) string { return item + " (" + m.Name + ")" }

// in is the weapon as one of its Modes has it.
func (i Item) in(m Mode) Item {
	if m.Range != nil || m.Delivery != "" && m.Delivery != i.Delivery {
		i.Range = m.Range
	}
	i.Delivery, i.Thrown = cmp.Or(m.Delivery, i.Delivery), m.Thrown
	if m.Hit != nil {
		i.Hit = m.Hit
	}
	if m.Damage != nil {
		i.Damage = m.Damage
	}
	if m.Piercing != nil {
		i.Piercing = m.Piercing
	}
	return i
}

// Loading is how a weapon is made ready to shoot. It is stored.
type Loading string

// The ways of Loading. Each is a Full Action, and so is the shot.
const (
	Nocked  Loading = "Nock"  // it is lost on any other Action
	Cranked Loading = "Crank" // it takes a success of Str+1D, and stays
)

var loadings = rules.NewGlossary("way of loading", Nocked, Cranked)

// Glossary implements rules.Term.
func (Loading) Glossary() *rules.Glossary { return loadings }

// Shot is what a weapon has been loaded with.
type Shot struct {
	Weapon     string `json:"weapon"`
	Ammunition string `json:"ammunition,omitzero"`
	Lit        bool   `json:"lit,omitzero"`
}

// ShotIn returns what a weapon is loaded with, or nil.
func (c *Character) ShotIn(weapon string) *Shot {
	if at := slices.IndexFunc(c.Combat.Loaded, func(s Shot) bool { return s.Weapon == weapon }); at >= 0 {
		return &c.Combat.Loaded[at]
	}
	return nil
}

// Unload empties a weapon.
func (c *Character) Unload(weapon string) {
	if shot := c.ShotIn(weapon); shot != nil {
		c.Combat.Loaded = lists.Without(c.Combat.Loaded, *shot)
	}
}

// Fits reports whether it is ammunition of a kind. An item that does not say goes by the end of its name.
func (i *Item) Fits(kind string) bool {
	if i.Ammunition != "" || i.IsWeapon() {
		return terms.SameName(i.Ammunition, kind)
	}
	return strings.HasSuffix(strings.TrimSuffix(rules.Fold(i.Name), "s"), rules.Fold(kind))
}

// CanBlock reports whether it has the Block Action: a Check for it, or a Strike.
func (i *Item) CanBlock() bool {
	return i.Block != nil || i.IsWeapon() && cmp.Or(i.Delivery, terms.Strike) == terms.Strike
}

// HandsTaken is the fewest hands that can hold it.
func (i *Item) HandsTaken() int {
	if i.OneHand {
		return 1
	}
	return max(1, i.Hands)
}

// MakeMortal gives an item with no Dmg or Brk those of a plain weapon, so that it is no endless shield.
func (i *Item) MakeMortal() {
	if i.Dmg+i.Brk == 0 {
		i.DR, i.Brk = cmp.Or(i.DR, 1), 3
	}
}

// IsTrainedIn reports whether the character has been trained in a type of weapon.
func (c *Character) IsTrainedIn(family string) bool {
	return slices.ContainsFunc(c.PerkSources(), func(s Source) bool {
		return slices.ContainsFunc(s.Trains, func(trained string) bool { return terms.SameName(trained, family) })
	})
}

// The Spaces that an attack reaches if it has no range of its own.
const (
	strikeReach = 1
	shotReach   = 6
)

// Reach is how many Spaces its attack goes. A Cone or a Semi-Circle goes as far as it is large.
func (i *Item) Reach() int {
	switch {
	case i.Area.IsPointed():
		return i.Area.Size
	case i.Range != nil:
		return int(*i.Range)
	case cmp.Or(i.Delivery, terms.Strike) == terms.Strike:
		return strikeReach
	}
	return shotReach
}
