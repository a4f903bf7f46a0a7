package bot

import (
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/storage"
)

const longestTimeLimit = 30 * 24 * time.Hour

// timing is how long a campaign's prompts wait. Without the record they wait for ever.
type timing struct {
	Minutes int `json:"minutes"`
}

var timings = storage.Kind[sole, timing]{Name: "timing"}

var _ = typed(timings)

// timeLimit is 0 if there is none.
func (c *Call) timeLimit() time.Duration {
	if set := timings.Peek(c.scope(), theOne); set != nil && set.Minutes > 0 {
		return time.Duration(set.Minutes) * time.Minute
	}
	return 0
}

// TimeLimit is an option for how long a prompt waits, such as "12 hours" or "off". Absent, it is the campaign's.
type TimeLimit struct{ length time.Duration }

var (
	timeLimitForm = regexp.MustCompile(`^(\d+(?:\.\d+)?) ?(?:(m)(?:in|inute)?|(h)(?:r|our)?|(d)(?:ay)?)s?$`)
	timeUnits     = map[string]time.Duration{"m": time.Minute, "h": time.Hour, "d": 24 * time.Hour}
)

// Bind implements Binder.
func (l *TimeLimit) Bind(c *Call, typed string) error {
	switch typed = strings.ToLower(rules.Tidy(typed)); typed {
	case "":
		l.length = c.timeLimit()
		return nil
	case "off", "none", "never", "0":
		return nil
	}
	if parts := timeLimitForm.FindStringSubmatch(typed); parts != nil {
		count, _ := strconv.ParseFloat(parts[1], 64) // the pattern admits nothing else
		length := count * float64(timeUnits[strings.Join(parts[2:], "")])
		if length >= float64(time.Minute) && length <= float64(longestTimeLimit) {
			l.length = time.Duration(length).Round(time.Minute)
			return nil
		}
	}
	return rules.Refuse("Give the deadline as a number and its unit, such as 30 minutes or 12 hours, from 1 minute to 30 days. Or say off.")
}

// Suggest implements Suggester.
func (TimeLimit) Suggest(_ *Call, typed string) []chat.Choice {
	if number := strings.TrimFunc(typed, func(r rune) bool { return !unicode.IsDigit(r) }); number != "" {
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
		timings.Put(c.scope(), theOne, nil)
		c.dropDeadlines(func(storage.Deadline) bool { return true })
	default:
		timings.Put(c.scope(), theOne, &timing{int(limit.length.Minutes())})
	}
	return view.DeadlineChange(was, limit.length)
}
