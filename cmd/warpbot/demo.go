package main

import (
	"context"
	"fmt"
	"regexp"
	"strings"

	"warpbot/bot/terminal"
)

// demo is a throwaway table.
type demo struct {
	table    string // typed like any other play
	greeting string
	opening  string     // a line whose answer follows the greeting
	hints    []demoHint // tried in order on what the table has just seen
}

// demoHint starts with the line that a newcomer types next.
type demoHint struct {
	after string // a regular expression, compiled only in a demo
	hint  string
}

// after gives a hint for when the table has just seen text that matches the pattern.
func after(pattern, hint string) demoHint { return demoHint{pattern, hint} }

// The demos of each game. One opens its sample mission, and the other is a table to try commands at.
var (
	missionDemos = map[string]demo{"warp-field": warpFieldMission, "warps": warpsMission}
	sandboxes    = map[string]demo{"warp-field": warpFieldSandbox, "warps": warpsSandbox}
)

const missionGreeting = `A throwaway table: the bot is the GM, and you are playing already. Nothing is kept.
To press a [button], type the start of its label. /play has your sheet, and :quit leaves.`

func (d demo) guide(outcome terminal.Outcome) string {
	seen := outcome.Public
	if !outcome.OK {
		seen = outcome.Private
	}
	// A turn card that follows says more than the pools of whoever has just ended theirs.
	if at := strings.LastIndex(seen, "'s turn"); at >= 0 {
		seen = seen[at:]
	}
	for _, step := range d.hints {
		pattern := regexp.MustCompile(step.after)
		if found := pattern.FindStringSubmatchIndex(seen); found != nil {
			return string(pattern.ExpandString([]byte("Next: "), step.hint, seen, found))
		}
	}
	return ""
}

func (d demo) setUp(ctx context.Context, session *terminal.Session) error {
	for line := range strings.SplitSeq(d.table, "\n") {
		if outcome := session.Do(ctx, line); !outcome.OK {
			return fmt.Errorf("set up the demo: %s: %s", line, outcome.Private)
		}
	}
	return nil
}
