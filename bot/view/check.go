package view

import (
	"fmt"

	"warpbot/rules/warpfield"
)

var (
	_ = tells((*story).checked)
	_ = tells((*story).contested)
)

// roll says a line with a working in it. If the table's working sums several
// modifiers, the GM also gets them one by one.
func (s *story) roll(open bool, c *warpfield.Character, lead string, r warpfield.Roll) {
	if !open {
		s.sayIf(false, lead+fullWorking(r))
		return
	}
	s.say(lead + openWorking(c, r))
	if c.IsNPC() && len(r.Mods) > 1 {
		s.numbers(c, small(Escape(c.Name)+": "+partList(r.Mods)))
	}
}

func (s *story) checked(f warpfield.Checked) {
	open := s.game.InSight(f.Who)
	if f.Kind == warpfield.EvasionRoll {
		outcome := " fails to evade: "
		if f.Passed() {
			outcome = " evades: "
		}
		s.roll(open, f.Who, bold(f.Who.Name)+outcome, f.Roll)
		return
	}
	against := ""
	if f.DR != nil {
		against = fmt.Sprintf("DR %d", *f.DR)
	}
	s.roll(open, f.Who, dotted(checkOutcome(&f.Test), Escape(f.Who.Name), f.Label(), against, Escape(f.Source))+"\n", f.Roll)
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

func (s *story) contested(f warpfield.Contested) {
	open := s.game.InSight(f.Tests[0].Who)
	outcome := "⚖️ **Tie** · the GM decides"
	switch winner := f.Winner(); {
	case winner != nil && open && !s.game.InSight(winner):
		outcome = "🏆 **Something unseen wins**"
	case winner != nil:
		outcome = "🏆 " + bold(winner.Name+" wins")
	}
	s.sayIf(open, outcome)
	for _, t := range f.Tests {
		skill := t.Label()
		if t.Fails != "" {
			skill += ", failing for being " + t.Fails
		}
		s.roll(open && s.game.InSight(t.Who), t.Who, fmt.Sprintf("%s, %s: ", Escape(t.Who.Name), skill), t.Roll)
	}
}
