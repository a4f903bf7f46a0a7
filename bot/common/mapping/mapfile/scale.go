package mapfile

import (
	"bytes"
	"image"
	"image/jpeg"

	"golang.org/x/image/draw"

	"warpbot/bot/imagefile"
	"warpbot/bot/mapstore"
	"warpbot/rules"
	"warpbot/rules/grid"
)

// pixelsPerCell is a multiple of JPEG's blocks. So on squares nothing of a cell under fog bleeds into its neighbour.
func pixelsPerCell(g grid.Grid) int {
	const quickToDraw = 1_400_000 // pixels
	cells := g.Columns * g.Rows
	for _, side := range []int{80, 64, 48} {
		if cells*side*side <= quickToDraw {
			return side
		}
	}
	if (g.Columns+1)*(g.Rows+1)*32*32 <= mapstore.MaxImagePixels {
		return 32
	}
	return 16
}

// scaled is the copy that is stored. The source reaches from the map's top left corner to extent.
func scaled(source imagefile.Source, g grid.Grid, extent grid.Point) (*mapstore.Image, error) {
	var small image.Image
	err := source.Decode(func(original image.Image) { small = scaleByCells(original, g, extent) })
	if err != nil {
		return nil, err
	}
	return encode(small)
}

func scaleByCells(original image.Image, g grid.Grid, extent grid.Point) image.Image {
	side := pixelsPerCell(g)
	toPixels := func(p grid.Point) image.Point {
		return image.Pt(max(p.X*side/grid.Unit, 1), max(p.Y*side/grid.Unit, 1))
	}
	small := image.NewRGBA(image.Rectangle{Max: toPixels(g.Bounds(g.Whole()).Max)})
	covered, from := image.Rectangle{Max: toPixels(extent)}, original.Bounds()
	inSource := func(p image.Point) image.Point {
		return from.Min.Add(image.Pt(p.X*from.Dx()/covered.Dx(), p.Y*from.Dy()/covered.Dy()))
	}
	// Scaling a cell at a time keeps the cells apart. A scaler for each size that comes up saves a buffer for every cell.
	scalers := map[[2]image.Point]draw.Scaler{}
	for y := 0; y < covered.Dy(); y += side {
		for x := 0; x < covered.Dx(); x += side {
			tile := image.Rect(x, y, x+side, y+side).Intersect(covered)
			part := image.Rectangle{Min: inSource(tile.Min), Max: inSource(tile.Max)}
			part.Max = image.Pt(max(part.Max.X, part.Min.X+1), max(part.Max.Y, part.Min.Y+1))
			sizes := [2]image.Point{tile.Size(), part.Size()}
			if scalers[sizes] == nil {
				scalers[sizes] = draw.BiLinear.NewScaler(tile.Dx(), tile.Dy(), part.Dx(), part.Dy())
			}
			scalers[sizes].Scale(small, tile, original, part, draw.Src, nil)
		}
	}
	return small
}

func encode(small image.Image) (*mapstore.Image, error) {
	for _, quality := range []int{80, 60, 40, 20} {
		var file bytes.Buffer
		if err := jpeg.Encode(&file, small, &jpeg.Options{Quality: quality}); err != nil {
			return nil, err
		}
		if file.Len() <= mapstore.MaxImageBytes {
			return mapstore.NewImage(file.Bytes()), nil
		}
	}
	return nil, rules.Refuse("That picture has too much fine grain to be stored. Crop it, or save it smaller.")
}
