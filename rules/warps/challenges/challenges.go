package challenges

import (
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/terms"
)

const (
	ChallengeSequel warps.Sequel = "challenge"
	contestSequel   warps.Sequel = "contest"
)

// Challenge makes a freeform Check, which may need some successes, or buy Effects with them.
func Challenge(g *warps.Game, t warps.Test, needed *int, effects []terms.Effect) error {
	t.Kind = warps.ChallengeCheck
	a, err := g.Attempt(t, warps.Stakes{Sequel: ChallengeSequel, Needed: needed, Effects: effects})
	if err != nil {
		return err
	}
	g.Report(warps.Checked{Who: t.Who, Attempt: a})
	return nil
}

var challengeFollowUp = warps.FollowUp{
	Sequel: ChallengeSequel,
	Then: func(g *warps.Game, c *warps.Character, a *warps.Attempt, _ int) error {
		g.Report(warps.Checked{Who: c, Attempt: a})
		return nil
	},
}

// Contested is two Checks against each other.
type Contested struct {
	warps.Event
	Who       [2]*warps.Character
	Rolls     [2]warps.Roll
	Token     table.Token
	TieStands bool // no roll breaks it
}

// Winner is nil for a tie.
func (f Contested) Winner() *warps.Character {
	switch ours, theirs := f.Rolls[0].Result(), f.Rolls[1].Result(); {
	case ours > theirs:
		return f.Who[0]
	case theirs > ours:
		return f.Who[1]
	}
	return nil
}

// Contest makes a Challenge of two characters against each other.
func Contest(g *warps.Game, ours, theirs warps.Test) error {
	if ours.Who == theirs.Who {
		return rules.Refuse("%s can't contest themselves. Name someone else to go against.", ours.Who.Name)
	}
	ours.Kind, theirs.Kind = warps.ChallengeCheck, warps.ChallengeCheck
	theirs.Provoked = true
	if _, err := g.Pool(theirs); err != nil {
		return err
	}
	a, err := g.Attempt(ours, warps.Stakes{Sequel: contestSequel})
	if err != nil {
		return err
	}
	answer, err := g.Roll(theirs)
	if err != nil {
		return err
	}
	a.Rival = &warps.Rival{ID: theirs.Who.ID, Roll: answer}
	if !g.Secret && g.InSight(ours.Who) { // or the end of their own Attempt would give the contest away
		theirs.Who.Latest = &warps.Attempt{
			Roll: answer, Stakes: warps.Stakes{Sequel: contestSequel, Rival: &warps.Rival{ID: ours.Who.ID, Roll: a.Roll}},
			Token: a.Token, Action: a.Action,
		}
	}
	reportContest(g, ours.Who, a)
	return nil
}

func reportContest(g *warps.Game, c *warps.Character, a *warps.Attempt) {
	g.Report(Contested{Who: [2]*warps.Character{c, g.Load(a.Rival.ID)}, Rolls: [2]warps.Roll{a.Roll, a.Rival.Roll}, Token: a.Token})
}

// rivalsAttempt is the other side's half of a contest, unless they have moved on.
func rivalsAttempt(g *warps.Game, a *warps.Attempt) *warps.Attempt {
	if rival := g.Load(a.Rival.ID); rival != nil && rival.Latest != nil && rival.Latest.Token == a.Token {
		return rival.Latest
	}
	return nil
}

var contestFollowUp = warps.FollowUp{
	Sequel: contestSequel,
	Open:   func(_ warps.View, o warps.Outcome) bool { return o.Contested },
	Then: func(g *warps.Game, c *warps.Character, a *warps.Attempt, _ int) error {
		if theirs := rivalsAttempt(g, a); theirs != nil {
			theirs.Rival.Roll = a.Roll
		}
		reportContest(g, c, a)
		return nil
	},
}

// TieBroken is the 50/50 roll that settles a contest: odds for the first, evens for the second.
type TieBroken struct {
	warps.Event
	Who  [2]*warps.Character
	Face int
}

// BreakTie settles the character's tied contest for good.
func BreakTie(g *warps.Game, c *warps.Character, token table.Token) error {
	a, err := g.Resume(c, token)
	if err != nil {
		return err
	}
	if !a.Outcome(g).Contested || a.Result() != a.Rival.Roll.Result() {
		return rules.Refuse("That contest is no longer tied.")
	}
	g.Report(TieBroken{Who: [2]*warps.Character{c, g.Load(a.Rival.ID)}, Face: g.D6()})
	if theirs := rivalsAttempt(g, a); theirs != nil {
		theirs.Rival = nil
	}
	a.Rival = nil
	return nil
}

// Oppose rolls one Check for two characters, with no Determination, and says by how much the first wins.
func Oppose(g *warps.Game, c, other *warps.Character, name, check string, extra []warps.Mod) (margin int, err error) {
	f := Contested{Who: [2]*warps.Character{c, other}, TieStands: true}
	for i, who := range f.Who {
		f.Rolls[i], err = g.Roll(warps.Test{
			Who: who, Check: terms.Notation(check), Kind: warps.ChallengeCheck, Name: name, About: []string{name}, Extra: extra,
			Provoked: who == other,
		})
		if err != nil {
			return 0, err
		}
		extra = nil
	}
	g.Report(f)
	return f.Rolls[0].Result() - f.Rolls[1].Result(), nil
}
