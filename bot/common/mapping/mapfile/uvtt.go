package mapfile

import (
	"encoding/json"
	"errors"
	"math"
	"slices"

	"warpbot/bot/imagefile"
	"warpbot/bot/mapstore"
	"warpbot/rules"
	"warpbot/rules/grid"
)

// universalVTT is what we use of such a file. Its points are in cells, on a canvas of which the map may be only a part.
type universalVTT struct {
	Resolution struct {
		Origin point `json:"map_origin"`
		Size   point `json:"map_size"`
	} `json:"resolution"`
	Walls   [][]point `json:"line_of_sight"`
	Objects [][]point `json:"objects_line_of_sight"`
	Portals []struct {
		Bounds []point `json:"bounds"`
		Closed bool    `json:"closed"`
	} `json:"portals"`
	Image []byte `json:"image"`
}

type point struct{ X, Y float64 }

// farthest is where a point is held to, so that sums of coordinates can't overflow.
const farthest = 100_000

func (p point) from(origin point) grid.Point {
	scaled := func(cells float64) int { return int(math.Round(min(max(cells, -farthest), farthest) * grid.Unit)) }
	return grid.Point{X: scaled(p.X - origin.X), Y: scaled(p.Y - origin.Y)}
}

func readUniversalVTT(text []byte) (mapstore.Plan, error) {
	var file universalVTT
	err := json.Unmarshal(text, &file)
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return mapstore.Plan{}, rules.Refuse("That is no Universal VTT file: its %s is of the wrong kind. Export the map again.", mistyped.Field)
	}
	if err != nil {
		return mapstore.Plan{}, rules.Refuse("That file is cut off or damaged. Export the map again.")
	}
	extent := file.Resolution.Size.from(point{})
	if extent.X <= 0 || extent.Y <= 0 {
		return mapstore.Plan{}, rules.Refuse("That is no Universal VTT file: it gives no map_size. Export the map as .dd2vtt or .uvtt.")
	}
	g := grid.Grid{Shape: grid.Squares, Columns: cellsFor(float64(extent.X) / grid.Unit), Rows: cellsFor(float64(extent.Y) / grid.Unit)}
	if err := g.Vet(); err != nil {
		return mapstore.Plan{}, err
	}
	plan := file.planOn(g)
	if err := plan.Vet(); err != nil {
		return mapstore.Plan{}, err
	}
	if len(file.Image) == 0 {
		return plan, nil
	}
	source, err := imagefile.Inspect(file.Image)
	if errors.Is(err, imagefile.ErrNoPicture) {
		return mapstore.Plan{}, rules.Refuse("The image in that file is no PNG, JPEG or WebP. Export the map again.")
	}
	if err != nil {
		return mapstore.Plan{}, err
	}
	plan.Image, err = scaled(source, g, extent)
	return plan, err
}

// planOn leaves out what lies off the grid.
func (file universalVTT) planOn(g grid.Grid) mapstore.Plan {
	plan, bounds := mapstore.Plan{Terrain: grid.Terrain{Grid: g}}, g.Bounds(g.Whole())
	onGrid := func(a, b point) (grid.Segment, bool) {
		return grid.Join(a.from(file.Resolution.Origin), b.from(file.Resolution.Origin)).Within(bounds)
	}
	for _, line := range slices.Concat(file.Walls, file.Objects) {
		for i := 1; i < len(line); i++ {
			if wall, inside := onGrid(line[i-1], line[i]); inside {
				plan.Walls = append(plan.Walls, wall)
			}
		}
	}
	for _, portal := range file.Portals {
		if len(portal.Bounds) < 2 {
			continue
		}
		if line, inside := onGrid(portal.Bounds[0], portal.Bounds[1]); inside {
			plan.Terrain.Doors = append(plan.Terrain.Doors, grid.Door{Line: line, Open: !portal.Closed})
		}
	}
	return plan
}
