package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"warpbot/rules/warps"
)

var (
	_ = warpsTells(func(s *warpsStory, f warps.Dated) { // the outcome comes first
		s.dropEmptyDay()
		s.open = slices.Insert(s.open, 0, calendarLines(f.Calendar, 1))
	})
	_ = warpsTells(func(s *warpsStory, f warps.Redated) { s.sayIf(true, calendarLines(f.Calendar, 1)) })
	_ = warpsTells((*warpsStory).dawned)
	_ = warpsTells(func(s *warpsStory, f warps.LimitPassed) {
		s.numbers(f.Who, small("The GM lets "+Escape(f.Who.Name)+" pass the daily limit."))
	})
	_ = warpsTells(func(s *warpsStory, f warps.Consumed) {
		s.numbers(f.Who, small(fmt.Sprintf("%s uses %d %s, and has %d left.", Escape(f.Who.Name), f.Count, f.Ration, f.Left)))
	})
	_ = warpsTells(func(s *warpsStory, f warps.Halted) {
		s.open = slices.Insert(s.open, 0, fmt.Sprintf("⚠️ Stopped with %s to go: %s is in a bad way.", plural(f.Left, "day"), bold(f.Who.Name)))
	})
	_ = warpsTells(func(s *warpsStory, f warps.SetOut) {
		s.sayIf(true, dotted("🥾 The party sets out", plural(f.Spaces, "World Space"), fmt.Sprint(f.Fatigue, " Fatigue each")))
		if f.Region != nil {
			s.sayIf(false, labelled("Temperature:", Escape(f.Region.Temperature)))
		}
	})
	_ = warpsTells(func(s *warpsStory, f warps.Rested) {
		line := "🛌 " + bold(f.Who.Name) + " rests."
		if f.Bed != "" {
			line = "🛌 " + bold(f.Who.Name) + " rests in a " + strings.ToLower(string(f.Bed)) + " bed."
		}
		if !slices.Contains(s.open, line) { // once is enough for several days
			s.deed(f.Who, line)
		}
	})
	_ = warpsTells(func(s *warpsStory, f warps.Heartened) {
		line := dotted(bold(f.Who.Name), ifAny("%+d Morale", f.By), warpsGauge("Morale", f.Morale))
		if f.Roll.Name != "" {
			line = stacked(dotted(line, f.Roll.Name), warpsDice(f.Roll), small(warpsSources(f.Roll.Pool)))
		}
		s.numbers(f.Who, line)
	})
)

func (s *warpsStory) dawned(f warps.Dawned) {
	s.dropEmptyDay()
	s.day = bold(fmt.Sprint("Day ", f.Date.Day()))
	s.sayIf(true, s.day)
}

func (s *warpsStory) dropEmptyDay() {
	if last := len(s.open) - 1; last >= 0 && s.open[last] == s.day {
		s.open = s.open[:last]
	}
}

// calendarLines is the date, and so many of the next holidays.
func calendarLines(c warps.Calendar, holidays int) string {
	lines := []string{dotted("📅 "+bold(c.Today.String()), ifAny("hour %d", c.Hour))}
	coming := slices.SortedFunc(slices.Values(c.Holidays), func(a, b warps.Holiday) int { return cmp.Compare(c.Until(a), c.Until(b)) })
	for _, h := range coming[:min(len(coming), holidays)] {
		if c.Until(h) == 0 {
			lines = append(lines, "🎉 Today is "+bold(h.Name)+".")
		} else {
			lines = append(lines, small(fmt.Sprintf("%s is in %s, on %d/%d.", Escape(h.Name), plural(c.Until(h), "day"), h.On.Day(), h.On.Month())))
		}
	}
	return stacked(lines...)
}

// WarpsCalendar shows the caller the date and every holiday.
func WarpsCalendar(c warps.Calendar) Answer {
	return private(overflowing(calendarLines(c, len(c.Holidays))))
}
