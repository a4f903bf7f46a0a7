package grid

// Sees reports whether the line between two cells' centres is clear. A solid cell can itself be seen.
// A line along the edge of a solid cell, or through its corner, is clear if the other side of it is.
func (b *Board) Sees(from, to Cell) bool {
	return b.isClear(from, to, leans[0]) || b.isClear(from, to, leans[1])
}

func (b *Board) isClear(from, to Cell, side lean) bool {
	start, end := b.Centre(from), b.Centre(to)
	if !b.Has(from) || !b.Has(to) || b.barredIn(from, start, end) || b.barredIn(to, start, end) {
		return false
	}
	for c := range b.between(from, to, side) {
		if b.FeatureAt(c).Solid() || b.barredIn(c, start, end) {
			return false
		}
	}
	return true
}

// Cover is how much of a target is shielded.
type Cover int

// The degrees of cover, from the least. Full is out of sight.
const (
	NoCover Cover = iota
	Half
	ThreeQuarters
	Full
)

// Cover is the least that a target has on any line from a cell of the attacker to a cell of its own.
// A cell of cover counts if it is on the line and next to the target.
func (b *Board) Cover(attacker, target Body) Cover {
	least := Full
	for _, from := range b.Footprint(attacker) {
		for _, to := range b.Footprint(target) {
			for _, side := range leans {
				least = min(least, b.coverOn(from, to, side, target))
			}
		}
	}
	return least
}

var coverOf = map[Feature]Cover{HalfCover: Half, ThreeQuartersCover: ThreeQuarters}

func (b *Board) coverOn(from, to Cell, side lean, target Body) Cover {
	if !b.isClear(from, to, side) {
		return Full
	}
	most := NoCover
	for c := range b.between(from, to, side) {
		if cover := coverOf[b.FeatureAt(c)]; cover > most && b.Gap(Body{At: c}, target) == 1 {
			most = cover
		}
	}
	return most
}

// InSight reports whether any cell of one body sees any cell of the other.
func (b *Board) InSight(one, other Body) bool { return b.Cover(one, other) != Full }
