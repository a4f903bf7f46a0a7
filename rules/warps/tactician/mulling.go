package tactician

import (
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/attacks"
	"warpbot/rules/warps/cards"
)

// This file decides which rolls a finished round waits for.

// keepSuccesses has a Check with successes to spend stay the latest, in place of a defence or a resistance that an enemy has forced.
func keepSuccesses(g *warps.Game) {
	for _, earlier := range g.Replaced {
		c, latest := earlier.Who, earlier.Who.Latest
		isForced := latest != nil && (latest.Sequel == attacks.DefenceSequel || latest.Sequel == warps.ResistSequel)
		if !isForced || !g.InCombat(c) || !g.RoundOf(c).Attempted {
			continue
		}
		c.Latest = earlier.Attempt
		if !CanSpend(g, c) {
			c.Latest = latest
		}
	}
}

// noteRolls remembers this request's rolls, since another may be the one that finishes the round.
func noteRolls(g *warps.Game, caller table.PlayerID) {
	if len(g.Thrown) > 0 || reported[TookOn](g) {
		for _, c := range g.Fighting(warps.Everyone) {
			g.RoundOf(c).RolledLast = false
		}
	}
	for _, roll := range g.Thrown {
		if !atTable(roll.Who) {
			continue
		}
		round := g.RoundOf(roll.Who)
		round.RolledLast = roll.Who.PlayerNow() == caller || roll.Who.Player == caller
		if round.Played == nil && hasJustAttempted(g, roll.Who) {
			round.Attempted = true
		}
	}
}

func hasJustAttempted(g *warps.Game, c *warps.Character) bool {
	return c.Latest != nil && (c.Latest.Action == g.Action || c.Latest.Action == g.Continues)
}

// letMull holds a finished round for successes that are unspent, and gives whoever made its last roll the time that the others had to better it.
func letMull(g *warps.Game) {
	for _, c := range g.Fighting(warps.Everyone) {
		round := g.RoundOf(c)
		if round.RolledLast || round.Attempted && CanSpend(g, c) {
			round.Mulling = true
		}
	}
}

// CanSpend reports whether the character's latest Check can still buy something.
func CanSpend(g *warps.Game, c *warps.Character) bool {
	return c.Latest != nil && (len(c.Latest.Affordable()) > 0 || len(cards.Offers(g, c)) > 0)
}

// Mulling lists those for whom a finished round still waits: to keep their last roll, to spend it, or to walk the Spaces that it has given them.
func Mulling(g *warps.Game) []*warps.Character {
	return g.Fighting(func(c *warps.Character, f *warps.Fighter) bool {
		if !atTable(c) {
			return false
		}
		if f.Round.Spare > 0 && f.Round.Played == nil {
			return true
		}
		if !f.Round.Mulling || c.Latest == nil || c.Latest.Secret {
			return false
		}
		canBetter := g.Boosts(c, c.Latest) != nil && len(g.DeterminationCosts(c)) > 0
		return canBetter || CanSpend(g, c)
	})
}

// LetStand has a character keep their last roll as it is, so that the round waits for them no longer.
func LetStand(g *warps.Game, c *warps.Character) {
	stopMulling(g.RoundOf(c))
	g.Report(warps.Acted{Who: c})
}

func stopMulling(round *warps.Round) {
	round.Attempted, round.RolledLast, round.Mulling = false, false, false
	round.Spare = 0
}
