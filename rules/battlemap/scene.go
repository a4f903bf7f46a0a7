package battlemap

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"warpbot/rules/grid"
	"warpbot/rules/table"
)

// Scene is all that one audience may know of a map. Every picture, list and measure is made from one, so none can tell more.
type Scene struct {
	grid.Terrain
	Look    Look
	Starts  map[table.Side]grid.Area // the GM's alone
	Trail   Trail                    // of one of the Figures
	Figures []Figure                 // the players' first, by name; Health is the audience's, and Hiding means that no player sees it
	Unseen  grid.Area                // the cells under fog
	ForGM   bool                     // it has what is under the fog too

	// These are the whole truth, of which the methods tell only the audience's part.
	walls []grid.Segment
	truth *grid.Board // nil with no fog
	seen  grid.Set
}

// NewScene is the GM's, or the players'. It changes nothing that it is given.
func NewScene(layout Layout, walls Walls, pieces Pieces, figures []Figure, forGM bool) Scene {
	s := Scene{Terrain: layout.Terrain, Look: layout.Look, Figures: slices.Clone(figures), ForGM: forGM, walls: walls.Segments}
	if pieces.Fog {
		s.truth = layout.board
		s.addFog(pieces.Seen)
	}
	if forGM {
		s.Starts = layout.Starts
	} else {
		s.Figures = slices.DeleteFunc(s.Figures, func(f Figure) bool { return f.Hiding })
	}
	s.addTrail(pieces.Trail)
	for i := range s.Figures {
		f := &s.Figures[i]
		if forGM || f.Played {
			f.Health = f.Exact
		}
		f.Exact = Health{}
	}
	// The order in which things were added could tell of others that are hidden.
	slices.SortStableFunc(s.Figures, func(a, b Figure) int { return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.Name, b.Name)) })
	s.Zones = slices.SortedStableFunc(slices.Values(s.Zones), func(a, b grid.Zone) int { return cmp.Compare(Title(a), Title(b)) })
	return s
}

func rank(f Figure) int {
	if f.Played {
		return 0
	}
	return 1
}

func (s *Scene) addFog(seen grid.Area) {
	if s.truth == nil {
		s.truth = grid.NewBoard(s.Terrain, s.walls)
	}
	s.seen, s.Unseen = s.SetOf(seen.Cells), s.Without(grid.Area{s.Whole()}, seen)
	eyes := eyesOf(s.Grid, s.Figures)
	for i, f := range s.Figures {
		if !f.Played && !isWatched(s.truth, eyes, f) {
			s.Figures[i].Hiding = true
		}
	}
	if !s.ForGM {
		s.Terrain = knownTerrain(s.truth, s.Unseen)
	}
}

// addTrail leaves out that of one who has gone from sight since, as it points to where they are.
func (s *Scene) addTrail(trail Trail) {
	isOfFigure := slices.ContainsFunc(s.Figures, func(f Figure) bool { return f.Who == trail.Who })
	if isOfFigure {
		s.Trail = Trail{trail.Who, s.Known(Marking{Path: trail.Cells}).Path}
	}
}

// Knows reports whether the audience knows what is in a cell.
func (s Scene) Knows(c grid.Cell) bool { return s.ForGM || s.Unseen == nil || s.seen.Has(c) }

// Board has a wall wherever the audience knows nothing, so no way and no line leads through there.
func (s Scene) Board() *grid.Board {
	if s.ForGM || s.Unseen == nil {
		return grid.NewBoard(s.Terrain, s.walls)
	}
	terrain := s.Terrain
	terrain.Paint(s.Unseen, grid.Wall)
	return grid.NewBoard(terrain, knownWalls(s.Grid, s.walls, s.Unseen))
}

// Title is a zone's name, or else its tag.
func Title(zone grid.Zone) string { return cmp.Or(zone.Name, TagsOf(zone)) }

// TagsOf lists a zone's tags.
func TagsOf(zone grid.Zone) string {
	var tags []string
	for _, tag := range zone.Tags {
		tags = append(tags, string(tag))
	}
	return strings.Join(tags, ", ")
}

// SizeOf is a grid's columns and rows, as "20×15".
func SizeOf(g grid.Grid) string { return fmt.Sprintf("%d×%d", g.Columns, g.Rows) }
