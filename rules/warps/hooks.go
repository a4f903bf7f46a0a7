package warps

import (
	"iter"
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/terms"
)

// Hooks is how a Rule or a Condition joins in play. Every hook is optional.
//
// Hooks run by kind (Rules, then Conditions), then by Order, then by name.
// A hook that takes a View can change nothing, and rolls nothing.
type Hooks struct {
	Modify   func(View, Occasion) []Mod         // what it adds to a Check; a Mod with no Source gets the declaration's name
	Rerolls  func(View, Test) bool              // whether its dice are thrown twice, and the better throw kept
	Pace     func(View) int                     // what it adds to Pace
	MostPace func(usual int) int                // the most that it leaves of that
	Defences func(View, terms.Delivery) []Parry // those that it adds

	Acting     func(*Game, *Character, Act) error            // before an Action, which it may refuse or count
	TookAction func(*Game, *Character)                       // the round's one Action has been spent
	Damaged    func(*Game, Damaged) error                    // after a Damage Meter has filled
	Overfilled func(g *Game, c *Character, excess int) error // Con Points have not fitted on the meter
	At         func(*Game, *Character, Moment) error
	Elapsed    func(*Game, *Character, table.Minute) error // time has passed that no Moment marks
	Attack     func(*Game, *Character, Beat, *Attack) error
	// Protect says how much it stops of the damage that has got past armor.
	Protect func(g *Game, c *Character, a *Attack, through int) (int, error)
}

// Parry is a Guard that a hook adds, with its Check.
type Parry struct {
	Guard
	Check  terms.Check
	Costly bool // it is never the automatic defence
}

// Beat is a point in an Attack at which hooks run.
type Beat int

// The Beats. The first three are the attacker's, and the rest the target's.
const (
	Launched Beat = iota + 1 // before the defence
	Landed                   // on a Body Area, once its damage is dealt
	Failed
	Guarded // a defence has been rolled
	BlockedFully
	WasHit
	WasMissed
)

// Signal runs a Beat's hooks for one who is in an Attack.
func (g *Game) Signal(c *Character, beat Beat, a *Attack) error {
	for h := range g.hooksBinding(c, func(h *Hooks) bool { return h.Attack != nil }) {
		if err := h.Attack(g, c, beat, a); err != nil {
			return err
		}
	}
	return nil
}

// Protection is how much the target's hooks stop of the damage that has got past armor.
func (g *Game) Protection(c *Character, a *Attack, through int) (stopped int, _ error) {
	for h := range g.hooksBinding(c, func(h *Hooks) bool { return h.Protect != nil }) {
		if stopped == through {
			break
		}
		more, err := h.Protect(g, c, a, through-stopped)
		if err != nil {
			return 0, err
		}
		stopped = min(through, stopped+max(0, more))
	}
	return stopped, nil
}

// Parries lists the defences that hooks give the character against a kind of Hit.
func (g *Game) Parries(c *Character, against terms.Delivery) (all []Parry) {
	for h := range g.hooksBinding(c, func(h *Hooks) bool { return h.Defences != nil }) {
		all = append(all, h.Defences(g.View(c), against)...)
	}
	return all
}

// Rule is hooks that act on everyone.
type Rule struct {
	Name     string
	Does     string // for the page of what is automated
	Reminder string
	OnMap    OnMap
	Order    int // only for a hook that must run before or after another
	Hooks
}

// Occasion is what a hook may know of the Check that it modifies.
type Occasion struct {
	Kind   Kind
	topics func() []string // the keywords that are true of it, which most Checks never need
}

// IsAbout reports whether a Modifier with these words, such as "resist Hunger" or "Sense", would fit the Check.
func (o Occasion) IsAbout(words string) bool {
	topics := o.topics()
	return !slices.ContainsFunc(keywords(words), func(word string) bool { return !slices.Contains(topics, word) })
}

