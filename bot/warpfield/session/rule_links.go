package session

import (
	"warpbot/bot/view"
	"warpbot/rules/warpfield"
)

// StatesHeld lists the states that any of these characters has, each once.
func StatesHeld(characters ...*warpfield.Character) (ids []warpfield.EffectID) {
	for _, c := range characters {
		for _, state := range c.States {
			if state.ID.Kind().IsState() {
				view.Once(&ids, state.ID)
			}
		}
	}
	return ids
}

// OfferRule goes with a deed's line that names a state.
func (s *Story) OfferRule(c *warpfield.Character, id warpfield.EffectID) {
	switch {
	case !id.Kind().IsState() || !c.Has(id):
	case s.Game.InSight(c):
		view.Once(&s.States, id)
	default:
		view.Once(&s.GMStates, id)
	}
}

// StateNames are the topics of their rules.
func StateNames(states []warpfield.EffectID) (names []string) {
	for _, id := range states {
		names = append(names, id.Name())
	}
	return names
}
