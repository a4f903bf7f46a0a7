package battlefield

import (
	"slices"

	"warpbot/rules/grid"
)

// plot is a rectangle of a draft, with its edges.
type plot struct{ left, top, right, bottom int }

func (p plot) inset(by int) plot { return plot{p.left + by, p.top + by, p.right - by, p.bottom - by} }

func (p plot) middle() (x, y int) { return (p.left + p.right) / 2, (p.top + p.bottom) / 2 }

func (d *draft) cellsOf(p plot) []grid.Cell { return d.box(p.left, p.top, p.right, p.bottom) }

// room is walls around a plot, with a door toward the middle of the draft and another in a side. It returns the floor.
// The doors stand open, so that nobody has to know of them to get through.
func (d *draft) room(p plot) []grid.Cell {
	inside := d.cellsOf(p.inset(1))
	d.paint(without(d.cellsOf(p), inside), grid.Wall)
	if inside == nil {
		return nil
	}
	x, y := p.middle()
	front, side := p.top, p.left
	if y < d.width/2 {
		front = p.bottom
	}
	if x < d.length/2 {
		side = p.right
	}
	d.paint(slices.Concat(d.box(x, front, x, front), d.box(side, y, side, y)), grid.OpenDoor)
	return inside
}

// lots parts a stretch of a street into plots, with alleys between them.
func (d *draft) lots(block plot) (plots []plot) {
	const least, most = 5, 8
	for block.right-block.left > 2*least {
		right := block.left + d.dice.Between(least, min(most, block.right-block.left-least)) - 1
		plots = append(plots, plot{block.left, block.top, right, block.bottom})
		block.left = right + 2
	}
	return append(plots, block)
}

func streets(d *draft) {
	y, x, half := d.y(d.about(0.5, 0.05)), d.x(d.about(0.5, 0.08)), max(d.width/15, 1)
	d.entries = [2]int{y, y}
	street := d.zone(d.Way, 0, slices.Concat(d.box(0, y-half, d.length, y+half), d.box(x-1, 0, x+1, d.width)))
	kerb := half + 1 + min(d.width/12, 1)
	blocks := shuffled(d, []plot{
		{0, -1, x - 3, y - kerb}, {x + 3, -1, d.length - 1, y - kerb}, {0, y + kerb, x - 3, d.width}, {x + 3, y + kerb, d.length - 1, d.width},
	})
	for i, build := range []func(plot){d.shop, d.roof, d.square, d.wreck} {
		for j, lot := range d.lots(blocks[i]) {
			if j == 0 {
				build(lot)
			} else {
				d.room(lot)
			}
		}
	}
	junction := d.zone(d.Peril, 0, d.box(x-1, y-half, x+1, y+half))
	d.scatter(without(street, junction), grid.ThreeQuartersCover, 3, 2)
	d.scatter(without(street, junction), grid.HalfCover, 3, 1)
}

func (d *draft) shop(p plot) { d.scatter(d.zone(d.Veil, 0, d.room(p)), grid.HalfCover, 1, 2) }

// roof is a building to stand on, with stairs along its front.
func (d *draft) roof(p plot) {
	stairs := plot{p.left, p.top, p.left + (p.right-p.left)/2, p.top}
	if p.top < 0 {
		stairs.top, stairs.bottom = p.bottom, p.bottom
	}
	roof := d.zone(d.High, 2, d.cellsOf(p))
	d.scatter(without(roof, d.zone(d.Steps, 1, d.cellsOf(stairs))), grid.HalfCover, 2, 1)
}

// square is open ground around a basin.
func (d *draft) square(p plot) {
	x, y := p.middle()
	d.zone(d.Heart, 0, common(d.cellsOf(p), d.box(x-1, y-1, x+2, y+1)))
	d.scatter(d.bare(d.cellsOf(p)), grid.HalfCover, 2, 1)
}

// wreck is a building whose walls have fallen in, at the corner that is nearest the middle.
func (d *draft) wreck(p plot) {
	inside := d.room(p)
	corner := point{float64(min(max(d.length/2, p.left), p.right)), float64(min(max(d.width/2, p.top), p.bottom))}
	fallen := common(d.cellsOf(p), d.blob(corner, 3.8, 3.4))
	d.paint(fallen, grid.Floor)
	d.dropDoors(d.cellsOf(p))
	d.scatter(d.zone(d.Rough, 0, slices.Concat(inside, fallen)), grid.ThreeQuartersCover, 1, 1)
}

func (d *draft) dropDoors(cells []grid.Cell) {
	d.paint(slices.DeleteFunc(cells, func(c grid.Cell) bool { return d.features[c] != grid.OpenDoor }), grid.Floor)
}