// Adding is what a Modify hook returns for a notation such as "-1D" or "6 Only".
func Adding(text string) []Mod { return ModsOf("", terms.Notation(text)) }

// Moment is a point in a character's time, at which hooks run and Conditions may end.
type Moment int

// The Moments.
const (
	RoundEnd      Moment = iota + 1
	FightEnd             // for all who are still in it, before LeavingFight
	LeavingFight         // by withdrawing, or because it has ended
	BreatherTaken        // once its Harm has come off
	Dawn                 // before a day is spent
	Nightfall            // after the day's food and sleep, and before its healing
	VitalsMended         // damage has come off someone whose Vitals were at Harm 2 or past it
	FightStart           // before their first RoundStart
	RoundStart
	RoundHazards // before RoundEnd
	Moving       // they have crossed a Space on their own feet
	Displaced    // they have come to another Space of a map, by any means; it follows Moving
)

// hooksShown yields the wanted hooks of the Rules, and of the Conditions on the sheet.
func (g *Game) hooksShown(c *Character, wanted func(*Hooks) bool) iter.Seq[*hooked] {
	return g.hooksBy(c, wanted, (*Condition).shown)
}

// hooksBinding yields the wanted hooks of the Rules, and of the Conditions that bind the character.
func (g *Game) hooksBinding(c *Character, wanted func(*Hooks) bool) iter.Seq[*hooked] {
	return g.hooksBy(c, wanted, (*Condition).binding)
}

// hooksBy asks whether a Condition holds only when its turn comes.
func (g *Game) hooksBy(c *Character, wanted func(*Hooks) bool, amount func(*Condition, View) int) iter.Seq[*hooked] {
	return func(yield func(*hooked) bool) {
		for i := range g.Book.hooked {
			h := &g.Book.hooked[i]
			applies := wanted(&h.Hooks) && (h.condition == nil || amount(h.condition, g.View(c)) > 0)
			if applies && !yield(h) {
				return
			}
		}
	}
}

// Mark runs a Moment's hooks for a character, and then ends the Conditions and Boons that end with it.
func (g *Game) Mark(c *Character, now Moment) error {
	for h := range g.hooksShown(c, func(h *Hooks) bool { return h.At != nil }) {
		if err := h.At(g, c, now); err != nil {
			return err
		}
	}
	for i := range g.Book.hooked {
		switch condition := g.Book.hooked[i].condition; {
		case condition == nil || condition.Ends == nil || !c.Is(condition.Name) || !condition.Ends(g.View(c), now):
		case now == BreatherTaken && condition.Lost == nil: // one fact tells all that a Breather changes
			c.dropState(condition.Name)
		default:
			g.SetState(c, condition.Name, false)
		}
	}
	g.ageDoses(c, now)
	c.ageBoons(now.Passing)
	return nil
}

// ActName is what an Action is called. It is stored.
type ActName string

// Act is an Action that a character sets out to take.
type Act struct {
	Name          ActName
	Type          terms.ActionType
	WhileHelpless bool  // the Helpless can take it too
	Mobile        bool  // it takes someone who is on their feet, and free
	Within        State // the State whose own Action it is
}

func (c *Character) refuseAsDead() error {
	return rules.Refuse("%s is dead. To overrule that, use %s.", c.Name, remedy.ClearStates)
}

// Act is the gate of every Action: it refuses one that can't be taken, and counts one that can.
func (g *Game) Act(c *Character, a Act) error {
	switch {
	case g.Has(c, Lifeless):
		return c.refuseAsDead()
	case a.Type.TakesMinutes() && g.InCombat(c):
		return rules.Refuse("%s takes minutes or more, so it has to wait until the combat is over.", a.Name)
	}
	turn := g.Turn(c)
	if err := turn.Allows(a); err != nil {
		return err
	}
	turn.spend(a)
	for h := range g.hooksBinding(c, func(h *Hooks) bool { return h.Acting != nil }) {
		if err := h.Acting(g, c, a); err != nil {
			return err
		}
	}
	return nil
}
