package picture

import (
	"image"
	"image/color"
	"math"

	"warpbot/rules/grid"
)

var doorColour = rgb(0xd08a2e)

func (c *canvas) drawFeatures() {
	c.drawWallCells()
	half, threeQuarters := c.coverStamp("½", 0.36), c.coverStamp("¾", 0.44)
	for cell := range c.View.Cells {
		switch c.board.FeatureAt(cell) {
		case grid.ClosedDoor:
			c.drawDoor(cell)
		case grid.OpenDoor:
			c.fill(doorColour, edges(rounded(c.centreOf(cell), c.side()*0.3, c.side()*0.4, c.side()*0.06), c.side()*0.1)...)
		case grid.HalfCover:
			c.stampAll(cell, half)
		case grid.ThreeQuartersCover:
			c.stampAll(cell, threeQuarters)
		}
	}
}

func (c *canvas) drawDoor(cell grid.Cell) {
	centre, side := c.centreOf(cell), c.side()
	c.fill(doorColour, rounded(centre, side*0.3, side*0.42, side*0.06))
	c.fill(ink, circle(centre.plus(side*0.15, 0), side*0.07))
}

// layer is a mask for one cell, and its colour.
type layer struct {
	mask   *image.Alpha
	colour color.NRGBA
}

func (c *canvas) stampAll(cell grid.Cell, layers []layer) {
	for _, l := range layers {
		c.stamp(cell, l.mask, l.colour)
	}
}

// coverStamp is a crate among buildings, and elsewhere a stone. Better cover is larger and darker.
func (c *canvas) coverStamp(share string, size float64) []layer {
	side, face := c.side(), mixed(rgb(c.scenery.cover), ink, 2*(size-0.36))
	radius := side * 0.06
	if c.scenery.walls != masonry {
		radius = side * 0.26
	}
	shape := func(down, grown float64) *image.Alpha {
		return maskOf(rounded(c.inCell(down/2, down), side*(size+grown), side*(size*0.85+grown), radius))
	}
	return []layer{
		{shape(0.1, 0), shadowColour}, {shape(0, 0.02), mixed(face, ink, 0.65)}, {shape(0, -0.025), face},
		{c.maskOf(share, c.inCell(0, 0), int(side*size*1.5)), mixed(face, ink, 0.85)},
	}
}

// drawWallCells draws them as one mass that casts a shadow, and then what each is made of.
func (c *canvas) drawWallCells() {
	isSolid := func(cell grid.Cell) bool { return c.board.FeatureAt(cell).Solid() }
	loops := c.outlinesOf(c.regionOf(isSolid), c.softness())
	if loops == nil {
		return
	}
	wall, mass := rgb(c.scenery.wall), c.maskInField(loops...)
	if c.scenery.walls == trees {
		c.stampAt(image.Point{}, mass, mixed(wall, ink, 0.4))
	} else {
		c.stampAt(spot{c.side() * 0.07, c.side() * 0.14}.pixel(), mass, shadowColour)
		c.stampAt(image.Point{}, mass, wall)
		c.fill(mixed(wall, ink, 0.55), rimOf(loops, max(c.side()/18, 1))...)
	}
	stamps := c.wallStamps(wall)
	for cell := range c.View.Cells {
		if stamps != nil && c.board.FeatureAt(cell) == grid.Wall {
			c.stampAll(cell, stamps[chanceOf(cell)%len(stamps)])
		}
	}
}

// wallStamps is the ways in which a wall's stuff can lie in a cell.
func (c *canvas) wallStamps(wall color.NRGBA) (stamps [][]layer) {
	if !c.isScenic() {
		return nil
	}
	side, light := c.side(), mixed(wall, paper, 0.16)
	for _, shift := range []spot{{-.04, -.03}, {.05, 0}, {0, .04}} {
		at := func(x, y float64) spot { return c.inCell(x+shift.x, y+shift.y) }
		switch c.scenery.walls {
		case trees:
			stamps = append(stamps, []layer{
				{maskOf(circle(at(.07, .13), side*.55)), shadowColour},
				{maskOf(crown(at(0, 0), side*.58, shift.x*10)...), mixed(wall, ink, 0.45)},
				{maskOf(crown(at(0, 0), side*.53, shift.x*10)...), wall},
				{maskOf(crown(at(-.08, -.1), side*.3, shift.y*10)...), mixed(wall, rgb(0xd8f08a), 0.25)},
			})
		case rock:
			facet := outline{at(-.26, .1), at(-.14+shift.x, -.2), at(.1, -.24+2*shift.y), at(.2, -.06), at(-.04, -.04)}
			stamps = append(stamps, []layer{{maskOf(facet), light}})
		case masonry:
			stamps = append(stamps, []layer{{maskOf(
				rounded(c.inCell(-.1, -.17), side*.22, side*.11, 1), rounded(c.inCell(.1, .17), side*.22, side*.11, 1),
			), mixed(wall, paper, 0.12)}})
		}
	}
	return stamps
}

// crown is a tree from above.
func crown(centre spot, radius, turned float64) []outline {
	const boughs = 7
	shapes := []outline{circle(centre, radius*0.7)}
	for i := range boughs {
		sin, cos := math.Sincos(turned + 2*math.Pi*float64(i)/boughs)
		shapes = append(shapes, circle(centre.plus(cos*radius*0.62, sin*radius*0.62), radius*0.38))
	}
	return shapes
}

// drawWalls draws those of segments, and their doors. An open door is only its two posts.
func (c *canvas) drawWalls() {
	width := max(c.side()/12, 2)
	var walls, frames, doors []outline
	for _, wall := range c.WallsIn(c.View) {
		a, b := wall.Ends()
		walls = append(walls, stroke(c.place(a), c.place(b), width))
	}
	addDoor := func(from, to spot) {
		frames, doors = append(frames, stroke(from, to, 1.5*width+3)), append(doors, stroke(from, to, 1.5*width))
	}
	for _, door := range c.Doors {
		part, inside := door.Line.Within(c.Bounds(c.View))
		if !inside {
			continue
		}
		a, b := part.Ends()
		from, to := c.place(a), c.place(b)
		if door.Open {
			addDoor(from, from.toward(to, 0.02))
			addDoor(to.toward(from, 0.02), to)
		} else {
			addDoor(from, to)
		}
	}
	c.fill(rgb(0x5d6474), walls...)
	c.fill(ink, frames...)
	c.fill(doorColour, doors...)
}
