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

// A JPEG keeps its blocks apart, and its colours in squares of four of those.
const (
	blockSide  = 8
	squareSide = 2 * blockSide
)

// pixelsPerCell is a multiple of those squares, so that a square cell has its own. It is little more than the source has.
func pixelsPerCell(g grid.Grid, inSource int) int {
	const quickToDraw = 1_400_000 // pixels
	cells := g.Columns * g.Rows
	for _, side := range []int{80, 64, 48} {
		if cells*side*side <= quickToDraw && side < inSource+squareSide {
			return side
		}
	}
	if (g.Columns+1)*(g.Rows+1)*32*32 <= mapstore.MaxImagePixels {
		return 32
	}
	return squareSide
}

// scaled is the copy that is stored. The source reaches from the map's top left corner to extent.
func scaled(source imagefile.Source, g grid.Grid, extent grid.Point) (*mapstore.Image, error) {
	var small image.Image
	err := source.Decode(func(original image.Image) { small = scaleByBlocks(original, g, extent) })
	if err != nil {
		return nil, err
	}
	return encode(small)
}

// scaleByBlocks lets nothing of one block into the next, so that fog can hide a room whose wall cuts through a cell.
func scaleByBlocks(original image.Image, g grid.Grid, extent grid.Point) image.Image {
	side := pixelsPerCell(g, original.Bounds().Dx()*grid.Unit/extent.X)
	toPixels := func(p grid.Point) image.Point {
		return image.Pt(max(p.X*side/grid.Unit, 1), max(p.Y*side/grid.Unit, 1))
	}
	small := image.NewRGBA(image.Rectangle{Max: toPixels(g.Bounds(g.Whole()).Max)})
	covered, from := image.Rectangle{Max: toPixels(extent)}, original.Bounds()
	inSource := func(p image.Point) image.Point {
		return from.Min.Add(image.Pt(p.X*from.Dx()/covered.Dx(), p.Y*from.Dy()/covered.Dy()))
	}
	// A scaler for each size that comes up saves a buffer for every block.
	scalers := map[[2]image.Point]draw.Scaler{}
	for y := 0; y < covered.Dy(); y += blockSide {
		for x := 0; x < covered.Dx(); x += blockSide {
			tile := image.Rect(x, y, x+blockSide, y+blockSide).Intersect(covered)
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
	for _, quality := range []int{80, 60, 40, 20, 10} {
		var file bytes.Buffer
		if err := jpeg.Encode(&file, small, &jpeg.Options{Quality: quality}); err != nil {
			return nil, err
		}
		if file.Len() <= mapstore.MaxNewImageBytes {
			return mapstore.NewImage(file.Bytes()), nil
		}
	}
	return nil, rules.Refuse("That picture has too much fine grain to be stored. Crop it, or save it smaller.")
}
