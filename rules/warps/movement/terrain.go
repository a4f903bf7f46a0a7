package movement

import (
	"fmt"
	"slices"

	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/warps"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/places"
	"warpbot/rules/warps/terms"
	"warpbot/rules/warps/terrain"
)

// This file is what the ground does to whoever comes to it, or stays on it.

const hazardDamage = 2

var terrainRule = warps.Rule{Name: "Terrain", Hooks: warps.Hooks{At: endure}}

// carry takes a character along some Spaces, and remembers where they began the round.
func carry(g *warps.Game, c *warps.Character, along []grid.Cell) {
	if len(along) == 0 {
		return
	}
	noteStart(g, c)
	g.Ground().Carry(c.ID, along)
}

func noteStart(g *warps.Game, c *warps.Character) {
	if round := g.RoundOf(c); round.Began.Who == "" {
		spot, _ := g.Spot(c)
		round.Began = spot.Piece
	}
}

// Arrive follows any change of place, once the character is on their feet or off them. Left is the ground that they came from.
func Arrive(g *warps.Game, c *warps.Character, left terrain.Terrain) error {
	here := g.View(c).Terrain()
	switch {
	case c.Is(Climbing):
	case here.Water:
		g.SetPosture(c, Swimming)
	case left.Water && c.Is(Swimming):
		g.SetPosture(c, "")
	}
	if here.Hazard {
		if err := scald(g, c); err != nil {
			return err
		}
	}
	return g.Mark(c, warps.Displaced)
}

// scald deals a Hazard's damage, once a round, to each Body Area that is in it.
func scald(g *warps.Game, c *warps.Character) error {
	round := g.RoundOf(c)
	if round.Scalded || c.Is(Climbing) || g.Shows(c, warps.Lifeless) {
		return nil
	}
	round.Scalded = true
	g.Report(warps.Did{Who: c, What: "is in a Hazard"})
	return lists.TryEach(immersed(c), func(area warps.Area) error { return g.Damage(c, area, hazardDamage, terms.Acid) })
}

// immersed is the legs of one who stands. Of one who does not it is every area, with the Head in place of the Torso.
func immersed(c *warps.Character) []warps.Area {
	torso, head := c.Vitals()
	if c.Is(Prone) || c.Is(Swimming) {
		return lists.Except(c.Culture.Areas, func(a warps.Area) bool { return a.Name == torso.Name && head.Name != torso.Name })
	}
	if legs := c.Legs(); len(legs) > 0 {
		return legs
	}
	return []warps.Area{torso}
}

func endure(g *warps.Game, c *warps.Character, now warps.Moment) error {
	if now == warps.RoundStart {
		return dropIfStalled(g, c)
	}
	if now != warps.RoundHazards {
		return nil
	}
	here := g.View(c).Terrain()
	if here.Hazard {
		if err := scald(g, c); err != nil {
			return err
		}
	}
	if here.Current == 0 || !c.Is(Swimming) {
		return nil
	}
	return drift(g, c, here)
}

// drift carries a swimmer along the longer side of the Current's zone, down the map or to its right, and never ashore.
func drift(g *warps.Game, c *warps.Character, here terrain.Terrain) error {
	ground := g.Ground()
	layout := ground.Layout()
	spot, _ := g.Spot(c)
	zones := layout.ZonesOf(spot.Body())
	zone := zones[slices.IndexFunc(zones, func(z grid.Zone) bool { return terrain.TerrainOf(z).Current > 0 })]
	bounds := grid.Span(spot.At, slices.Collect(zone.Cells.Cells)...)
	var course []grid.Cell
	for at := spot.At; len(course) < here.Current; course = append(course, at) {
		if bounds.Columns() > bounds.Rows() {
			at.Column++
		} else {
			at.Row++
		}
		if !terrain.TerrainAt(layout, grid.Body{At: at}).Water {
			break
		}
	}
	if Shift(g, c, ground.Slide(spot, course, here.Current), "carried") == 0 {
		return nil
	}
	return Arrive(g, c, here)
}

// Shifted is a character being moved by something other than their feet.
type Shifted struct {
	warps.Event
	Who     *warps.Character
	How     string // such as "pushed"
	Spaces  int
	To      grid.Cell
	Watched bool
}

// Words follows “is”, and has only what the table may know.
func (f Shifted) Words() string {
	switch {
	case !f.Watched:
		return f.How + " out of sight"
	case f.Spaces == 0:
		return fmt.Sprint(f.How, " to ", f.To)
	}
	return fmt.Sprint(f.How, " ", places.Spaces(f.Spaces), " to ", f.To)
}

// Shift makes a forced move, and returns its Spaces. The character still acts from where they stood. Arrive has to follow.
func Shift(g *warps.Game, c *warps.Character, shove battlemap.Shove, how string) int {
	if len(shove.Cells) == 0 {
		return 0
	}
	if round := g.RoundOf(c); round.Stood.Who == "" {
		spot, _ := g.Spot(c)
		round.Stood = spot.Piece
	}
	carry(g, c, shove.Cells)
	g.Report(Shifted{Who: c, How: how, Spaces: len(shove.Cells), To: shove.Cells[len(shove.Cells)-1], Watched: g.IsWatched(c)})
	return len(shove.Cells)
}

// Bring puts others in a character's Space, as a Grapple does. It passes over anyone who has no position.
func Bring(g *warps.Game, c *warps.Character, others []*warps.Character) error {
	spot, placed := g.Spot(c)
	var brought []*warps.Character
	var left []terrain.Terrain
	for _, other := range others {
		if theirs, present := g.Spot(other); placed && present && theirs.At != spot.At {
			brought, left = append(brought, other), append(left, g.View(other).Terrain())
			carry(g, other, []grid.Cell{spot.At})
			g.Report(Shifted{Who: other, How: "brought", To: spot.At, Watched: g.IsWatched(other)})
		}
	}
	for i, other := range brought {
		if err := Arrive(g, other, left[i]); err != nil {
			return err
		}
	}
	return nil
}

// StopAtWalls cuts a forced move short where a card's wall is in the way.
func StopAtWalls(g *warps.Game, shove battlemap.Shove) battlemap.Shove {
	if at := slices.IndexFunc(shove.Cells, places.Walls(g).Has); at >= 0 {
		return battlemap.Shove{Cells: shove.Cells[:at], Left: shove.Left + len(shove.Cells) - at, Blocked: true}
	}
	return shove
}
