package downtime

import (
	"fmt"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/clock"
)

// showClock shows the clock to the caller.
func showClock(clock warpfield.Clock) view.Answer {
	return view.Private(chat.Message{
		Text: view.Stacked("🕒 "+view.Bold(clock.String()), view.Small("A GM moves it with the hours, minutes and days options.")),
	})
}

func tellRestTaken(s *session.Story, f clock.RestTaken) {
	s.Deed(f.Who[0], fmt.Sprintf("🏕️ **%s**: a %v", wording.FewNames(f.Who), f.Rest))
	if f.Long {
		offerGoals(s, f.Who...)
	}
}

func tellClockMoved(s *session.Story, f clock.ClockMoved) {
	var work string
	if f.Worked {
		work = "hard work"
	}
	s.Say(view.Dotted("🕒 "+view.Bold(warpfield.Clock{Now: f.To}.String()), f.Length().String()+" later", work, string(f.Climate)))
	if f.Slept && f.Length() >= table.Day {
		s.Say(view.Small("Downtime: everyone has had a long rest each night."))
	}
}

func tellFatigued(s *session.Story, f warpfield.Fatigued) {
	was, working := "unchanged", ""
	if f.Now != f.Was {
		was = fmt.Sprint("was ", f.Was)
	}
	if f.Each.Parts != nil {
		working = wording.AmountWorking(f.Each)
	}
	line := fmt.Sprintf("%s: **Fatigue %d** (%s)", view.Escape(f.Who.Name), f.Now, was)
	s.Numbers(f.Who, view.Stacked(view.Dotted(line, view.Escape(f.Why)), view.SmallIfAny(working)))
}
