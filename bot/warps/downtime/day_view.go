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

// lead puts lines above all that has been told, since the outcome comes first.
func lead(s *session.Story, texts ...string) {
	var lines view.Lines
	for _, text := range texts {
		line := &view.Line{Text: text}
		lines = append(lines, line.Gist(text)) // even its small print
	}
	s.Open = append(lines, s.Open...)
}

func tellDated(s *session.Story, f calendar.Dated) { lead(s, calendarLines(f.Calendar, 1)) }

func tellSetOut(s *session.Story, f days.SetOut) {
	if len(f.Overruled) > 0 {
		lead(s, "The GM lets "+nameList(f.Overruled)+" travel on a Rest day.")
	}
	lead(s, view.Dotted("🥾 The party sets out", view.Plural(f.Spaces, "World Space"), fmt.Sprint(f.Fatigue(), " Fatigue each")))
	if f.Region != nil {
		s.SayIf(false, view.Labelled("Temperature:", view.Escape(f.Region.Temperature)))
	}
}

func tellPartyRested(s *session.Story, f days.PartyRested) {
	lead(s, "🛌 The party rests"+inBed(f.Bed)+".")
}

func tellHalted(s *session.Story, f days.Halted) {
	why := "that is as many rolls as one command makes"
	if f.Who != nil {
		why = view.Bold(f.Who.Name) + " is in a bad way"
	}
	lead(s, fmt.Sprintf("⚠️ Stopped with %s to go: %s.", view.Plural(f.Left, "day"), why))
}

func inBed(bed days.Bed) string {
	if bed == "" {
		return ""
	}
	return " in a " + strings.ToLower(string(bed)) + " bed"
}

func tellRested(s *session.Story, f days.Rested) {
	s.Deed(f.Who, "🛌 "+view.Bold(f.Who.Name)+" rests"+inBed(f.Bed)+".")
}

func tellShared(s *session.Story, f days.Shared) {
	s.Numbers(f.Who, view.Small(view.Escape(f.Who.Name)+" shares the party's "+f.Ration+"."))
}

func tellWeathered(s *session.Story, f days.Weathered) {
	s.Say(view.Dotted(fmt.Sprintf("🌡️ %s Exposure %d", f.Point, f.Roll.Result()), wording.Dice(f.Roll)))
}

func tellLimitPassed(s *session.Story, f days.LimitPassed) {
	s.Numbers(f.Who, view.Small("The GM lets "+view.Escape(f.Who.Name)+" pass the daily limit."))
}

func tellDawned(s *session.Story, f calendar.Dawned) {
	dropEmptyDay(s)
	s.Day = view.Bold(fmt.Sprint("Day ", f.Date.Day()))
	s.SayIf(true, s.Day)
}

func dropEmptyDay(s *session.Story) {
	if last := len(s.Open) - 1; last >= 0 && s.Open[last].Text == s.Day {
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
