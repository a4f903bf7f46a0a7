// Package walks finds the ways that a character can go on a map, for any game, from only what their side knows.
package walks

import (
	"cmp"
	"math"
	"slices"

	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/table"
)

// Gait is a game's rules for one character's walk. Any of its functions may be nil.
type Gait struct {
	// Budget is the most that the steps may cost in all.
	Budget int
	// Cost is that of a step, or false to forbid it. If nil, a step costs its length.
	Cost func(grid.Step) (int, bool)
	// Harm is about how much damage it does to enter a place.
	Harm func(grid.Body) int
	// Danger is about how much more it does to stop there.
	Danger func(grid.Body) int
	// Drag is what a place may add to the Price beyond its Cost, so that a way round it is tried too.
	Drag func(grid.Body) int
	// Detour is the cost that is worth going out of one's way to avoid a point of Harm.
	Detour int
	// Slack is the most by which the costs of two ways at one Price differ. If 0, it is the Budget.
	Slack int
	// Reaches reports whether a character is within so many cells of a place, once heights are counted. If nil, they are not.
	Reaches func(from grid.Body, other battlemap.Occupant, cells int) bool
	// Price is what the character pays for a way, such as AP. Of ways at one price the least harmful is taken. If nil, it is the Cost.
	Price func(Way) int
	// ThroughFoes lets a way pass foes, as it always may allies.
	ThroughFoes bool
}

// Way is a walk that has been planned. With no cells, the walker is there already.
type Way struct {
	Steps []grid.Step
	End   grid.Body
	Cost  int
	Harm  int
	Short bool // it stops short of where it was meant to go
}

// Cells lists each that it enters.
func (w Way) Cells() []grid.Cell { return grid.Path{Steps: w.Steps}.Cells() }

// Length is in cells.
func (w Way) Length() (cells int) {
	for _, step := range w.Steps {
		cells += step.Length
	}
	return cells
}

// Goal accepts the places where a way may end.
type Goal func(grid.Body) bool

// Walker plans one character's walk, with the map as it stood when it was made. One search answers many questions.
type Walker struct {
	battlemap.Occupant
	Others []battlemap.Occupant // those whom the walker's side knows of
	Ground *battlemap.Ground

	gait    Gait
	board   *grid.Board
	seen    *grid.Set // nil if the walker knows the whole map
	barred  grid.Set  // by foes
	taken   grid.Set  // by anyone with whom no cell is shared
	reached map[leaning]grid.Reach
}

// NewWalker returns nil for one who is not on the map.
func NewWalker(ground *battlemap.Ground, who table.CharacterID, gait Gait) *Walker {
	self, present := ground.Find(who)
	if !present {
		return nil
	}
	board := ground.Board()
	none := grid.Area{}.Cells
	w := &Walker{Occupant: self, Ground: ground, gait: gait, board: board, barred: board.SetOf(none), taken: board.SetOf(none)}
	w.reached = map[leaning]grid.Reach{}
	w.Others = slices.DeleteFunc(ground.KnownTo(self.Outlook(), ground.Everyone()), func(o battlemap.Occupant) bool { return o.Who == who })
	if ground.Pieces.Fog && self.Outlook() == table.PartySide {
		w.seen = new(board.SetOf(ground.Pieces.Seen.Cells))
		w.board = board.Within(*w.seen) // so that no way and no line tells what is under the fog
	}
	for _, other := range w.Others {
		if !w.isKeptOutBy(other) {
			continue
		}
		for _, c := range board.Footprint(other.Body()) {
			w.taken.Put(c, true)
			if other.Side != self.Side && !gait.ThroughFoes {
				w.barred.Put(c, true)
			}
		}
	}
	return w
}

func (w *Walker) isKeptOutBy(other battlemap.Occupant) bool {
	return !other.Down && !other.Shares && !w.Shares && other.Aloft == w.Aloft
}

// Knows reports whether the walker's side knows what is in a cell.
func (w *Walker) Knows(c grid.Cell) bool { return w.seen == nil || w.seen.Has(c) }

