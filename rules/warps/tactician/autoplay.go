package tactician

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/attacks"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/rounds"
)

// This file plays rounds at the table, and decides when to stop.

// TookOn is the tactician starting on some fighters.
type TookOn struct {
	warps.Event
	Who  []*warps.Character
	Late bool // the round's time is up
}

// RoundPassed is a round ending with no press.
type RoundPassed struct{ warps.Event }

// HandedBack is play stopping with the round left to the GM.
type HandedBack struct {
	warps.Event
	Why table.Halt
}

// Playable lists those who have yet to act, and are NPCs or away.
func Playable(g *warps.Game) []*warps.Character {
	return slices.DeleteFunc(rounds.YetToAct(g), atTable)
}

func atTable(c *warps.Character) bool { return !c.IsNPC() && !c.IsAway() }

// Play plays the first of the Playable. With all it plays each of them, and the round then passes by itself.
func Play(g *warps.Game, all bool) error {
	who := Playable(g)
	if len(who) == 0 {
		return rules.Refuse("No NPC has an Action left this round. %s begins the next.", remedy.NextRound)
	}
	if !all {
		return takeOn(g, TookOn{Who: who[:1]})
	}
	fight := warps.Fights.In(g)
	fight.HandedOver, fight.Alone = fight.Token, 0
	return takeOn(g, TookOn{Who: who})
}

// TimeUp plays all who have yet to act in a round whose deadline has passed, the players as if they were away.
func TimeUp(g *warps.Game) error {
	if rounds.Beaten(g) != "" {
		return rules.Refuse("That fight is decided, so it is for the GM to end.")
	}
	fight := warps.Fights.In(g)
	fight.HandedOver = fight.Token
	for _, c := range g.Fighting(warps.Everyone) {
		stopMulling(g.RoundOf(c))
	}
	return takeOn(g, TookOn{Who: rounds.YetToAct(g), Late: true})
}

func takeOn(g *warps.Game, f TookOn) error {
	if len(f.Who) == 0 {
		return nil
	}
	g.Report(f)
	return lists.TryEach(f.Who, func(c *warps.Character) error {
		if err := Act(g, c, true); err != nil {
			return err
		}
		return interlude(g)
	})
}

// Played reports whether this request has played for anyone, or has ended a round. Only a GM should undo that.
func Played(g *warps.Game) bool { return reported[TookOn](g) || reported[RoundPassed](g) }

// GoOn follows any finished action, which is the caller's. It plays those who play
// themselves in a round that has just begun, and ends a round that needs no press.
func GoOn(g *warps.Game, caller table.PlayerID) error {
	g.Waived, g.Distance = false, nil
	if err := attacks.Reconsider(g); err != nil {
		return err
	}
	fight := warps.Fights.In(g)
	if !g.InRounds() || len(g.Facts) == 0 && !fight.Unattended {
		return interlude(g)
	}
	for began := reported[rounds.RoundBegan](g); ; began = true {
		if goesOn, err := playRound(g, fight, began); !goesOn {
			return err
		}
		if !began {
			keepSuccesses(g)
			noteRolls(g, caller)
		}
		if !passesByItself(fight) || rounds.YetToAct(g) != nil || len(g.Attacks().Open()) > 0 {
			return nil
		}
		if halt, halts := haltOf(g, fight); halts {
			fight.HandedOver, fight.Alone = "", 0
			g.Report(HandedBack{Why: halt})
			return nil
		}
		letMull(g)
		if len(Mulling(g)) > 0 {
			return nil
		}
		g.Report(RoundPassed{})
		if err := rounds.Next(g); err != nil {
			return err
		}
	}
}

func passesByItself(fight *warps.Fight) bool {
	return fight.Unattended || fight.HandedOver == fight.Token
}

// playRound plays those who need no press, and reports whether the fight goes on.
func playRound(g *warps.Game, fight *warps.Fight, began bool) (goesOn bool, _ error) {
	if err := interlude(g); err != nil || warps.Fights.In(g) != fight {
		return false, err
	}
	if began {
		if err := openRound(g, fight); err != nil {
			return false, err
		}
	}
	err := playStragglers(g, fight)
	return err == nil && warps.Fights.In(g) == fight, err
}

func openRound(g *warps.Game, fight *warps.Fight) error {
	who := Playable(g)
	if !fight.Unattended && attacks.HouseRulesOf(g).NPCs != table.AutoNPCs {
		return takeOn(g, TookOn{Who: slices.DeleteFunc(who, (*warps.Character).IsNPC)})
	}
	fight.HandedOver = fight.Token
	fight.Alone++
	if slices.ContainsFunc(rounds.YetToAct(g), atTable) {
		fight.Alone = 0
	}
	return takeOn(g, TookOn{Who: who})
}

// haltOf goes by those in sight, or stopping would tell the table whether anyone is hiding.
func haltOf(g *warps.Game, fight *warps.Fight) (halt table.Halt, halts bool) {
	deeds := 0
	for _, fact := range g.Facts {
		if _, isDeed := fact.(Chose); isDeed {
			deeds++
		}
	}
	switch {
	case !rounds.Stands(g, table.PartySide) || !rounds.Stands(g, table.EnemySide):
		return table.Decided, true
	case fight.Alone >= table.MostRoundsAlone:
		return table.OutOfRounds, true
	}
	return table.OutOfRoom, deeds >= table.MostDeedsAtOnce
}
