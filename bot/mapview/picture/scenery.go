package picture

import (
	"hash/crc32"
	"image/color"

	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
)

// stuff is what the walls of a scenery are made of.
type stuff int

const (
	masonry stuff = iota
	rock
	trees
)

// scenery is how a battlemap.Look is drawn. Its colours are 0xRRGGBB.
type scenery struct {
	floor, wall, cover int
	way, high          int // a zone with no tags: on the ground, and raised
	walls              stuff
	surfaces           surfaces // where the usual one would be out of place
}

// surface is how a zone is filled.
type surface struct {
	tint  int
	grain battlemap.Grain
}

type surfaces map[battlemap.Grain]surface

const (
	waves   = battlemap.Waves
	tufts   = battlemap.Tufts
	haze    = battlemap.Haze
	cracks  = battlemap.Cracks
	stripes = battlemap.Stripes
	// steps is no tag's grain. Among buildings it stands for a zone that is raised by one cell.
	steps battlemap.Grain = -1
)

var plainScenery = scenery{floor: 0xe8e3d6, wall: 0x454b58, cover: 0xcdb384}

var sceneries = map[battlemap.Look]scenery{
	battlemap.Forest: {0x9dc072, 0x2f6b3c, 0xc9a56b, 0xdcc592, 0xc6d98c, trees,
		surfaces{tufts: {0x84914a, tufts}, haze: {0x4f8f5c, haze}, cracks: {0xa9835a, cracks}}},
	battlemap.Jungle: {0x6fb56a, 0x17603f, 0xc9a56b, 0xc9a877, 0xb0d384, trees,
		surfaces{tufts: {0x5a8f3a, tufts}, haze: {0x2f7f62, haze}, cracks: {0x9a7250, cracks}}},
	battlemap.Pines: {0xa3b58a, 0x25564c, 0xc9a56b, 0xd3c29c, 0xc9cdbb, trees,
		surfaces{tufts: {0x93934f, tufts}, haze: {0x55806f, haze}, cracks: {0x9c7d5c, cracks}}},
	battlemap.Meadow: {0xaed07c, 0x3d7c3f, 0xd5cfc0, 0xe3cf9e, 0xcfe39a, trees,
		surfaces{tufts: {0xe0c25e, tufts}, cracks: {0xa5875f, cracks}, stripes: {0xc9b47e, stripes}}},
	battlemap.Scrub: {0xd8c48e, 0x8a7355, 0xe6dcc8, 0xe8d9b0, 0xe9dcae, rock,
		surfaces{tufts: {0x9fae6e, tufts}, cracks: {0xb98f62, cracks}}},
	battlemap.Marsh: {0x93a86c, 0x35553a, 0xc9a56b, 0xc7a470, 0xb9c67e, trees,
		surfaces{tufts: {0x7c7f4c, tufts}, haze: {0xb4c4b0, haze}, cracks: {0xb5b878, cracks}, waves: {0x3f7f8c, waves}}},
	battlemap.Sand: {0xebcf8f, 0xa5693e, 0xf3e6cf, 0xf2e0b4, 0xf6e3ac, rock,
		surfaces{tufts: {0xf8e2a4, waves}, haze: {0xc9a26e, haze}, cracks: {0xc79455, cracks}, stripes: {0xcf8f45, stripes}}},
	battlemap.RedRock: {0xdba274, 0x8c4630, 0xf0dcc4, 0xedcba2, 0xefbf8e, rock,
		surfaces{tufts: {0xb3a05f, tufts}, cracks: {0xa8694a, cracks}, stripes: {0xb7c23c, battlemap.Bubbles}}},
	battlemap.Mountain: {0xa9b396, 0x5a6070, 0xdcd8cf, 0xd8ccae, 0xbdb9ad, rock,
		surfaces{tufts: {0x968f84, cracks}, stripes: {0x7c6a66, stripes}, cracks: {0x7c6a66, cracks}}},
	battlemap.Snow: {0xe9f0f5, 0x6f8aa6, 0xb7cbdc, 0xd5dde5, 0xffffff, rock,
		surfaces{tufts: {0xc5d3e6, waves}, haze: {0xb9c1d3, haze}, cracks: {0xa2dbef, cracks}, stripes: {0x4f9bd0, cracks}}},
	battlemap.Ash: {0x70666a, 0x2b262c, 0xc4b8b0, 0xa89c94, 0x958782, rock,
		surfaces{cracks: {0x8f5a48, cracks}, stripes: {0xb89a3c, battlemap.Bubbles}}},
	battlemap.Cave: {0xb5a690, 0x37323a, 0xe0d6c4, 0xc8baa4, 0xd6c8ae, rock,
		surfaces{tufts: {0x94836c, cracks}, haze: {0x625c74, haze}, cracks: {0x94836c, cracks}, stripes: {0xa87358, stripes}}},
	battlemap.Ruin: {0xb7bb94, 0x5b5f68, 0xe6e0d0, 0xdcd5bf, 0xe8d9a8, masonry,
		surfaces{haze: {0x77738c, haze}, cracks: {0x9f927c, cracks}, stripes: {0x46b8a8, stripes}}},
	battlemap.City: {0xc4c2bc, 0x3c4250, 0xe8c069, 0x777c88, 0xb9917c, masonry,
		surfaces{cracks: {0xa39584, cracks}, stripes: {0xa8646a, stripes}, steps: {0xddd3c4, steps}}},
	battlemap.Village: {0xafc47f, 0x6b4f3a, 0xe2c48a, 0xd9c39a, 0xcf9a5c, masonry,
		surfaces{cracks: {0x94877a, cracks}, stripes: {0xd9ad7a, stripes}, steps: {0xe6cfa3, steps}}},
	battlemap.Sky: {0x6fb1e8, 0x3c4250, 0xe8c069, 0xcfd4dc, 0xb0b8c6, masonry,
		surfaces{cracks: {0xc9a266, stripes}, stripes: {0x5fa5e2, haze}, steps: {0xe9d36b, steps}}},
}

