package warpfield

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/grid"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/remedy"
)

// DeedKind sorts what characters do, for the effects that care.
type DeedKind int

// The kinds of deed.
const (
	OtherDeed DeedKind = iota
	MoveDeed
	AttackDeed
	AbilityDeed
	ItemDeed
	ReactionDeed
	FlowDeed // spending Flow on an ally
)

// Deed is something that a character does. Planning hooks may bar it or change its cost.
type Deed struct {
	Kind        DeedKind
	Name        string
	Who, Target *Character
	Targets     []*Character // all of them, where it can have several
	AP, RP      amounts.Amount
	Flow        int
	OutOfTurn   bool // it may be done on anyone's turn
	Free        bool // the table has agreed that it costs nothing
	Detected    bool // the doer has found an unseen target

	Area   bool // it catches whoever is there, and targets nobody directly
	Quiet  bool // it is a move that provokes no reaction
	Aloft  bool // it is a move that does not touch the ground
	Blinks bool // it is a move that passes nothing on its way, as a teleport does
	Stays  bool // it is a move that ends in the cell where it began
	PutOff bool // an Attempting hook has kept it for later
	Feat   bool // it is no Act, so whoever made it keeps it if it is put off
	Aimed  bool // it is an action that is done to its Target

	Route
	Number  int       // feet moved, rounds loaded, stacks spent; 0 if not given
	Choice  string    // one of an Act's Choices
	Attack  *Attack   // with a weapon
	Attacks []*Attack // for Did hooks: all that it has launched, an ability's too
	Item    *Item
	Ability *Ability
	Roll    *Situation // for an ability on paper that is rolled
	Threat  *Threat    // what a reaction answers

	barred   rules.Advice
	barredBy string
	spanned  bool
}

// Is reports whether the deed is of any of these kinds.
func (d *Deed) Is(kinds ...DeedKind) bool { return slices.Contains(kinds, d.Kind) }

// Moves reports whether it takes its doer somewhere, whatever it is paid with.
func (d *Deed) Moves() bool { return d.Kind == MoveDeed || d.spanned }

// Nears reports whether it is a move on the map that ends nearer to someone than it began.
func (d *Deed) Nears(g Reader, other *Character) bool {
	start, onMap := g.BodyOf(d.Who)
	if len(d.Path) == 0 || !onMap || !g.Mapped(other) {
		return false
	}
	return g.FeetFrom(grid.Body{At: d.End(), Size: start.Size}, other) < g.FeetFrom(start, other)
}

// PlanDeed settles the cost, and refuses a deed that can't be done now.
func (g *Game) PlanDeed(d *Deed) error {
	extra := slices.Concat(g.tagsOnRoute(d.Who, d.Route), d.ReloadHooks(g))
	g.Hooks().Planning.Ask(g, d.Who, d, extra...)
	if d.Target != nil {
		g.Hooks().Approached.Ask(g, d.Target, d)
	}
	g.Hooks().Paying.Ask(g, d.Who, d)
	e, c := g.Encounter(), d.Who
	if d.Free || e == nil && d.Kind != ReactionDeed {
		d.AP, d.RP = amounts.Amount{}, amounts.Amount{}
	}
	switch ap, rp := d.AP.Total(), d.RP.Total(); {
	case !d.barred.IsZero():
		return rules.Refuse("%s can't do that. %s", c.Name, d.barred)
	case d.Flow > g.Party().Flow:
		return rules.Refuse("That takes %d Flow, and the party has Flow %v.", d.Flow, amounts.Pool{Now: g.Party().Flow, Max: MaxFlow})
	case d.Free:
	case e != nil && !e.Has(c.ID):
		return rules.Refuse("%s is not in the encounter. Use %s first.", c.Name, remedy.JoinEncounter)
	case e != nil && !d.OutOfTurn && !e.MayAct(c.ID):
		return rules.Refuse("It is not %s's turn. Wait for it, or add free:True if the GM allows it.", c.Name)
	case e != nil && !d.OutOfTurn && g.Surprised(c):
		return rules.Refuse("%s is surprised, and can't move or act this round. End the turn.", c.Name)
	case !d.OutOfTurn && e.Halted() != nil && e.Halt.Who == c.ID:
		return rules.Refuse("%s's move waits for a reaction. The fight's card says whose.", c.Name)
	case ap > c.AP:
		return rules.Refuse("That takes %d AP, and %s has AP %v. End the turn, or add free:True if the GM allows it.", ap, c.Name, g.Stats(c).AP)
	case rp > c.RP:
		return rules.Refuse("That takes %d RP, and %s has RP %v. RP comes from AP left at the end of a turn.", rp, c.Name, g.Stats(c).RP)
	}
	return nil
}

