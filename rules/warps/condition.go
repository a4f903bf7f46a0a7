package warps

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/terms"
)

// State is the name of a plight that anyone can see. It is stored.
type State string

// Condition declares all that a State does. The engine knows no State by name, only by its Flags and hooks.
type Condition struct {
	Name     State
	Aliases  []string
	Does     string // its rule, for those who look it up
	Reminder string // what is left to the table: a judgement, or a position
	OnMap    OnMap
	Note     string // a few words for the table, as it begins
	IsNoun   bool   // one has it, where one is Prone
	Flags    Flags

	Counted bool        // it has an amount, and amounts add up
	Grave   Severity    // what a great amount adds
	Cover   terms.Check // the bonus that it gives to the Cover Action
	// DefendsBy is the Deed that can buy a defence, for a State that is OwnActionsOnly.
	DefendsBy ActName

	// How it is inflicted.
	Resist      terms.Check // the usual Check against its amount
	Lasts       terms.Lasts // if its source does not say
	NeedsDamage bool        // a blow brings it only by dealing some
	Forceful    bool        // Heavy comes off its amount
	// Instant is for what happens and is over, such as Bleed. That never goes on a sheet.
	Instant func(*Game, *Character, Dose) error

	// Follows is for a State that holds whenever the sheet is so. Any other is put on a sheet, and stays until it is taken off.
	Follows func(View) bool
	// Innate is the points that follow from the sheet, for a State that can be put on it too.
	Innate func(View) int
	// Gained runs after each Dose.
	Gained func(*Game, *Character) error
	// Lost runs once it has been taken off, with the Doses that went.
	Lost func(*Game, *Character, []Dose)
	// Ends says whether it ends at a Moment.
	Ends func(View, Moment) bool
	// Decreed runs when someone has put it on or taken it off by hand.
	Decreed func(*Character)
	// Deeds are the Actions that come with it. Each says for itself who can take it.
	Deeds []Deed

	Order int // only for a hook that must run before or after another
	Hooks     // they act only on those who have the State
}

// Severity is the Flags that a Condition gains from some amount on.
type Severity struct {
	From  int
	Flags Flags
}

// Flags is a set of ways in which a Condition changes the basic rules.
type Flags uint

// The Flags.
const (
	Lifeless       Flags = 1 << iota // out of play: no Action, no target, and no other State is shown
	Helpless                         // no attack, defence or movement, and only the Actions that are WhileHelpless
	Unconscious                      // a Breather is allowed, however many the day has had
	Collapsed                        // no travel, and the party's days stop passing
	Crawls                           // 1 Space a round, even while Helpless
	Hobbled                          // 1 Space a round, and no Dash
	Immobile                         // no movement
	OwnActionsOnly                   // a round allows only the Actions that are Within it, and the Action or defence that they buy
	ActsAsFull                       // with OwnActionsOnly: any other Action that is not Mobile is allowed, as a Full one
	Posture                          // it ends any other Posture, and standing up ends it
	VitalsStayHurt                   // no Harm comes off the Vitals
	Unwary                           // no defence
	Idle                             // no Action, and no movement
	BindsAtOnce                      // even in the round in which it befalls them
)

// shown is its amount by the sheet.
func (c *Condition) shown(v View) int {
	switch {
	case c.Follows != nil && c.Follows(v):
		return 1
	case c.Innate != nil:
		return v.c.Amount(c.Name) + c.Innate(v)
	}
	return v.c.Amount(c.Name)
}

// binding is its amount as the character stood when the round began.
func (c *Condition) binding(v View) int { return max(0, c.shown(v)+v.c.Combat.Lag[c.Name]) }

func (c *Condition) flagsAt(amount int) Flags {
	switch {
	case amount == 0:
		return 0
	case amount >= c.Grave.From:
		return c.Flags | c.Grave.Flags
	}
	return c.Flags
}

// Is reports whether a State is on the character's sheet.
func (c *Character) Is(s State) bool { return slices.Contains(c.States, s) }

