package state

import (
	"strings"

	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/rules/warpfield"
)

func tellStateChanged(s *session.Story, f warpfield.StateChanged) {
	cause := ""
	if f.Cause != "" && f.Cause != f.ID.Name() {
		cause = " · " + view.Escape(f.Cause)
	}
	switch kind := f.ID.Kind(); {
	case kind == warpfield.CriticalKind, f.Now == "" && !kind.IsState(): // said elsewhere, or not worth a line
	case f.Now == "":
		ends := view.Escape(f.ID.Name()) + " ends"
		s.Befalls(f.Who, s.Deed(f.Who, view.Escape(f.Who.Name)+": "+ends+cause), ends)
	default:
		now := view.Escape(f.Who.Name) + ": " + view.Bold(f.Now)
		told := s.Deed(f.Who, now+cause)
		if s.Cause(f.Cause) == "" || strings.HasPrefix(f.Now, f.Cause) {
			told.Gist(now)
		}
		s.Befalls(f.Who, told, view.Escape(f.Now))
		s.OfferRule(f.Who, f.ID)
	}
	var parts []string
	for _, part := range f.Parts {
		parts = append(parts, view.Joined(": ", []string{part.ID.Name(), view.Escape(part.Choice)}))
	}
	s.Numbers(f.Who, view.SmallIfAny(strings.Join(parts, ", ")))
}
