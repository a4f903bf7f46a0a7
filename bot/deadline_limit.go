package bot

import (
	"slices"
	"time"

	"warpbot/bot/chat"
	"warpbot/bot/records"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/storage"
)

const longestTimeLimit = 30 * 24 * time.Hour

// timing is how long a campaign's prompts and turns wait. Without the record they wait for ever.
type timing struct {
	Minutes int `json:"minutes"`
}

var timings = storage.Kind[records.Sole, timing]{Name: "timing"}

// timeLimit is 0 if there is none.
func (c *Call) timeLimit() time.Duration {
	if set := timings.Peek(c.Scope(), records.TheOne); set != nil && set.Minutes > 0 {
		return time.Duration(set.Minutes) * time.Minute
	}
	return 0
}

// TimeLimit is an option for how long a prompt waits, such as "12 hours" or "off". Absent, it is the campaign's.
type TimeLimit struct{ length time.Duration }

// Bind implements Binder.
func (l *TimeLimit) Bind(c *Call, typed string) error {
	if typed == "" {
		l.length = c.timeLimit()
		return nil
	}
	if slices.Contains([]string{"off", "never", "0"}, rules.Fold(typed)) || rules.MeansNothing(typed) {
		return nil
	}
	minutes, err := rules.LengthOfTime(typed, int(longestTimeLimit.Minutes()), "30 days")
	if err != nil {
		return rules.Refuse("%v Or say off.", err)
	}
	l.length = time.Duration(minutes) * time.Minute
	return nil
}

// Suggest implements Suggester.
func (TimeLimit) Suggest(_ *Call, typed string) []chat.Choice {
	typed = rules.PlainFigures(typed)
	if _, err := rules.LengthOfTime(typed, int(longestTimeLimit.Minutes()), ""); err == nil {
		return Choices([]string{typed})
	}
	if number, _ := rules.CutNumber(typed); number != "" {
		return Choices([]string{number + " minutes", number + " hours", number + " days"})
	}
	return Choices([]string{"5 minutes", "1 hour", "12 hours", "24 hours", "off"})
}

// SetTimeLimit holds for prompts from now on. Switching it off also lifts the deadlines of those that are open.
func (c *Call) SetTimeLimit(limit TimeLimit) view.RuleChange {
	was := c.timeLimit()
	switch limit.length {
	case was:
	case 0:
		timings.Put(c.Scope(), records.TheOne, nil)
		dropDeadlines(c.Scope(), func(d storage.Deadline) bool { return d.Action != callAction })
	default:
		timings.Put(c.Scope(), records.TheOne, &timing{int(limit.length.Minutes())})
	}
	return view.DeadlineChange(was, limit.length)
}
