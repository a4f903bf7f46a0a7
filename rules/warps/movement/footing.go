package movement

import (
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/warps"
	"warpbot/rules/warps/places"
	"warpbot/rules/warps/terrain"
)

// footing is what each step of one walk costs.
type footing struct {
	budget  int
	start   grid.Cell
	layout  *battlemap.Layout
	size    int
	surveys []*terrain.Terrain // by cell, for a body of that size
	walls   grid.Area
	ahead   *grid.Cell // what a creature of several Spaces faces
	slogged bool       // the Slow ground that it starts on has been paid for
	swims   bool       // water does not end it
	manner  terrain.Gait
}

// footwork is for a character on the map.
func footwork(g *warps.Game, c *warps.Character, budget int) *footing {
	ground := g.Ground()
	f := &footing{
		budget: budget, start: ground.Pieces.Of(c.ID).At, layout: ground.Layout(), size: c.Culture.Footprint,
		walls: places.Walls(g), slogged: g.RoundOf(c).Slogged, swims: c.Is(Swimming) || budget == unlimited, manner: g.View(c).Gait(),
	}
	f.surveys = make([]*terrain.Terrain, f.layout.Columns*f.layout.Rows)
	if ahead, hasTurned := places.Ahead(g, c); hasTurned && c.Culture.Footprint > 1 {
		f.ahead = &ahead
	}
	return f
}

// TerrainAt is that of a place.
func (f *footing) TerrainAt(body grid.Body) terrain.Terrain {
	if body.Size != f.size || !f.layout.Has(body.At) {
		return f.survey(body)
	}
	at := body.At.Row*f.layout.Columns + body.At.Column
	if f.surveys[at] == nil {
		f.surveys[at] = new(f.survey(body))
	}
	return *f.surveys[at]
}

func (f *footing) survey(body grid.Body) terrain.Terrain {
	return f.manner.Over(terrain.TerrainAt(f.layout, body))
}

// ends returns the Terrain that a step leaves, and that which it enters.
func (f *footing) ends(step grid.Step) (from, to terrain.Terrain) {
	return f.TerrainAt(grid.Body{At: step.From, Size: step.To.Size}), f.TerrainAt(step.To)
}

func (f *footing) isCliff(step grid.Step) bool { return f.isCliffBetween(f.ends(step)) }

func (f *footing) isCliffBetween(from, to terrain.Terrain) bool {
	return !f.manner.Flies && !f.manner.Clings && warps.Abs(to.Height-from.Height) >= cliff
}

// needsSwimming is true of a step on from water that the walk has come into.
func (f *footing) needsSwimming(step grid.Step) bool {
	from, _ := f.ends(step)
	return f.needsSwimmingFrom(from, step)
}

func (f *footing) needsSwimmingFrom(from terrain.Terrain, step grid.Step) bool {
	return from.Water && !f.swims && step.From != f.start
}

// costOf puts what takes an Action past the budget. So no walk goes there, and yet a longer way can lead through.
func (f *footing) costOf(step grid.Step) (int, bool) {
	const detour = 6 // Spaces that are worth walking to spare a climb or a swim
	if f.walls.Has(step.To.At) {
		return 0, false
	}
	from, to := f.ends(step)
	if f.isCliffBetween(from, to) || f.needsSwimmingFrom(from, step) {
		return max(f.budget, detour) + 1, true
	}
	cost, isFirst := step.Length+warps.Abs(to.Height-from.Height), step.From == f.start
	if from.Slow < to.Slow || isFirst && !f.slogged {
		cost += to.Slow
	}
	if from.Obstacle == 0 {
		cost += to.Obstacle
	}
	if isFirst && f.ahead != nil && f.layout.Distance(*f.ahead, step.To.At) > 1 { // it has to turn first
		cost++
	}
	if isFirst && f.budget > 0 { // or nobody with 1 Space a round would ever get out of a bush
		cost = min(cost, f.budget)
	}
	return cost, true
}
