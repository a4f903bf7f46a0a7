package mission

import (
	"warpbot/rules/mission/generate"
	"warpbot/rules/table"
	"warpbot/rules/warpfield/adventures"
)

func (s *stage) Generator(standing []table.CharacterID) generate.Generator {
	snapshot := s.call.Snapshot()
	snapshot.Characters(standing) // so that they are all copied at one moment
	return s.GeneratorOf(adventures.Game{World: snapshot.World, Standing: standing})
}
