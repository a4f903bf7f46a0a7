package routes

import (
	"cmp"
	"slices"

	"warpbot/rules/grid"
	"warpbot/rules/walks"
	wf "warpbot/rules/warpfield"
)

// This file has the moves of so many feet, which something else than a Move has paid for.

// AsFarAs is the way to a goal, or toward it, that the Terms' feet go. It reports false if that is nothing.
func (p *Planner) AsFarAs(goal walks.Goal) (walks.Way, bool) {
	way, _ := p.HoweverFar(goal)
	return p.Shorten(way, p.isWithinFeet)
}

// isWithinFeet takes from the feet what a Move would lose to rougher ground than that where it begins.
func (p *Planner) isWithinFeet(way walks.Way) bool {
	lost := 0
	for _, step := range way.Steps {
		lost = max(lost, p.stats.Move-p.moveOver(p.ground.under(step.To).rough))
	}
	return p.Tally(way).Feet+lost <= p.terms.Feet
}

// Blink is the one step to the nearest place of a goal that is in sight, and within the Terms' feet.
func (p *Planner) Blink(goal walks.Goal) (walks.Way, bool) {
	board := p.Ground.Board()
	cells := board.Radius(p.At, p.terms.Feet/wf.Step)
	slices.SortStableFunc(cells, func(a, b grid.Cell) int { return cmp.Compare(board.Distance(p.At, a), board.Distance(p.At, b)) })
	for _, cell := range cells {
		body := grid.Body{At: cell, Size: p.Size}
		if cell != p.At && p.Knows(cell) && board.Fits(body) && p.CanStop(body) && goal(body) {
			return p.WayOf([]grid.Step{{From: p.At, To: body, Length: board.Distance(p.At, cell)}}), true
		}
	}
	return walks.Way{}, false
}
