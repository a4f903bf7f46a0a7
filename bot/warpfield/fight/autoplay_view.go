package fight

import (
	"fmt"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/tactician"
)

// playButtons are the same for every NPC, hidden or not.
func playButtons(g *warpfield.Game) []chat.Button {
	turn := g.Encounter().Turn
	if !tactician.Playable(g) {
		return nil
	}
	return view.PlayButtons(turn)
}

// unattendedControls are those of a turn that the bot plays, in a fight with no GM.
func unattendedControls(g *warpfield.Game) []chat.Row {
	menu := view.MenuOfButtons("The bot is playing this turn", tableEntries(g))
	if actions.Waits(g) {
		return menu
	}
	return append(view.Rows(view.GoOnButton(string(g.Encounter().ID))), menu...)
}

func tellTurnPlayed(s *session.Story, f tactician.TurnPlayed) {
	if f.Who == nil {
		return
	}
	line := view.Dotted("▶️ **"+wording.FewNames(f.Who)+"**", fmt.Sprintf("Round %d", f.Round))
	switch {
	case f.Late:
		s.Say(view.PlayedLate(wording.FewNames(f.Who)))
	case f.Who[0].IsNPC():
		s.Say(line).Detail()
	default:
		s.Say(view.Dotted(line, "played by the bot while away"))
	}
	s.Fought = true
}

// tellChose gives the GM each reason once.
func tellChose(s *session.Story, f tactician.Chose) {
	view.Once(&s.Secret, reasonLine(f.Who, f.Choice))
}

func reasonLine(c *warpfield.Character, choice tactician.Choice) string {
	targets := ""
	if choice.Targets != nil {
		targets = wording.FewNames(choice.Targets)
	}
	return view.Reason(c.Name, choice.Name, targets, choice.Why)
}

func tellGaveUp(s *session.Story, f tactician.GaveUp) {
	s.Deed(f.Who, view.GaveUp(f.Who.Name, f.Fled))
}

func tellHandedBack(s *session.Story, f tactician.HandedBack) {
	if e := s.Game.Encounter(); e != nil && e.Unattended {
		s.Say(view.Paused(f.Why))
	} else {
		s.Say(view.HandedBack(f.Why))
	}
	s.Fought = true
}
