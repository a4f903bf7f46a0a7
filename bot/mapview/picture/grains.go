package picture

import (
	"image"
	"math"

	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
)

// grainLines has each grain as lines, in a cell that is 1 across with its centre at 0.
var grainLines = map[battlemap.Grain][][]spot{
	waves: {
		{{-.3, -.08}, {-.22, -.15}, {-.13, -.15}, {-.05, -.08}, {.04, -.08}, {.12, -.15}},
		{{-.12, .17}, {-.04, .1}, {.05, .1}, {.13, .17}, {.22, .17}, {.3, .1}},
	},
	tufts:            {{{-.04, .16}, {-.2, -.06}}, {{0, .16}, {0, -.18}}, {{.04, .16}, {.2, -.06}}},
	cracks:           {{{-.28, -.16}, {-.08, -.08}, {-.02, .1}, {.26, .2}}, {{-.08, -.08}, {.14, -.24}}, {{-.02, .1}, {-.16, .26}}},
	stripes:          {{{-.3, .06}, {.06, -.3}}, {{-.06, .3}, {.3, -.06}}},
	steps:            {{{-.4, -.25}, {.4, -.25}}, {{-.4, 0}, {.4, 0}}, {{-.4, .25}, {.4, .25}}},
	battlemap.Flames: {{{-.17, .2}, {-.2, .04}, {-.1, -.08}, {-.05, .02}, {.04, -.24}, {.2, .04}, {.16, .2}}},
	battlemap.Frost:  {{{0, -.2}, {0, .2}}, {{-.17, -.1}, {.17, .1}}, {{-.17, .1}, {.17, -.1}}},
}

// grainStamps is the ways in which a grain can lie in a cell. It is nil for none.
func (c *canvas) grainStamps(grain battlemap.Grain) (stamps []*image.Alpha) {
	if grain == battlemap.Smooth {
		return nil
	}
	for _, shift := range []spot{{-.06, -.05}, {.07, .03}, {-.02, .08}} {
		if grain == stripes || grain == steps {
			shift = spot{}
		}
		stamps = append(stamps, maskOf(c.grainShapes(grain, shift)...))
	}
	return stamps
}

func (c *canvas) grainShapes(grain battlemap.Grain, shift spot) (shapes []outline) {
	side, width := c.side(), math.Max(c.side()/22, 1)
	at := func(s spot) spot { return c.inCell(s.x+shift.x, s.y+shift.y) }
	switch grain {
	case haze:
		return []outline{
			rounded(at(spot{-.08, -.1}), side*.22, side*.05, side*.05), rounded(at(spot{.08, .1}), side*.22, side*.05, side*.05),
		}
	case battlemap.Bubbles:
		return append(edges(circle(at(spot{-.1, .08}), side*.13), width), edges(circle(at(spot{.16, -.14}), side*.07), width)...)
	}
	for _, line := range grainLines[grain] {
		for i := range line[1:] {
			shapes = append(shapes, stroke(at(line[i]), at(line[i+1]), width))
		}
	}
	return shapes
}

// chanceOf is a number that goes by a cell alone, and looks as if by chance.
func chanceOf(cell grid.Cell) int {
	mix := uint32(cell.Column)*0x9e3779b1 ^ uint32(cell.Row)*0x85ebca6b
	mix = (mix ^ mix>>15) * 0x2c1b3c6d
	return int(mix >> 16)
}