func halls(d *draft) {
	y := d.width / 2
	d.entries = [2]int{y, y}
	reach := max(d.y(0.28), 3)
	hall := plot{d.x(0.2), y - reach, d.x(0.8), y + reach}
	x := d.x(d.about(0.38, 0.06))
	d.zone(d.Veil, 0, d.room(plot{x - 3, -1, x + 3, hall.top}))
	x = d.x(d.about(0.62, 0.06))
	d.zone(d.Heart, 0, d.room(plot{x - 3, hall.bottom, x + 3, d.width}))
	inside := d.cellsOf(hall.inset(1))
	d.paint(slices.DeleteFunc(without(d.cellsOf(hall), inside), func(c grid.Cell) bool { return d.features[c] != "" }), grid.Wall)
	d.paint(d.zone(d.Way, 0, d.box(0, y-1, d.length, y+1)), grid.Floor)
	for column := hall.left + 2; column < hall.right-1; column += 3 {
		d.paint(d.box(column, y-reach/2-1, column, y-reach/2-1), d.column())
		d.paint(d.box(column, y+reach/2+1, column, y+reach/2+1), d.column())
	}
	d.zone(d.High, 1, common(inside, d.box(d.x(0.58), y-reach/2, hall.right-1, y+reach/2)))
	d.zone(d.Peril, 0, d.box(d.x(0.34), y-1, d.x(0.47), y+1))
	for _, corner := range []point{{float64(hall.right), float64(hall.top)}, {float64(hall.left), float64(hall.bottom)}} {
		breach := d.blob(corner, 2.3, 2)
		d.paint(d.zone(d.Rough, 0, d.unzoned(breach)), grid.Floor)
	}
	d.scatter(d.bare(without(d.all(), d.cellsOf(hall))), grid.HalfCover, 4, 1)
	d.scatter(d.bare(without(d.all(), d.cellsOf(hall))), grid.Wall, 3, 2)
}

// column is what is left of one.
func (d *draft) column() grid.Feature {
	if d.oneIn(4) {
		return grid.HalfCover
	}
	return grid.ThreeQuartersCover
}

func platforms(d *draft) {
	const deckHeight = 2
	y := d.width / 2
	d.entries = [2]int{y, y}
	d.zone(d.Peril, 0, d.all())
	x, upper, lower := d.length/2, d.x(d.about(0.33, 0.05)), d.x(d.about(0.68, 0.05))
	top, bottom, wide := d.y(0.1), d.y(0.9), d.width/20
	d.zone(d.Rough, deckHeight, slices.Concat(
		d.box(0, y-wide, d.length, y+wide),
		d.box(1, top, upper, top+wide), d.box(1, top, 1+wide, y), d.box(upper, top, x, top+wide), d.box(x, top, x+wide, y),
		d.box(lower, bottom-wide, d.length-2, bottom), d.box(d.length-2-wide, y, d.length-2, bottom),
		d.box(x, bottom-wide, lower, bottom), d.box(x-wide, y, x, bottom),
	))
	depth, reach := d.startDepth(), d.startReach()+1
	for _, p := range []plot{
		{-1, y - reach, depth + d.length/16, y + reach}, {d.length - 1 - depth - d.length/16, y - reach, d.length, y + reach},
		{upper - d.x(0.12), top - d.y(0.1), upper + d.x(0.12), top + d.y(0.14)},
		{lower - d.x(0.12), bottom - d.y(0.14), lower + d.x(0.12), bottom + d.y(0.1)},
	} {
		d.scatter(d.zone(d.Way, deckHeight, d.deck(p)), grid.HalfCover, 2, 1)
	}
	hub := d.deck(plot{x - d.x(0.13), y - d.y(0.16), x + d.x(0.13), y + d.y(0.16)})
	d.zone(d.High, deckHeight+1, hub)
	d.scatter(without(hub, d.box(0, y-wide, d.length, y+wide)), grid.ThreeQuartersCover, 2, 1)
	d.ladders(deckHeight)
}

// deck is a plot without its corners.
func (d *draft) deck(p plot) []grid.Cell {
	return slices.Concat(d.box(p.left+1, p.top, p.right-1, p.bottom), d.box(p.left, p.top+1, p.right, p.bottom-1))
}

// ladders gives each stretch of the drop a way back up to a deck.
func (d *draft) ladders(deckHeight int) {
	isLow := func(c grid.Cell) bool { return d.zoneAt[c] == nil || d.zoneAt[c].Height == 0 }
	isDeck := func(c grid.Cell) bool { return !isLow(c) && d.zoneAt[c].Height == deckHeight }
	served := d.SetOf(slices.Values([]grid.Cell{}))
	var ladders []grid.Cell
	for _, c := range shuffled(d, d.all()) {
		if !isLow(c) || served.Has(c) || !slices.ContainsFunc(d.sides(c), isDeck) {
			continue
		}
		ladders = append(ladders, c)
		for _, low := range d.spread(c, isLow) {
			served.Put(low, true)
		}
	}
	d.zone(d.Steps, deckHeight-1, ladders)
}

func fields(d *draft) {
	at := d.quarters()
	around := func(p point, along, across int) plot {
		x, y := int(p.x+0.5), int(p.y+0.5)
		return plot{x - along, y - across, x + along, y + across}
	}
	crop := around(at[0], d.x(0.15), d.y(0.14))
	d.zone(d.Veil, 0, d.cellsOf(crop))
	hedge := crop.top - 1
	if crop.top < d.width/2 {
		hedge = crop.bottom + 1
	}
	d.paint(d.box(crop.left+1, hedge, crop.right-2, hedge), grid.HalfCover)
	d.lookout(1, d.blob(at[1], 3.4, 2.5))
	d.zone(d.Rough, 0, d.blob(at[2], 3.6, 2.6))
	d.zone(d.Heart, 0, d.blob(at[2], 2, 1.5))
	d.zone(d.Peril, 0, d.room(around(at[3], 2, 2)))
	d.paint(d.zone(d.Way, 0, d.road(1.7)), grid.Floor)
	d.strew(0, 1)
	d.scatter(d.bare(d.all()), grid.Wall, 6, 1)
}
