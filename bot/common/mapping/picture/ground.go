package picture

import (
	"image"

	"golang.org/x/image/draw"

	"warpbot/rules/grid"
)

var (
	floorColour = rgb(0xe8e3d6)
	wallColour  = rgb(0x454b58)
	doorColour  = rgb(0xc9822b)
	coverColour = rgb(0xcdb384)
	fogColour   = rgb(0x101217)
	lineColour  = faded(ink, 75)
)

// shows reports whether the audience may see what is in a cell.
func (c *canvas) shows(cell grid.Cell) bool { return c.ForGM || !c.fog.Has(cell) }

func (c *canvas) drawGround() {
	for cell := range c.View.Cells {
		if c.Backdrop == nil {
			c.fillCell(cell, floorColour)
		} else if c.shows(cell) {
			c.drawBackdrop(cell)
		}
	}
}

// drawGridLines draws the upper and right sides of each cell. Its neighbours draw the rest.
func (c *canvas) drawGridLines() {
	if c.Shape == grid.Squares {
		c.drawSquareLines()
		return
	}
	sides := edges(c.cellOutline(), 1)
	for _, side := range sides[:len(sides)/2] {
		line := maskOf(side)
		for cell := range c.View.Cells {
			c.stamp(cell, line, lineColour)
		}
	}
}

// drawSquareLines runs each line across the whole field, which is much quicker than a side at a time.
func (c *canvas) drawSquareLines() {
	for x := c.field.Min.X; x < c.field.Max.X; x += c.cell.X {
		c.fillRect(image.Rect(x, c.field.Min.Y, x+1, c.field.Max.Y), lineColour)
	}
	for y := c.field.Min.Y; y < c.field.Max.Y; y += c.cell.Y {
		c.fillRect(image.Rect(c.field.Min.X, y, c.field.Max.X, y+1), lineColour)
	}
}

// drawBackdrop takes pixels from one cell's box only, so none comes from under the fog.
func (c *canvas) drawBackdrop(cell grid.Cell) {
	size, extent := c.Backdrop.Bounds().Size(), c.Bounds(c.Whole()).Max
	inBackdrop := func(p grid.Point) image.Point { return image.Pt(p.X*size.X/extent.X, p.Y*size.Y/extent.Y) }
	box := c.BoxOf(cell)
	part := image.Rectangle{Min: inBackdrop(box.Min), Max: inBackdrop(box.Max)}
	draw.ApproxBiLinear.Scale(c.image, c.boxOf(cell), c.Backdrop, part, draw.Src, nil)
}

func (c *canvas) drawFeatures() {
	side := c.side()
	for cell := range c.View.Cells {
		centre := c.centreOf(cell)
		switch c.board.FeatureAt(cell) {
		case grid.Wall:
			c.fillCell(cell, wallColour)
		case grid.ClosedDoor:
			c.fillCell(cell, wallColour)
			c.fill(doorColour, rounded(centre, side*0.3, side*0.42, side*0.06))
			c.fill(ink, rounded(centre.plus(side*0.15, 0), side*0.07, side*0.07, side*0.07))
		case grid.OpenDoor:
			c.fill(doorColour, edges(rounded(centre, side*0.3, side*0.4, side*0.06), side*0.1)...)
		case grid.HalfCover:
			c.drawCover(centre, "½")
		case grid.ThreeQuartersCover:
			c.drawCover(centre, "¾")
		}
	}
}

func (c *canvas) drawCover(centre spot, share string) {
	side := c.side()
	c.fill(wallColour, rounded(centre.plus(0, side*0.08), side*0.46, side*0.32, side*0.04))
	c.fill(coverColour, rounded(centre, side*0.46, side*0.32, side*0.04))
	c.write(share, centre, int(side*0.66), ink)
}

// drawFog blacks out the unseen cells for players. For a GM it shades and hatches them.
func (c *canvas) drawFog() {
	middle, reach := spot{float64(c.cell.X) / 2, c.side() / 2}, c.side()*0.12
	hatch := maskOf(stroke(middle.plus(-reach, reach), middle.plus(reach, -reach), 2))
	for cell := range c.View.Cells {
		if !c.fog.Has(cell) {
			continue
		}
		if c.ForGM {
			c.fillCell(cell, faded(fogColour, 110))
		} else {
			c.fillCell(cell, fogColour)
		}
		c.stamp(cell, hatch, faded(paper, 50))
	}
}

// drawWalls draws those of segments, and their doors. An open door is only its two posts.
func (c *canvas) drawWalls() {
	width, inView := max(c.side()/14, 2), c.Bounds(c.View)
	var walls, frames, doors []outline
	for _, wall := range c.Walls {
		if part, inside := wall.Within(inView); inside {
			a, b := part.Ends()
			walls = append(walls, stroke(c.place(a), c.place(b), width))
		}
	}
	addDoor := func(from, to spot) {
		frames, doors = append(frames, stroke(from, to, 2*width+3)), append(doors, stroke(from, to, 2*width))
	}
	for _, door := range c.Doors {
		part, inside := door.Line.Within(inView)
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
	c.fill(wallColour, walls...)
	c.fill(ink, frames...)
	c.fill(doorColour, doors...)
}
