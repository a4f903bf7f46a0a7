package view

import (
	"fmt"
	"time"
)

// Relative is a time that Discord keeps current, such as "in 2 hours".
func Relative(at time.Time) string { return fmt.Sprintf("<t:%d:R>", at.Unix()) }

// TimeIsUp tells that a deadline has answered a character's prompt.
func TimeIsUp(name string) string {
	return "⏰ Time is up, so the bot answers for " + Bold(name) + "."
}

// Who is a mention of the member who did it. Only a deadline acts with no member behind it.
func (a Action) Who() string {
	if a.Actor == "" {
		return "the deadline"
	}
	return Mention(a.Actor)
}

func deadlineRule(limit time.Duration) string {
	if limit == 0 {
		return Stacked("📜 **A prompt or a turn waits until it is answered**", Small("A GM sets a time with /campaign rule deadline:12 hours"))
	}
	span := Plural(int(limit.Minutes()), "minute")
	if limit%time.Hour == 0 {
		span = Plural(int(limit.Hours()), "hour")
	}
	return Stacked("📜 **A new prompt or turn is played automatically after "+span+"**",
		Small("A GM switches it with /campaign rule deadline:off"))
}
