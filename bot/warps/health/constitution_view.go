package health

import (
	"fmt"
	"slices"

	"warpbot/bot/view"
	"warpbot/bot/warps/check"
	"warpbot/bot/warps/session"
	"warpbot/bot/warps/wording"
	"warpbot/rules/warps"
	"warpbot/rules/warps/constitution"
	"warpbot/rules/warps/days"
	"warpbot/rules/warps/terms"
)

func tellConChanged(s *session.Story, f warps.ConChanged) {
	change, struck := fmt.Sprintf("%+d %s", f.By, f.Point), s.IsStruck(f.Who)
	line := s.Numbers(f.Who, view.Dotted(view.Bold(f.Who.Name), change, wording.ConMeter(f.Who, f.Meter)))
	switch {
	case struck:
		line.Trail(change)
	case s.Game.InCombat(f.Who) && f.Point == terms.Stamina: // the order has the meter
		line.Detail()
	case s.Game.InCombat(f.Who):
		line.Gist(view.Dotted(view.Bold(f.Who.Name), change))
	}
}

func tellBreathed(s *session.Story, f days.Breathed) {
	s.Deed(f.Who, "😮‍💨 "+view.Bold(f.Who.Name)+" takes a Breather.")
	parts := []string{view.Escape(f.Who.Name)}
	for _, change := range f.Changes {
		change.Was = ""
		parts = append(parts, wording.Change(change))
	}
	if f.Changes != nil {
		s.Numbers(f.Who, view.Small(view.Dotted(parts...)))
	}
}

func tellRemoved(s *session.Story, f constitution.Removed) {
	wording.Roll(s, f.Who, view.Dotted("🎲 "+view.Bold(wording.SuccessCount(f.Result())), view.Escape(f.Who.Name), f.Name), f.Roll)
	check.Determination(s, f.Who, f.Attempt, othersRoll(s, f.Who))
}

func tellPaid(s *session.Story, f warps.Paid) {
	left := fmt.Sprint("Will ", f.Who.Will)
	if f.Cost == warps.MoraleCost {
		left = wording.Gauge("Morale", f.Who.Morale())
	}
	line := s.Numbers(f.Who, view.Dotted(fmt.Sprintf("%s spends %d %s", view.Bold(f.Who.Name), f.Amount, f.Cost), left))
	if s.Game.InCombat(f.Who) {
		line.Detail()
	}
}

func tellBrokeDown(s *session.Story, f constitution.BrokeDown) {
	s.Deed(f.Who, "💔 "+view.Bold(f.Who.Name)+" has a "+string(f.Sort)+" Breakdown.")
}

func tellResisted(s *session.Story, f warps.Resisted) {
	what := view.Joined(" ", []string{fmt.Sprint(f.Unresisted()), view.Escape(f.Against())})
	outcome := fmt.Sprintf("🛡️ **%s left** of %d", what, f.Points)
	if f.Unresisted() == 0 {
		outcome = fmt.Sprintf("🛡️ **Resisted**, 0 left of %d", f.Points)
	}
	headline := view.Dotted(outcome, view.Escape(f.Who.Name), view.Escape(f.Name), wording.SuccessCount(f.Result()))
	switch {
	case s.Day != "": // several days would fill the screen
		s.Deed(f.Who, view.Dotted(outcome, view.Escape(f.Who.Name), view.Escape(f.Name), wording.Dice(f.Roll)))
	case s.IsStruck(f.Who): // the attack's line has whatever gets through
		wording.Step(s, f.Who, headline, view.Escape(f.Name), f.Roll)
	default:
		wording.Roll(s, f.Who, headline, f.Roll)
	}
	check.Determination(s, f.Who, f.Attempt, othersRoll(s, f.Who))
}

// othersRoll reports whether the character's buttons need their name, to tell them from another PC's.
func othersRoll(s *session.Story, c *warps.Character) bool {
	return slices.ContainsFunc(s.Game.Thrown, func(t warps.Thrown) bool { return t.Who != c })
}

func tellMaddened(s *session.Story, f warps.Maddened) {
	gained := fmt.Sprintf("+%d %s", f.By, f.Point)
	s.Numbers(f.Who, view.Dotted(view.Bold(f.Who.Name), gained, wording.Gauge(view.Escape(f.Card), f.Meter)))
}
