package tactician

import (
	"cmp"
	"errors"
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/content/chase"
	"warpbot/rules/warpfield/turns"
)

// This file plays whole turns at the table, and decides when to stop.

// TurnPlayed is the tactician starting on a turn.
type TurnPlayed struct {
	wf.Event
	Who   []*wf.Character // those in sight
	Round int
	Late  bool // it plays the rest of a turn whose time is up
}

// HandedBack is play stopping with the turn left to the GM.
type HandedBack struct {
	wf.Event
	Why table.Halt
}

// Playable reports whether the turn under way is an NPC's, or that of a player who is away or late.
func Playable(g *wf.Game) bool {
	acting := turns.Acting(g)
	return acting != nil && !g.Encounter().Shared && (acting[0].IsNPC() || g.Operator(acting[0]).Away || late(g))
}

func late(g *wf.Game) bool { return Playing(g) && g.Encounter().Autoplay.Late }

// Playing reports whether the turn under way is the tactician's, and waits for an answer.
func Playing(g *wf.Game) bool {
	e := g.Encounter()
	return e != nil && e.Autoplay != nil && e.Autoplay.Turn == e.Turn
}

// Play plays the turn under way, and with all those of the NPCs that follow it.
func Play(g *wf.Game, all bool) error {
	if !Playable(g) {
		return rules.Refuse("That turn is for its player to play.")
	}
	return start(g, wf.Autoplay{All: all})
}

// TimeUp plays the rest of a turn whose deadline has passed: an NPC's as Play does, and a player's as if they were away.
func TimeUp(g *wf.Game) error {
	if turns.Acting(g) == nil || g.Encounter().Shared {
		return rules.Refuse("The turn under way is nobody's own, so the bot can't play it.")
	}
	if possessed(g) {
		return rules.Refuse("That turn is for the GM to play.")
	}
	return start(g, wf.Autoplay{Late: true})
}

func start(g *wf.Game, play wf.Autoplay) error {
	if err := actions.CheckNothingWaits(g); err != nil {
		return err
	}
	e := g.Encounter()
	play.Action, play.Since = g.Action, e.Round
	e.Autoplay = &play
	takeTurn(g, e)
	return run(g, e)
}

// Played reports whether the tactician has begun a turn in this request. Only a GM should undo that.
func Played(g *wf.Game) bool { return reported[TurnPlayed](g) }

// HoldUndone follows an undo, and is given the encounter as it was before. The turns that
// a GM has taken back, up to a round of them, then wait for a press when they come again.
func HoldUndone(g *wf.Game, earlier *wf.Encounter) {
	e := g.Encounter()
	if !g.ByGM || e == nil || earlier == nil || e.ID != earlier.ID || e.Turns >= earlier.Turns {
		return
	}
	away := func(c *wf.Character) bool { return c.Away }
	if g.HouseRules().NPCs == table.AutoNPCs || slices.ContainsFunc(g.Fighters(), away) {
		wf.Undone.Set(g, &wf.UndoneTurns{Encounter: e.ID, Last: min(earlier.Turns, e.Turns+len(e.Order))})
	}
}

func held(g *wf.Game) bool {
	undone, e := wf.Undone.In(g), g.Encounter()
	return undone != nil && undone.Encounter == e.ID && e.Turns <= undone.Last
}

// TakeOver leaves the rest of the turn to the GM.
func TakeOver(g *wf.Game) error {
	if !Playing(g) {
		return rules.Refuse("The bot is not playing this turn, so it is yours already.")
	}
	handBack(g, g.Encounter(), table.TakenOver)
	return nil
}

// GoOn follows any finished action. It takes up a turn whose prompts have been answered, and plays one that has just
// begun if it plays itself. No other action sets play going, so a GM who has taken a turn over, or undone it, keeps it.
func GoOn(g *wf.Game) error {
	e := g.Encounter()
	if goesOn, err := interlude(g, e); !goesOn || e == nil || reported[HandedBack](g) {
		return err
	}
	if Playing(g) && Playable(g) {
		if g.Continues != "" { // an answer is a part of the turn, however many came before it
			g.Continues = e.Autoplay.Action
		} else if !actions.Waits(g) {
			e.Autoplay.Action = g.Action
		}
		return run(g, e)
	}
	e.Autoplay = nil
	if !e.Unattended && !reported[turns.TurnBegan](g) || !playsItself(g, false) {
		return nil
	}
	e.Autoplay = &wf.Autoplay{Action: cmp.Or(g.Continues, g.Action), Since: e.Round}
	if !takeNextTurn(g, e) {
		return nil
	}
	return run(g, e)
}

func reported[F wf.Fact](g *wf.Game) bool {
	return slices.ContainsFunc(g.Facts, func(fact wf.Fact) bool {
		_, is := fact.(F)
		return is
	})
}

// playsItself leaves to the GM, if there is one, the turn of someone hidden, possessed or in a chase, and one that has been undone.
func playsItself(g *wf.Game, all bool) bool {
	if g.Encounter().Unattended {
		return Playable(g)
	}
	if !Playable(g) || turns.ActingInSight(g) == nil || possessed(g) || isNPCRunning(g) {
		return false
	}
	if all {
		return true
	}
	return (!turns.Acting(g)[0].IsNPC() || g.HouseRules().NPCs == table.AutoNPCs) && !held(g)
}

