package staging

import (
	"slices"

	"warpbot/rules/mission"
	"warpbot/rules/mission/staging"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content/chase"
)

// StartChase sets the party and some NPCs running.
func StartChase(g *wf.Game, planned mission.Chase, party, npcs []*wf.Character, gm table.PlayerID) error {
	setup := chase.Setup{Targets: npcs, Pursuers: party, Spaces: planned.Spaces, Rounds: planned.Rounds, GM: gm}
	if planned.Fleeing {
		setup.Targets, setup.Pursuers = party, npcs
	}
	return chase.Start(g, setup)
}

// ChaseVerdict is that of a mission's chase which has ended in this request.
func ChaseVerdict(g *wf.Game) mission.Verdict {
	battle := staging.BattleIn(g)
	if battle == nil || battle.Fleeing == nil {
		return mission.Undecided
	}
	for _, fact := range slices.Backward(g.Facts) {
		ended, isEnd := fact.(chase.Ended)
		switch {
		case !isEnd:
		case caught(ended) == *battle.Fleeing:
			return mission.Defeat
		default:
			return mission.Victory
		}
	}
	return mission.Undecided
}

// caught reports whether the pursuers have won. If the ground or the GM has ended the chase, they have if they are Close.
func caught(ended chase.Ended) bool {
	targets := ended.Chase.Side(chase.Target)
	switch ended.How {
	case chase.CaughtUp:
		return true
	case chase.GotAway:
		return false
	case chase.Abandoned:
		return len(targets) == 0
	default:
		return slices.ContainsFunc(targets, func(r *chase.Runner) bool {
			rival, gap := ended.Chase.Rival(r)
			return rival != nil && gap == 0
		})
	}
}
