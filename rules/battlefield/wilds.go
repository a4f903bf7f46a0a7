package battlefield

import (
	"slices"

	"warpbot/rules/grid"
)

// quarters are the four places off the road that a pattern has for its lesser zones, in any order.
func (d *draft) quarters() []point {
	return shuffled(d, []point{d.near(0.25, 0.2), d.near(0.25, 0.8), d.near(0.77, 0.2), d.near(0.77, 0.8)})
}

// lookout is high ground, with something on it to crouch behind.
func (d *draft) lookout(height int, cells []grid.Cell) {
	d.scatter(d.zone(d.High, height, cells), grid.HalfCover, 1, 1)
}

func woods(d *draft) {
	d.paint(slices.Concat(d.above(0.05, 1.1), d.below(0.95, 1.1)), grid.Wall)
	at := d.quarters()
	d.zone(d.Veil, 0, d.blob(at[0], 2.8, 2.3))
	d.zone(d.Rough, 0, d.blob(at[1], 3, 2.1))
	d.zone(d.Peril, 0, d.blob(at[2], 2.2, 1.7))
	d.lookout(1, d.blob(at[3], 2.9, 2.3))
	d.paint(d.zone(d.Heart, 0, d.river(1.9, 0.5)), grid.Floor)
	d.paint(d.zone(d.Way, 0, d.road(1.7)), grid.Floor)
	d.strew(1, 1)
	d.scatter(d.bare(d.all()), grid.Wall, 9, 1)
}

func terraces(d *draft) {
	d.mirrored = false // a mountain belongs at the top of a picture
	d.entries = [2]int{d.y(d.about(0.68, 0.04)), d.y(d.about(0.68, 0.04))}
	d.zone(d.Steps, 1, d.blob(d.near(0.52, 0.12), 9, 5.2))
	d.lookout(2, d.blob(d.near(d.about(0.56, 0.08), 0.08), 4.6, 3))
	d.paint(slices.Concat(d.above(0.05, 0.8), d.blob(d.near(0, 0.05), 2.6, 3.4), d.blob(d.near(1, 0.02), 2, 3)), grid.Wall)
	d.zone(d.Peril, 0, d.below(0.89, 0.8))
	d.zone(d.Rough, 0, d.unzoned(d.blob(d.near(d.about(0.5, 0.2), 0.55), 3, 2.2)))
	d.zone(d.Way, 0, d.unzoned(d.band(1.6, d.entry(partyEnd), d.near(0.3, 0.72), d.near(0.65, 0.76), d.entry(foesEnd))))
	d.strew(1, 1)
	d.scatter(d.box(3, 1, d.length-4, d.y(0.45)), grid.ThreeQuartersCover, 2, 1)
	d.scatter(d.bare(d.all()), grid.Wall, 2, 2)
}

func dunes(d *draft) {
	lean := d.about(0.08, 0.03)
	d.zone(d.High, 1, d.band(2.5, d.near(0.2, -0.05), d.near(0.3+lean, 0.2), d.near(0.25, 0.55)))
	d.zone(d.High, 1, d.band(2.5, d.near(0.7, 0.42), d.near(0.74+lean, 0.75), d.near(0.62, 1.05)))
	d.zone(d.Veil, 0, d.unzoned(d.blob(d.near(0.66, 0.12), 3.6, 2.3)))
	d.zone(d.Peril, 0, d.unzoned(d.blob(d.near(0.33, 0.82), 2.7, 1.9)))
	d.zone(d.Heart, 0, d.unzoned(d.blob(d.near(0.5, 0.52), 2.1, 1.9)))
	d.paint(slices.Concat(d.blob(d.near(0.04, 0.98), 2.2, 2), d.blob(d.near(0.97, 0.03), 1.9, 2.3)), grid.Wall)
	d.strew(1, 1)
	d.scatter(d.bare(d.all()), grid.Wall, 2, 2)
}

