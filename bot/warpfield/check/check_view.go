package check

import (
	"fmt"

	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules/warpfield"
)

// Roll says a line with a working in it. If the table's working sums several
// modifiers, the GM also gets them one by one.
func Roll(s *session.Story, open bool, c *warpfield.Character, lead string, r warpfield.Roll) *view.Line {
	if !open {
		return s.SayIf(false, lead+wording.FullWorking(r))
	}
	told := s.Say(lead + wording.OpenWorking(c, r))
	if c.IsNPC() && len(r.Mods) > 1 {
		s.Numbers(c, view.Small(view.Escape(c.Name)+": "+wording.PartList(r.Mods)))
	}
	return told
}

func tellChecked(s *session.Story, f warpfield.Checked) {
	open := s.Game.InSight(f.Who)
	if f.Kind == warpfield.EvasionRoll {
		outcome := " fails to evade: "
		if f.Passed() {
			outcome = " evades: "
		}
		Roll(s, open, f.Who, view.Bold(f.Who.Name)+outcome, f.Roll)
		return
	}
	against := ""
	if f.DR != nil {
		against = fmt.Sprintf("DR %d", *f.DR)
	}
	outcome := view.Dotted(checkOutcome(&f.Test), view.Escape(f.Who.Name), f.Label(), against, view.Escape(f.Source))
	told := Roll(s, open, f.Who, outcome+"\n"+asWorking(s, ""), f.Roll)
	if !open {
		return
	}

	switch {
	case f.Threat != nil:
		s.Subject = session.Subject{Who: f.Who, Line: told.Gist(resistance(s, f))}
	case s.Doing != "" && s.Cause(f.Source) == "" && s.IsSubject(f.Who, told):
		told.Trail(checkOutcome(&f.Test))
	default:
		s.Subject = session.Subject{Who: f.Who, Line: told}
	}
}

// asWorking puts a roll's line in small print during a fight, so that the live card keeps only the newest.
func asWorking(s *session.Story, lead string) string {
	if s.Game.Encounter() == nil {
		return lead
	}
	return view.Small(lead)
}

// resistance begins a target's one line in the short account.
func resistance(s *session.Story, f warpfield.Checked) string {
	if f.Passed() {
		return view.Joined(" ", []string{"✅ " + view.Bold(f.Who.Name) + " resists", s.Cause(f.Source)})
	}
	return view.Joined(" against ", []string{"❌ " + view.Bold(f.Who.Name) + " fails", s.Cause(f.Source)})
}

func checkOutcome(t *warpfield.Test) string {
	switch {
	case t.Passed():
		return "✅ **Success**"
	case t.Fails != "":
		return "❌ **Failure** (" + t.Fails + ")"
	case t.DR != nil:
		return "❌ **Failure**"
	}
	return fmt.Sprintf("🎲 **%d**", t.Roll.Total())
}

func tellContested(s *session.Story, f warpfield.Contested) {
	open := s.Game.InSight(f.Tests[0].Who)
	outcome := "⚖️ **Tie** · the GM decides"
	switch winner := f.Winner(); {
	case winner != nil && open && !s.Game.InSight(winner):
		outcome = "🏆 **Something unseen wins**"
	case winner != nil:
		outcome = "🏆 " + view.Bold(winner.Name+" wins")
	}
	s.SayIf(open, outcome)
	for _, t := range f.Tests {
		skill := t.Label()
		if t.Fails != "" {
			skill += ", failing for being " + t.Fails
		}
		lead := fmt.Sprintf("%s, %s: ", view.Escape(t.Who.Name), skill)
		Roll(s, open && s.Game.InSight(t.Who), t.Who, asWorking(s, lead), t.Roll)
	}
}
