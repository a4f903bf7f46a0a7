package warps

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps/terms"
)

// Attempt is a character's latest Check. Until their next one, Determination can
// better it and its successes can be spent.
type Attempt struct {
	Roll
	Stakes
	Token  table.Token    `json:"token"`
	Action table.ActionID `json:"action"`
	Secret bool           `json:"secret,omitzero"`
	Final  bool           `json:"final,omitzero"` // Determination has been used, or it is too late
	Spent  int            `json:"spent,omitzero"` // successes, on Effects
	Bought []int          `json:"bought,omitempty"`
}

// Stakes is what hangs on an Attempt.
type Stakes struct {
	Sequel  Sequel            `json:"sequel"`
	Ref     string            `json:"ref,omitzero"` // whatever else its Sequel must find again
	Needed  *int              `json:"needed,omitempty"`
	Points  int               `json:"points,omitzero"` // to resist or remove
	Con     terms.ConPoint    `json:"con,omitzero"`
	Effects []terms.Effect    `json:"effects,omitempty"`
	Rival   *Rival            `json:"rival,omitempty"`
	Target  table.CharacterID `json:"target,omitzero"` // whom it is for
}

// Sequel names what follows from a kind of Attempt. It is stored.
type Sequel string

// FollowUp declares what Determination does to the Attempts of one Sequel.
type FollowUp struct {
	Sequel Sequel
	// Open says whether it is still in time to better the result. Without it, it always is.
	Open func(View, Outcome) bool
	// Then reports the bettered Attempt, and applies the difference from the result that it had.
	Then func(g *Game, c *Character, a *Attempt, was int) error
	// Bought applies the Effect at a place. Without it, the table does.
	Bought func(g *Game, c *Character, a *Attempt, place int) error
}

// Outcome is what a FollowUp may know of an Attempt, to say whether it is Open.
type Outcome struct {
	Token      table.Token
	Ref        string
	Con        terms.ConPoint
	Unresisted int
	Contested  bool // it has a Rival, who is still in the campaign
}

// Outcome returns the Attempt's, as things stand.
func (a *Attempt) Outcome(w World) Outcome {
	contested := a.Rival != nil && w.Load(a.Rival.ID) != nil
	return Outcome{Token: a.Token, Ref: a.Ref, Con: a.Con, Unresisted: a.Unresisted(), Contested: contested}
}

// Attempt makes a Check that allows Determination, and reports nothing.
func (g *Game) Attempt(t Test, stakes Stakes) (*Attempt, error) {
	r, err := g.Roll(t)
	if err != nil {
		return nil, err
	}
	if t.Who.Latest != nil && !t.Who.IsNPC() {
		g.Replaced = append(g.Replaced, Replaced{t.Who, t.Who.Latest})
	}
	t.Who.Latest = &Attempt{Roll: r, Stakes: stakes, Token: g.NewToken(), Action: g.currentAction(), Secret: g.Secret}
	return t.Who.Latest, nil
}

// Replaced is an Attempt that was its character's latest until this request.
type Replaced struct {
	Who     *Character
	Attempt *Attempt
}

func (g *Game) currentAction() table.ActionID {
	if g.Continues != "" {
		return g.Continues
	}
	return g.Action
}

// Resume makes this request a part of the Attempt's action.
func (g *Game) Resume(c *Character, token table.Token) (*Attempt, error) {
	a := c.Latest
	if a == nil || a.Token != token {
		return nil, rules.Refuse("That Check is over: %s has rolled since, or it was undone.", c.Name)
	}
	g.Continues, g.Secret = a.Action, a.Secret
	return a, nil
}

// Boost is a way to use Determination.
type Boost string

// The Boosts.
const (
	Reroll  Boost = "Reroll"
	TwoDice Boost = "+2D"
)

// Determined is Determination being used. The bettered Attempt follows.
type Determined struct {
	Event
	Who   *Character
	Boost Boost
}

// Boosts lists how Determination can still better the character's Attempt.
func (g *Game) Boosts(c *Character, a *Attempt) []Boost {
	if a != c.Latest || a.Final {
		return nil
	}
	open := g.Book.followUp(a.Sequel).Open
	switch {
	case open != nil && !open(g.View(c), a.Outcome(g)):
		return nil
	case a.Faces == nil:
		return []Boost{TwoDice}
	}
	return []Boost{Reroll, TwoDice}
}

// DeterminationCosts lists what the character can pay for it with now.
func (g *Game) DeterminationCosts(c *Character) []Cost {
	costs := []Cost{FatigueCost, MoraleCost}
	if g.InCombat(c) {
		costs = []Cost{StaminaCost, WillCost, MoraleCost}
	}
	return slices.DeleteFunc(costs, func(cost Cost) bool { return !c.affords(cost, 1) })
}

// Determine uses Determination on the character's latest Check. Of a reroll, the better throw counts.
func (g *Game) Determine(c *Character, token table.Token, boost Boost, cost Cost) error {
	a, err := g.Resume(c, token)
	switch {
	case err != nil:
		return err
	case !slices.Contains(g.Boosts(c, a), boost):
		return rules.Refuse("That result stands: Determination works once a Check, and only before the result is acted on.")
	case !slices.Contains(g.DeterminationCosts(c), cost):
		return rules.Refuse("%s can't pay with %s now. Determination costs 1 Stamina, "+
			"Will or Morale in combat, and otherwise 1 Fatigue or Morale.", c.Name, cost)
	}
	was := a.Result()
	a.Final = true
	if boost == TwoDice {
		a.Added = g.Throw(2)
	} else {
		a.keepBetter(g.Throw(len(a.Faces)))
	}
	g.Report(Determined{Who: c, Boost: boost})
	if err := g.Book.followUp(a.Sequel).Then(g, c, a, was); err != nil {
		return err
	}
	return g.Pay(c, cost, 1)
}

// ResistSequel is that of a Resist Check.
const ResistSequel Sequel = "resist"

// Resisted is a Check whose every success takes a point off what is being applied.
type Resisted struct {
	Event
	Who *Character
	*Attempt
}

// Unresisted is how many of the points get through.
func (a *Attempt) Unresisted() int { return max(0, a.Points-a.Result()) }

// Against names what is resisted, if anyone has.
func (f Resisted) Against() string {
	if f.Sequel == ResistSequel && f.Con == "" {
		return f.Ref
	}
	return string(f.Con)
}

// Checked is a Check that stands alone.
type Checked struct {
	Event
	Who *Character
	*Attempt
}

// Rival is the other side of a contest, as it stands.
type Rival struct {
	ID   table.CharacterID `json:"id"`
	Roll Roll              `json:"roll"`
}

// ApplyBought applies the Effect at a place, if the Attempt's Sequel knows how.
func (g *Game) ApplyBought(c *Character, a *Attempt, place int) error {
	if bought := g.Book.followUp(a.Sequel).Bought; bought != nil {
		return bought(g, c, a, place)
	}
	return nil
}

// Left is the successes that are not spent yet.
func (a *Attempt) Left() int { return a.Result() - a.Spent }

// Affordable lists the places in Effects of those that can be bought now.
func (a *Attempt) Affordable() (places []int) {
	for at, e := range a.Effects {
		if e.Cost <= a.Left() && (e.How == terms.Repeatable || e.How == terms.Once && !slices.Contains(a.Bought, at)) {
			places = append(places, at)
		}
	}
	return places
}

// Forced lists the Effects that the result sets off.
func (a *Attempt) Forced() []terms.Effect {
	return slices.DeleteFunc(slices.Clone(a.Effects), func(e terms.Effect) bool { return e.How != terms.Compulsory || e.Cost != a.Result() })
}
