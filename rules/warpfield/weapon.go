package warpfield

import (
	"cmp"
	"fmt"
	"slices"

	"warpbot/rules"
	"warpbot/rules/grid"
	"warpbot/rules/warpfield/amounts"
)

// WeaponType is what a weapon proficiency applies to.
type WeaponType string

// Unarmed is the type that everyone has a weapon of.
const Unarmed WeaponType = "Unarmed"

type weaponRule struct {
	kind   WeaponType
	ranged bool
	reload int // AP, where the book gives it
}

var weaponRules = []weaponRule{
	{kind: "Axe"}, {kind: "Bludgeon"}, {kind: "Dagger"}, {kind: "Sword"}, {kind: "Greatsword"}, {kind: "Hammer"},
	{kind: "Halberd"}, {kind: "Spear"}, {kind: "Tonfa"}, {kind: "Twinblade"}, {kind: "Whip"}, {kind: Unarmed},
	{"Assault Rifle", true, 2}, {"Boomerang", true, 0}, {"Bow", true, 0}, {"Handgun", true, 1}, {"Launcher", true, 3},
	{"Rifle", true, 2}, {"Shotgun", true, 2}, {"SMG", true, 1}, {"Tuner", true, 0},
}

// WeaponTypes lists them in the book's order.
func WeaponTypes() (all []WeaponType) {
	for _, rule := range weaponRules {
		all = append(all, rule.kind)
	}
	return all
}

// The book's tables have some in the plural.
var weaponTypes = rules.NewGlossary("weapon type", WeaponTypes()...).Also("Shotgun", "Shotguns").Also("Launcher", "Launchers")

// Glossary implements rules.Term.
func (WeaponType) Glossary() *rules.Glossary { return weaponTypes }

// rule is empty for the stand-in weapon of an ability or an item, which has no type.
func (w WeaponType) rule() weaponRule {
	if at := slices.IndexFunc(weaponRules, func(rule weaponRule) bool { return rule.kind == w }); at >= 0 {
		return weaponRules[at]
	}
	return weaponRule{}
}

// Form is what a weapon is in a fight.
type Form struct {
	Name       string          `json:"name" doc:"name,required" max:"32" help:"Its name"`
	Type       WeaponType      `json:"type" doc:"type,required" help:"Its weapon type"`
	Damage     amounts.Formula `json:"damage" doc:"damage,required" help:"Its damage"`
	DamageType DamageType      `json:"damageType" doc:"damage-type,required" help:"Its damage type"`
	Properties []Property      `json:"properties,omitempty" doc:"properties" max:"13" help:"Its properties"`
	MinRange   int             `json:"minRange,omitzero" doc:"min-range" min:"0" max:"9999" help:"Feet"`
	MaxRange   int             `json:"maxRange,omitzero" doc:"max-range" also:"range,reach" min:"0" max:"9999" help:"Feet; for melee, its reach"`
	Capacity   int             `json:"capacity,omitzero" doc:"capacity" also:"ammo" min:"0" max:"999" help:"Shots before a reload, if they are counted"`
	Ammunition string          `json:"ammunition,omitzero" doc:"ammunition" max:"32" help:"The item that a reload draws on or, with no capacity, each shot"`
	Size       ItemSize        `json:"size,omitzero" doc:"size" help:"If not Medium"`
	Loaded     int             `json:"loaded,omitzero"`
}

// Weapon is one that a character carries, or an Unarmed Style that they know.
type Weapon struct {
	Form
	Second   *Form     `json:"second,omitzero" doc:"second" help:"What it transforms into, or its Melee Edge"`
	ItemForm string    `json:"itemForm,omitzero" doc:"item-form" max:"32" help:"The item that it transforms into: the library's, or any name"`
	Goal     string    `json:"goal,omitzero" doc:"goal" max:"200" help:"For an Unarmed Style: the feat by which it is learned"`
	Mods     []Implant `json:"mods,omitempty" doc:"mods" max:"3" help:"Its weapon mods, written out"`
	Kit
	Upkeep

	Folded   *Item `json:"folded,omitzero"` // its ItemForm, once the sheet has a copy of its own
	TwoHands bool  `json:"twoHands,omitzero"`
	Alone    bool  `json:"alone,omitzero"` // the other of its pair is stowed
	Released bool  `json:"released,omitzero"`
	Bled     int   `json:"bled,omitzero"` // turns that it has cost its wielder since it was released

	OneThrown bool       `json:"oneThrown,omitzero"` // one of its pair lies where it fell
	Thrown    bool       `json:"thrown,omitzero"`    // all of it does
	Fell      *grid.Cell `json:"fell,omitzero"`      // where that is on the map

	// These are only ever set on an attack's copy.
	Hurled    bool `json:"hurled,omitzero"`    // it strikes from afar, whatever its type
	Unfocused bool `json:"unfocused,omitzero"` // its type's Focus effects were off as it struck
}

// Ranged reports whether it strikes from afar.
func (w *Weapon) Ranged() bool { return w.Hurled || w.Type.rule().ranged }

// Usable reports whether it is neither Broken nor lying where it was thrown.
func (w *Weapon) Usable() bool { return !w.Thrown && w.Condition() != Broken }

// Reset ends what a fight has left on it: it is sealed, and back from wherever it fell.
func (w *Weapon) Reset() {
	w.Released, w.Bled = false, 0
	w.Thrown, w.OneThrown, w.Fell = false, false, nil
}

