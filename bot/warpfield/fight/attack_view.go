package fight

import (
	"fmt"
	"slices"

	"warpbot/bot/view"
	"warpbot/bot/warpfield/check"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/turns"
)

func tellPrompted(s *session.Story, f actions.Prompted) {
	s.ReactionsFrom, s.Reaction = nil, ""
	view.Once(&s.Volleys, f.Volley)
}

func tellCalled(s *session.Story, _ actions.Called) { s.Fought = true }

func tellBroke(s *session.Story, f actions.Broke) {
	const mark = "✨ **Perfect Break!**"
	told := s.Deed(f.Who, mark+" "+view.Escape(f.Who.Name)+" has two Critical Dice.").Gist(mark)
	if s.Doing != "" && s.IsSubject(s.Subject.Who, told) { // an ability's result is a line a target
		told.Trail(mark)
	}
}

func tellWatching(s *session.Story, f actions.Watching) {
	if f.On {
		s.Deed(f.Who, "🛡️ Attacks on "+view.Bold(f.Who.Name)+"'s allies now wait for a Guard Assist, while there is Flow for one.")
	} else {
		s.Deed(f.Who, "Attacks no longer wait for "+view.Bold(f.Who.Name)+"'s Guard Assist.")
	}
}

func againstGP(f actions.Struck) string {
	switch {
	case f.DR > 0:
		return fmt.Sprintf("DR %d to evade", f.DR)
	case f.IgnoresGP:
		return "ignores GP"
	case f.Sure:
		return "a sure hit"
	case f.HD != nil:
		return fmt.Sprintf("%d against HD %d", f.Total, *f.HD)
	}
	return fmt.Sprintf("%d against GP %d", f.Total, f.GP)
}

func blowLead(blow actions.StruckBlow) string {
	return view.Escape(blow.Who.Name) + ", " + view.Escape(blow.Weapon.Name) + ": "
}

func tellStruck(s *session.Story, f actions.Struck) {
	// The outcome and the attack roll go above the reactions to it.
	var reactions view.Lines
	if from := s.ReactionsFrom; from != nil {
		s.Open, reactions, s.ReactionsFrom = s.Open[:*from:*from], s.Open[*from:], nil
	}
	outcome, why := "💨 **Miss** on ", againstGP(f)
	if f.Hit {
		outcome = "💥 **Hit** on "
	}
	if f.Stopped {
		why = ""
	}
	shortenStrike(s, s.Deed(f.Target, view.Dotted(outcome+view.Escape(f.Target.Name), why)), f)
	for _, blow := range f.Blows {
		if blow.Roll.Faces != nil {
			check.Roll(s, s.Game.InSight(blow.Who), blow.Who, view.Small(blowLead(blow)), blow.Roll)
		}
		if blow.Missed {
			s.Deed(blow.Who, view.Small(blowLead(blow)+"misses, since it needs the roll."))
		}
		view.Once(&s.Actors, blow.Who)
	}
	for _, line := range reactions {
		if !line.HasGist() {
			line.Detail()
		}
	}
	s.Open, s.Reaction = append(s.Open, reactions...), ""
}

// shortenStrike begins an attack's one line. It names the attacker unless that is the player whose turn it is.
func shortenStrike(s *session.Story, told *view.Line, f actions.Struck) {
	var attackers []*warpfield.Character
	for _, blow := range f.Blows {
		if s.Game.InSight(blow.Who) {
			view.Once(&attackers, blow.Who)
		}
	}
	who := view.Escape(f.Target.Name)
	if acting := turns.Acting(s.Game); attackers != nil && (attackers[0].IsNPC() || !slices.Equal(attackers, acting)) {
		who = wording.FewNames(attackers) + " → " + who
	}
	s.Subject = session.Subject{Who: f.Target, Line: told}
	if f.Hit {
		told.Gist(view.Dotted("💥 **Hit**", who))
		s.Subject.Blow = who
	} else {
		told.Gist(view.Dotted("💨 **Miss**", who, view.Escape(s.Reaction)))
	}
}
