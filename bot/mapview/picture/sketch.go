package picture

import (
	"fmt"
	"slices"
	"strings"

	"warpbot/rules/grid"
)

var featureSigns = map[grid.Feature]string{
	grid.Wall: "###", grid.ClosedDoor: "[+]", grid.OpenDoor: "[ ]", grid.HalfCover: " ½ ", grid.ThreeQuartersCover: " ¾ ",
}

// Sketch is the view as text, three characters a cell. A row of hexes takes two lines, since every second one sits lower.
func Sketch(s Subject) string {
	board, signs := grid.NewBoard(s.Terrain, s.WallsIn(s.View)), signsOf(s, Marks(s.Scene))
	lines := []string{"    "}
	for column := s.View.From.Column; column <= s.View.To.Column; column++ {
		lines[0] += padded(grid.ColumnName(column))
	}
	for row := s.View.From.Row; row <= s.View.To.Row; row++ {
		upper, lower := fmt.Sprintf("%3d ", row+1), "    "
		for column := s.View.From.Column; column <= s.View.To.Column; column++ {
			cell := grid.Cell{Column: column, Row: row}
			sign, signed := signs[cell]
			if !signed {
				sign = " . "
			}
			sign = withWalls(board, cell, sign)
			if s.Shape == grid.Hexes && column%2 == 1 {
				upper, lower = upper+"   ", lower+sign
			} else {
				upper, lower = upper+sign, lower+"   "
			}
		}
		lines = append(lines, upper)
		if s.Shape == grid.Hexes {
			lines = append(lines, lower)
		}
	}
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	return strings.Join(lines, "\n")
}

func padded(text string) string { return fmt.Sprintf("%3s", fmt.Sprintf("%-2s", text)) }

// signsOf has the topmost thing in each cell that is not bare floor.
func signsOf(s Subject, marks []string) map[grid.Cell]string {
	signs := map[grid.Cell]string{}
	mark := func(area grid.Area, sign string) {
		for cell := range area.Cells {
			signs[cell] = sign
		}
	}
	for _, zone := range s.Zones {
		mark(zone.Cells, zoneSign(zone))
	}
	for _, cell := range s.Trail.Cells {
		signs[cell] = " • "
	}
	for _, feature := range grid.Features {
		mark(s.Painted[feature], featureSigns[feature])
	}
	if !s.ForGM {
		mark(s.Unseen, "░░░")
	}
	for _, cell := range slices.Concat(s.Marking.Cells, s.Marking.Path) {
		signs[cell] = " * "
	}
	for i, f := range s.Figures {
		for _, cell := range s.Footprint(f.Body()) {
			signs[cell] = padded(marks[i])
		}
	}
	return signs
}

func zoneSign(zone grid.Zone) string {
	switch {
	case zone.Height > 0:
		return " ^ "
	case zone.Tags == nil:
		return " : "
	}
	return " ~ "
}

// withWalls shows a wall of segments as | on a cell's right and _ below it, where its sign leaves room.
func withWalls(board *grid.Board, cell grid.Cell, sign string) string {
	east, south := grid.Cell{Column: cell.Column + 1, Row: cell.Row}, grid.Cell{Column: cell.Column, Row: cell.Row + 1}
	if board.Has(east) && strings.HasSuffix(sign, " ") && board.Barred(cell, east) {
		sign = strings.TrimSuffix(sign, " ") + "|"
	}
	if board.Has(south) && board.Barred(cell, south) {
		sign = strings.ReplaceAll(sign, " ", "_")
	}
	return sign
}
