package states

import (
	"slices"

	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
)

// maxBacklog bounds a Backlog, since a check or a lift costs nothing. Past it the oldest is left to the table.
const maxBacklog = 100

// Backlog is a campaign's record of what Lagging has put off, oldest first.
type Backlog[T any] struct{ table.Record[[]T] }

// Add puts one more at its end.
func (b Backlog[T]) Add(g *wf.Game, later T) {
	var all []T
	if kept := b.In(g); kept != nil {
		all = *kept
	}
	all = append(all, later)
	b.Set(g, new(all[max(0, len(all)-maxBacklog):]))
}

// Take removes those that are due, and returns them.
func (b Backlog[T]) Take(g *wf.Game, isDue func(T) bool) []T {
	kept := b.In(g)
	if kept == nil {
		return nil
	}
	due := slices.DeleteFunc(slices.Clone(*kept), func(later T) bool { return !isDue(later) })
	*kept = slices.DeleteFunc(*kept, isDue)
	if len(*kept) == 0 {
		b.Set(g, nil)
	}
	return due
}
