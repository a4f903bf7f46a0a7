// Package battlefields makes a whole map of each of Warp Field's ten terrain templates. Every tag of a template is on one of its
// zones, or stands about as cover. The zones and their names are ours.
package battlefields

import (
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
)

const (
	water                 = battlemap.Water
	difficult    grid.Tag = "Difficult Terrain"
	unstable     grid.Tag = "Unstable"
	obscured     grid.Tag = "Obscured"
	irritating   grid.Tag = "Irritating"
	toxic        grid.Tag = "Toxic"
	burning      grid.Tag = "Burning"
	freezing     grid.Tag = "Freezing"
	frozenGround grid.Tag = "Frozen Ground"
	crushing     grid.Tag = "Crushing"
	dangerZone   grid.Tag = "Danger Zone"
	hazard       grid.Tag = "Hazard"
)

var named = battlemap.Named

// Templates is in the book's order.
var Templates = battlemap.Templates{
	{
		Name: "Forest / Jungle", Pattern: battlemap.Woods, Look: battlemap.Forest,
		Way: named("Trail, Old Road"), Heart: named("Stream, Creek", water), High: named("Knoll, Mound"),
		Rough: named("Brambles, Roots", difficult), Veil: named("Thicket, Ferns", obscured), Peril: named("Deadfall, Mudslide", unstable),
	},
	{
		Name: "Urban Streets", Pattern: battlemap.Streets, Look: battlemap.City,
		Way: named("Street, Avenue"), Heart: named("Fountain, Burst Main", water), High: named("Rooftop, Car Park"), Steps: named("Stairs"),
		Rough: named("Rubble, Burnt Shell", unstable), Veil: named("Diner, Pawnshop, Arcade"), Peril: named("Crossing", dangerZone),
	},
	{
		Name: "Mountains / Cliffs", Pattern: battlemap.Terraces, Look: battlemap.Mountain,
		Way: named("Pass, Goat Track"), High: named("Summit, Eyrie"), Steps: named("Ledge, Shelf"),
		Rough: named("Scree, Rockfall", difficult), Peril: named("Brink, Cliff Edge", hazard, unstable),
	},
	{
		Name: "Desert / Dunes", Pattern: battlemap.Dunes, Look: battlemap.Sand,
		Heart: named("Oasis, Waterhole", water), High: named("Long Dune, High Dune, Crescent", difficult),
		Veil: named("Dust Cloud, Sandstorm", obscured, irritating), Peril: named("Quicksand, Sinkhole", hazard, difficult),
	},
	{
		Name: "Arctic Wastes", Pattern: battlemap.Lake, Look: battlemap.Snow,
		Heart: named("Frozen Lake, Ice Sheet", frozenGround), High: named("Ice Shelf, Ridge"), Rough: named("Drifts, Wind Gap", freezing),
		Veil: named("Whiteout, Ice Fog", obscured), Peril: named("Thin Ice", dangerZone, frozenGround),
	},
	{
		Name: "Marshlands / Swamp", Pattern: battlemap.Fen, Look: battlemap.Marsh,
		Way: named("Causeway, Boardwalk"), Heart: named("Black Pool, Backwater", water), High: named("Hummock, Peat Bank", unstable),
		Rough: named("Mire, Bog", difficult), Veil: named("Reeds, Mist", obscured), Peril: named("Marsh Gas, Rot Pool", toxic),
	},
	{
		Name: "Volcanic Crags", Pattern: battlemap.Rift, Look: battlemap.Ash,
		Way: named("Arch, Slab, Causeway"), Heart: named("Lava, Lava Flow", burning, hazard), High: named("Crag, Cinder Cone"),
		Rough: named("Thin Crust, Slag", unstable), Peril: named("Vents, Geysers", dangerZone),
	},
	{
		Name: "Ruins / Ancient Tech", Pattern: battlemap.Halls, Look: battlemap.Ruin,
		Way: named("Nave, Concourse"), Heart: named("Cistern, Coolant Tank", water), High: named("Dais, Console"),
		Rough: named("Rubble, Breach", unstable), Veil: named("Vault, Archive", obscured), Peril: named("Glyphs, Live Floor", hazard),
	},
	{
		Name: "Underground / Caves", Pattern: battlemap.Caverns, Look: battlemap.Cave,
		Heart: named("Pool, Sump", water), High: named("Gallery, Ledge"), Rough: named("Rockfall, Loose Floor", difficult, unstable),
		Veil: named("The Dark, Bat Roost", obscured), Peril: named("Squeeze, Crawl", crushing),
	},
	{
		Name: "Sky Platforms", Pattern: battlemap.Platforms, Look: battlemap.Sky,
		Way: named("Dock, Helipad, Cargo Deck, Terrace, Mooring"), High: named("Hub, Beacon"), Steps: named("Ladders"),
		Rough: named("Catwalks", unstable), Peril: named("Safety Nets", dangerZone),
	},
}

// Grains is how the tags are drawn.
var Grains = map[grid.Tag]battlemap.Grain{
	difficult: battlemap.Tufts, unstable: battlemap.Cracks, obscured: battlemap.Haze, irritating: battlemap.Haze,
	toxic: battlemap.Bubbles, "Acid": battlemap.Bubbles, burning: battlemap.Flames, freezing: battlemap.Frost, frozenGround: battlemap.Frost,
	crushing: battlemap.Stripes, dangerZone: battlemap.Stripes, hazard: battlemap.Stripes,
}
