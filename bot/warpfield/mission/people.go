package mission

import (
	"slices"

	"warpbot/bot/common/mission/store"
	"warpbot/rules"
	"warpbot/rules/mission"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/clock"
	"warpbot/rules/warpfield/cues"
	"warpbot/rules/warpfield/parse"
	wfstaging "warpbot/rules/warpfield/staging"
)

func (s *stage) Member(id table.CharacterID) (mission.Member, bool) {
	c := s.game.Character(id)
	if c == nil || c.IsNPC() || c.Vehicle != nil {
		return mission.Member{}, false
	}
	stats := s.game.Stats(c)
	return mission.Member{ID: id, Name: c.Name, Player: c.Player, Away: c.Away, Down: c.HP == 0 || stats.Senseless, Dead: stats.Gone}, true
}

// living leaves out whoever has died or gone since the mission last looked.
func (s *stage) living(ids []table.CharacterID) []*warpfield.Character {
	return slices.DeleteFunc(s.game.Characters(ids), func(c *warpfield.Character) bool { return c == nil || s.game.Gone(c) })
}

func (s *stage) Harm(who []table.CharacterID, damage string) error {
	amount, kind, err := cues.Damage(damage)
	if err != nil {
		return err
	}
	return actions.Hurt(s.game, s.living(who), amount, kind, "")
}

func (s *stage) Heal(who []table.CharacterID, typed string) error {
	amount, err := parse.Formula(typed)
	if err != nil {
		return err
	}
	return actions.Restore(s.game, s.living(who), amount, warpfield.HPPool, nil)
}

// Inflict passes over a body that the state can't befall.
func (s *stage) Inflict(who []table.CharacterID, typed string) error {
	state, err := cues.State(typed, store.Library(s.call.Call))
	if err != nil {
		return err
	}
	gain := warpfield.Gain{State: warpfield.State{ID: state.ID, Stacks: state.Stacks, House: state.House}}
	if state.Rounds > 0 {
		gain.Lasts = warpfield.Rounds(state.Rounds)
	}
	byGM := s.game.ByGM
	s.game.ByGM = true
	for _, c := range s.living(who) {
		_ = s.game.AddState(c, gain)
	}
	s.game.ByGM = byGM
	return nil
}

// AddFlow takes no more than the party has.
func (s *stage) AddFlow(amount int) error {
	if amount > 0 {
		s.game.AddFlow(amount)
		return nil
	}
	lost := min(-amount, s.game.Party().Flow)
	if lost == 0 {
		return nil
	}
	return s.game.SpendFlow(lost, "")
}

func (s *stage) Pass(length table.Minute) error {
	return clock.Pass(s.game, clock.Wait{Length: length})
}

const (
	shortRest = "Short rest"
	longRest  = "Long rest"
)

func (*stage) Rests() []string { return []string{shortRest, longRest} }

func (s *stage) Rest(party []table.CharacterID, name string) error {
	if name != shortRest && name != longRest {
		return rules.Refuse("Warp Field has no such rest.")
	}
	return clock.RestTogether(s.game, s.living(party), warpfield.Rest{Long: name == longRest})
}

func (s *stage) Recover(party []table.CharacterID) error {
	for _, c := range s.living(party) {
		wfstaging.Recover(s.game, c)
	}
	return nil
}
