package session

import (
	"slices"

	"warpbot/bot/view"
	"warpbot/rules/warps"
)

// blow is the attack that is being told. A short account has one line for it, to which all that it brings is added.
type blow struct {
	outcome *view.Line // nil until it has one
	target  *warps.Character
	working []string
}

// BeginAttack starts on the rolls of another, so that nothing more is added to the line of the last.
func (s *Story) BeginAttack() { s.blow = blow{} }

// ResumeAttack starts afresh if the attack that was being told is over.
func (s *Story) ResumeAttack() {
	if s.blow.outcome != nil {
		s.BeginAttack()
	}
}

// Work adds small print to the attack's working.
func (s *Story) Work(smallPrint string) {
	s.blow.working = append(s.blow.working, smallPrint)
	if s.blow.outcome != nil {
		s.blow.outcome.Worked(view.Stacked(s.blow.working...))
	}
}

// Outcome gives the attack its line in a short account. The story in full has its own words for that.
func (s *Story) Outcome(target *warps.Character, words string) {
	s.ResumeAttack()
	s.blow.target, s.blow.outcome = target, new(view.Line).Gist(words).Worked(view.Stacked(s.blow.working...))
	s.Open = append(s.Open, s.blow.outcome)
}

// IsStruck reports whether the last line of the short account is an attack on the character.
func (s *Story) IsStruck(c *warps.Character) bool {
	if s.blow.outcome == nil || s.blow.target != c {
		return false
	}
	after := s.Open[slices.Index(s.Open, s.blow.outcome)+1:]
	return !slices.ContainsFunc(after, (*view.Line).Leads)
}

// Befalls is Deed for what an attack may have brought. If it has, a short account adds these words to the attack's line.
func (s *Story) Befalls(c *warps.Character, text, words string) *view.Line {
	struck := s.IsStruck(c)
	line := s.Deed(c, text)
	if struck {
		line.Trail(words)
	}
	return line
}

// ShowWorking leaves a short account the dice of an attack that has no outcome yet.
func (s *Story) ShowWorking() {
	if s.blow.outcome == nil && s.blow.working != nil {
		line := new(view.Line).Worked(view.Stacked(s.blow.working...))
		line.Working()
		s.Open = append(s.Open, line)
	}
}