func possessed(g *wf.Game) bool {
	return slices.ContainsFunc(turns.Acting(g), func(c *wf.Character) bool { return g.Stats(c).Possessed })
}

func isNPCRunning(g *wf.Game) bool {
	ch := chase.Current(g)
	if ch == nil {
		return false
	}
	return slices.ContainsFunc(turns.Acting(g), func(c *wf.Character) bool { return c.IsNPC() && ch.Find(g, c) != nil })
}

func takeTurn(g *wf.Game, e *wf.Encounter) {
	e.Autoplay.Turn = e.Turn
	g.Report(TurnPlayed{Who: turns.ActingInSight(g), Round: e.Round, Late: e.Autoplay.Late})
}

// takeNextTurn reports whether play goes on into the turn that has just begun.
func takeNextTurn(g *wf.Game, e *wf.Encounter) bool {
	e.Autoplay.Late = false
	switch {
	case !playsItself(g, e.Autoplay.All):
		e.Autoplay = nil
	case e.Round >= e.Autoplay.Since+table.MostRoundsAlone:
		handBack(g, e, table.OutOfRounds)
	case !e.Unattended && decided(g) && !anyPlayerHasTurns(g):
		handBack(g, e, table.Decided)
	default:
		takeTurn(g, e)
	}
	return e.Autoplay != nil
}

func handBack(g *wf.Game, e *wf.Encounter, why table.Halt) {
	e.Autoplay = nil
	g.Report(HandedBack{Why: why})
}

// decided goes by those in sight, or stopping would tell the table whether anyone is hiding.
func decided(g *wf.Game) bool { return !anyStands(g, wf.PartySide) || !anyStands(g, wf.EnemySide) }

func anyStands(g *wf.Game, side wf.Side) bool {
	return slices.ContainsFunc(g.Encounter().Combatants(), func(member *wf.Combatant) bool {
		if c := g.Loaded(member.ID); member.Hidden || c != nil && c.Side != side {
			return false // without the cost of a fresh Presence
		}
		p := g.Presence(member)
		return p.Side == side && !p.Gone && p.Health != ""
	})
}

func atTable(g *wf.Game, c *wf.Character) bool { return !c.IsNPC() && !g.Operator(c).Away }

func anyPlayerHasTurns(g *wf.Game) bool {
	return slices.ContainsFunc(g.Fighters(), func(c *wf.Character) bool {
		return atTable(g, c) && !g.Gone(c) && !g.Stats(c).Idle
	})
}

// run plays until a prompt needs an answer, or a turn is not the tactician's.
func run(g *wf.Game, e *wf.Encounter) error {
	var done []*wf.Character // with the turn under way
	for deeds := 0; !actions.Waits(g); {
		acting := slices.DeleteFunc(turns.Acting(g), func(c *wf.Character) bool { return slices.Contains(done, c) })
		switch {
		case e.Turn != e.Autoplay.Turn:
			if !takeNextTurn(g, e) {
				return nil
			}
			done = nil
		case len(acting) == 0:
			if err := turns.NextTurn(g); err != nil {
				return stopFor(e, err)
			}
			g.RenewOffers(e)
		case deeds >= table.MostDeedsAtOnce:
			handBack(g, e, table.OutOfRoom)
			return nil
		default:
			earlier := len(g.Facts)
			acted, err := Step(g, acting[0])
			if err != nil && !isRefusal(err) {
				return err
			}
			if acted && moveProvoked(g, acting[0]) {
				handBack(g, e, table.Provoked)
				actions.Finish(g)
				return nil
			}
			if acted && err == nil {
				deeds += max(deedsOf(acting[0], g.Facts[earlier:]), 1)
			} else {
				done = append(done, acting[0])
			}
		}
		if goesOn, err := interlude(g, e); !goesOn {
			return err
		}
	}
	return nil
}

func deedsOf(c *wf.Character, facts []wf.Fact) (count int) {
	for _, fact := range facts {
		if did, is := fact.(wf.Did); is && did.Who == c {
			count++
		}
	}
	return count
}

// moveProvoked reports whether a combatant has just moved, and a player who is at the table may attack it for that.
// On a map the walk itself waits for them.
func moveProvoked(g *wf.Game, mover *wf.Character) bool {
	e := g.Encounter()
	_, own := e.Find(mover.ID)
	if own == nil || g.Mapped(mover) || own.Played[len(own.Played)-1] != string(wf.MoveAct) {
		return false
	}
	for _, member := range e.Combatants() {
		for _, p := range member.Provocations {
			c := g.Character(member.ID)
			if p.Turn == e.Turns && p.Target == mover.ID && atTable(g, c) && actions.CanAttack(g, c, mover, wf.Aim{Mode: p.Mode}) {
				return true
			}
		}
	}
	return false
}

func isRefusal(err error) bool {
	_, refused := errors.AsType[*rules.Refusal](err)
	return refused
}

// stopFor keeps what has been played when the turn can't be passed on, as when the last combatant has died.
func stopFor(e *wf.Encounter, err error) error {
	e.Autoplay = nil
	if isRefusal(err) {
		return nil
	}
	return err
}