func lake(d *draft) {
	centre, at := d.near(0.5, 0.5), d.quarters()
	for i := range at { // they give way to the lake
		at[i] = centre.toward(at[i], 1.2)
	}
	d.zone(d.Veil, 0, d.blob(at[0], 3.4, 2.4))
	d.zone(d.Rough, 0, d.blob(at[1], 3.2, 2.2))
	d.lookout(1, d.blob(at[2], 3.2, 2.4))
	d.paint(d.blob(centre.toward(at[3], 1.2), 2.8, 1.9), grid.Wall)
	ice := d.zone(d.Heart, 0, d.blob(centre, 5.2, 4))
	d.paint(ice, grid.Floor)
	thin := d.zone(d.Peril, 0, common(ice, d.blob(centre.toward(at[3], 0.25), 2.3, 1.7)))
	d.scatter(without(ice, thin), grid.ThreeQuartersCover, 2, 1)
	d.strew(1, 0)
	d.scatter(d.bare(d.all()), grid.Wall, 3, 2)
}

func fen(d *draft) {
	at := d.quarters()
	d.zone(d.Rough, 0, d.blob(d.near(0.5, 0.5), 5.8, 4.2))
	d.zone(d.Heart, 0, slices.Concat(d.blob(at[0], 3.6, 2.4), d.band(1.6, at[0], d.near(0.5, 0.4), d.near(0.5, 0.6), d.near(0.5, 1.1))))
	d.zone(d.Veil, 0, d.blob(at[1], 3.1, 2.3))
	d.zone(d.Peril, 0, d.blob(at[2], 2.5, 1.9))
	d.lookout(1, d.blob(at[3], 2.6, 2))
	d.zone(d.Way, 0, d.road(1.5))
	d.strew(1, 1)
	d.scatter(d.bare(d.all()), grid.Wall, 10, 1)
}

func rift(d *draft) {
	d.paint(slices.Concat(d.above(0.03, 1.2), d.below(0.97, 1.2)), grid.Wall)
	at := d.quarters()
	d.lookout(1, d.blob(at[0], 2.8, 2.3))
	d.zone(d.Peril, 0, d.blob(at[1], 2.3, 1.8))
	d.zone(d.Rough, 0, d.blob(at[2], 2.8, 2))
	river, source := d.river(2.8, 0.5), point{float64(d.length) / 2, float64(d.width-1) / 2}.toward(at[3], 1.2)
	flow := slices.Concat(river, d.blob(source, 2.2, 1.6), d.band(1.5, source, point{float64(d.length) / 2, source.y}))
	d.paint(d.zone(d.Heart, 0, flow), grid.Floor)
	for _, y := range []int{d.y(0.36), d.y(0.64)} {
		d.zone(d.Way, 0, common(river, d.box(0, y, d.length-1, y+d.width/25)))
	}
	d.strew(1, 1)
	d.scatter(d.bare(d.all()), grid.Wall, 3, 2)
}

func caverns(d *draft) {
	d.paint(d.all(), grid.Wall)
	west, east, hall := d.entry(partyEnd), d.entry(foesEnd), d.near(0.5, 0.48)
	upper, lower := d.near(0.22, 0.14), d.near(0.76, 0.85)
	crawl := d.band(1.6, west, d.near(0.15, 0.88), d.near(0.45, 0.92), lower)
	chambers := slices.Concat(d.blob(west, 3, 3), d.blob(east, 3, 3), d.blob(hall, 4.4, 3.4))
	pool, dark := d.blob(upper, 3, 1.9), d.blob(lower, 3.1, 1.9)
	ledge := d.band(2.2, upper.toward(hall, 0.5), d.near(0.6, 0.1), d.near(0.88, 0.12), east)
	d.paint(slices.Concat(chambers, pool, dark, crawl, ledge, d.road(2.2), d.band(1.8, west, upper), d.band(2, hall, lower, east)), grid.Floor)
	d.zone(d.Peril, 0, without(common(crawl, d.box(d.x(0.2), 0, d.x(0.55), d.width)), chambers))
	d.zone(d.High, 1, common(ledge, d.box(d.x(0.48), 0, d.length, d.y(0.28))))
	d.zone(d.Heart, 0, pool)
	d.zone(d.Veil, 0, dark)
	d.zone(d.Rough, 0, d.unzoned(d.blob(hall, 2.4, 1.8)))
	d.strew(1, 1)
	d.scatter(chambers, grid.Wall, 2, 1)
}