// Has reports whether a Condition with any of these Flags binds the character now.
func (g *Game) Has(c *Character, flags Flags) bool { return g.StateWith(c, flags) != "" }

// Shows reports whether the sheet has such a Condition, though it may bind only from the next round.
func (g *Game) Shows(c *Character, flags Flags) bool {
	return g.firstWith(c, flags, (*Condition).shown) != ""
}

// StateWith is the first State with any of these Flags that binds the character, or "".
func (g *Game) StateWith(c *Character, flags Flags) State {
	return g.firstWith(c, flags, (*Condition).binding)
}

func (g *Game) firstWith(c *Character, flags Flags, amount func(*Condition, View) int) State {
	for i := range g.Book.hooked {
		condition := g.Book.hooked[i].condition
		if condition == nil || (condition.Flags|condition.Grave.Flags)&flags == 0 {
			continue
		}
		if condition.flagsAt(amount(condition, g.View(c)))&flags != 0 {
			return condition.Name
		}
	}
	return ""
}

// CoverOf is the bonus of the cover that the character is in, or nil.
func (g *Game) CoverOf(c *Character) terms.Check {
	for _, s := range c.States {
		if cover := g.Book.Condition(s).Cover; cover != nil {
			return cover
		}
	}
	return nil
}

// States lists those on the character's sheet, and then those that follow from it.
func (g *Game) States(c *Character) []State {
	if only := g.firstWith(c, Lifeless, (*Condition).shown); only != "" { // the others are kept, since Determination or a GM may overrule it
		return []State{only}
	}
	return append(slices.Clone(c.States), g.View(c).DerivedStates()...)
}

// StateChanged is a State beginning or ending.
type StateChanged struct {
	Event
	Who   *Character
	State State
	On    bool
}

// SetState puts a State on or takes it off, and reports that if it is a change.
func (g *Game) SetState(c *Character, s State, on bool) {
	if c.Is(s) == on {
		return
	}
	had := c.DosesOf(s)
	c.dropState(s)
	if on {
		c.States = append(c.States, s)
	}
	g.Report(StateChanged{Who: c, State: s, On: on})
	if lost := g.Book.Condition(s).Lost; !on && lost != nil {
		lost(g, c, had)
	}
}

func (c *Character) dropState(s State) {
	c.States = lists.Without(c.States, s)
	c.setDoses(s, nil)
	c.bindNow(s)
}

// SetPosture leaves the character in one Posture, or with "" standing.
func (g *Game) SetPosture(c *Character, to State) {
	for i := range g.Book.conditions {
		if condition := &g.Book.conditions[i]; condition.Flags&Posture != 0 {
			g.SetState(c, condition.Name, condition.Name == to)
		}
	}
}

// Decree puts a Dose on by hand. It binds at once, and so does whatever of its State was waiting for the next round.
func (g *Game) Decree(c *Character, d Dose) error {
	g.MarkMet(c)
	condition, pending := g.Book.Condition(d.State), c.IsPending(d.State)
	c.bindNow(d.State)
	addsNothing := c.Is(d.State) && !condition.Counted && d.Lasts == terms.Lasts{}
	switch {
	case d.Amount > 1 && !condition.Counted:
		return rules.Refuse("%s has no amount. Leave that out.", d.State)
	case addsNothing && pending:
		g.Report(StateChanged{Who: c, State: d.State, On: true})
		return nil
	case addsNothing:
		return rules.Refuse("%s is %s already.", c.Name, d.State)
	}
	if condition.Decreed != nil {
		condition.Decreed(c)
	}
	return g.Give(c, d)
}

// Lift takes points of a State off by hand, or with 0 all of it.
func (g *Game) Lift(c *Character, s State, amount int) error {
	g.MarkMet(c)
	if !c.Is(s) {
		return rules.Refuse("%s is not %s.", c.Name, s)
	}
	if amount == 0 {
		amount = c.Amount(s)
	}
	g.Ease(c, s, amount)
	if decreed := g.Book.Condition(s).Decreed; decreed != nil {
		decreed(c)
	}
	return nil
}
