package challenges

import (
	"cmp"
	"slices"
	"strings"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/terms"
)

// Feat declares a named Action or Challenge whole: its Check, what its successes buy, and what follows.
type Feat struct {
	warps.Deed // Declare fills in its Do

	Check   string
	Kind    warps.Kind // if not its name
	Stamina int
	Needs   int    // successes, if it can fail
	Against string // the target's Check, for a contest

	// Prepare may refuse an Order, or change the Test and the Stakes before the roll.
	Prepare func(*warps.Game, warps.Order, *warps.Test, *warps.Stakes) error
	Mods    func(*warps.Game, *warps.Character, warps.Order) []warps.Mod
	// Resisted is the successes that the target takes off before anything is bought.
	Resisted func(Turnout) (int, error)
	Buys     []Purchase
	// Then runs after the roll, and again if Determination betters it. To rule that out, it makes the Attempt Final.
	Then func(Turnout) error
}

// Purchase is an Effect that the bot applies.
type Purchase struct {
	Effect string // such as "1S each: Move 1"
	Auto   bool   // it is bought as often as it can be, with no press
	Way    string // the choice that makes it Auto
	Most   int    // times, for one that is repeatable
	Group  string // only one of a Group can be bought
	When   func(Turnout) bool
	Do     func(Turnout) error
}

// Turnout is how a Feat has gone.
type Turnout struct {
	*warps.Attempt
	Game       *warps.Game
	Who, Other *warps.Character // the Other is its target, or nil
	Was        int              // the result before Determination, or 0
	Again      bool             // Determination has bettered it
	Times      int              // that a Purchase is being bought
}

// Margin is by how much a contest is won, or with a minus lost.
func (t Turnout) Margin() int { return t.Result() - t.Rival.Roll.Result() }

// Tell reports what the doer does.
func (t Turnout) Tell(what string, to ...*warps.Character) {
	t.Game.Report(warps.Did{Who: t.Who, What: what, Targets: to})
}

const featPrefix = "feat:"

func (f Feat) sequel() warps.Sequel { return warps.Sequel(featPrefix + f.Name) }

// Declare makes Feats into Deeds, with what Determination and buttons do to them.
func Declare(feats ...Feat) (chapter warps.Chapter) {
	for _, f := range feats {
		d := f.Deed
		d.Do, d.Stamina = f.roll, d.Stamina+f.Stamina
		for _, p := range f.Buys {
			if p.Way != "" && !slices.ContainsFunc(d.Ways, func(w warps.Way) bool { return w.Name == p.Way }) {
				d.Ways = append(slices.Clone(d.Ways), warps.Way{Name: p.Way, Typed: true})
			}
		}
		chapter.Deeds = append(chapter.Deeds, d)
		chapter.FollowUps = append(chapter.FollowUps, warps.FollowUp{Sequel: f.sequel(), Then: f.better, Bought: f.bought})
	}
	return chapter
}

func (f Feat) roll(g *warps.Game, c *warps.Character, o warps.Order) error {
	test := warps.Test{
		Who: c, Check: terms.Notation(f.Check), Kind: cmp.Or(f.Kind, warps.Kind(f.Name)), Name: string(f.Name),
		About: []string{string(f.Name)}, Extra: o.Mods(),
	}
	if f.Mods != nil {
		test.Extra = append(test.Extra, f.Mods(g, c, o)...)
	}
	stakes := warps.Stakes{Sequel: f.sequel(), Ref: o.Choice, Points: o.Amount}
	if f.Needs > 0 {
		stakes.Needed = new(f.Needs)
	}
	if o.Target() != nil {
		stakes.Target = o.Target().ID
	}
	if f.Prepare != nil {
		if err := f.Prepare(g, o, &test, &stakes); err != nil {
			return err
		}
	}
	a, err := g.Attempt(test, stakes)
	if err != nil {
		return err
	}
	t := turnoutOf(g, c, a)
	if err := f.oppose(t); err != nil {
		return err
	}
	f.offer(t)
	return f.settle(t)
}

func turnoutOf(g *warps.Game, c *warps.Character, a *warps.Attempt) Turnout {
	t := Turnout{Attempt: a, Game: g, Who: c}
	if a.Target != "" {
		t.Other = g.Load(a.Target)
	}
	return t
}

