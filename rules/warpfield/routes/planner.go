// Package routes finds a character's ways across the map, and prices them in AP. It changes nothing.
package routes

import (
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/walks"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
)

// A search adds up costs, which only estimate the AP. They are fine enough to tell a straight step from a first diagonal.
const (
	cellCost     = 120
	diagonalCost = 1
	anyCost      = 1 << 28
)

// Terms says what sort of move is planned. The zero Terms are those of a walk that AP pays for.
type Terms struct {
	Free  bool // the table has agreed that it costs nothing
	Aloft bool // it does not touch the ground
	Feet  int  // the most that it goes, for a move that an action has bought
	Wary  bool // it would pay more to avoid harm
}

// Planner plans one character's move, with the fight as it stood when it was made.
type Planner struct {
	*walks.Walker
	Who *wf.Character

	g      wf.Reader
	terms  Terms
	stats  wf.Stats
	stride wf.Stride // left from its last Move
	ground footing
	moves  map[int]int // the feet of a Move, by what the ground takes from SPD
}

// For returns nil for one who is not on the map, or is aboard a vehicle there.
func For(g wf.Reader, c *wf.Character, terms Terms) *Planner {
	self, onMap := g.Ground().Find(c.ID)
	if !onMap {
		return nil
	}
	terms.Aloft = terms.Aloft || c.Flies() || self.Aloft > 0
	p := &Planner{Who: c, g: g, terms: terms, stats: g.Stats(c), moves: map[int]int{}}
	if !terms.Aloft {
		p.ground = survey(g, c)
		p.ground.everywhere = max(0, p.stats.Rough-g.RoughOf(c, g.ZoneAt(self.Body())))
	}
	_, member := g.Encounter().Find(c.ID)
	if member != nil && terms.Feet == 0 && !terms.Free {
		p.stride = member.Stride
		p.stride.Feet = min(max(p.stride.Feet, 0), wf.MaxNumber) // an imported one may have any
	}
	p.Walker = walks.NewWalker(g.Ground(), c.ID, walks.Gait{
		Budget: p.budget(member), Cost: p.costOf, Price: p.priceOf, Detour: cellCost / 2, Reaches: p.reaches,
		Slack:  2 * p.MoveCost(),
		Harm:   func(b grid.Body) int { return p.ground.under(b).peril.Step },
		Danger: func(b grid.Body) int { return p.ground.under(b).peril.Stay },
		Drag:   func(b grid.Body) int { return p.ground.under(b).rough * cellCost },
	})
	return p
}

// budget is never less than what can be paid for. It may be more, so a way still has to be priced.
func (p *Planner) budget(member *wf.Combatant) int {
	feet := p.terms.Feet
	if feet == 0 {
		if p.terms.Free || member == nil {
			return anyCost
		}
		feet = (p.Who.AP+member.FreeMoves)*p.moveOver(0) + p.stride.Feet
	}
	return feet*cellCost/wf.Step + cellCost - 1
}

func (p *Planner) moveOver(rough int) int {
	feet, known := p.moves[rough]
	if !known {
		feet = p.stats.MoveOver(p.Who.Size, p.ground.everywhere+rough)
		p.moves[rough] = feet
	}
	return feet
}

// MoveCost is that of one Move over open ground, as Places counts it.
func (p *Planner) MoveCost() int { return (p.moveOver(0)+wf.Step)*cellCost/wf.Step - 1 }

func isDiagonal(layout *battlemap.Layout, step grid.Step) bool {
	return layout.Shape == grid.Squares && step.From.Column != step.To.At.Column && step.From.Row != step.To.At.Row
}

// lengthOf joins a climb, up or down, to the length of a step, unless climbing does not slow the mover.
func (p *Planner) lengthOf(step grid.Step, flat int) int {
	if !p.ground.hilly || p.stats.Supple {
		return flat
	}
	rise := p.ground.under(step.To).height - p.ground.under(grid.Body{At: step.From, Size: step.To.Size}).height
	return grid.Slant(flat, max(rise, -rise))
}

