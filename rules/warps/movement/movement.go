package movement

import (
	"cmp"
	"slices"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/injuries"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/terms"
)

// Stride is the Spaces moved this round, out of those that the character can move.
func Stride(v warps.View) warps.Gauge {
	round := v.Round()
	stride := warps.Gauge{Now: round.Moved, Max: v.Pace()}
	switch {
	case v.Hold().Lifted != "" && !v.Has(warps.Helpless|warps.Posture): // they carry their opponent along
	case v.Has(warps.Immobile | warps.Idle), v.Has(warps.Helpless|warps.OwnActionsOnly) && !v.Has(warps.Crawls),
		round.Type == terms.ActiveAction || round.Impeded:
		stride.Max = round.Moved
	case round.Type == terms.FullAction || v.Has(warps.Hobbled|warps.Crawls) || v.Lame():
		stride.Max = min(stride.Max, 1)
	}
	return stride
}

// Moved is a character crossing Spaces.
type Moved struct {
	warps.Event
	Who    *warps.Character
	Spaces int
	Stride warps.Gauge
	OnMap  bool // they have yet to say where to
}

func walk(g *warps.Game, c *warps.Character, o warps.Order) error {
	if o.To.Goal != nil {
		return Go(g, c, o.To, o.Free)
	}
	if g.IsOnMap(c) && o.Amount == 0 {
		return rules.Refuse("%s is on the map, so say where to with %s.", c.Name, remedy.Walk)
	}
	stride := Stride(g.View(c))
	spaces := cmp.Or(o.Amount, stride.Room())
	if footing := g.View(c).Footing(); footing != "" && stride.Room() == 0 && !o.Free {
		return rules.Refuse("%s is %s, and moves only by its own Actions. %s and Actions offer those.", c.Name, footing, remedy.TakeDeed)
	}
	if spaces == 0 || spaces > stride.Room() && !o.Free {
		return rules.Refuse("%s can move %d more Spaces this round. "+
			"Movement comes before an Active Action; Dash goes further, and %s overrules this.",
			c.Name, stride.Room(), remedy.WaiveAction)
	}
	before := stride.Now
	if !o.Free {
		stride.Now += spaces
		g.RoundOf(c).Moved = stride.Now
	}
	g.Report(Moved{Who: c, Spaces: spaces, Stride: stride})
	if before <= 1 && stride.Now > 1 { // a single Space strains nothing
		if err := injuries.Strain(g, c, c.Legs()...); err != nil {
			return err
		}
	}
	return g.Mark(c, warps.Moving)
}

const dashSequel warps.Sequel = "dash"

func dash(g *warps.Game, c *warps.Character, o warps.Order) error {
	t := warps.Test{Who: c, Check: terms.Notation("Endr+Agl"), Kind: "Dash", Name: "Dash", Extra: o.Mods()}
	round, pace := g.RoundOf(c), g.View(c).Pace()
	a, err := g.Attempt(t, warps.Stakes{Sequel: dashSequel, Points: max(0, pace-round.Moved)})
	if err != nil {
		return err
	}
	strained := round.Moved > 1
	round.Moved, round.Dashed = pace, true
	g.Report(warps.Checked{Who: c, Attempt: a})
	Grant(g, c, a.Points+a.Result())
	if !strained {
		if err := injuries.Strain(g, c, c.Legs()...); err != nil {
			return err
		}
	}
	return SetOff(g, c)
}

// SetOff marks that a character moves. On a map it is their walk that does.
func SetOff(g *warps.Game, c *warps.Character) error {
	if g.IsOnMap(c) {
		return nil
	}
	return g.Mark(c, warps.Moving)
}

// betterDash gives one who is on a map only the Spaces that Determination has added, since they may have walked the rest.
func betterDash(g *warps.Game, c *warps.Character, a *warps.Attempt, was int) error {
	g.Report(warps.Checked{Who: c, Attempt: a})
	switch {
	case !g.IsOnMap(c):
		Grant(g, c, a.Points+a.Result())
	case a.Result() > was:
		Grant(g, c, a.Result()-was)
	}
	return nil
}

var dashFollowUp = warps.FollowUp{
	Sequel: dashSequel,
	Open:   func(v warps.View, _ warps.Outcome) bool { return !v.IsOnMap() || v.Round().Dashed },
	Then:   betterDash,
}

var moveDeed = warps.Deed{
	Name: "Move", Does: "Up to your Pace, before your Action", Reminder: "Where to, and what the ground costs.",
	OnMap: warps.OnMap{
		Does: "The bot finds the least harmful way within Pace. The Spaces that a Dash, another Action or a card gives go to the next walk.",
	},
	Choices: func(v warps.View) []string {
		if Stride(v).Room() == 0 || v.IsOnMap() {
			return nil
		}
		return []string{""}
	},
	Do: walk,
}

var dashDeed = warps.Deed{
	Name: "Dash", Type: terms.ActiveAction, Mobile: true, Does: "Your Pace, and a Space for each success of Endr+Agl",
	Ways:   []warps.Way{{Name: "+1S for Stamina", Stamina: 1, Adds: terms.Flat(1)}},
	Can:    IsMobile,
	Unable: rules.Refuse("A Dash takes someone who is standing and free, on legs that work."),
	Do:     dash,
}

// IsMobile reports whether the character can Dash, Jump, Maneuver or Balance.
func IsMobile(v warps.View) bool {
	return !v.Has(warps.Hobbled|warps.Immobile|warps.OwnActionsOnly) && !v.Lame() && !v.Round().Impeded
}

const hurryAct warps.ActName = "Hurry"

var hurryDeed = warps.Deed{
	Name: hurryAct, Type: terms.FreeAction, Stamina: 1, Mobile: true, Does: "1 Stamina: more Pace this round, for one such as a Dwarf",
	Can:    func(v warps.View) bool { return v.InRounds() && v.Hurry() > 0 && IsMobile(v) },
	Unable: rules.Refuse("Hurry is for a round of a fight, and someone on their feet whose sheet has it."),
	Do: func(g *warps.Game, c *warps.Character, _ warps.Order) error {
		g.Report(warps.Did{Who: c, What: "hurries"})
		return nil
	},
}

var hurrying = warps.Rule{Name: "Hurry", Hooks: warps.Hooks{Pace: func(v warps.View) int {
	if v.Hurry() > 0 && slices.Contains(v.Round().Free, hurryAct) {
		return v.Hurry()
	}
	return 0
}}}