// oppose rolls the target's side, and reports the Feat's own.
func (f Feat) oppose(t Turnout) (err error) {
	if f.Against != "" && t.Other != nil {
		theirs := warps.Test{
			Who: t.Other, Check: terms.Notation(f.Against), Kind: warps.ChallengeCheck, About: []string{string(f.Name)}, Provoked: true,
		}
		t.Rival, t.Needed = &warps.Rival{ID: t.Other.ID}, nil
		t.Rival.Roll, err = t.Game.Roll(theirs)
		if err != nil {
			return err
		}
	}
	report(t)
	if f.Resisted != nil {
		t.Spent, err = f.Resisted(t)
	}
	return err
}

func report(t Turnout) {
	if t.Rival == nil {
		t.Game.Report(warps.Checked{Who: t.Who, Attempt: t.Attempt})
		return
	}
	t.Game.Report(Contested{
		Who: [2]*warps.Character{t.Who, t.Other}, Rolls: [2]warps.Roll{t.Roll, t.Rival.Roll}, Token: t.Token, TieStands: true,
	})
}

func (p Purchase) effect() terms.Effect {
	e, err := terms.ParseEffect(p.Effect)
	if err != nil {
		panic(err)
	}
	return e
}

func (f Feat) offer(t Turnout) {
	for _, p := range f.Buys {
		if p.When == nil || p.When(t) {
			t.Effects = append(t.Effects, p.effect())
		}
	}
}

// purchaseOf is the declaration of an Effect that was offered.
func (f Feat) purchaseOf(e terms.Effect) Purchase {
	for _, p := range f.Buys {
		if p.effect().Text == e.Text {
			return p
		}
	}
	return Purchase{}
}

// settle buys what was chosen and then what is Auto, and leaves the rest to the buttons.
func (f Feat) settle(t Turnout) error {
	if f.Then != nil {
		if err := f.Then(t); err != nil {
			return err
		}
	}
	isChosen := func(p Purchase) bool { return p.Way != "" && p.Way == t.Ref }
	if err := f.buyAll(t, isChosen); err != nil {
		return err
	}
	return f.buyAll(t, func(p Purchase) bool { return p.Auto })
}

func (f Feat) buyAll(t Turnout, wanted func(Purchase) bool) error {
	for place, e := range t.Effects {
		p := f.purchaseOf(e)
		t.Times = 0
		for wanted(p) && slices.Contains(t.Affordable(), place) {
			t.Spent, t.Bought, t.Times = t.Spent+e.Cost, append(t.Bought, place), t.Times+1
			f.limit(t.Attempt, place)
		}
		if t.Times == 0 {
			continue
		}
		if err := p.Do(t); err != nil {
			return err
		}
	}
	return nil
}

// limit takes off offer what a purchase has ruled out: more than its Most, and the rest of its Group.
func (f Feat) limit(a *warps.Attempt, place int) {
	p := f.purchaseOf(a.Effects[place])
	times := len(a.Bought) - len(lists.Without(slices.Clone(a.Bought), place))
	if p.Most > 0 && times >= p.Most {
		a.Effects[place].How = terms.Once
	}
	for other, e := range a.Effects {
		if other != place && p.Group != "" && f.purchaseOf(e).Group == p.Group {
			a.Bought, a.Effects[other].How = append(a.Bought, other), terms.Once
		}
	}
}

var errTargetGone = rules.Refuse("Whoever that Check was for is no longer in the campaign.")

func (f Feat) better(g *warps.Game, c *warps.Character, a *warps.Attempt, was int) error {
	t := turnoutOf(g, c, a)
	if a.Target != "" && t.Other == nil {
		return errTargetGone
	}
	t.Was, t.Again = was, true
	report(t)
	return f.settle(t)
}

func (f Feat) bought(g *warps.Game, c *warps.Character, a *warps.Attempt, place int) error {
	t, p := turnoutOf(g, c, a), f.purchaseOf(a.Effects[place])
	switch {
	case a.Target != "" && t.Other == nil:
		return errTargetGone
	case p.Do == nil || p.When != nil && !p.When(t):
		return rules.Refuse("%s can't buy that as things stand now.", c.Name)
	}
	t.Times = 1
	f.limit(a, place)
	return p.Do(t)
}

// featsLapse keeps one round's successes from being spent in the next.
var featsLapse = warps.Rule{Name: "Unspent successes", Hooks: warps.Hooks{
	At: func(_ *warps.Game, c *warps.Character, now warps.Moment) error {
		if (now == warps.RoundEnd || now == warps.LeavingFight) && c.Latest != nil && strings.HasPrefix(string(c.Latest.Sequel), featPrefix) {
			c.Latest.Effects, c.Latest.Final = nil, true
		}
		return nil
	},
}}
