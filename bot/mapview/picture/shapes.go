package picture

import (
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/vector"
)

// spot is a place on the picture, in pixels.
type spot struct{ x, y float64 }

func (s spot) plus(x, y float64) spot { return spot{s.x + x, s.y + y} }

func (s spot) pixel() image.Point { return image.Pt(int(math.Round(s.x)), int(math.Round(s.y))) }

func (s spot) toward(other spot, share float64) spot {
	return s.plus((other.x-s.x)*share, (other.y-s.y)*share)
}

// outline is a polygon, clockwise.
type outline []spot

// maskOf covers the outlines, with smooth edges, and is no larger than they are.
func maskOf(shapes ...outline) *image.Alpha { return maskWithin(boundsOf(shapes), shapes) }

func boundsOf(shapes []outline) (bounds image.Rectangle) {
	for _, shape := range shapes {
		for _, corner := range shape {
			bounds = bounds.Union(image.Rect(-1, -1, 1, 1).Add(corner.pixel()))
		}
	}
	return bounds
}

func maskWithin(bounds image.Rectangle, shapes []outline) *image.Alpha {
	mask := image.NewAlpha(image.Rectangle{Max: bounds.Size()})
	if bounds.Empty() {
		return mask
	}
	raster := spareRasters.Get().(*vector.Rasterizer)
	defer spareRasters.Put(raster)
	raster.Reset(bounds.Dx(), bounds.Dy())
	raster.DrawOp = draw.Src
	within := func(s spot) (x, y float32) {
		return float32(s.x - float64(bounds.Min.X)), float32(s.y - float64(bounds.Min.Y))
	}
	for _, shape := range shapes {
		raster.MoveTo(within(shape[0]))
		for _, corner := range shape[1:] {
			raster.LineTo(within(corner))
		}
		raster.ClosePath()
	}
	raster.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	mask.Rect = bounds
	return mask
}

// rounded is a rectangle of these half sizes, with corners of a radius. If the three are equal it is a circle.
func rounded(centre spot, halfWidth, halfHeight, radius float64) (shape outline) {
	const stepsInACorner = 8
	for quarter, sign := range []spot{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}} {
		pivot := centre.plus(sign.x*(halfWidth-radius), sign.y*(halfHeight-radius))
		for step := range stepsInACorner + 1 {
			sin, cos := math.Sincos((float64(quarter) + float64(step)/stepsInACorner) * math.Pi / 2)
			shape = append(shape, pivot.plus(radius*cos, radius*sin))
		}
	}
	return shape
}

func circle(centre spot, radius float64) outline { return rounded(centre, radius, radius, radius) }

// stroke is a line with square ends, which hide the joint with the next.
func stroke(from, to spot, width float64) outline {
	sin, cos := math.Sincos(math.Atan2(to.y-from.y, to.x-from.x))
	x, y := cos*width/2, sin*width/2
	return outline{from.plus(y-x, -x-y), to.plus(x+y, y-x), to.plus(x-y, x+y), from.plus(-x-y, x-y)}
}

// edges strokes each side of an outline.
func edges(shape outline, width float64) (strokes []outline) {
	for i, corner := range shape {
		if next := shape[(i+1)%len(shape)]; math.Hypot(next.x-corner.x, next.y-corner.y) > 1e-6 { // a point has no direction
			strokes = append(strokes, stroke(corner, next, width))
		}
	}
	return strokes
}
