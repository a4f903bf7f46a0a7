package tactician

import (
	"errors"
	"slices"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/actions"
	"warpbot/rules/warps/attacks"
	"warpbot/rules/warps/fighters"
	"warpbot/rules/warps/rounds"
)

// Chose is a choice with its reason, which is for the GM.
type Chose struct {
	warps.Event
	Who *warps.Character
	Choice
}

// GaveUp is an NPC whose morale has broken, as it leaves the fight.
type GaveUp struct {
	warps.Event
	Who  *warps.Character
	Fled bool
}

// mostDeeds ends a round that cards keep giving Free Actions to.
const mostDeeds = 8

// Act plays all that is left of a fighter's round. Its attacks may be left waiting on their targets.
// A refusal that no check foresaw, as when too many attacks are under way, ends that round and nothing else.
func Act(g *warps.Game, c *warps.Character, careful bool) error {
	err := act(g, c, careful)
	if _, refused := errors.AsType[*rules.Refusal](err); refused {
		g.RoundOf(c).Passed = true
		return nil
	}
	return err
}

func act(g *warps.Game, c *warps.Character, careful bool) error {
	for deeds := 0; isAwaited(g, c); deeds++ {
		choice := Choose(g, c, careful)
		if choice.play == nil || deeds == mostDeeds {
			return pass(g, c)
		}
		g.Report(Chose{Who: c, Choice: choice})
		fighter := warps.Fights.In(g).Find(c.ID)
		fighter.Round.Played = append(fighter.Round.Played, choice.Name)
		if choice.lasting {
			fighter.Lasting = append(fighter.Lasting, choice.Name)
		}
		if err := choice.play(); err != nil {
			return err
		}
		if err := attacks.Reconsider(g); err != nil {
			return err
		}
	}
	return nil
}

func isAwaited(g *warps.Game, c *warps.Character) bool {
	fighter := warps.Fights.In(g).Find(c.ID)
	return fighter != nil && rounds.Awaits(g, c, fighter)
}

func pass(g *warps.Game, c *warps.Character) error {
	g.Report(Chose{Who: c, Choice: Choice{Why: "nothing that it can do would help"}})
	return actions.Do(g, c, string(actions.PassAct), warps.Order{})
}

func giveUp(g *warps.Game, c *warps.Character, flees bool) error {
	g.Report(GaveUp{Who: c, Fled: flees})
	warps.Fights.In(g).Routed = true
	return fighters.Withdraw(g, c)
}

func reported[F warps.Fact](g *warps.Game) bool {
	return slices.ContainsFunc(g.Facts, func(fact warps.Fact) bool {
		_, is := fact.(F)
		return is
	})
}
