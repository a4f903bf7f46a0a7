package warpfield

import (
	"fmt"

	"warpbot/rules"
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/table"
	"warpbot/rules/warpfield/amounts"
)

// Reader is the part of a Game that only looks. It can't roll a die, report a fact or act on
// anyone, so the engine may call what takes one as often as it likes, and to look ahead.
type Reader interface {
	table.RecordReader

	Rulebook() *Book
	Hooks() *Hooks
	IsByGM() bool
	ViewAs(holder *Character, name string) View

	// Who and what there is.
	Character(id table.CharacterID) *Character
	Loaded(id table.CharacterID) *Character
	PCs() []*Character
	Party() Party
	Clock() Clock
	Encounter() *Encounter
	PlaceOf(c *Character) (*Encounter, *Slot, *Combatant, error)
	Presence(member *Combatant) Presence
	Queue() *[]*Volley
	Zones() []*Zone
	ZoneOf(c *Character) *Zone
	Shelved(shelf Shelf, name string) *Entry

	// The map.
	Ground() *battlemap.Ground
	Locate(c *Character) (battlemap.Occupant, bool)
	BodyOf(c *Character) (grid.Body, bool)
	Mapped(c *Character) bool
	Watched(c *Character) bool
	Supposing(c *Character, at grid.Cell, ask func())
	FeetBetween(one, other battlemap.Occupant) int
	FeetFrom(place grid.Body, c *Character) int
	Sees(one, other *Character) bool
	CoverBetween(attacker, target *Character) Cover
	CoverAt(from grid.Cell, target *Character) Cover
	Near(c *Character, feet int) []*Character
	StandingIn(cells []grid.Cell) []*Character
	ZoneAt(body grid.Body) *Zone
	PaintedZones() []*Zone
	RoughOf(c *Character, zone *Zone) int

	// How a character stands.
	Stats(c *Character) Stats
	Gone(c *Character) bool
	Unable(c *Character) bool
	InView(c *Character) bool
	Proficiency(c *Character, kind WeaponType) int
	CombinationSlots(c *Character) amounts.Pool
	Disabler(c *Character, tags []AbilityTag) *Effect
	Measure(from, to *Character, given *int) Distance
	MoveInto(c *Character, route Route) int

	// Vehicles and weapons.
	Ride(c *Character) *Character
	Driven(c *Character) *Character
	Pilot(v *Character) *Character
	Proxy(c *Character) *Character
	GunsOf(c *Character) []*Weapon
	Reloadables(c *Character) []*Weapon
	MountedFor(c *Character) []*Weapon

	// The effects at work.
	Held(c *Character, state *State) View
	Under(c *Character, id EffectID) bool
	WeaponHas(c *Character, w *Weapon, id EffectID) (has bool)

	WeaponHooks(c *Character, w *Weapon) (hooks []View)

	// These ask effects, and change only their argument.
	PlanDeed(d *Deed) error
	PrepareTest(t *Test)
	ShapeDamage(d *Damage)

	game() *Game
}

// Rulebook implements Reader.
func (g *Game) Rulebook() *Book { return g.Book }

// Hooks is the Book's index of them.
func (g *Game) Hooks() *Hooks { return &g.Book.hooks }

// IsByGM implements Reader.
func (g *Game) IsByGM() bool { return g.ByGM }

func (g *Game) game() *Game { return g }

// View is an effect on a character, for a hook that is only asked. Such a hook changes nothing
// but its argument, and each change that it makes through the View is labelled with the effect's name.
type View struct {
	Reader
	Holder *Character
	Effect *Effect
	Stacks int
	State  *State  // nil unless the effect is held
	Weapon *Weapon // for a weapon's effect; during an attack, the attack's copy
	Armor  *Armor  // for armor's
	Choice string  // for a property
	Zone   *Zone   // for a terrain tag

	subject table.CharacterID
}

// ViewAs is a View that labels its changes with the name of something that is no Effect, such as an item.
func (g *Game) ViewAs(holder *Character, name string) View {
	return View{Reader: g, Holder: holder, Effect: &Effect{ID: RuleKind.ID(name)}, Stacks: 1}
}

// As is ViewAs, under the name that it has on a Hook.
func (h View) As(holder *Character, name string) View { return h.ViewAs(holder, name) }

// Level is the holder's in the skill or weapon type that gives a Focus effect.
func (h View) Level() int {
	if kind, isWeapon := h.Effect.Of.(WeaponType); isWeapon {
		return h.Proficiency(h.Holder, kind)
	}
	return h.Effect.Of.Of(h.Holder).Level
}

// Name is the label of the hook's changes. A Focus effect's leaves out the level, which for an NPC is the GM's.
func (h View) Name() string {
	if h.Effect.Level > 0 {
		return fmt.Sprint(h.Effect.Of, " Focus")
	}
	return h.Effect.ID.Name()
}

// private reports whether a change is the holder's sheet meeting what is done to the holder.
func (h View) private(to adjustable) bool {
	switch event := to.(type) {
	case *Damage:
		return event.To == h.Holder && event.Source != h.Name() && h.Effect.ID.Kind().OnSheet()
	case *Healing:
		return event.To == h.Holder && event.Source != h.Name() && h.Effect.ID.Kind().OnSheet()
	}
	return false
}

// adjustable is an *Amount, or an event that embeds one.
type adjustable interface{ AsAmount() *amounts.Amount }

// Add puts a bonus or a penalty on an amount.
func (h View) Add(to adjustable, value int) { h.AddDice(to, amounts.Dice{Bonus: value}) }

// AddDice puts dice on an amount. The engine rolls them when their time comes.
func (h View) AddDice(to adjustable, dice amounts.Dice) {
	if dice.Count > 0 || dice.Bonus != 0 {
		to.AsAmount().Parts = append(to.AsAmount().Parts, amounts.Part{Source: h.Name(), Dice: dice, Private: h.private(to)})
	}
}

// Multiply scales an amount up, or to nothing.
func (h View) Multiply(to adjustable, times int) {
	to.AsAmount().Factors = append(to.AsAmount().Factors, amounts.Factor{Source: h.Name(), Times: times, Over: 1, Private: h.private(to)})
}

// Divide scales an amount down.
func (h View) Divide(to adjustable, by int) {
	to.AsAmount().Factors = append(to.AsAmount().Factors, amounts.Factor{Source: h.Name(), Times: 1, Over: by, Private: h.private(to)})
}

// Bar forbids a deed.
func (h View) Bar(d *Deed, reason string) { h.BarWith(d, "%s", reason) }

// BarWith is Bar for a reason that names a remedy.
func (h View) BarWith(d *Deed, format string, args ...any) {
	if d.barred.IsZero() {
		d.barred, d.barredBy = rules.Advise("%s: %s", h.Name(), rules.Advise(format, args...)), h.Name()
	}
}
