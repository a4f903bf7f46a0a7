package bot

import (
	"warpbot/rules/battlemap"
	"warpbot/rules/table"
)

// Maps is what a map asks of a game, beside its Profile's Map.
type Maps interface {
	// Standing is asked of a character who is there, whoever the caller is. It changes nothing.
	Standing(*Call, table.CharacterID) battlemap.Standing
	// Fighters lists those in the fight who need a place of their own on a map, the hidden too.
	Fighters(*Call) []table.CharacterID
}

// Ground is where a staged fight takes place. The zero Ground is the campaign's map, if it has one.
type Ground struct {
	Battlefield *battlemap.Layout // in place of that
	NoMap       bool
}

// TryIn gives a copy of the campaign this ground, for a forecast.
func (g Ground) TryIn(campaign table.Keeper) {
	switch {
	case g.NoMap:
		battlemap.PiecesRecord.Set(campaign, nil)
	case g.Battlefield != nil:
		battlemap.LayoutRecord.Set(campaign, table.CopyOf(g.Battlefield))
		battlemap.WallsRecord.Set(campaign, new(battlemap.Walls))
		battlemap.PiecesRecord.Set(campaign, new(battlemap.Pieces))
	}
}

// PlainFigures implements Maps for a game that has no sizes, turns or harm.
type PlainFigures struct{}

// Standing sets the players' characters against the rest.
func (PlainFigures) Standing(c *Call, id table.CharacterID) battlemap.Standing {
	whole := battlemap.Health{Left: 1}
	standing := battlemap.Standing{Side: table.PartySide, Health: whole, Exact: whole}
	if c.Session().Listing(id).Owner == "" {
		standing.Side = table.EnemySide
	}
	return standing
}

// Fighters lists nobody.
func (PlainFigures) Fighters(*Call) []table.CharacterID { return nil }
