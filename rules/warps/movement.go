package warps

import (
	"cmp"
	"slices"

	"warpbot/rules"
)

// The Movement States other than standing, and a Grapple, which also limits a character to its own Actions.
var (
	Prone     = heldState("Prone", "Knockdown")
	Swimming  = heldState("Swimming")
	Climbing  = heldState("Climbing")
	Grappling = heldState("Grappling", "Grappled")
)

var movementStates = []State{Prone, Swimming, Climbing}

// Footing is the State whose own Actions are the only ones left to the character, or "".
func (c *Character) Footing() State {
	for _, s := range append([]State{Grappling}, movementStates...) {
		if c.Is(s) {
			return s
		}
	}
	return ""
}

func (g *Game) setMovement(c *Character, to State) {
	for _, s := range movementStates {
		g.setState(c, s, s == to)
	}
}

func (c *Character) legs() []Area {
	return slices.DeleteFunc(slices.Clone(c.Culture.Areas), func(a Area) bool { return !a.Mobile })
}

func (c *Character) lame() bool { return slices.ContainsFunc(c.legs(), c.disabled) }

// Stride is the Spaces moved this round, out of those that the character can move.
func (g *Game) Stride(c *Character) Gauge {
	round := g.roundOf(c)
	stride := Gauge{round.Moved, c.Pace()}
	switch {
	case c.Is(Grappling) || c.Helpless() && !c.Is(Dying) || round.Type == ActiveAction:
		stride.Max = round.Moved
	case round.Type == FullAction || c.Footing() != "" || c.lame() || c.Is(Downed) || c.Is(Dying):
		stride.Max = min(stride.Max, 1)
	}
	return stride
}

// Moved is a character crossing Spaces.
type Moved struct {
	fact
	Who    *Character
	Spaces int
	Stride Gauge
}

func (g *Game) walk(c *Character, o Order) error {
	stride := g.Stride(c)
	spaces := cmp.Or(o.Amount, stride.Room())
	if spaces == 0 || spaces > stride.Room() && !o.Free {
		return rules.Refuse("%s can move %d more Spaces this round. Movement comes before an Active Action; Dash goes further, and free:True overrules this.", c.Name, stride.Room())
	}
	if !o.Free {
		stride.Now += spaces
		g.roundOf(c).Moved = stride.Now
	}
	g.report(Moved{Who: c, Spaces: spaces, Stride: stride})
	return nil
}

const dashSequel Sequel = "dash"

const dashHarder = "+1S for Stamina"

func (g *Game) dash(c *Character, o Order) error {
	t := Test{Who: c, Check: notation("Endr+Agl"), Kind: "Dash", Name: "Dash"}
	if o.Choice != "" {
		if err := o.chose("Dash", dashHarder); err != nil {
			return err
		}
		t.Extra = mods("Stamina", notation("1S"))
		if !c.affordsStamina(1) {
			return rules.Refuse("%s has no Stamina, Will or Morale to pay with. Dash without it.", c.Name)
		}
	}
	round := g.roundOf(c)
	a, err := g.attempt(t, Stakes{Sequel: dashSequel, Points: max(0, c.Pace()-round.Moved)})
	if err != nil {
		return err
	}
	round.Moved = c.Pace()
	if err := cmp.Or(settleDash(g, c, a, 0), g.strain(c, c.legs()...)); err != nil || o.Choice == "" {
		return err
	}
	return g.payStamina(c, 1)
}

func settleDash(g *Game, c *Character, a *Attempt, _ int) error {
	g.report(Checked{Who: c, Attempt: a})
	g.report(Moved{Who: c, Spaces: a.Points + a.Result()})
	return nil
}

var _ = sequel(dashSequel, sequelRule{then: settleDash})

func entering(name string, s State) Deed {
	return Deed{
		Name: name, rare: true, Type: FreeAction, Does: "Be " + string(s), not: "They are " + string(s) + " already.",
		can: func(_ *Game, c *Character) bool { return !c.Is(s) },
		do: func(g *Game, c *Character, _ Order) error {
			g.setMovement(c, s)
			return nil
		},
	}
}

var (
	_ = deed(Deed{
		Name: "Move", Does: "Up to your Pace, before your Action", do: (*Game).walk,
		choices: func(g *Game, c *Character) []string { return slices.Repeat([]string{""}, min(1, g.Stride(c).Room())) },
	})
	_ = deed(Deed{
		Name: "Dash", Type: ActiveAction, Does: "Your Pace, and a Space for each success", do: (*Game).dash,
		choices: func(*Game, *Character) []string { return []string{"", dashHarder} },
		can:     func(_ *Game, c *Character) bool { return c.Footing() == "" && !c.lame() && !c.Is(Downed) },
		not:     "A Dash takes someone who is standing, on legs that work. Move goes 1 Space.",
	})
	_ = deed(Deed{
		Name: "Stand", Does: "Active from Prone, otherwise Free",
		can: func(_ *Game, c *Character) bool {
			return slices.ContainsFunc(movementStates, c.Is) && !c.lame() && !c.Helpless()
		},
		not: "To stand, a character has to be Prone, Swimming or Climbing, awake, and with legs that work.",
		do: func(g *Game, c *Character, _ Order) error {
			a := Act{"Stand", FreeAction}
			if c.Is(Prone) {
				a.Type = ActiveAction
			}
			g.setMovement(c, "")
			return g.act(c, a)
		},
	})
	_ = deed(entering("Go prone", Prone))
	_ = deed(entering("Swim", Swimming))
	_ = deed(entering("Climb", Climbing))
)