func (p *Planner) costOf(step grid.Step) (int, bool) {
	cost := p.lengthOf(step, step.Length) * cellCost
	if step.From.Column != step.To.At.Column && step.From.Row != step.To.At.Row {
		cost += diagonalCost
	}
	here := p.ground.under(step.To)
	if p.terms.Wary {
		cost += here.peril.Step * cellCost
	}
	if here.rough == 0 {
		return cost, true
	}
	slowed := p.moveOver(here.rough)
	if slowed == 0 {
		return 0, false
	}
	return cost * p.moveOver(0) / slowed, true
}

func (p *Planner) reaches(from grid.Body, other battlemap.Occupant, cells int) bool {
	self := p.Occupant
	self.At = from.At
	return p.g.FeetBetween(self, other) <= cells*wf.Step
}

// Tally is what a way comes to.
type Tally struct {
	Feet  int
	Moves int       // that have to be bought for it
	Left  wf.Stride // of the last of them
}

// Tally counts a way step by step, from what is left of the last Move.
func (p *Planner) Tally(way walks.Way) Tally {
	t, layout := Tally{Left: p.stride}, p.Ground.Layout()
	for _, step := range way.Steps {
		flat := 1
		if isDiagonal(layout, step) {
			if t.Left.Odd {
				flat = 2
			}
			t.Left.Odd = !t.Left.Odd
		}
		if step.To.Size < p.Size {
			flat *= 2
		}
		p.spend(&t, p.lengthOf(step, flat)*wf.Step, p.ground.under(step.To).rough)
	}
	return t
}

// spend takes a step's feet from the Move under way, and buys more when that runs out. Rough ground shortens each Move that enters it.
func (p *Planner) spend(t *Tally, feet, rough int) {
	t.Feet += feet
	if rough > t.Left.Rough {
		t.Left.Feet = max(0, t.Left.Feet-p.moveOver(t.Left.Rough)+p.moveOver(rough))
		t.Left.Rough = rough
	}
	t.Left.Feet -= feet
	for t.Left.Feet < 0 {
		t.Moves++
		t.Left.Feet += max(p.moveOver(rough), 1)
		t.Left.Rough = rough
	}
}

func (p *Planner) priceOf(way walks.Way) int {
	if p.terms.Feet > 0 {
		return 0
	}
	return p.Tally(way).Moves
}

// Deed is the walk along a way, before any effect has had its say.
func (p *Planner) Deed(way walks.Way) *wf.Deed {
	tally := p.Tally(way)
	return &wf.Deed{
		Kind: wf.MoveDeed, Name: string(wf.MoveAct), Who: p.Who, AP: amounts.Plain(tally.Moves), Free: p.terms.Free, Aloft: p.terms.Aloft,
		Route: wf.Route{Path: way.Cells()}, Number: tally.Feet,
	}
}

// AP is what a walk costs in all. It refuses one that can't be made now.
func (p *Planner) AP(way walks.Way) (int, error) {
	if way.Steps == nil {
		return 0, nil
	}
	d := p.Deed(way)
	err := p.g.PlanDeed(d)
	return d.AP.Total(), err
}

// Afford is as much of a way as so many AP pay for. It reports false if that is nothing.
func (p *Planner) Afford(way walks.Way, most int) (walks.Way, bool) {
	way, _, found := p.affordAt(way, most)
	return way, found
}

// affordAt is Afford, with the AP.
func (p *Planner) affordAt(whole walks.Way, most int) (way walks.Way, ap int, found bool) {
	_, member := p.g.Encounter().Find(p.Who.ID)
	way, found = p.Shorten(whole, func(part walks.Way) bool {
		if member != nil && !p.terms.Free && p.Tally(part).Moves > most+member.FreeMoves {
			return false // without asking the effects
		}
		var err error
		ap, err = p.AP(part)
		return err == nil && ap <= most
	})
	return way, ap, found
}

// Advance is as far toward a goal as so many AP go.
func (p *Planner) Advance(goal walks.Goal, most int) (walks.Way, bool) {
	way, _ := p.HoweverFar(goal)
	return p.Afford(way, most)
}

// HoweverFar is the way to a goal: one within the budget if there is any, and otherwise a longer one.
func (p *Planner) HoweverFar(goal walks.Goal) (walks.Way, bool) {
	if way, found := p.To(goal); found {
		return way, true
	}
	return p.Whole(goal)
}
