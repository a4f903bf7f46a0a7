package mission

import (
	"warpbot/rules"
	"warpbot/rules/mission"
	"warpbot/rules/table"
	"warpbot/rules/warpfield/content/field"
	"warpbot/rules/warpfield/cues"
)

func (s *stage) OpenField(planned mission.Field) (table.Token, error) {
	f, err := field.Bring(s.game, cues.PlanOf(planned))
	if err != nil {
		return "", err
	}
	f.DR, f.Timer = planned.DR, table.Minute(planned.Hours)*table.Hour
	if planned.Anchors > 0 {
		f.Anchors = s.game.Clock().Now + table.Minute(planned.Anchors)*table.Hour
	}
	s.adopt(f)
	if planned.Ahead {
		return f.ID, nil
	}
	return f.ID, f.Enter(s.game)
}

// adopt makes it the Field that the mission's moments are about.
func (s *stage) adopt(f *field.Field) {
	f.Alone = s.call.Unattended()
	s.Crew.Set().Field = f.ID
}

func (s *stage) StepField(id table.Token, typed string) error {
	step, err := rules.Parse[field.Step](typed)
	if err != nil {
		return err
	}
	f, err := field.WithID(s.game, id)
	if err != nil {
		return rules.Refuse("The mission has no Field, or it has been deleted.")
	}
	s.adopt(f)
	return f.Take(s.game, step)
}

func (s *stage) SuspendField(id table.Token) (bool, error) {
	s.Crew.Set().Field = ""
	f, _ := field.WithID(s.game, id) // a GM may have deleted it
	if f == nil || !f.Inside {
		return false, nil
	}
	return true, f.Leave(s.game)
}
