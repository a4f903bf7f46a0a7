package moving

import (
	"fmt"

	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/scene"
)

func feet(n int) string { return view.IfAny("%d ft", n) }

// tellWent gives the table the cell only if it can see who stands there.
func tellWent(s *session.Story, f scene.Went) {
	zone := ""
	if f.Zone != nil {
		zone = "in " + view.Escape(f.Zone.Name)
	}
	line := view.Dotted(view.Moved(f.Who.Name, feet(f.Feet), f.To.String()), zone)
	forced := (&warpfield.Movement{Gait: f.Gait}).Forced()
	if forced {
		line = view.Dotted(fmt.Sprintf("%s ends at %s", view.Bold(f.Who.Name), f.To), zone)
	}
	if f.Vanished {
		s.Deed(f.Who, view.Bold(f.Who.Name)+" goes out of sight.")
	}
	told := s.SayIf(f.Watched, line)
	if f.Watched && forced {
		s.Befalls(f.Who, told, "to "+f.To.String())
	}
	if s.Game.Encounter() == nil && !f.Who.IsNPC() && f.Gait == warpfield.Walking {
		view.Once(&s.Buttons, view.Button("Move "+f.Who.Name, AskWay{f.Who.ID}))

	}
}

// tellBumped calls the GM, who alone is told whom it is.
func tellBumped(s *session.Story, f actions.Bumped) {
	s.Deed(f.Who, "❗ "+view.Bold(f.Who.Name)+" stops short: something unseen is in the way.")
	s.SayIf(false, fmt.Sprintf("%s has walked into %s at %s.", view.Escape(f.Who.Name), view.Bold(f.Into.Name), f.At))
	if e := s.Game.Encounter(); e != nil {
		s.Fought = true
		if !s.Game.ByGM {
			view.Ping(&s.Summons, "Details says what is in the way.", []table.PlayerID{e.Runner})
		}
	}
}

// tellHalted leaves the words to the card's question.
func tellHalted(s *session.Story, _ actions.Halted) { s.Fought = true }

func tellWaylaid(s *session.Story, f actions.Waylaid) {
	s.Deed(f.By, view.Small(view.Escape(f.By.Name)+" reacts as "+view.Escape(f.Who.Name)+" comes into reach."))
}

func tellPassed(s *session.Story, f actions.Passed) {
	s.Deed(f.Who, view.Small(view.Escape(f.Who.Name)+" lets it pass."))
	s.Fought = true
}
