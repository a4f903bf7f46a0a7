package warps

const resistSequel Sequel = "resist"

// Resisted is a Check whose every success takes a point off what is being applied.
type Resisted struct {
	fact
	Who *Character
	*Attempt
}

// Unresisted is how many of the points get through.
func (a *Attempt) Unresisted() int { return max(0, a.Points-a.Result()) }

// Resist makes a Resist Check against some points. If they are Con Points, those
// that get through go on the meter.
func (g *Game) Resist(t Test, points int, con ConPoint) error {
	t.Kind, t.About = ResistCheck, append(t.About, string(con))
	a, err := g.attempt(t, Stakes{Sequel: resistSequel, Points: points, Con: con})
	if err != nil {
		return err
	}
	g.report(Resisted{Who: t.Who, Attempt: a})
	if con == "" {
		return nil
	}
	return g.GainCon(t.Who, con, a.Unresisted())
}

var _ = sequel(resistSequel, sequelRule{
	open: func(_ *Game, _ *Character, a *Attempt) bool { return a.Unresisted() > 0 },
	then: func(g *Game, c *Character, a *Attempt, was int) error {
		g.report(Resisted{Who: c, Attempt: a})
		g.LoseCon(c, a.Con, a.Points-was-a.Unresisted())
		return nil
	},
})
