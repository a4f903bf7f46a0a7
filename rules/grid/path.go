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
	s := b.newSearch(m)
	for reached := range s.run(math.MaxInt) {
		if goal(s.bodyAt(s.cellOf(reached.state))) {
			return s.pathTo(reached), true
		}
	}
	return Path{}, false
}

// Reach is everywhere that a mover can get to for a budget. One search answers many questions.
type Reach struct {
	search  *search
	reached []visit // from the cheapest
}

// Reach searches no further than the budget pays for.
func (b *Board) Reach(m Mover, budget int) Reach {
	s := b.newSearch(m)
	return Reach{s, slices.Collect(s.run(budget))}
}

// Path is Board.Path within the budget.
func (r Reach) Path(goal func(Body) bool) (Path, bool) {
	for _, reached := range r.reached {
		if goal(r.search.bodyAt(r.search.cellOf(reached.state))) {
			return r.search.pathTo(reached), true
		}
	}
	return Path{}, false
}

// Places yields where the mover can get to and the cost of that, from the cheapest. Each comes once.
func (r Reach) Places(yield func(Body, int) bool) {
	met := r.search.board.SetOf(Area{}.Cells)
	for _, reached := range r.reached {
		at := r.search.cellOf(reached.state)
		if met.Has(at) {
			continue
		}
		met.Put(at, true)
		if !yield(r.search.bodyAt(at), reached.cost) {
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

// run yields each state once, from the cheapest.
func (s *search) run(budget int) iter.Seq[visit] {
	return func(yield func(visit) bool) {
		for len(s.queue) > 0 {
			here := heap.Pop(&s.queue).(visit)
			if here.cost > s.ways[here.state].cost {
				continue
			}
			if here.cost > budget || !yield(here) {
				return
			}
			from := s.cellOf(here.state)
			for to := range s.board.Neighbours(from) {
				s.try(here, from, to)
			}
		}
	}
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
	step := s.stepFrom(here.state, to)
	if !s.canTake(step) {
		return
	}
	cost, allowed := step.Length, true
	if s.mover.Cost != nil {
		cost, allowed = s.mover.Cost(step)
	}
	if allowed && (!best.known || here.cost+cost < best.cost) {
		s.ways[next] = way{true, here.state, here.cost + cost}
		heap.Push(&s.queue, visit{next, here.cost + cost})
	}
}

func (s *search) stepFrom(at state, to Cell) Step {
	step := Step{From: s.cellOf(at), To: s.bodyAt(to), Length: 1}
	if s.board.isDiagonal(step.From, to) {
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
		path.Steps = append(path.Steps, s.stepFrom(s.ways[at].previous, s.cellOf(at)))
	}
	slices.Reverse(path.Steps)
	return path
}

// visits implements heap.Interface.
type visits []visit

func (v visits) Len() int           { return len(v) }
func (v visits) Less(i, j int) bool { return v[i].cost < v[j].cost }
func (v visits) Swap(i, j int)      { v[i], v[j] = v[j], v[i] }
func (v *visits) Push(added any)    { *v = append(*v, added.(visit)) }

func (v *visits) Pop() any {
	last := (*v)[len(*v)-1]
	*v = (*v)[:len(*v)-1]
	return last
}
