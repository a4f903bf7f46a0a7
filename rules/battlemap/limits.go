package battlemap

import (
	"errors"
	"maps"
	"slices"
	"unicode/utf8"

	"warpbot/rules"
	"warpbot/rules/grid"
)

// The most that a map has. Those on walls bound the memory of a Board, and the time of a question to it.
const (
	MaxPieces       = 200
	MaxZones        = 40
	MaxTags         = 8  // of a zone
	MaxName         = 32 // characters, of a zone or a tag
	MaxHeight       = 200
	MaxDoors        = 500
	MaxSegments     = 10_000
	maxWallLength   = 50_000 // cells, in all
	maxSegmentsHere = 500    // in one cell
	maxDoorsHere    = 20
)

// widest has room for the cells and the segments of any map.
var widest = grid.Grid{Shape: grid.Squares, Columns: grid.MaxSide, Rows: grid.MaxSide}

// ErrOffTheMap is no refusal, since a command checks what is typed before it comes to this.
var ErrOffTheMap = errors.New("something is off the map")

// Vet refuses what no command would have stored.
func (l *Layout) Vet() error {
	if err := l.Grid.Vet(); err != nil {
		return err
	}
	for _, feature := range slices.Sorted(maps.Keys(l.Painted)) {
		if !slices.Contains(grid.Features, feature) {
			return errors.New("a cell is painted with something unknown")
		}
		if err := vetArea(l.Grid, l.Painted[feature]); err != nil {
			return err
		}
	}
	if len(l.Zones) > MaxZones {
		return rules.Refuse("A map has %d zones at most, counting each tag that is painted with no zone. Paint one over with Floor.", MaxZones)
	}
	for _, zone := range l.Zones {
		if err := vetZone(l.Grid, zone); err != nil {
			return err
		}
	}
	for _, start := range l.Starts {
		if err := vetArea(l.Grid, start); err != nil {
			return err
		}
	}
	return l.vetDoors()
}

func vetArea(g grid.Grid, area grid.Area) error {
	if area.Count() > g.Columns*g.Rows || slices.ContainsFunc(area, func(r grid.Rect) bool { return !g.Has(r.To) }) {
		return ErrOffTheMap
	}
	return nil
}

func vetZone(g grid.Grid, zone grid.Zone) error {
	isName := func(name string) bool {
		return rules.Fold(name) != "" && rules.Tidy(name) == name && utf8.RuneCountInString(name) <= MaxName
	}
	switch {
	case len(zone.Tags) > MaxTags:
		return rules.Refuse("A zone has %d tags at most.", MaxTags)
	case zone.Name != "" && !isName(zone.Name), zone.Name == "" && len(zone.Tags) != 1:
		return rules.Refuse("A zone's name needs a letter or a digit, and has %d characters at most.", MaxName)
	case slices.ContainsFunc(zone.Tags, func(tag grid.Tag) bool { return !isName(string(tag)) }):
		return errors.New("a zone has a malformed tag")
	case zone.Height < 0 || zone.Height > MaxHeight:
		return rules.Refuse("A zone is %d cells high at most.", MaxHeight)
	}
	return vetArea(g, zone.Cells)
}

func (l *Layout) vetDoors() error {
	if len(l.Doors) > MaxDoors {
		return rules.Refuse("A map has %d doors at most, and that one has %d.", MaxDoors, len(l.Doors))
	}
	var lines []grid.Segment
	for _, door := range l.Doors {
		lines = append(lines, door.Line)
	}
	return vetLines(l.Grid, lines, maxDoorsHere, "doors")
}

// Vet refuses what no command would have stored.
func (w *Walls) Vet() error {
	if len(w.Segments) > MaxSegments {
		return rules.Refuse("A map has %d wall segments at most, and that one has %d.", MaxSegments, len(w.Segments))
	}
	return vetLines(widest, w.Segments, maxSegmentsHere, "wall segments")
}

func vetLines(g grid.Grid, lines []grid.Segment, mostInACell int, what string) error {
	far := g.Bounds(g.Whole()).Max
	length, crowd := 0.0, map[grid.Cell]int{}
	for _, s := range lines {
		if slices.Min(s[:]) < 0 || max(s[0], s[2]) > far.X || max(s[1], s[3]) > far.Y {
			return ErrOffTheMap
		}
		length += s.Length()
		if length > maxWallLength {
			return rules.Refuse("A map's %s are %d cells long at most, taken together.", what, maxWallLength)
		}
		for c := range g.Touched(s) {
			crowd[c]++
			if crowd[c] > mostInACell {
				return rules.Refuse("One cell has %d %s at most, and %s has more.", mostInACell, what, c)
			}
		}
	}
	return nil
}

// Vet refuses what no command would have stored.
func (p *Pieces) Vet() error {
	if len(p.Placed) > MaxPieces {
		return errors.New("it has too many characters")
	}
	for i, piece := range p.Placed {
		if !widest.Has(piece.At) || piece.Aloft < 0 || piece.Aloft > MaxHeight {
			return ErrOffTheMap
		}
		if slices.ContainsFunc(p.Placed[:i], func(other Piece) bool { return other.Who == piece.Who }) {
			return errors.New("a character is on it twice")
		}
	}
	if slices.ContainsFunc(p.Trail.Cells, func(c grid.Cell) bool { return !widest.Has(c) }) {
		return ErrOffTheMap
	}
	return vetArea(widest, p.Seen)
}
