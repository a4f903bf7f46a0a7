package battlefield

import (
	"slices"

	"warpbot/rules/grid"
)

// connect leaves no floor that can't be walked to from a cell. It fills in a nook, and digs a way to anything larger.
func (d *draft) connect(from grid.Cell) {
	const largestNook = 3
	reached := d.SetOf(slices.Values(d.floorAround(from)))
	for c := range d.Whole().Cells {
		if reached.Has(c) || d.isWall(c) {
			continue
		}
		cutOff := d.floorAround(c)
		if len(cutOff) <= largestNook {
			d.paint(cutOff, grid.Wall)
			continue
		}
		d.paint(slices.DeleteFunc(d.shortestWay(cutOff, reached), func(c grid.Cell) bool { return !d.isWall(c) }), grid.Floor)
		reached = d.SetOf(slices.Values(d.floorAround(from)))
	}
}

// sides lists the cells of the grid that share an edge with one. A step across an edge cuts no corner.
func (d *draft) sides(c grid.Cell) (cells []grid.Cell) {
	for edge := range d.Corners() {
		if next := d.Across(c, edge); d.Has(next) {
			cells = append(cells, next)
		}
	}
	return cells
}

// floorAround lists all that can be walked to from a cell.
func (d *draft) floorAround(start grid.Cell) []grid.Cell {
	return d.spread(start, func(c grid.Cell) bool { return !d.isWall(c) })
}

// spread lists the cells of a sort that are joined to one.
func (d *draft) spread(start grid.Cell, isOfSort func(grid.Cell) bool) []grid.Cell {
	cells := []grid.Cell{start}
	listed := d.SetOf(slices.Values(cells))
	for i := 0; i < len(cells); i++ {
		for _, next := range d.sides(cells[i]) {
			if !listed.Has(next) && isOfSort(next) {
				listed.Put(next, true)
				cells = append(cells, next)
			}
		}
	}
	return cells
}

// shortestWay goes through whatever is between.
func (d *draft) shortestWay(from []grid.Cell, to grid.Set) (way []grid.Cell) {
	queue, listed := slices.Clone(from), d.SetOf(slices.Values(from))
	previous := map[grid.Cell]grid.Cell{}
	for ; !to.Has(queue[0]); queue = queue[1:] {
		for _, next := range d.sides(queue[0]) {
			if !listed.Has(next) {
				listed.Put(next, true)
				previous[next] = queue[0]
				queue = append(queue, next)
			}
		}
	}
	for at, more := queue[0], true; more; at, more = previous[at] {
		way = append(way, at)
	}
	return way
}
