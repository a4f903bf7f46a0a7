package places

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/battlemap"
	"warpbot/rules/warps"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/terms"
)

// Reach is how far something goes from whoever does it.
type Reach struct {
	Spaces    int
	Stretches bool // 1S of its Hit buys 3 Spaces more
	Arcs      bool // it is thrown, over whatever is on the way
	Full      bool // it is a Full Action, which leaves only 1 Space for a step
}

const stretch = 3

// ReachOf is that of a weapon.
func ReachOf(weapon *warps.Item) Reach {
	arcs := weapon.Thrown || weapon.Bursts != nil
	return Reach{Spaces: weapon.Reach(), Stretches: weapon.Delivery == terms.Proj || arcs, Arcs: arcs, Full: weapon.Loading != ""}
}

// Furthest is the most Spaces that it goes, with a step or a stretch.
func (r Reach) Furthest() int {
	if r.Stretches {
		return r.Spaces + stretch
	}
	return max(r.Spaces, 1)
}

// Line is how one character reaches another. The zero Line is for those whom no map places.
type Line struct {
	From, To battlemap.Occupant
	Mapped   bool
	Spaces   int
	Beyond   bool // it takes the stretch of a shot, or the step of what reaches 0
}

// OutOfReach is the refusal of a target whom a walk might bring within reach.
type OutOfReach struct {
	Refusal     error
	Who, Target *warps.Character
	Reach       Reach
}

func (e *OutOfReach) Error() string { return e.Refusal.Error() }
func (e *OutOfReach) Unwrap() error { return e.Refusal }

// Trace finds the best Line to a target, or refuses. A round is simultaneous, so where the target began it counts too.
func Trace(g *warps.Game, c, target *warps.Character, r Reach) (Line, error) {
	if g.Distance != nil && c != target {
		return typedLine(*g.Distance, r)
	}
	if c == target || !g.IsOnMap(c) || !g.IsOnMap(target) {
		return Line{}, nil
	}
	var best Line
	for _, from := range origins(g, c) {
		for _, to := range Stands(g, target) {
			line, reaches := Try(g, c, from, to, r)
			if reaches && (!best.Mapped || best.Beyond && !line.Beyond) {
				best = line
			}
		}
	}
	if !best.Mapped {
		return best, Refuse(g, c, target, r)
	}
	return best, nil
}

func typedLine(spaces int, r Reach) (Line, error) {
	if spaces > r.Furthest() {
		return Line{}, rules.Refuse("That reaches %s, and not %d.", Spaces(r.Furthest()), spaces)
	}
	return Line{Spaces: spaces, Beyond: spaces > r.Spaces}, nil
}

// origins lists where a character acts from: where they are, and where they stood if they have just been pushed.
func origins(g *warps.Game, c *warps.Character) []battlemap.Occupant {
	return spotAnd(g, c, g.RoundOf(c).Stood)
}

// Stands lists where a character can be reached: where they are, and where they began the round.
func Stands(g *warps.Game, c *warps.Character) []battlemap.Occupant {
	return spotAnd(g, c, g.RoundOf(c).Began)
}

func spotAnd(g *warps.Game, c *warps.Character, earlier battlemap.Piece) []battlemap.Occupant {
	now, _ := g.Spot(c)
	if earlier.Who == "" || g.RoundOf(c).Outpaced || !g.Ground().Layout().Has(earlier.At) {
		return []battlemap.Occupant{now}
	}
	return []battlemap.Occupant{now, {Piece: earlier, Presence: now.Presence}}
}

// Try is the Line between two places, and whether a character in the first reaches the second.
func Try(g *warps.Game, c *warps.Character, from, to battlemap.Occupant, r Reach) (line Line, reaches bool) {
	line = Line{From: from, To: to, Mapped: true, Spaces: Distance(g, from, to)}
	line.Beyond = line.Spaces > r.Spaces
	return line, line.Spaces <= r.Furthest() && line.Spaces <= SightOf(g, c, from, to) && isClear(g, from, to, r)
}

func isClear(g *warps.Game, from, to battlemap.Occupant, r Reach) bool {
	if !g.Ground().Board().InSight(from.Body(), to.Body()) {
		return false
	}
	if r.Arcs {
		return true
	}
	walls := Walls(g)
	one, other := ways(g, from, to)
	return !slices.ContainsFunc(one, walls.Has) || !slices.ContainsFunc(other, walls.Has)
}

// Refuse says why a target is not reached. Of one whom the character's side does not see, it says no more than that.
func Refuse(g *warps.Game, c, target *warps.Character, r Reach) error {
	if !c.IsNPC() && !g.ByGM && !g.IsWatched(target) {
		return rules.Refuse("%s is nowhere to be seen on the map. Pick another target, or look for them with %s.", target.Name, remedy.Walk)
	}
	from, _ := g.Spot(c)
	to, _ := g.Spot(target)
	var why rules.Advice
	switch spaces, sight := Distance(g, from, to), SightOf(g, c, from, to); {
	case !isClear(g, from, to, r):
		why = rules.Advise("A wall is between %s and %s", c.Name, target.Name)
	case spaces > sight && spaces <= r.Furthest():
		why = rules.Advise("%s is %s away, and %s sees only %d there", target.Name, Spaces(spaces), c.Name, sight)
	case r.Spaces == 0:
		why = rules.Advise("%s is %s away, and that takes a step into their Space", target.Name, Spaces(spaces))
	default:
		why = rules.Advise("%s is %s away, and that reaches %d", target.Name, Spaces(spaces), r.Furthest())
	}
	refusal := rules.Refuse("%s. Get nearer with %s, or overrule the map with %s.", why, remedy.Walk, remedy.GiveDistance)
	return &OutOfReach{Refusal: refusal, Who: c, Target: target, Reach: r}
}
