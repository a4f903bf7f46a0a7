package mission

import (
	"fmt"

	"warpbot/bot/chat"
	"warpbot/bot/common/mission/stagehand"
	"warpbot/rules/mission"
	"warpbot/rules/mission/staging"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/challenges"
	"warpbot/rules/warps/terms"
)

func (*stage) Describe(typed string, dr int) string {
	if check, err := terms.ParseCheck(typed); err == nil {
		typed = check.String()
	}
	return fmt.Sprintf("%s, needs %d", typed, dr)
}

// Roll holds a Challenge open while Determination could still change what comes of it.
func (s *stage) Roll(who table.CharacterID, typed string, dr *int) (mission.Roll, error) {
	check, err := terms.ParseCheck(typed)
	if err != nil {
		return mission.Roll{}, err
	}
	c, roll := s.game.Load(who), staging.OpenRoll{Who: who}
	if dr != nil {
		roll.DR = new(*dr)
	}
	if err := challenges.Challenge(s.game, warps.Test{Who: c, Check: check}, roll.DR, nil); err != nil {
		return mission.Roll{}, err
	}
	roll.Token, roll.Total = c.Latest.Token, c.Latest.Result()
	roll.Final = roll.Passed() || len(s.game.DeterminationCosts(c)) == 0
	c.Latest.Final = roll.Final
	if !roll.Final {
		staging.HoldOpen(s.game, roll)
		s.Narrate(stagehand.Line{Buttons: []chat.Button{stagehand.KeepButton(roll.Token)}})
	}
	return roll.Roll(), nil
}

// Result takes the roll as Determination has left it. It stands once the character has made another Check.
func (s *stage) Result(who table.CharacterID, pending table.Token, settle bool) mission.Roll {
	roll, _ := staging.FindRoll(s.game, pending) // the Hand answers for one that is gone
	c := s.game.Load(who)
	if roll == nil || c == nil || c.Latest == nil || c.Latest.Token != pending {
		return s.Hand.Result(who, pending, true)
	}
	roll.Total = c.Latest.Result()
	c.Latest.Final = c.Latest.Final || roll.Final || settle
	return s.Hand.Result(who, pending, c.Latest.Final)
}
