package mission

import (
	"warpbot/rules/library"
	"warpbot/rules/mission/generate"
	"warpbot/rules/table"
	"warpbot/rules/warps/adventures"
	"warpbot/rules/warps/regions"
)

// Generator uses the campaign's own Regions only for a GM, whose secret they are.
func (s *stage) Generator(standing []table.CharacterID) generate.Generator {
	snapshot := s.call.Snapshot()
	snapshot.Characters(standing) // so that they are all copied at one moment
	game := adventures.Game{World: snapshot.World, Standing: standing}
	l := s.call.Library()
	if shelf := l.Shelf(regions.RegionShelf.Kind()); shelf != nil {
		for _, record := range l.Own(shelf) {
			game.Regions = append(game.Regions, *library.Open[regions.Region](record))
		}
	}
	return s.GeneratorOf(game)
}
