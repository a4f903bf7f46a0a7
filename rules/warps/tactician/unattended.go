package tactician

import (
	"slices"

	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/attacks"
	"warpbot/rules/warps/fighters"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/rounds"
)

// This file does what a GM would, in a fight that has none.

// interlude follows each fighter's round. A mission may end the fight in it.
func interlude(g *warps.Game) error {
	if fight := warps.Fights.In(g); fight != nil && fight.Unattended {
		if err := answerForNPCs(g); err != nil {
			return err
		}
		if err := flushOut(g, fight); err != nil {
			return err
		}
	}
	return table.Interlude(g.World)
}

func answerForNPCs(g *warps.Game) error {
	isTheGMs := func(a *warps.Attack) bool { return a.WaitsOnGM() || g.Load(a.WaitsOn()).IsNPC() }
	for {
		open := g.Attacks().Open()
		at := slices.IndexFunc(open, isTheGMs)
		if at < 0 {
			return nil
		}
		if err := attacks.AnswerFor(g, open[at]); err != nil {
			return err
		}
	}
}

// flushOut shows those who hide, who have no Actions until then, after the first round or once nobody else of their side stands.
func flushOut(g *warps.Game, fight *warps.Fight) error {
	hidden := g.Fighting(func(_ *warps.Character, f *warps.Fighter) bool { return f.Hidden })
	if hidden == nil || fight.Round <= 1 && rounds.Stands(g, table.EnemySide) {
		return nil
	}
	return lists.TryEach(hidden, func(c *warps.Character) error { return fighters.Reveal(g, c) })
}

// playStragglers plays those who have come into a round that is under way.
func playStragglers(g *warps.Game, fight *warps.Fight) error {
	var played []*warps.Character
	for fight.Unattended && warps.Fights.In(g) == fight {
		late := slices.DeleteFunc(Playable(g), func(c *warps.Character) bool { return slices.Contains(played, c) })
		if len(late) == 0 {
			break
		}
		played = append(played, late...)
		if err := takeOn(g, TookOn{Who: late}); err != nil {
			return err
		}
	}
	return nil
}