func (w *Walker) touches(b grid.Body, has func(grid.Cell) bool) bool {
	if b.Size <= 1 {
		return has(b.At)
	}
	return slices.ContainsFunc(w.board.Footprint(b), has)
}

// CanStop reports whether nobody that the walker knows of is in a place.
func (w *Walker) CanStop(b grid.Body) bool { return b.At == w.At || !w.touches(b, w.taken.Has) }

func (w *Walker) costOf(step grid.Step) (int, bool) {
	if !w.Knows(step.To.At) || w.touches(step.To, w.barred.Has) {
		return 0, false
	}
	if w.gait.Cost == nil {
		return step.Length, true
	}
	return w.gait.Cost(step)
}

// HarmAt is that of entering a place and stopping there.
func (w *Walker) HarmAt(b grid.Body) int {
	return amountAt(w.gait.Harm, b) + amountAt(w.gait.Danger, b)
}

func amountAt(of func(grid.Body) int, b grid.Body) int {
	if of == nil {
		return 0
	}
	return of(b)
}

// Price is what the walker pays for a way.
func (w *Walker) Price(way Way) int {
	if w.gait.Price == nil {
		return way.Cost
	}
	return w.gait.Price(way)
}

// Places yields each place where a walk within the budget can end, with its cost, from the cheapest.
func (w *Walker) Places(yield func(grid.Body, int) bool) {
	for place, cost := range w.reach(leaning{}).Places {
		if w.CanStop(place) && !yield(place, cost) {
			return
		}
	}
}

// leaning is how a search weighs a step beside its cost. The zero leaning goes by that alone.
type leaning struct {
	dread int  // for each point of Harm, in halves of a cost
	drag  bool // it counts the Drag
}

func (w *Walker) reach(lean leaning) grid.Reach {
	reach, begun := w.reached[lean]
	if begun {
		return reach
	}
	mover, budget := grid.Mover{Body: w.Body(), Cost: w.costOf}, w.gait.Budget
	if lean != (leaning{}) {
		mover.Cost, budget = w.costWith(lean), math.MaxInt
	}
	reach = w.board.Reach(mover, budget)
	w.reached[lean] = reach
	return reach
}

func (w *Walker) costWith(lean leaning) func(grid.Step) (int, bool) {
	return func(step grid.Step) (int, bool) {
		cost, allowed := w.costOf(step)
		if lean.drag {
			cost += amountAt(w.gait.Drag, step.To)
		}
		return 2*cost + lean.dread*amountAt(w.gait.Harm, step.To), allowed
	}
}

// To finds the way to a goal within the budget: the cheapest, and at that price the least harmful.
func (w *Walker) To(goal Goal) (Way, bool) {
	ends := w.endingAt(goal)
	best, found := w.bestTo(ends, w.gait.Budget)
	if !found || best.Steps == nil || w.isEasy(best.End) {
		return best, found
	}
	most := best.Cost + cmp.Or(w.gait.Slack, w.gait.Budget)
	easy, found := w.bestTo(func(b grid.Body) bool { return w.isEasy(b) && ends(b) }, most)
	if found && w.isBetter(easy, best) {
		return easy, true
	}
	return best, true
}

// toArea is To for any cell of an area. It spares one with no easy cell the search for one.
func (w *Walker) toArea(area grid.Area) (Way, bool) {
	for c := range area.Cells {
		if w.isEasy(grid.Body{At: c}) {
			return w.To(w.Inside(area))
		}
	}
	return w.bestTo(w.endingAt(w.Inside(area)), w.gait.Budget)
}

func (w *Walker) isEasy(b grid.Body) bool { return w.HarmAt(b) == 0 && amountAt(w.gait.Drag, b) == 0 }