// PayForDeed takes the cost of a planned deed.
func (g *Game) PayForDeed(d *Deed) error {
	c := d.Who
	c.AP, c.RP = c.AP-d.AP.Total(), c.RP-d.RP.Total()
	if slot, member := g.Encounter().Find(c.ID); member != nil && !d.OutOfTurn {
		member.Spent += d.AP.Total()
		member.Stride = Stride{}
		slot.Card = g.NewToken()
	}
	g.Report(Did{Deed: *d, After: g.Stats(c)})
	if d.Flow == 0 {
		return nil
	}
	return g.SpendFlow(d.Flow, d.Name)
}

// AfterDeed lets effects answer a deed.
func (g *Game) AfterDeed(d *Deed) {
	for _, target := range d.Targets {
		if target != d.Target {
			other := *d
			other.Target = target
			g.Hooks().Underwent.Run(g, target, &other)
		}
	}
	g.Hooks().Did.Run(g, d.Who, d, d.ReloadHooks(g)...)
	if d.Target != nil {
		g.Hooks().Underwent.Run(g, d.Target, d)
	}
	g.Hooks().SawDeed.RunOnWitnesses(g, d.Who, d)
}

// Perform plans, pays for and does a deed.
func (g *Game) Perform(d *Deed, do func() error) error {
	if err := g.PlanDeed(d); err != nil {
		return err
	}
	if err := g.PayForDeed(d); err != nil {
		return err
	}
	if err := do(); err != nil {
		return err
	}
	g.AfterDeed(d)
	return nil
}

// ReloadAct is the action that fills a weapon.
const ReloadAct ActName = "Reload"

// ReloadAP is what a full reload costs.
func (w *Weapon) ReloadAP() int { return max(1, w.Type.rule().reload) }

// Reloadable reports whether it has room for ammunition, which a gun whose shots the table counts always may.
func (w *Weapon) Reloadable() bool {
	return w.Loaded < w.Capacity || w.Capacity == 0 && w.Type.rule().reload > 0
}

// Reloadables lists what a character could reload: the weapon in hand, and those mounted on it or on its ride. Empty ones come first.
func (g *Game) Reloadables(c *Character) []*Weapon {
	var empty, others []*Weapon
	for _, w := range append([]*Weapon{c.Wielded()}, g.GunsOf(c)...) {
		switch {
		case !w.Reloadable() || w.Stash != "":
		case w.Capacity > 0 && w.Loaded == 0:
			empty = rules.AppendNew(empty, w)
		default:
			others = rules.AppendNew(others, w)
		}
	}
	return append(empty, others...)
}

// ReloadedWeapon is the weapon that a deed reloads, which is its choice or else the one in hand. It is nil for any other deed.
func (d *Deed) ReloadedWeapon(g Reader) *Weapon {
	if !d.Is(OtherDeed) || d.Name != string(ReloadAct) {
		return nil
	}
	for _, w := range slices.Concat(g.Reloadables(d.Who), g.MountedFor(d.Who), d.Who.Arms) {
		if w.Name == d.Choice {
			return w
		}
	}
	return d.Who.Wielded()
}

// ReloadHooks lists the effects of the weapon that a deed reloads, unless they act already as those of the one in hand.
func (d *Deed) ReloadHooks(g Reader) []View {
	w := d.ReloadedWeapon(g)
	if w == nil || w.Name == d.Who.Wielded().Name {
		return nil
	}
	return g.WeaponHooks(d.Who, w)
}

// Unable reports whether something keeps a character from doing anything at all.
func (g *Game) Unable(c *Character) bool { return g.Hindrance(c) != "" }

// Hindrance names the effect that makes a character Unable, or is empty.
func (g *Game) Hindrance(c *Character) string {
	d := &Deed{Who: c, OutOfTurn: true, Free: true}
	if g.PlanDeed(d) == nil {
		return ""
	}
	return d.barredBy
}
