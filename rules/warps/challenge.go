package warps

import "warpbot/rules"

const (
	challengeSequel Sequel = "challenge"
	contestSequel   Sequel = "contest"
)

// Checked is a Check that stands alone.
type Checked struct {
	fact
	Who *Character
	*Attempt
}

// Challenge makes a freeform Check, which may need some successes, or buy Effects with them.
func (g *Game) Challenge(t Test, needed *int, effects []Effect) error {
	t.Kind = ChallengeCheck
	a, err := g.attempt(t, Stakes{Sequel: challengeSequel, Needed: needed, Effects: effects})
	if err == nil {
		g.report(Checked{Who: t.Who, Attempt: a})
	}
	return err
}

var _ = sequel(challengeSequel, sequelRule{then: func(g *Game, c *Character, a *Attempt, _ int) error {
	g.report(Checked{Who: c, Attempt: a})
	return nil
}})

// Rival is the other side of a contest, as it stands.
type Rival struct {
	ID   CharacterID `json:"id"`
	Roll Roll        `json:"roll"`
}

// Contested is two Checks against each other.
type Contested struct {
	fact
	Who   [2]*Character
	Rolls [2]Roll
	Token Token
}

// Winner is nil for a tie.
func (f Contested) Winner() *Character {
	switch ours, theirs := f.Rolls[0].Result(), f.Rolls[1].Result(); {
	case ours > theirs:
		return f.Who[0]
	case theirs > ours:
		return f.Who[1]
	}
	return nil
}

// Contest makes a Challenge of two characters against each other.
func (g *Game) Contest(ours, theirs Test) error {
	if ours.Who == theirs.Who {
		return rules.Refuse("%s can't contest themselves. Name someone else to go against.", ours.Who.Name)
	}
	ours.Kind, theirs.Kind = ChallengeCheck, ChallengeCheck
	if _, err := g.Pool(theirs); err != nil {
		return err
	}
	a, err := g.attempt(ours, Stakes{Sequel: contestSequel})
	if err != nil {
		return err
	}
	answer, err := g.roll(theirs)
	if err != nil {
		return err
	}
	a.Rival = &Rival{theirs.Who.ID, answer}
	if !g.Secret && g.InSight(ours.Who) { // or the end of their own Attempt would give the contest away
		theirs.Who.Latest = &Attempt{
			Roll: answer, Stakes: Stakes{Sequel: contestSequel, Rival: &Rival{ours.Who.ID, a.Roll}}, Token: a.Token, Action: a.Action,
		}
	}
	g.reportContest(ours.Who, a)
	return nil
}

func (g *Game) reportContest(c *Character, a *Attempt) {
	g.report(Contested{Who: [2]*Character{c, g.Load(a.Rival.ID)}, Rolls: [2]Roll{a.Roll, a.Rival.Roll}, Token: a.Token})
}

// rivalsAttempt is the other side's half of a contest, unless they have moved on.
func (g *Game) rivalsAttempt(a *Attempt) *Attempt {
	if rival := g.Load(a.Rival.ID); rival != nil && rival.Latest != nil && rival.Latest.Token == a.Token {
		return rival.Latest
	}
	return nil
}

func contestIsOpen(g *Game, _ *Character, a *Attempt) bool {
	return a.Rival != nil && g.Load(a.Rival.ID) != nil
}

var _ = sequel(contestSequel, sequelRule{open: contestIsOpen, then: func(g *Game, c *Character, a *Attempt, _ int) error {
	if theirs := g.rivalsAttempt(a); theirs != nil {
		theirs.Rival.Roll = a.Roll
	}
	g.reportContest(c, a)
	return nil
}})

// TieBroken is the 50/50 roll that settles a contest: odds for the first, evens for the second.
type TieBroken struct {
	fact
	Who  [2]*Character
	Face int
}

// BreakTie settles the character's tied contest for good.
func (g *Game) BreakTie(c *Character, token Token) error {
	a, err := g.resume(c, token)
	if err != nil {
		return err
	}
	if !contestIsOpen(g, c, a) || a.Result() != a.Rival.Roll.Result() {
		return rules.Refuse("That contest is no longer tied.")
	}
	g.report(TieBroken{Who: [2]*Character{c, g.Load(a.Rival.ID)}, Face: g.d6()})
	if theirs := g.rivalsAttempt(a); theirs != nil {
		theirs.Rival = nil
	}
	a.Rival = nil
	return nil
}