// IsStyle reports whether it is an Unarmed Style, rather than a thing or plain bare hands.
func (w *Weapon) IsStyle() bool {
	return w.Type == Unarmed && rules.Fold(w.Name) != rules.Fold(string(Unarmed))
}

// Arsenal lists what the character can attack with, bare hands included.
func (c *Character) Arsenal() []*Weapon {
	carried := slices.DeleteFunc(slices.Clone(c.Arms), func(w *Weapon) bool { return w.Stash != "" })
	if slices.ContainsFunc(carried, func(w *Weapon) bool { return w.Type == Unarmed }) {
		return carried
	}
	return append(carried, BareHands())
}

// BareHands is the weapon of someone who has no other.
func BareHands() *Weapon {
	return &Weapon{Form: Form{Name: string(Unarmed), Type: Unarmed, Damage: amounts.Formula{{Count: 1, Sides: 4}}, DamageType: "Bludgeoning"}}
}

// Wielded is the weapon last added or used.
func (c *Character) Wielded() *Weapon {
	if len(c.Arms) == 0 {
		return BareHands()
	}
	inHand := func(w *Weapon) bool { return w.Name == c.Wielding && w.Stash == "" }
	if at := slices.IndexFunc(c.Arms, inHand); at >= 0 {
		return c.Arms[at]
	}
	if c.Wielding == "" && len(c.Arms) > 0 && c.Arms[0].Stash == "" {
		return c.Arms[0] // the same as below, without building the list
	}
	arsenal := c.Arsenal()
	return arsenal[max(0, slices.IndexFunc(arsenal, inHand))]
}

// Weapons is the glossary of the character's own, which also go by their type.
func (c *Character) Weapons() *rules.Glossary {
	names := rules.NewGlossary[string]("weapon of " + c.Name + "'s")
	for _, w := range c.Arsenal() {
		names.Also(w.Name, string(w.Type))
	}
	return names
}

// Weapon finds one by a typed name; with none it is the wielded one.
func (c *Character) Weapon(typed string) (*Weapon, error) {
	if typed == "" {
		return c.Wielded(), nil
	}
	name, err := c.Weapons().Find(typed)
	if err != nil {
		return nil, err
	}
	arsenal := c.Arsenal()
	return arsenal[slices.IndexFunc(arsenal, func(w *Weapon) bool { return w.Name == name })], nil
}

// EachForm lists its form, and its second if it has one.
func (w *Weapon) EachForm() []*Form {
	if w.Second == nil {
		return []*Form{&w.Form}
	}
	return []*Form{&w.Form, w.Second}
}

// LoadFully fills each of its forms.
func (w *Weapon) LoadFully() {
	for _, form := range w.EachForm() {
		form.Loaded = form.Capacity
	}
}

// UnarmedWeapon is the character's first Unarmed weapon, which may be bare hands.
func (c *Character) UnarmedWeapon() *Weapon {
	arsenal := c.Arsenal()
	return arsenal[slices.IndexFunc(arsenal, func(w *Weapon) bool { return w.Type == Unarmed })]
}

// Sheathe leaves another weapon from Quick Access in hand, if this one was.
func (c *Character) Sheathe(w *Weapon) {
	if c.Wielded() != w {
		return
	}
	c.Wielding = c.UnarmedWeapon().Name
	if at := slices.IndexFunc(c.Arms, func(other *Weapon) bool { return other != w && other.Stash == "" && !other.Packed }); at >= 0 {
		c.Wielding = c.Arms[at].Name
	}
}

// ErrUnarmedForm refuses what would make a thing of a Style.
var ErrUnarmedForm = rules.Refuse("An Unarmed weapon has no second form, and is none. Make that a weapon or a Style of its own.")

// SetItemForm makes an item the weapon's other form. No use spends it.
func (w *Weapon) SetItemForm(item Item) {
	item.Consumable, item.WeaponForm, item.Count = false, nil, 1
	item.Packed, item.Stash = false, ""
	w.ItemForm, w.Folded = item.Name, &item
}

// Flipped is a copy of a weapon in its second form, which it must have.
func (w *Weapon) Flipped() *Weapon {
	other := *w
	other.Form, other.Second = *w.Second, new(w.Form)
	return &other
}

// form is the one that work on a weapon's properties is meant for.
func (b Belonging) form() *Form {
	if b.second {
		return b.Weapon.Second
	}
	return &b.Weapon.Form
}

// Forms gives a Belonging for each of the weapon's forms, so that work on properties can pick one.
func (w *Weapon) Forms() []Belonging {
	first := w.AsGear()
	if w.Second == nil {
		return []Belonging{first}
	}
	second := first
	second.second = true
	return []Belonging{first, second}
}

// Style is an Unarmed Style that a character has faced, and has yet to learn.
type Style struct {
	Weapon Weapon `json:"weapon"`
}

// Reach is how far a melee weapon strikes, in feet.
func (w *Weapon) Reach() int { return cmp.Or(w.MaxRange, MeleeReach) }

// Summary says how a type is used, and what it takes to reload.
func (w WeaponType) Summary() string {
	switch r := w.rule(); {
	case r.reload > 0:
		return fmt.Sprintf("ranged, %d AP to reload", r.reload)
	case r.ranged:
		return "ranged"
	}
	return "melee"
}
