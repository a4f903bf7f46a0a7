package fight

import (
	"fmt"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/tactician"
)

// playButtons are the same for every NPC, hidden or not.
func playButtons(g *warpfield.Game) []chat.Button {
	turn := g.Encounter().Turn
	if !tactician.Playable(g) {
		return nil
	}
	return []chat.Button{view.Button("Play it", PlayTurn{Turn: turn}), view.Button("Play all", PlayTurn{Turn: turn, All: true})}
}

func tellTurnPlayed(s *session.Story, f tactician.TurnPlayed) {
	if f.Who == nil {
		return
	}
	line := view.Dotted("▶️ **"+wording.FewNames(f.Who)+"**", fmt.Sprintf("Round %d", f.Round))
	switch {
	case f.Late:
		s.Say("⏰ Time is up, so the bot plays for **" + wording.FewNames(f.Who) + "**.")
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
	what := view.Escape(choice.Name)
	if choice.Targets != nil {
		what += " → " + wording.FewNames(choice.Targets)
	}
	return "🧠 " + view.Dotted(view.Bold(c.Name), what) + ": " + view.Escape(choice.Why) + "."
}

func tellGaveUp(s *session.Story, f tactician.GaveUp) {
	if f.Fled {
		s.Deed(f.Who, "🏃 "+view.Bold(f.Who.Name)+" flees.")
	} else {
		s.Deed(f.Who, "🏳️ "+view.Bold(f.Who.Name)+" yields.")
	}
}

func tellHandedBack(s *session.Story, f tactician.HandedBack) {
	var why string
	switch f.Why {
	case tactician.OutOfRounds:
		why = fmt.Sprintf("%d rounds have gone by with no player's turn.", tactician.MostRounds)
	case tactician.OutOfRoom:
		why = "That is as much as one reply holds. **Play all** goes on."
	case tactician.Decided:
		why = "One side has nobody standing."
	case tactician.Provoked:
		why = "A player may react to that move. **Play it** goes on."
	case tactician.TakenOver:
		why = "The rest of this turn is played by hand."
	}
	s.Say("⏸️ **Over to the GM.** " + why)
	s.Fought = true
}
