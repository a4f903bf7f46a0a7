package fight

import (
	"fmt"
	"slices"

	"warpbot/bot/view"
	"warpbot/bot/warpfield/chase"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/tactician"
	"warpbot/rules/warpfield/turns"
)

// CloseStory says what the facts have come to, once they are all told, and how the action bears on the live card.
func CloseStory(s *session.Story) {
	g := s.Game
	for _, c := range s.Paid {
		if !s.TurnBegan && g.Encounter().Has(c.ID) {
			stats := g.Stats(c)
			s.Numbers(c, view.Small(view.Dotted(view.Escape(c.Name), wording.Pool("AP", stats.AP), wording.Pool("RP", stats.RP)))).Detail()
		}
	}
	noteQueued(s)
	noteDefenders(s)
	offerCriticalDice(s)
	tellVerdict(s)
	if g.Encounter() == nil {
		return
	}
	acted := slices.ContainsFunc(s.Actors, func(c *warpfield.Character) bool { return g.Encounter().Has(c.ID) && g.InSight(c) })
	s.Fought = s.Fought || acted || s.TurnBegan || s.Volleys != nil
	chase.KeepTrack(g)
	switch {
	case s.TurnBegan && g.Encounter().SharesTurn():
		s.Heading = turnTitle(g, false)
		chase.BeginSharedTurn(s)
	case s.TurnBegan && turns.Acting(g) != nil: // a chase may have ended as its round began
		beginTurn(s)
	case session.Reports[tactician.HandedBack](g) && turns.Acting(g) != nil && !g.ByGM:
		s.Call(&s.Summons, "you're up.", turns.Acting(g)[0])
	}
	if turns.ActingInSight(g) == nil && (s.TurnBegan || s.Actors != nil) {
		s.GMRows = npcControls(g)
	}
}

func beginTurn(s *session.Story) {
	g := s.Game
	s.Heading = turnTitle(g, false)
	for _, c := range turns.Acting(g) {
		if c.IsNPC() {
			stats := g.Stats(c)
			s.Numbers(c, view.Dotted(view.Bold(c.Name), wording.AllPools(stats), view.Escape(c.Wielded().Name),
				fmt.Sprintf("Move %d ft", stats.Move)))
		}
	}
	if !tactician.Playing(g) {
		s.Call(&s.Summons, "you're up.", turns.Acting(g)[0])
	}
}
