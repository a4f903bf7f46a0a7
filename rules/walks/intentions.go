package walks

import (
	"slices"

	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/table"
)

// Aim is what a walk is for.
type Aim int

// The aims, in the order of a menu.
const (
	OutOfDanger Aim = iota
	ToCharacter
	IntoRange
	IntoCover
	AwayFromFoes
	ToZone
	ToExplore
	ToOpenDoor
)

// Intention is a walk that someone is likely to want. Walker.To finds the same way again from the cell that it ends at.
type Intention struct {
	Aim  Aim
	Name string // of the character or the zone, or the cell of the door
	Way
}

// Wishes is what a game says of the walker's weapons, in cells.
type Wishes struct {
	Reach  int // 1 if it is less
	Range  int // 0 with nothing to shoot
	Stride int // the cost of the shortest walk that is worth its price, which is how far one goes to get away

	Prey  table.CharacterID // the foe who comes first, if not the nearest
	Doors bool              // the walker opens doors
}

// The most of each that a menu has, which keeps it within Discord's 25 entries.
const (
	mostFoes   = 6
	mostAllies = 3
	mostZones  = 6
	mostDoors  = 2
)

// Intentions lists the walks that the budget pays for. Only that toward the first foe may stop short.
func (w *Walker) Intentions(wishes Wishes) (all []Intention) {
	offer := func(aim Aim, name string, find func(Goal) (Way, bool), goal Goal) {
		if way, found := find(goal); found && way.Steps != nil {
			all = append(all, Intention{aim, name, way})
		}
	}
	offer(OutOfDanger, "", w.To, func(b grid.Body) bool { return w.HarmAt(b) == 0 })
	foes := w.Foes()
	if at := slices.IndexFunc(foes, func(o battlemap.Occupant) bool { return o.Who == wishes.Prey }); at > 0 {
		foes = slices.Concat(foes[at:at+1], foes[:at], foes[at+1:])
	}
	foes = first(foes, mostFoes)
	for i, foe := range foes {
		find := w.To
		if i == 0 {
			find = w.Toward
		}
		offer(ToCharacter, foe.Name, find, w.Within(foe, max(wishes.Reach, 1)))
	}
	if wishes.Range > wishes.Reach {
		for _, foe := range foes {
			offer(IntoRange, foe.Name, w.To, w.Within(foe, wishes.Range))
		}
	}
	if len(foes) > 0 {
		offer(IntoCover, foes[0].Name, w.To, w.CoveredFrom(foes[0]))
		offer(AwayFromFoes, "", w.To, At(w.FurthestFrom(foes, wishes.Stride)))
	}
	for _, ally := range first(slices.Concat(w.nearestOf(w.Side, true), w.nearestOf(w.Side, false)), mostAllies) {
		offer(ToCharacter, ally.Name, w.To, w.Within(ally, 1))
	}
	all = append(all, w.zonesToEnter()...)
	if wishes.Doors {
		all = append(all, w.doorsToOpen()...)
	}
	if w.seen != nil {
		// Its own cell may border the fog, as at a narrow door, and has shown all that it will.
		offer(ToExplore, "", w.Toward, func(b grid.Body) bool { return b.At != w.At && w.bordersFog(b) })
	}
	return all
}

func (w *Walker) zonesToEnter() (all []Intention) {
	for _, zone := range w.Zones() {
		if len(all) == mostZones || !w.hasSafeCell(zone) {
			continue
		}
		if way, found := w.toArea(zone.Cells); found && way.Steps != nil {
			all = append(all, Intention{ToZone, zone.Name, way})
		}
	}
	return all
}

// hasSafeCell spares the search for a zone that nobody would pick from a menu.
func (w *Walker) hasSafeCell(zone grid.Zone) bool {
	for c := range zone.Cells.Cells {
		if w.Knows(c) && w.HarmAt(grid.Body{At: c}) == 0 {
			return true
		}
	}
	return false
}

func first[T any](all []T, most int) []T { return all[:min(len(all), most)] }

// FurthestFrom is the harmless place, for no more than a cost, whose nearest threat is furthest away.
func (w *Walker) FurthestFrom(threats []battlemap.Occupant, cost int) grid.Cell {
	best, room := w.At, w.RoomAt(w.Body(), threats)
	for place, spent := range w.Places {
		if spent > cost {
			break
		}
		if here := w.RoomAt(place, threats); here > room && w.HarmAt(place) == 0 {
			best, room = place.At, here
		}
	}
	return best
}

// RoomAt is the gap from a place to the nearest of some characters.
func (w *Walker) RoomAt(place grid.Body, threats []battlemap.Occupant) int {
	room := 2 * grid.MaxSide
	for _, threat := range threats {
		room = min(room, w.board.Gap(place, threat.Body()))
	}
	return room
}

// bordersFog reports whether a place is beside an unseen cell, with no wall between them.
func (w *Walker) bordersFog(b grid.Body) bool {
	for next := range w.board.Neighbours(b.At) {
		isCorner := w.board.Shape == grid.Squares && next.Column != b.At.Column && next.Row != b.At.Row
		if !isCorner && !w.Knows(next) && !w.board.Barred(b.At, next) {
			return true
		}
	}
	return false
}
