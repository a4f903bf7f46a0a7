package moving

import (
	"warpbot/bot/view"
	"warpbot/bot/warps/session"
	"warpbot/bot/warps/wording"
	"warpbot/rules/warps"
	"warpbot/rules/warps/attacks"
	"warpbot/rules/warps/movement"
	"warpbot/rules/warps/places"
)

// Narrators lists the words for what happens on a map.
func Narrators() []session.Narrator {
	return []session.Narrator{
		view.Tells(tellWalked), view.Tells(tellUnwatched), view.Tells(tellShifted), view.Tells(tellStrayed), view.Tells(tellSlanted),
		view.Tells(tellFlew), view.Tells(tellOverlooked), view.Tells((*session.Story).TellAside),
	}
}

// tellWalked gives the table only as much of a walk as it has seen.
func tellWalked(s *session.Story, f movement.Walked) {
	name, whole := view.Bold(f.Who.Name), view.Moved(f.Who.Name, places.Spaces(f.Spaces), f.To.String())
	if f.Spaces == 0 {
		whole = name + " stays at " + f.To.String()
	}
	if f.Met != nil {
		whole = view.Dotted(whole, "something is in the way")
	}
	switch {
	case f.SetOut && f.Watched:
		s.Say(whole)
	case f.Watched:
		s.Say(view.Moved(f.Who.Name, "", f.To.String()))
	case f.SetOut:
		s.Say(name + " moves out of sight.")
		s.SayIf(false, whole)
	default:
		s.SayIf(false, whole)
	}
	if f.Stride.Max > 0 && f.Watched {
		s.Numbers(f.Who, view.Small(wording.Gauge("Pace", f.Stride))).Detail()
	}
	if f.Met != nil {
		s.SayIf(false, name+" has walked into "+view.Bold(f.Met.Name)+", whom they had not seen. /initiative reveal shows one who hides.")
	}
	s.Fought = s.Fought || (f.SetOut || f.Watched) && s.Game.InCombat(f.Who)
}

func tellFlew(s *session.Story, f movement.Flew) {
	way, height := " rises to ", places.Spaces(f.To)+" above the ground."
	if f.To < f.From {
		way = " sinks to "
	}
	if f.To == 0 {
		height = "the ground."
	}
	s.Say(view.Bold(f.Who.Name) + way + height)
	if f.Stride.Max > 0 {
		s.Numbers(f.Who, view.Small(wording.Gauge("Pace", f.Stride))).Detail()
	}
	s.Fought = s.Fought || s.Game.InCombat(f.Who)
}

func tellUnwatched(s *session.Story, f movement.Unwatched) {
	s.InSight = func(c *warps.Character) bool { return (f.Over || c != f.Who) && s.Game.InSight(c) }
}

func tellShifted(s *session.Story, f movement.Shifted) {
	words := f.Words()
	s.Befalls(f.Who, view.Escape(f.Who.Name)+" is "+words+".", words)
}

func tellStrayed(s *session.Story, f attacks.Strayed) {
	s.Deed(f.Who, "It lands at "+view.Bold(f.To.String())+".")
}

func tellSlanted(s *session.Story, f attacks.Slanted) {
	s.Deed(f.Who, view.Small("It reaches because the book counts the shorter of up and across. "+
		"A GM changes that with /campaign rule greater-distance:True")).Reminder()
}

func tellOverlooked(s *session.Story, f places.Overlooked) {
	s.SayIf(false, "Hidden in the area: **"+wording.Names(f.Who)+"**. It acts on them too, and the table is not told.")
}
