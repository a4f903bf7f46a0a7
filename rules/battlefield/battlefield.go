// Package battlefield lays out a whole map from a game's template: walls, cover, zones, heights and a place for each side to start.
package battlefield

import (
	"hash/crc32"

	"warpbot/rules"
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/table"
)

// UsualSize is what the patterns are drawn for. They stretch to any other.
const UsualSize = "20x15"

// The least that a pattern has room in, whichever way up.
const (
	leastLength = 10
	leastWidth  = 8
)

var patterns = map[battlemap.Pattern]func(*draft){
	battlemap.Woods: woods, battlemap.Streets: streets, battlemap.Terraces: terraces, battlemap.Dunes: dunes,
	battlemap.Lake: lake, battlemap.Fen: fen, battlemap.Rift: rift, battlemap.Halls: halls,
	battlemap.Caverns: caverns, battlemap.Platforms: platforms, battlemap.Fields: fields,
}

// SeedOf makes a seed of any text that differs each time, so that no dice are spent on one.
func SeedOf(text string) int {
	const seeds = 100_000 // short enough to be typed again
	return int(crc32.ChecksumIEEE([]byte(text)) % seeds)
}

// CheckSize refuses a grid that no template can be laid out on.
func CheckSize(g grid.Grid) error {
	if err := g.Vet(); err != nil {
		return err
	}
	if max(g.Columns, g.Rows) < leastLength || min(g.Columns, g.Rows) < leastWidth {
		return rules.Refuse("A template needs %d×%d cells or more, and that map would be %s.", leastLength, leastWidth, battlemap.SizeOf(g))
	}
	return nil
}

// Generate gives the same layout for the same template, grid and seed. The sides start at its two far ends, and
// every cell that is no wall can be walked to from both.
func Generate(t battlemap.Template, g grid.Grid, seed int) (battlemap.Layout, error) {
	if err := CheckSize(g); err != nil {
		return battlemap.Layout{}, err
	}
	d := newDraft(t, g, seed)
	patterns[t.Pattern](d)
	party, foes := d.start(partyEnd), d.start(foesEnd)
	d.clear(party)
	d.clear(foes)
	d.connect(party[0])
	starts := map[table.Side]grid.Area{table.PartySide: d.areaOf(party), table.EnemySide: d.areaOf(foes)}
	return battlemap.Layout{Terrain: d.terrain(), Starts: starts, Look: t.Look}, nil
}
