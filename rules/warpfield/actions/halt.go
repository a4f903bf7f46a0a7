package actions

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/grid"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/loans"
	"warpbot/rules/warpfield/scene"
)

// This file stops a walk at the step that provokes a reaction, and takes it up again.

// Halted is a walk stopping for those who may react to it.
type Halted struct {
	wf.Event
	Who *wf.Character
}

// Waylaid is a foe's reaction, which needed no press, to a mover who has come into reach.
type Waylaid struct {
	wf.Event
	Who, By *wf.Character
}

// Stroll makes the walk that a deed has paid for.
func Stroll(g *wf.Game, d *wf.Deed) {
	if d.Path == nil || d.Quiet || g.Encounter() == nil || g.Encounter().Halt != nil {
		scene.Displace(g, wf.Movement{Who: d.Who, Gait: wf.Walking, Feet: d.Number, Route: d.Route, Quiet: d.Quiet})
		return
	}
	walkOn(g, d.Who, d.Path, d.Number)
}

// walkOn goes a leg at a time. Each ends where a foe could react.
func walkOn(g *wf.Game, c *wf.Character, path []grid.Cell, feet int) {
	for len(path) > 0 {
		steps, watchers := nextLeg(g, c, path)
		leg := wf.Movement{Who: c, Gait: wf.Walking, Feet: feet, Route: wf.Route{Path: path[:steps]}, Midway: steps < len(path)}
		if leg.Midway {
			start, _ := g.BodyOf(c)
			leg.Feet = min(feet, wf.Step*g.Ground().Layout().Distance(start.At, leg.End()))
		}
		path, feet = path[steps:], feet-leg.Feet
		scene.Displace(g, leg)
		halt := &wf.Halt{Action: g.Action, Who: c.ID, At: leg.End(), Rest: path, Feet: feet}
		if answerStep(g, halt, watchers) || !goesOn(g, halt) {
			return
		}
	}
}

// nextLeg is how many steps lead to the first that brings a mover into the reach of foes who could attack them for it.
// It never ends in the cell of another.
func nextLeg(g *wf.Game, c *wf.Character, path []grid.Cell) (steps int, watchers []*wf.Character) {
	foes := watchfulFoes(g, c)
	if foes == nil {
		return len(path), nil
	}
	from, _ := g.BodyOf(c)
	for i, cell := range path {
		to := grid.Body{At: cell, Size: from.Size}
		if i < len(path)-1 && scene.TakenOnWay(g, c, cell) {
			continue
		}
		for _, foe := range foes {
			if reach := meleeReach(g, foe); g.FeetFrom(from, foe) > reach && g.FeetFrom(to, foe) <= reach && couldReact(g, foe, c, cell) {
				watchers = append(watchers, foe)
			}
		}
		if watchers != nil {
			return i + 1, watchers
		}
		from = to
	}
	return len(path), nil
}

// watchfulFoes leaves out those whom the table can't see, since a stop would give them away, and those who never react.
func watchfulFoes(g *wf.Game, c *wf.Character) (foes []*wf.Character) {
	if _, own := g.Encounter().Find(c.ID); own == nil || own.Hidden {
		return nil
	}
	answersMoves := func(h wf.View) bool { return h.Effect.SawMove != nil }
	for _, member := range g.Encounter().Combatants() {
		if member.Hidden || member.Presence.Side == c.Side || !member.Presence.Watchful && g.Loaded(member.ID) == nil {
			continue
		}
		foe := g.Character(member.ID)
		if foe.Reactions != wf.NeverReactions && g.Mapped(foe) && slices.ContainsFunc(g.WeaponHooks(foe, foe.Wielded()), answersMoves) {
			foes = append(foes, foe)
		}
	}
	return foes
}

// couldReact reports whether a foe could pay for an attack on a mover who had come to a cell, if a rule gave them the chance.
func couldReact(g *wf.Game, foe, mover *wf.Character, at grid.Cell) (could bool) {
	_, member := g.Encounter().Find(foe.ID)
	chances := member.Provocations
	member.Provocations = []wf.Provocation{{Mode: wf.AsReaction, Target: mover.ID, Weapon: foe.Wielded().Name, Turn: g.Encounter().Turns}}
	g.Supposing(mover, at, func() { could = CanAttack(g, foe, mover, wf.Aim{Mode: wf.AsReaction}) })
	member.Provocations = chances
	return could
}

// ReactionTo is the attack with which a combatant can answer a mover now. It reports false if there is none.
func ReactionTo(g *wf.Game, c, mover *wf.Character) (wf.Mode, bool) {
	_, member := g.Encounter().Find(c.ID)
	if member == nil {
		return "", false
	}
	for _, p := range member.Provocations {
		if p.Target == mover.ID && p.Turn == g.Encounter().Turns && CanAttack(g, c, mover, wf.Aim{Mode: p.Mode}) {
			return p.Mode, true
		}
	}
	return "", false
}

