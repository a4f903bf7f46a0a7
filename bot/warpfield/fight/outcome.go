package fight

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/rules"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/turns"
)

// tellVerdict says who has won, after what the table has seen happen in the fight.
func tellVerdict(s *session.Story) {
	if !slices.ContainsFunc(s.Game.Facts, func(fact warpfield.Fact) bool { return mayDecide(s.Game, fact) }) {
		return
	}
	beaten := turns.Beaten(s.Game)
	switch {
	case len(beaten) == 0:
		return
	case len(beaten) > 1:
		s.Say("🏳️ **Nobody has won.** Nobody in sight is standing.")
	case beaten[0] == warpfield.EnemySide:
		s.Say("🏆 **The party has won.** No enemy in sight is standing.")
	default:
		s.Say("💀 **The enemies have won.** None of the party in sight is standing.")
	}
	s.Fought = true
}

// endFightButtons is none until a side has nobody standing.
func endFightButtons(g *warpfield.Game) []chat.Button {
	if turns.Beaten(g) == nil {
		return nil
	}
	return []chat.Button{view.Button("End fight", EndFight{g.Encounter().ID})}
}

// mayDecide reports whether a fact is a new turn, or the table seeing someone fall or leave.
func mayDecide(g *warpfield.Game, fact warpfield.Fact) bool {
	seenFighting := func(c *warpfield.Character) bool { return g.Encounter().Has(c.ID) && g.InSight(c) }
	switch fact := fact.(type) {
	case turns.TurnBegan:
		return true
	case turns.Left:
		return !fact.Hidden
	case warpfield.Damaged:
		return fact.To.HP == 0 && seenFighting(fact.To)
	case warpfield.StateChanged:
		return seenFighting(fact.Who) && (fact.Who.HP == 0 || g.Stats(fact.Who).Senseless)
	}
	return false
}

var onEndFight = bot.OnPress(bot.Spec{Path: "initiative end", Who: campaign.GMs}, func(c *session.Call, p EndFight) (view.Answer, error) {
	e, err := sameEncounter(c, p.Encounter)
	if err != nil {
		return view.Answer{}, err
	}
	if turns.Beaten(c.Game()) == nil {
		return view.Answer{}, rules.Refuse("Both sides have someone standing again. /initiative end ends the fight all the same.")
	}
	if unseen := turns.StandingUnseen(c.Game()); unseen != nil {
		return view.Answer{}, rules.Refuse("Still standing, and hidden: %s. /initiative end ends the fight all the same.", unseen[0].Name)
	}
	c.AfterSettling(session.Settle{Then: session.ThenEnd, Turn: e.Turn})
	return endEncounter(c)
})
