package view

import (
	"fmt"
	"time"

	"warpbot/bot/chat"
)

// Prompt is one question that an attack puts to one character, in any game.
type Prompt struct {
	Action   chat.RequestID // that made the attack
	Question string         // tells it from the action's others, those asked before and after it too
}

type shownPrompt struct {
	Prompt
	card *chat.Card
}

// Prompts lists those that the answer puts to the table.
func (a Answer) Prompts() (all []Prompt) {
	for _, shown := range a.prompts {
		all = append(all, shown.Prompt)
	}
	return all
}

// ShowDeadlines heads each prompt's card with the first of its deadlines.
func (a Answer) ShowDeadlines(due map[Prompt]time.Time) {
	first := map[*chat.Card]time.Time{}
	for _, shown := range a.prompts {
		if at, timed := due[shown.Prompt]; timed && (first[shown.card].IsZero() || at.Before(first[shown.card])) {
			first[shown.card] = at
		}
	}
	for card, at := range first {
		card.Body = stacked("⏰ Answered automatically "+relative(at), card.Body)
	}
}

// relative is a time that Discord keeps current, such as "in 2 hours".
func relative(at time.Time) string { return fmt.Sprintf("<t:%d:R>", at.Unix()) }

func timeIsUp(name string) string {
	return "⏰ Time is up, so the bot answers for " + bold(name) + "."
}

// who did it. Only a deadline acts with no member behind it.
func (a Action) who() string {
	if a.Actor == "" {
		return "the deadline"
	}
	return mention(a.Actor)
}

func deadlineRule(limit time.Duration) string {
	if limit == 0 {
		return stacked("📜 **A prompt waits until it is answered**", small("A GM sets a time with /campaign rule deadline:12 hours"))
	}
	span := plural(int(limit.Minutes()), "minute")
	if limit%time.Hour == 0 {
		span = plural(int(limit.Hours()), "hour")
	}
	return stacked("📜 **A new prompt is answered automatically after "+span+"**", small("A GM switches it with /campaign rule deadline:off"))
}