// answerStep makes the reactions that are automatic, and reports whether the walk has to wait for any other, or for an answer to them.
// A person's walk that is over waits for nobody, since the chance keeps for the turn.
func answerStep(g *wf.Game, halt *wf.Halt, watchers []*wf.Character) (waits bool) {
	e, mover := g.Encounter(), g.Character(halt.Who)
	for _, foe := range watchers {
		mode, provoked := ReactionTo(g, foe, mover)
		switch {
		case !provoked:
		case foe.Reactions == wf.AutoReactions || foe.Away:
			withdrawOffer(g, foe, mover)
			g.Report(Waylaid{Who: mover, By: foe})
			_ = Attack(g, []*wf.Character{foe}, wf.Aim{Targets: []table.CharacterID{mover.ID}, Mode: mode}) // it has just been allowed
		case len(halt.Rest) > 0 || e.Autoplay != nil:
			halt.Asked = append(halt.Asked, foe.ID)
		}
	}
	if halt.Asked == nil && (len(halt.Rest) == 0 || !isUnderAttack(g, mover)) {
		return false
	}
	halt.Token = g.NewToken()
	e.Halt = halt
	g.Report(Halted{Who: mover})
	return true
}

// withdrawOffer takes back the button for a reaction that needs no press.
func withdrawOffer(g *wf.Game, foe, mover *wf.Character) {
	g.Facts = slices.DeleteFunc(g.Facts, func(fact wf.Fact) bool {
		offer, isOffer := fact.(wf.Offered)
		return isOffer && offer.Who == foe && offer.Target == mover && offer.Mode != ""
	})
}

func isUnderAttack(g *wf.Game, c *wf.Character) bool {
	return slices.ContainsFunc(*g.Queue(), func(v *wf.Volley) bool {
		return slices.ContainsFunc(v.Strikes, func(s *wf.Strike) bool { return s.Target == c.ID })
	})
}

// goesOn reports whether there is more of a walk to come, and tells of one that is cut short.
func goesOn(g *wf.Game, halt *wf.Halt) bool {
	if len(halt.Rest) == 0 {
		return false
	}
	if canWalkOn(g, halt) {
		return true
	}
	g.Report(wf.Said{Who: g.Character(halt.Who), Text: "The move ends there."})
	return false
}

// canWalkOn reports whether a mover is still on their feet where they stopped, with the rest of their way clear.
func canWalkOn(g *wf.Game, halt *wf.Halt) bool {
	c := g.Character(halt.Who)
	here, onMap := g.Ground().Find(halt.Who)
	if !onMap || here.At != halt.At || here.Down || g.Stats(c).Aloft == 0 {
		return false
	}
	d := &wf.Deed{Kind: wf.MoveDeed, Name: string(wf.MoveAct), Who: c, Free: true, Route: wf.Route{Path: halt.Rest}}
	if g.PlanDeed(d) != nil || scene.TakenOnWay(g, c, d.End()) {
		return false
	}
	board, from := g.Ground().Board(), here.At
	for _, to := range halt.Rest {
		if !board.CanStep(from, to) {
			return false
		}
		from = to
	}
	return true
}

// Reactors lists those for whom a halted walk waits.
func Reactors(g *wf.Game) (waiting []*wf.Character) {
	halt := g.Encounter().Halted()
	if halt == nil || !g.Encounter().Has(halt.Who) {
		return nil
	}
	for _, c := range g.Characters(halt.Asked) {
		if c == nil {
			continue
		}
		if _, open := ReactionTo(g, c, g.Character(halt.Who)); open {
			waiting = append(waiting, c)
		}
	}
	return waiting
}

// resumeWalk takes up a halted walk that waits for nobody now, and reports whether there was one.
func resumeWalk(g *wf.Game) bool {
	e := g.Encounter()
	halt := e.Halted()
	if halt == nil || Reactors(g) != nil {
		return false
	}
	mover := g.Character(halt.Who)
	if mover != nil && isUnderAttack(g, mover) {
		return false
	}
	e.Halt = nil
	if e.Has(halt.Who) && goesOn(g, halt) {
		walkOn(g, mover, halt.Rest, halt.Feet)
	}
	return true
}

// Passed is a chance to react that is not taken.
type Passed struct {
	wf.Event
	Who *wf.Character
}

// LetPass has the presser's characters, or for a GM all, give up their reactions to a halted walk.
func LetPass(g *wf.Game, token table.Token, by table.PlayerID) error {
	halt, waiting := g.Encounter().Halted(), Reactors(g)
	if halt == nil || halt.Token != token || waiting == nil {
		return rules.Refuse("That move has gone on. The fight's card has what can be done now.")
	}
	passing := slices.DeleteFunc(slices.Clone(waiting), func(c *wf.Character) bool { return !g.ByGM && !loans.Plays(g, by, c) })
	if len(passing) == 0 {
		return rules.Refuse("That is for %s to answer, or a GM.", waiting[0].Name)
	}
	g.Continues = halt.Action
	pass(g, passing)
	return nil
}

func pass(g *wf.Game, passing []*wf.Character) {
	halt := g.Encounter().Halted()
	for _, c := range passing {
		_, member := g.Encounter().Find(c.ID)
		member.Provocations = slices.DeleteFunc(member.Provocations, func(p wf.Provocation) bool { return p.Target == halt.Who })
		g.Report(Passed{Who: c})
	}
}

// TimeOutWalk lets a halted walk go on, if it is among the prompts whose deadlines have passed.
func TimeOutWalk(g *wf.Game, late []table.Prompt) {
	if halt := g.Encounter().Halted(); halt != nil && slices.Contains(late, halt.Prompt()) {
		g.Continues = halt.Action
		pass(g, Reactors(g))
	}
}

// Waits reports whether an attack or a walk waits for anyone's answer.
func Waits(g wf.Reader) bool { return g.Encounter().Halted() != nil || Prompts(g) != nil }
