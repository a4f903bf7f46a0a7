package downtime

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"warpbot/bot/view"
	"warpbot/bot/warps/session"
	"warpbot/bot/warps/wording"
	"warpbot/rules/warps/calendar"
	"warpbot/rules/warps/days"
	"warpbot/rules/warps/equipment"
	"warpbot/rules/warps/renown"
)

func tellHeartened(s *session.Story, f renown.Heartened) {
	line := view.Dotted(view.Bold(f.Who.Name), view.IfAny("%+d Morale", f.By), wording.Gauge("Morale", f.Morale))
	if f.Roll.Name != "" {
		line = view.Stacked(view.Dotted(line, f.Roll.Name), wording.Dice(f.Roll), view.Small(wording.Sources(f.Roll.Pool)))
	}
	s.Numbers(f.Who, line)
}

func tellConsumed(s *session.Story, f equipment.Consumed) {
	s.Numbers(f.Who, view.Small(fmt.Sprintf("%s uses %d %s, and has %d left.", view.Escape(f.Who.Name), f.Count, f.Ration, f.Left)))
}

func tellRedated(s *session.Story, f days.Redated) { s.SayIf(true, calendarLines(f.Calendar, 1)) }

func tellSetOut(s *session.Story, f days.SetOut) {
	s.SayIf(true, view.Dotted("🥾 The party sets out", view.Plural(f.Spaces, "World Space"), fmt.Sprint(f.Fatigue, " Fatigue each")))
	if f.Region != nil {
		s.SayIf(false, view.Labelled("Temperature:", view.Escape(f.Region.Temperature)))
	}
}

func tellDated(s *session.Story, f calendar.Dated) { // the outcome comes first
	dropEmptyDay(s)
	s.Open = slices.Insert(s.Open, 0, calendarLines(f.Calendar, 1))
}

func tellLimitPassed(s *session.Story, f days.LimitPassed) {
	s.Numbers(f.Who, view.Small("The GM lets "+view.Escape(f.Who.Name)+" pass the daily limit."))
}

func tellHalted(s *session.Story, f days.Halted) {
	s.Open = slices.Insert(s.Open, 0, fmt.Sprintf("⚠️ Stopped with %s to go: %s is in a bad way.", view.Plural(f.Left, "day"),
		view.Bold(f.Who.Name)))
}

func tellRested(s *session.Story, f days.Rested) {
	line := "🛌 " + view.Bold(f.Who.Name) + " rests."
	if f.Bed != "" {
		line = "🛌 " + view.Bold(f.Who.Name) + " rests in a " + strings.ToLower(string(f.Bed)) + " bed."
	}
	if !slices.Contains(s.Open, line) { // once is enough for several days
		s.Deed(f.Who, line)
	}
}

func tellDawned(s *session.Story, f calendar.Dawned) {
	dropEmptyDay(s)
	s.Day = view.Bold(fmt.Sprint("Day ", f.Date.Day()))
	s.SayIf(true, s.Day)
}

func dropEmptyDay(s *session.Story) {
	if last := len(s.Open) - 1; last >= 0 && s.Open[last] == s.Day {
		s.Open = s.Open[:last]
	}
}

// calendarLines is the date, and so many of the next holidays.
func calendarLines(c calendar.Calendar, holidays int) string {
	lines := []string{view.Dotted("📅 "+view.Bold(c.Today.String()), view.IfAny("hour %d", c.Hour))}
	coming := slices.SortedFunc(slices.Values(c.Holidays), func(a, b calendar.Holiday) int { return cmp.Compare(c.Until(a), c.Until(b)) })
	for _, h := range coming[:min(len(coming), holidays)] {
		if c.Until(h) == 0 {
			lines = append(lines, "🎉 Today is "+view.Bold(h.Name)+".")
		} else {
			lines = append(lines, view.Small(fmt.Sprintf("%s is in %s, on %d/%d.", view.Escape(h.Name), view.Plural(c.Until(h), "day"),
				h.On.Day(), h.On.Month())))
		}
	}
	return view.Stacked(lines...)
}

// Calendar shows the caller the date and every holiday.
func Calendar(c calendar.Calendar) view.Answer {
	return view.Private(view.Overflowing(calendarLines(c, len(c.Holidays))))
}
