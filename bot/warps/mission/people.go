package mission

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/mission"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/cues"
	"warpbot/rules/warps/days"
	"warpbot/rules/warps/healing"
	"warpbot/rules/warps/lists"
	warpsstaging "warpbot/rules/warps/staging"
	"warpbot/rules/warps/terms"
)

func (s *stage) Member(id table.CharacterID) (mission.Member, bool) {
	c := s.game.Load(id)
	if c == nil || c.IsNPC() || c.Presence.Unfinished {
		return mission.Member{}, false
	}
	return mission.Member{
		ID: id, Name: c.Name, Player: c.Player, Away: c.IsAway(), Down: s.game.Shows(c, warps.Helpless), Dead: s.game.Shows(c, warps.Lifeless),
	}, true
}

// forEach leaves out whoever has died or gone since the mission last looked.
func (s *stage) forEach(ids []table.CharacterID, do func(*warps.Character) error) error {
	isGone := func(c *warps.Character) bool { return c == nil || s.game.Shows(c, warps.Lifeless) }
	return lists.TryEach(slices.DeleteFunc(s.game.Characters(ids), isGone), do)
}

func (s *stage) Harm(who []table.CharacterID, damage string) error {
	blow, err := cues.ParseBlow(damage)
	if err != nil {
		return err
	}
	return s.forEach(who, func(c *warps.Character) error { return warpsstaging.Strike(s.game, c, blow) })
}

func (s *stage) Heal(who []table.CharacterID, typed string) error {
	amount, err := terms.ParseAmount(typed)
	if err != nil {
		return err
	}
	return s.forEach(who, func(c *warps.Character) error {
		_, err := healing.Relieve(s.game, c, "", warpsstaging.AmountFor(s.game, c, "Healing", amount))
		return err
	})
}

func (s *stage) Inflict(who []table.CharacterID, typed string) error {
	infliction, err := s.game.Book.ParseInfliction(typed)
	if err != nil {
		return err
	}
	return s.forEach(who, func(c *warps.Character) error { return s.game.Inflict(c, infliction, warps.Cause{}) })
}

func (s *stage) Pass(length table.Minute) error {
	return warpsstaging.Pass(s.game, s.Crew.Set(), length)
}

const (
	breather       = "Breather"
	dayOfRest      = "Rest for the day"
	breatherLength = 10
)

func (*stage) Rests() []string { return []string{breather, dayOfRest} }

func (s *stage) Rest(party []table.CharacterID, name string) error {
	switch name {
	case breather:
		if err := s.forEach(party, func(c *warps.Character) error { return days.Breather(s.game, c) }); err != nil {
			return err
		}
		return s.Pass(breatherLength)
	case dayOfRest:
		elsewhere := slices.DeleteFunc(s.game.Party(), func(c *warps.Character) bool { return slices.Contains(party, c.ID) })
		return days.RestParty(s.game, 1, days.Living{Without: elsewhere})
	}
	return rules.Refuse("WARPS has no such rest.")
}

func (s *stage) Recover(party []table.CharacterID) error {
	return s.forEach(party, func(c *warps.Character) error { return warpsstaging.Recover(s.game, c) })
}