// bestTo tries ways round what drags, and round harm: first at any length, and then for less of a detour.
func (w *Walker) bestTo(ends Goal, most int) (Way, bool) {
	path, found := w.reach(leaning{}).PathWithin(ends, min(most, w.gait.Budget))
	if !found {
		return Way{}, false
	}
	best := w.WayOf(path.Steps)
	try := func(lean leaning) {
		path, _ := w.reach(lean).Path(ends)
		if way := w.WayOf(path.Steps); w.isBetter(way, best) {
			best = way
		}
	}
	if best.passes(w.gait.Drag) {
		try(leaning{dread: 1, drag: true})
	}
	for _, dread := range []int{w.gait.Budget + 1, 2 * w.gait.Detour, 1} {
		if dread > 0 && best.passes(w.gait.Harm) {
			try(leaning{dread: dread})
		}
	}
	return best, true
}

// passes reports whether there is any of something before a way's last step.
func (w Way) passes(amount func(grid.Body) int) bool {
	return slices.ContainsFunc(w.Steps[:max(len(w.Steps)-1, 0)], func(step grid.Step) bool { return amountAt(amount, step.To) > 0 })
}

func (w *Walker) isBetter(way, than Way) bool {
	return way.Cost <= w.gait.Budget && cmp.Or(cmp.Compare(w.Price(way), w.Price(than)), cmp.Compare(way.Harm, than.Harm)) < 0
}

// WayOf is the way that takes these steps from where the walker stands.
func (w *Walker) WayOf(steps []grid.Step) Way {
	way := Way{Steps: steps, End: w.Body()}
	for _, step := range steps {
		cost, _ := w.costOf(step)
		way.End = step.To
		way.Cost += cost
		way.Harm += amountAt(w.gait.Harm, step.To)
	}
	way.Harm += amountAt(w.gait.Danger, way.End)
	return way
}

// Shorten is the longest start of a way that is acceptable, and at whose end the walker can stop. It reports false if there is none.
func (w *Walker) Shorten(way Way, acceptable func(Way) bool) (Way, bool) {
	for length := len(way.Steps); length > 0; length-- {
		part := w.WayOf(way.Steps[:length])
		part.Short = way.Short || length < len(way.Steps)
		if w.CanStop(part.End) && acceptable(part) {
			return part, true
		}
	}
	return Way{}, false
}

func (w *Walker) endingAt(goal Goal) Goal {
	return func(b grid.Body) bool { return w.CanStop(b) && goal(b) }
}

// Whole is the cheapest way to a goal at any cost, so that a refusal can say what it would take.
func (w *Walker) Whole(goal Goal) (Way, bool) {
	path, found := w.reach(leaning{}).PathWithin(w.endingAt(goal), math.MaxInt)
	return w.WayOf(path.Steps), found
}

// Toward is To, or else as much of the whole way as the budget pays for. It reports false if that is nothing.
func (w *Walker) Toward(goal Goal) (Way, bool) {
	if way, found := w.To(goal); found {
		return way, true
	}
	whole, _ := w.Whole(goal)
	var last *grid.Body
	spent := 0
	for _, step := range whole.Steps {
		cost, _ := w.costOf(step)
		spent += cost
		if spent > w.gait.Budget {
			break
		}
		if w.CanStop(step.To) {
			last = &step.To
		}
	}
	if last == nil {
		return Way{}, false
	}
	way, found := w.To(At(last.At))
	way.Short = true
	return way, found
}

// Blunder cuts a way short where it would walk into someone whom the walker did not know of, and returns who that is.
func (w *Walker) Blunder(way Way) (Way, *battlemap.Occupant) {
	unknown := slices.DeleteFunc(w.Ground.Everyone(), func(o battlemap.Occupant) bool {
		return o.Who == w.Who || o.Down || o.Aloft != w.Aloft || slices.Contains(w.Others, o)
	})
	for i, step := range way.Steps {
		met := slices.IndexFunc(unknown, func(o battlemap.Occupant) bool { return w.board.Gap(step.To, o.Body()) == 0 })
		if met < 0 {
			continue
		}
		taken := way.Steps[:i]
		for len(taken) > 0 && !w.CanStop(taken[len(taken)-1].To) {
			taken = taken[:len(taken)-1]
		}
		cut := w.WayOf(taken)
		cut.Short = true
		return cut, &unknown[met]
	}
	return way, nil
}
