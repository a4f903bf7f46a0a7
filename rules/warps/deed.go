package warps

import (
	"cmp"

	"warpbot/rules"
	"warpbot/rules/walks"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/terms"
)

// Deed is something other than an attack that a character can do in a round.
type Deed struct {
	Name     ActName
	Type     terms.ActionType // empty if it is no Action, or counts itself
	Does     string
	Reminder string // what is left to the table: a judgement, or a position
	OnMap    OnMap
	Range    *cardspec.Range // how near its targets have to be in a fight on a map; nil for anywhere
	Within   State           // the State whose own Action it is
	Relieves terms.Bane      // the State or Con Point that it helps against, for the tactician
	Stamina  int             // what it costs
	Ways     []Way           // besides the plain one, for a Deed whose choices never change

	Rare           bool // it is offered after the others
	Typed          bool // it is suggested by its name, and is in no menu
	Mobile         bool // it takes someone who is on their feet, and free
	TargetOptional bool // For says whom it can be for, but it needs nobody
	NeedsChoice    bool // it can't do without one
	WhileHelpless  bool // the Helpless can do it too
	Awaited        bool // a round waits for a Helpless PC who can do it

	For     func(doer, other View) bool // whom to offer it for; nil if it has no target
	Choices func(View) []string         // each is offered by itself, and "" is the plain Deed; nil if that is all
	Can     func(View) bool             // nil for always
	Unable  error                       // the refusal for when Can says no
	Instead func(View) *Deed            // another that its name means for someone who is so placed, or nil
	Do      func(*Game, *Character, Order) error
	Lands   func(*Game, *Attack) error // for one that begins with a Hit Check: what some Hit left over does
}

// Way is a choice of how to do a Deed.
type Way struct {
	Name    string
	Type    terms.ActionType // if not the Deed's
	Stamina int              // on top of the Deed's
	Adds    terms.Check      // to its Check
	Typed   bool             // it is in no menu
	Further int              // Spaces that it adds to the Deed's Range
}

// ToDefend is the Way of a Condition's DefendsBy that buys the defence.
const ToDefend = "Defend"

// As is the Deed that its name means for a character now.
func (d Deed) As(v View) Deed {
	if d.Instead == nil {
		return d
	}
	if other := d.Instead(v); other != nil {
		return *other
	}
	return d
}

// FindWay returns the Way that a typed choice means. With no choice, or for a Deed that has no Ways, it has only that as its name.
func (d Deed) FindWay(typed string) (Way, error) {
	if typed == "" || d.Ways == nil {
		return Way{Name: typed}, nil
	}
	return lists.Pick("way to "+string(d.Name), typed, d.Ways, func(w Way) string { return w.Name })
}

// Allows refuses a Deed, done in some Way, that the character can't do or pay for now. It changes nothing.
func (g *Game) Allows(c *Character, d Deed, w Way) error {
	switch {
	case g.Has(c, Lifeless):
		return c.refuseAsDead()
	case !d.Possible(g.View(c)):
		return d.Unable
	case !c.AffordsStamina(d.Stamina + w.Stamina):
		return rules.Refuse("%s has no Stamina, Will or Morale to pay with, and that takes %d.", c.Name, d.Stamina+w.Stamina)
	}
	return g.Turn(c).Allows(d.actIn(w))
}

// Perform takes a Deed's Action, does it and pays for it. Its targets are the caller's to check.
func (g *Game) Perform(c *Character, d Deed, o Order) error {
	way, err := d.FindWay(o.Choice)
	if err != nil {
		return err
	}
	if err := g.Allows(c, d, way); err != nil {
		return err
	}
	if err := g.Act(c, d.actIn(way)); err != nil {
		return err
	}
	o.Choice, o.Way = way.Name, way
	if err := d.Do(g, c, o); err != nil {
		return err
	}
	return g.PayStamina(c, d.Stamina+way.Stamina) // after the roll, so that it is not what makes them Weak for it
}

func (d Deed) actIn(w Way) Act {
	a := d.Act()
	a.Type = cmp.Or(w.Type, a.Type)
	return a
}

func deedName(d Deed) string { return string(d.Name) }

// Possible reports whether the character is in a position to do it, whatever the round still allows.
func (d Deed) Possible(v View) bool { return d.Can == nil || d.Can(v) }

// Act is the Action that it takes.
func (d Deed) Act() Act {
	return Act{Name: d.Name, Type: d.Type, WhileHelpless: d.WhileHelpless, Mobile: d.Mobile, Within: d.Within}
}

// Order is the particulars of a Deed.
type Order struct {
	Targets []*Character
	Amount  int
	Choice  string
	Way     Way         // what Perform has made of the Choice
	Mod     terms.Check // added to its Check
	Free    bool        // it takes no Action

	To walks.Destination // on a map: where it moves or pushes to; its Goal is nil for nowhere
}

// Did is a Deed that has no other fact to show for it.
type Did struct {
	Event
	Who     *Character
	What    string
	Targets []*Character
}

// CheckChoice refuses any choice but the one that a Deed has.
func (o Order) CheckChoice(deed, choice string) error {
	_, err := rules.NewGlossary("way to "+deed, choice).Find(o.Choice)
	return err
}

// AnyOther is the For of a Deed that can be for anyone else.
func AnyOther(doer, other View) bool { return doer.ID() != other.ID() }

// Mods is what the Order adds to the Deed's Check.
func (o Order) Mods() []Mod {
	source := o.Way.Name
	if o.Way.Stamina > 0 {
		source = string(terms.Stamina)
	}
	return append(ModsOf(source, o.Way.Adds), ModsOf("mod", o.Mod)...)
}

// Target is the first of the Order's, or nil.
func (o Order) Target() *Character {
	if len(o.Targets) == 0 {
		return nil
	}
	return o.Targets[0]
}

// ReminderFor is what the Deed leaves to the table when this character does it.
func (d Deed) ReminderFor(v View) string {
	if d.OnMap.Does != "" && v.IsOnMap() {
		return d.OnMap.Reminder
	}
	return d.Reminder
}
