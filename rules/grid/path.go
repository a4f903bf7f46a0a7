package grid

import (
	"container/heap"
	"iter"
	"math"
	"slices"
)

// Step is a move to a neighbouring cell.
type Step struct {
	From Cell
	To   Body // one size smaller where it has to squeeze
	// Length is 1, or 2 for every second diagonal, and twice that in a squeeze.
	Length int
}

// Mover is whoever walks.
type Mover struct {
	Body
	// Cost is a game's price for a step, which is never below 0. It reports false to forbid the step. If nil, a step costs its length.
	Cost func(Step) (int, bool)
}

// Path is a way to walk.
type Path struct {
	Steps []Step
	Cost  int
}

// Cells lists each that it enters, so not the first.
func (p Path) Cells() (cells []Cell) {
	for _, step := range p.Steps {
		cells = append(cells, step.To.At)
	}
	return cells
}

// Path finds the cheapest way to a place that the goal accepts. It reports false if there is none.
func (b *Board) Path(m Mover, goal func(Body) bool) (Path, bool) {
	return b.Reach(m, math.MaxInt).Path(goal)
}

// Reach is everywhere that a mover can get to for a budget. One search answers many questions, and goes only as far as they need.
type Reach struct {
	search *search
	budget int
}

// Reach searches no further than the budget pays for.
func (b *Board) Reach(m Mover, budget int) Reach { return Reach{b.newSearch(m), budget} }

// Path is Board.Path within the budget.
func (r Reach) Path(goal func(Body) bool) (Path, bool) { return r.PathWithin(goal, r.budget) }

// PathWithin is Path for another budget, which may be the greater.
func (r Reach) PathWithin(goal func(Body) bool, budget int) (Path, bool) {
	for reached := range r.search.visitsWithin(budget) {
		if goal(r.search.bodyAt(r.search.cellOf(reached.state))) {
			return r.search.pathTo(reached), true
		}
	}
	return Path{}, false
}

// Places yields where the mover can get to and the cost of that, from the cheapest. Each comes once.
func (r Reach) Places(yield func(Body, int) bool) {
	for reached := range r.search.visitsWithin(r.budget) {
		if !yield(r.search.bodyAt(r.search.cellOf(reached.state)), reached.cost) {
			return
		}
	}
}

// state is twice a cell's index, and 1 more if the next diagonal from it counts twice.
type state int32

// visit is a state, and what it costs to get there.
type visit struct {
	state state
	cost  int
}

// way is the cheapest that is known to a state.
type way struct {
	known    bool
	settled  bool
	previous state
	cost     int
}

// search is Dijkstra's.
type search struct {
	board *Board
	mover Mover
	start state
	ways  []way // by state
	queue visits

	reached []visit // each cell once, from the cheapest
}

func (b *Board) newSearch(m Mover) *search {
	s := &search{board: b, mover: m, start: state(2 * b.index(m.At)), ways: make([]way, 2*b.Columns*b.Rows)}
	if b.Has(m.At) {
		s.ways[s.start], s.queue = way{known: true}, visits{{state: s.start}}
	}
	return s
}

func (s *search) cellOf(at state) Cell {
	return Cell{int(at/2) % s.board.Columns, int(at/2) / s.board.Columns}
}

// visitsWithin yields each cell once, from the cheapest. It takes the search further when it comes to the end of those that are known.
func (s *search) visitsWithin(budget int) iter.Seq[visit] {
	return func(yield func(visit) bool) {
		for i := 0; i < len(s.reached) || s.reachOneMore(budget); i++ {
			if s.reached[i].cost > budget || !yield(s.reached[i]) {
				return
			}
		}
	}
}

// reachOneMore reports false when the budget pays for no other cell.
func (s *search) reachOneMore(budget int) bool {
	for len(s.queue) > 0 && s.queue[0].cost <= budget {
		here := s.queue.takeCheapest()
		if here.cost > s.ways[here.state].cost {
			continue
		}
		s.ways[here.state].settled = true
		from := s.cellOf(here.state)
		for to := range s.board.Neighbours(from) {
			s.try(here, from, to)
		}
		if otherParity := here.state ^ 1; !s.ways[otherParity].settled {
			s.reached = append(s.reached, here)
			return true
		}
	}
	return false
}

func (s *search) try(here visit, from, to Cell) {
	owed := int(here.state % 2)
	if s.board.isDiagonal(from, to) {
		owed = 1 - owed
	}
	next := state(2*s.board.index(to) + owed)
	best := s.ways[next]
	if best.known && best.cost <= here.cost {
		return
	}
	step := s.stepFrom(here.state, from, to)
	if !s.canTake(step) {
		return
	}
	cost, allowed := step.Length, true
	if s.mover.Cost != nil {
		cost, allowed = s.mover.Cost(step)
	}
	if allowed && (!best.known || here.cost+cost < best.cost) {
		s.ways[next] = way{known: true, previous: here.state, cost: here.cost + cost}
		s.queue.add(visit{next, here.cost + cost})
	}
}

func (s *search) stepFrom(at state, from, to Cell) Step {
	step := Step{From: from, To: s.bodyAt(to), Length: 1}
	if s.board.isDiagonal(from, to) {
		step.Length += int(at % 2)
	}
	if step.To.Size < s.mover.Size {
		step.Length *= 2
	}
	return step
}

// bodyAt is the mover at its own size, or where that does not fit at the next smaller.
func (s *search) bodyAt(c Cell) Body {
	body := Body{c, s.mover.Size}
	if body.Size > 1 && !s.board.Fits(body) {
		body.Size--
	}
	return body
}

// canTake needs each cell of the body to be able to make the step, at the smaller of its sizes before and after.
func (s *search) canTake(step Step) bool {
	if s.mover.Size <= 1 {
		return s.board.CanStep(step.From, step.To.At)
	}
	size := min(s.bodyAt(step.From).Size, step.To.Size)
	before, after := s.board.Footprint(Body{step.From, size}), s.board.Footprint(Body{step.To.At, size})
	for i := range before {
		if !s.board.CanStep(before[i], after[i]) {
			return false
		}
	}
	return s.board.Fits(step.To)
}

func (s *search) pathTo(end visit) Path {
	path := Path{Cost: end.cost}
	for at := end.state; at != s.start; at = s.ways[at].previous {
		previous := s.ways[at].previous
		path.Steps = append(path.Steps, s.stepFrom(previous, s.cellOf(previous), s.cellOf(at)))
	}
	slices.Reverse(path.Steps)
	return path
}

// visits implements heap.Interface.
type visits []visit

// add and takeCheapest do what heap.Push and heap.Pop would, without an allocation for each visit.
func (v *visits) add(added visit) {
	*v = append(*v, added)
	heap.Fix(v, len(*v)-1)
}

func (v *visits) takeCheapest() visit {
	cheapest, last := (*v)[0], len(*v)-1
	v.Swap(0, last)
	*v = (*v)[:last]
	heap.Fix(v, 0)
	return cheapest
}

func (v visits) Len() int           { return len(v) }
func (v visits) Less(i, j int) bool { return v[i].cost < v[j].cost }
func (v visits) Swap(i, j int)      { v[i], v[j] = v[j], v[i] }
func (v *visits) Push(added any)    { *v = append(*v, added.(visit)) }

func (v *visits) Pop() any {
	last := (*v)[len(*v)-1]
	*v = (*v)[:len(*v)-1]
	return last
}
