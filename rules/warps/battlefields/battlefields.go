// Package battlefields has a map for each subtype of Region in WARPS, and for a settlement and two interiors. They are our samples.
package battlefields

import (
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
)

const (
	water              = battlemap.Water
	slow      grid.Tag = "Slow 1"
	difficult grid.Tag = "Difficult 2"
	obstacle  grid.Tag = "Obstacle 1"
	narrow    grid.Tag = "Narrow"
	hazard    grid.Tag = "Hazard"
	dark      grid.Tag = "Visibility 3"
)

var named = battlemap.Named

// Templates has the Regions first.
var Templates = battlemap.Templates{
	{
		Name: "Alpine", Pattern: battlemap.Terraces, Look: battlemap.Mountain,
		Way: named("Pass, Goat Track"), High: named("Summit, Eyrie"), Steps: named("Ledge, Shelf"),
		Rough: named("Scree, Rockfall", slow), Peril: named("Brink, Cliff Edge", difficult),
	},
	{
		Name: "Badlands", Pattern: battlemap.Rift, Look: battlemap.RedRock,
		Way: named("Arch, Slab, Causeway"), Heart: named("Gully, Dry Wash", difficult), High: named("Butte, Mesa"),
		Rough: named("Sagebrush, Thornbush", slow), Peril: named("Acid Spring", hazard),
	},
	{
		Name: "Chaparral", Pattern: battlemap.Dunes, Look: battlemap.Scrub,
		Heart: named("Spring, Waterhole", water), High: named("Ridge, Spur, Bluff"),
		Veil: named("Brush, Sage", slow), Peril: named("Thorns, Washout", obstacle),
	},
	{
		Name: "Coniferous", Pattern: battlemap.Woods, Look: battlemap.Pines,
		Way: named("Trail, Logging Road"), Heart: named("Creek, Torrent", water), High: named("Outcrop, Bluff"),
		Rough: named("Bracken, Saplings", slow), Veil: named("Dark Firs", dark), Peril: named("Windfall, Log Pile", obstacle),
	},
	{
		Name: "Desert", Pattern: battlemap.Dunes, Look: battlemap.Sand,
		Heart: named("Oasis, Waterhole", water), High: named("Long Dune, High Dune, Crescent", slow),
		Veil: named("Dust Cloud, Sandstorm", dark), Peril: named("Loose Sand, Sinkhole", difficult),
	},
	{
		Name: "Forest", Pattern: battlemap.Woods, Look: battlemap.Forest,
		Way: named("Trail, Old Road"), Heart: named("Stream, Brook", water), High: named("Knoll, Barrow"),
		Rough: named("Brambles, Roots", slow), Veil: named("Thicket, Deep Shade", dark), Peril: named("Deadfall", obstacle),
	},
	{
		Name: "Ice Field", Pattern: battlemap.Lake, Look: battlemap.Snow,
		Heart: named("Glare Ice, Ice Sheet", difficult), High: named("Ice Shelf, Ridge"), Rough: named("Drifts", slow),
		Veil: named("Whiteout, Ice Fog", dark), Peril: named("Melt Pool, Fissure", water),
	},
	{
		Name: "Jungle", Pattern: battlemap.Woods, Look: battlemap.Jungle,
		Way: named("Trail, Cut Path"), Heart: named("River, Creek", water), High: named("Mound, Old Shrine"),
		Rough: named("Vines, Creepers", slow), Veil: named("Canopy, Bamboo", dark, narrow), Peril: named("Mudslide", difficult),
	},
	{
		Name: "Pastoral", Pattern: battlemap.Fields, Look: battlemap.Meadow,
		Way: named("Lane, Cart Track"), Heart: named("Pond", water), High: named("Hill, Pasture"),
		Rough: named("Mud, Rushes", difficult), Veil: named("Barley, Wheat", slow), Peril: named("Sheepfold, Paddock", narrow),
	},
	{
		Name: "Plains", Pattern: battlemap.Fen, Look: battlemap.Meadow,
		Way: named("Road, Herd Track"), Heart: named("Waterhole, Creek", water), High: named("Rise, Barrow"),
		Veil: named("Tall Grass", slow), Peril: named("Burrows", difficult),
	},
	{
		Name: "Tundra", Pattern: battlemap.Dunes, Look: battlemap.Snow,
		Heart: named("Tarn, Meltwater", water), High: named("Esker, Moraine, Ridge"),
		Veil: named("Flurry, Ice Fog", dark), Peril: named("Black Ice, Tussocks", difficult),
	},
	{
		Name: "Wetlands", Pattern: battlemap.Fen, Look: battlemap.Marsh,
		Way: named("Causeway, Boardwalk"), Heart: named("Black Pool, Backwater", water), High: named("Hummock, Peat Bank"),
		Rough: named("Mire, Bog", slow), Veil: named("Reeds, Mist", dark), Peril: named("Slick Mud", difficult),
	},
	{
		Name: "Village / Town", Pattern: battlemap.Streets, Look: battlemap.Village,
		Way: named("High Street, Lane"), Heart: named("Millpond, Duck Pond", water), High: named("Granary Roof, Watch Deck"),
		Steps: named("Stairs"), Rough: named("Burnt House", obstacle), Veil: named("Tavern, Smithy"), Peril: named("Market", narrow),
	},
	{
		Name: "Ruins", Pattern: battlemap.Halls, Look: battlemap.Ruin,
		Way: named("Nave, Aisle"), Heart: named("Cistern, Baths", water), High: named("Dais, Altar"),
		Rough: named("Rubble, Breach", obstacle), Veil: named("Crypt, Vault", dark), Peril: named("Acid Trap", hazard),
	},
	{
		Name: "Cave", Pattern: battlemap.Caverns, Look: battlemap.Cave,
		Heart: named("Pool, Sump", water), High: named("Gallery, Ledge"), Rough: named("Wet Stone, Loose Floor", difficult),
		Veil: named("The Dark, Bat Roost", dark), Peril: named("Squeeze, Crawl", narrow, slow),
	},
}

// Grains is how the tags are drawn.
var Grains = map[grid.Tag]battlemap.Grain{
	slow: battlemap.Tufts, "Slow 2": battlemap.Tufts, "Current 1": battlemap.Waves, "Current 2": battlemap.Waves,
	"Difficult 1": battlemap.Cracks, difficult: battlemap.Cracks, obstacle: battlemap.Cracks, "Obstacle 2": battlemap.Cracks,
	"Visibility 1": battlemap.Haze, "Visibility 2": battlemap.Haze, dark: battlemap.Haze,
	narrow: battlemap.Stripes, hazard: battlemap.Bubbles,
}