func sceneryOf(look battlemap.Look) scenery {
	if known, isKnown := sceneries[look]; isKnown {
		return known
	}
	return plainScenery
}

var grainTints = map[battlemap.Grain]int{
	waves: 0x3f97dd, tufts: 0x9a7440, haze: 0x6b7280, cracks: 0xa07c5a, stripes: 0xe0a400,
	battlemap.Flames: 0xf0641e, battlemap.Frost: 0x8fd4ec, battlemap.Bubbles: 0x7cbf17,
}

var plainTints = []int{0x8e6fd8, 0x1fa598, 0xc764a8, 0xb79a1e, 0x5f7f9e}

// surfaceOf goes by the zone alone, so that no colour tells of another zone.
func (c *canvas) surfaceOf(zone grid.Zone) (color.NRGBA, battlemap.Grain) {
	for _, tag := range zone.Tags {
		grain := c.Style.Grains[tag]
		if tag == battlemap.Water {
			grain = waves
		}
		if own, has := c.scenery.surfaces[grain]; has {
			return rgb(own.tint), own.grain
		}
		if tint, has := c.Style.Tints[tag]; has {
			return rgb(tint), grain
		}
		if grain != battlemap.Smooth {
			return rgb(grainTints[grain]), grain
		}
	}
	stairs, hasStairs := c.scenery.surfaces[steps]
	switch {
	case hasStairs && zone.Height == 1:
		return rgb(stairs.tint), stairs.grain
	case !c.isScenic() || zone.Tags != nil:
		return rgb(plainTints[crc32.ChecksumIEEE([]byte(battlemap.Title(zone)))%uint32(len(plainTints))]), battlemap.Smooth
	case zone.Height > 0:
		return mixed(rgb(c.scenery.high), paper, 0.35*float64(min(zone.Height, 3)-1)), battlemap.Smooth
	}
	return rgb(c.scenery.way), battlemap.Smooth
}

// isScenic is false for plainScenery, which has no colour for a way.
func (c *canvas) isScenic() bool { return c.scenery.way != 0 }

// softness is how much of each edge goes into rounding a corner of the ground.
func (c *canvas) softness() float64 {
	if c.scenery.walls == masonry {
		return 0.12
	}
	return 0.45
}
