package feats

import (
	"cmp"
	"fmt"

	"warpbot/rules"
	"warpbot/rules/grid"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/content/combat"
	"warpbot/rules/warpfield/content/states"
	"warpbot/rules/warpfield/remedy"
	"warpbot/rules/warpfield/scene"
)

const runUpFeet = 10

const leaping = states.MidJump

const feetLost wf.Number[int] = "the feet of height that the jump loses"

var jumping = []wf.Effect{{
	ID:       leaping,
	Does:     "The jump ends as its next turn starts. Until then an attack, damage or a push calls for Acrobatics against DR 6.",
	Reminder: "Falls, or is knocked off course, as the GM says.",
	OnMap: wf.OnMap{
		Does: "It hangs as far along as its jump reaches, and comes down where it was aimed. If it is knocked off course, it drops where it is.",
	},
	Holding:  wf.Holding{Remembers: feetLost},
	OnTurn:   wf.OnTurn{TurnStart: endJump, FightOver: func(h wf.Hook) { scene.SetDown(h.Game, h.Holder) }},
	OnDamage: wf.OnDamage{Took: func(h wf.Hook, _ *wf.Damage) { interrupt(h) }},
	OnAttack: wf.OnAttack{Eluded: func(h wf.Hook, _ *wf.Damage) { interrupt(h) }},
	OnMove: wf.OnMove{Moved: func(h wf.Hook, m *wf.Movement) {
		if m.Forced() {
			interrupt(h)
		}
	}},
}}

func endJump(h wf.Hook) {
	to, aimed := landingCell(h)
	if aimed {
		h.End()
		comeDownAt(h, []grid.Cell{to}, 0, false)
		return
	}
	h.Say(landing(feetLost.Of(h.State)))
	h.End()
	scene.SetDown(h.Game, h.Holder) // on the map, its cell has been walled up since
}

func interrupt(h wf.Hook) {
	if h.Gone(h.Holder) || h.Save(wf.UsualDR, "", wf.Acrobatics) {
		return
	}
	if _, aimed := landingCell(h); aimed {
		h.Say("Is knocked off course.")
		h.End()
		comeDownAt(h, nil, 0, true)
	} else {
		h.SayHow("%s %s has the damage.", h.Effect.Reminder, remedy.TakeFall)
	}
	ground(h)
}

// landingCell is where a jump that hangs above the map was aimed.
func landingCell(h wf.Hook) (grid.Cell, bool) {
	to, err := grid.ParseCell(h.State.Choice)
	if err != nil || !h.Mapped(h.Holder) {
		return to, false
	}
	return to, !h.Ground().Board().FeatureAt(to).Solid()
}

func ground(h wf.Hook) {
	h.Clear(h.Holder, leaping)
	h.Clear(h.Holder, states.Airborne)
}

func landing(drop int) string {
	if drop == 0 {
		return "Lands level with the take-off."
	}
	return fmt.Sprintf("Lands %d ft below the take-off.", drop)
}

// heightLost is the drop over the feet that momentum carries a jump past its reach.
func heightLost(past, reach int) int {
	switch {
	case past <= reach/2:
		return 0
	case past <= reach/2+10:
		return 5
	}
	return 15
}

// Leap is a jump as a player describes it.
type Leap struct {
	Effort
	Feet    int // 0 for all of its reach
	High    bool
	Running *bool // nil to go by how far the jumper has just moved
	wf.Route
	DR int // for a dangerous gap or a ledge
}

// Jumped is a jump that was made.
type Jumped struct {
	wf.Event
	Who  *wf.Character
	Feet int
	High bool
	Long int // its running long jump, which the other three follow from
}

// Reach is the feet of a jump, given those of a running long jump.
func Reach(long int, high, running bool) int {
	if high {
		long /= 2
	}
	if !running {
		long /= 2
	}
	return long
}

