package warps

import (
	"maps"
	"slices"

	"warpbot/rules/table"
	"warpbot/rules/warps/terms"
)

// View is a character and their surroundings, for code that only reads. Whatever it returns is the caller's own copy.
type View struct {
	sheetReader
	g *Game
	c *Character
}

// sheetReader is the methods of a Character that change nothing and share nothing.
type sheetReader interface {
	IsNPC() bool
	Is(State) bool
	Stat(terms.Stat) int
	Count(terms.ConPoint) int
	PastFreeCon() bool
	AffordsStamina(amount int) bool
	Overloaded() bool
	Overload() int
	FreeHands() int
	Lame() bool
	DisabledMainArm() AreaName
	VitalsIn(Phase) bool
	Owes(check Affliction) bool
	WeaponNames() []string
	InTraining() []string
}

// View returns a character's.
func (g *Game) View(c *Character) View { return View{sheetReader: c, g: g, c: c} }

// ID is the character's.
func (v View) ID() table.CharacterID { return v.c.ID }

// Sheet is a copy of the whole sheet. Making it is slow, so it is not for a hook that runs on every Check.
func (v View) Sheet() *Character { return table.CopyOf(v.c) }

// Amount is the points of a State that bind the character now.
func (v View) Amount(s State) int { return v.g.Book.Condition(s).binding(v) }

// Binds is Is, as the character stood when the round began.
func (v View) Binds(s State) bool { return v.Amount(s) > 0 }

// Bears reports whether a State binds the character and is still on their sheet, so that they can be rid of it now.
func (v View) Bears(s State) bool { return v.Is(s) && v.Binds(s) }

// Footing is the State that limits the character to its own Actions, or "".
func (v View) Footing() State { return v.g.StateWith(v.c, OwnActionsOnly) }

// Sees reports whether anyone in the open order Bears a State.
func (v View) Sees(s State) bool {
	return slices.ContainsFunc(v.g.Seen(), func(other *Character) bool { return v.g.View(other).Bears(s) })
}

// HasFrom reports whether the character has a Dose of a State from someone.
func (v View) HasFrom(s State, by table.CharacterID) bool {
	return slices.ContainsFunc(v.c.DosesOf(s), func(d Dose) bool { return d.By == by })
}

// Hold is what the character has gained in a Grapple.
func (v View) Hold() Hold { return v.c.Combat.Hold }

// Wielded is the weapon in use.
func (v View) Wielded() Item {
	weapon := v.c.Wielded()
	return *table.CopyOf(&weapon)
}

// Loading is how the weapon in use is loaded, or "".
func (v View) Loading() Loading { return v.c.Wielded().Loading }

// Hurry is the Pace that 1 Stamina would add.
func (v View) Hurry() int { return v.c.SumOfPerks(func(p *Perks) int { return p.Hurry }) }

// Has reports whether a Condition with any of these Flags binds the character.
func (v View) Has(flags Flags) bool { return v.g.Has(v.c, flags) }

// Opposes reports whether the two are on different sides.
func (v View) Opposes(other View) bool { return v.IsNPC() != other.IsNPC() }

// InCombat reports whether the character is in the Fight.
func (v View) InCombat() bool { return v.g.InCombat(v.c) }

// InRounds reports whether the character is in a Fight that has begun.
func (v View) InRounds() bool { return v.InCombat() && v.g.InRounds() }

// CanAct reports whether the character is up, and has this round's Action left.
func (v View) CanAct() bool { return v.g.CanAct(v.c) }

// Allows reports whether the round has room for an Action.
func (v View) Allows(a Act) bool { return v.g.Turn(v.c).Allows(a) == nil }

// HasChoice is CanAct, or being a PC with a Deed that the round waits for.
func (v View) HasChoice() bool {
	if v.CanAct() {
		return true
	}
	if v.IsNPC() || v.Has(Lifeless|Idle) || v.Round().Action != "" {
		return false
	}
	return slices.ContainsFunc(v.g.Book.deeds, func(d Deed) bool { return d.Awaited && d.Possible(v) && v.Allows(d.Act()) })
}

// Round is what the character has done in this one.
func (v View) Round() Round {
	r := *v.g.RoundOf(v.c)
	r.Free, r.Items, r.Cards, r.HeldBack = slices.Clone(r.Free), slices.Clone(r.Items), slices.Clone(r.Cards), slices.Clone(r.HeldBack)
	r.Blocking, r.Played, r.Openings = slices.Clone(r.Blocking), slices.Clone(r.Played), maps.Clone(r.Openings)
	for id, bonus := range r.Openings {
		r.Openings[id] = slices.Clone(bonus)
	}
	return r
}

// Pace is how many Spaces the character moves freely in a round.
func (v View) Pace() int {
	pace := v.speciesPace() + v.c.SumOfPerks(func(p *Perks) int { return p.Pace }) - v.c.Culture.Pace // the sum has that of walking
	for h := range v.g.hooksBinding(v.c, func(h *Hooks) bool { return h.Pace != nil }) {
		pace += h.Pace(v)
	}
	most := pace
	for h := range v.g.hooksBinding(v.c, func(h *Hooks) bool { return h.MostPace != nil }) {
		most = min(most, h.MostPace(pace))
	}
	return max(0, most)
}

// DerivedStates lists those that follow from the sheet: Conditions first, then what is wrong with each Body Area.
func (v View) DerivedStates() []State { return append(v.following(), v.c.injuryStates()...) }

func (v View) following() (all []State) {
	for i := range v.g.Book.conditions {
		if condition := &v.g.Book.conditions[i]; !v.Is(condition.Name) && condition.shown(v) > 0 {
			all = append(all, condition.Name)
		}
	}
	return all
}

// LooseHarm is the Harm of a Body Area that can come off now, which leaves out what is Sticky.
func (v View) LooseHarm(a Area) int {
	switch {
	case a.Vital && v.g.Shows(v.c, VitalsStayHurt):
		return 0
	case v.c.MeterOwner(a, Wound).Name != a.Name:
		return v.c.Meter(a, Harm).Now
	}
	return max(0, v.c.HarmOn(a)-v.c.Injury(a).Sticky)
}

// Areas is the character's Hit Box.
func (v View) Areas() []Area {
	areas := slices.Clone(v.c.Culture.Areas)
	for i := range areas {
		areas[i].Faces = slices.Clone(areas[i].Faces)
	}
	return areas
}

// AnyAttack reports whether any of the Attacks that are kept is like this.
func (v View) AnyAttack(is func(Progress) bool) bool {
	return len(v.g.Attacks().Matching(is)) > 0
}

// Peek returns a copy of a campaign's record, or nil.
func Peek[T any](v View, record table.Record[T]) *T {
	kept := record.In(v.g)
	if kept == nil {
		return nil
	}
	return table.CopyOf(kept)
}