// Jump makes a jump. A long one of up to twice its reach goes on by momentum.
func Jump(g *wf.Game, l Leap) error {
	h := g.As(l.Who, "Jump")
	_, member := g.Encounter().Find(l.Who.ID)
	running := *cmp.Or(l.Running, new(member == nil || member.RunUp >= runUpFeet))
	long := combat.LongJump(h.View)
	reach := Reach(long, l.High, running)
	if headsForCells(l.Route) && long > 0 {
		if err := l.layOut(g, long, running); err != nil {
			return err
		}
	}
	l.Feet = cmp.Or(l.Feet, reach)
	switch {
	case l.Who.Size.JumpPercent() == 0:
		return rules.Refuse("%s is %s, and too big to jump. Climb, or go around.", l.Who.Name, l.Who.Size)
	case reach == 0:
		return rules.Refuse("%s would clear 0 ft. That jump takes more STR, or a running start.", l.Who.Name)
	case l.High && l.Feet > reach:
		return rules.Refuse("%s gets %d ft up with that jump. Climb the rest.", l.Who.Name, reach)
	case l.Feet > 2*reach:
		return rules.Refuse("%s clears %d ft with that jump, and %d ft with momentum. Find a shorter gap.", l.Who.Name, reach, 2*reach)
	}
	if err := checkMobile(h); err != nil {
		return err
	}
	deed := wf.Deed{Kind: wf.MoveDeed, Name: "Running jump", Who: l.Who, Free: l.Free, Route: l.Route}
	if !running {
		deed.Name, deed.AP = "Standing jump", amounts.Plain(1)
	}
	return g.Perform(&deed, func() error {
		deed.Number = l.Feet
		a := newAttempt(g, l.Effort, &deed, l.DR)
		a.Jump = &jump{High: l.High, Long: long, Reach: reach}
		a.begin(g, &deed, l.DR > 0)
		return nil
	})
}

// jump is a Leap as it stood at the take-off.
type jump struct {
	High  bool `json:"high,omitzero"`
	Long  int  `json:"long"`
	Reach int  `json:"reach"`
}

func (a attempt) leap(g *wf.Game, e Effort) {
	h := g.As(e.Who, "Jump")
	if a.DR == 0 { // a check counts the use itself
		h.Train(wf.STR)
	} else if !e.passes(h, a.DR) {
		a.fallShort(h)
		return
	}
	inFight := fighting(h.View)
	g.Report(Jumped{Who: e.Who, Feet: a.Path.Feet, High: a.Jump.High, Long: a.Jump.Long})
	past := a.Path.Feet - a.Jump.Reach
	if a.Path.Cells != nil {
		a.leapOnMap(h, past > 0 && inFight)
		return
	}
	a.travel(h, wf.Jumping)
	if past <= 0 {
		return
	}
	drop := heightLost(past, a.Jump.Reach)
	if !inFight {
		h.Say("Momentum carries it on. " + landing(drop))
		return
	}
	h.Give(e.Who, states.Airborne, wf.Gain{State: wf.State{By: e.Who.ID}})
	h.Give(e.Who, leaping, wf.Gain{State: wf.State{Memory: feetLost.Is(drop)}})
}

func (a attempt) fallShort(h wf.Hook) {
	if a.Path.Cells != nil {
		h.Say("Falls short.")
		comeDownAt(h, partWay(h, a.Path.Cells[0], max(a.Path.Feet/2, wf.Step)), 0, false)
		return
	}
	h.SayHow("Falls short. %s has the damage of any drop.", remedy.TakeFall)
	scene.Displace(h.Game, wf.Movement{Who: h.Holder, Gait: wf.Jumping})
}

func (a attempt) leapOnMap(h wf.Hook, takesTwoTurns bool) {
	if !takesTwoTurns {
		comeDownAt(h, a.Path.Cells, a.Path.Feet, a.Path.Quiet)
		return
	}
	hangInAir(h, a.Path.Cells[0], a.Jump.Reach, a.Path.Quiet)
	h.Give(h.Holder, states.Airborne, wf.Gain{State: wf.State{By: h.Holder.ID}})
	h.Give(h.Holder, leaping, wf.Gain{State: wf.State{Choice: a.Path.Cells[0].String()}})
}

// Fall drops a character. A soft landing halves the damage.
func Fall(g *wf.Game, c *wf.Character, feet int, soft bool) error {
	if g.Gone(c) {
		return rules.Refuse("%s is past being hurt by a fall. Pick someone else.", c.Name)
	}
	h, cushion := g.As(c, "Fall"), ""
	if soft {
		cushion = "soft landing"
	}
	h.Say(fmt.Sprintf("Drops %d ft.", feet))
	ground(h)
	scene.SetDown(g, c)
	scene.Displace(h.Game, wf.Movement{Who: c, Gait: wf.Hurled, Feet: feet})
	if !combat.Land(h, feet, cushion, &amounts.Throws{}) {
		h.Say("No damage.")
	}
	return nil
}
