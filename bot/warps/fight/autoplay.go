package fight

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/view"
	"warpbot/bot/warps/session"
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/tactician"
)

// LetStand keeps the round's last roll as it is.
type LetStand struct{ Round table.Token }

func (LetStand) ControlName() string { return "w-stand" }

var onPlayTurn = bot.OnPress(endingRound, func(c *session.Call, p view.PlayTurn) (view.Answer, error) {
	if err := sameRound(c, p.Turn); err != nil {
		return view.Answer{}, err
	}
	return c.Tell(tactician.Play(c.Game(), p.All))
})

var onLetStand = bot.OnPress(acting, func(c *session.Call, p LetStand) (view.Answer, error) {
	if err := sameRound(c, p.Round); err != nil {
		return view.Answer{}, err
	}
	mulling := tactician.Mulling(c.Game())
	if len(mulling) == 0 {
		return view.Answer{}, rules.Refuse("The round is not waiting on a roll. /initiative show has whom it waits for.")
	}
	own := max(0, slices.IndexFunc(mulling, func(who *warps.Character) bool { return playedBy(c, who) }))
	who, err := c.OwnCharacter(mulling[own].ID)
	if err != nil {
		return view.Answer{}, err
	}
	tactician.LetStand(c.Game(), who)
	return c.Tell(nil)
})

func tellTookOn(s *session.Story, f tactician.TookOn) {
	s.Fought = true
	if f.Late {
		s.Say(view.PlayedLate(fewNames(f.Who)))
		return
	}
	s.Say("▶️ The bot plays **" + fewNames(f.Who) + "**.").Detail()
}

func tellChose(s *session.Story, f tactician.Chose) {
	s.BeginAttack()
	s.SayIf(false, view.Reason(f.Who.Name, f.Name, fewNames(f.Targets), f.Why))
}

func tellGaveUp(s *session.Story, f tactician.GaveUp) {
	s.Deed(f.Who, view.GaveUp(f.Who.Name, f.Fled))
	s.GaveUp = f.Who
}

func tellRoundPassed(s *session.Story, _ tactician.RoundPassed) { s.BeginAttack() }

func tellHandedBack(s *session.Story, f tactician.HandedBack) {
	text := view.HandedBack(f.Why)
	if fight := warps.Fights.In(s.Game); fight != nil && fight.Unattended {
		text = view.Paused(f.Why)
	}
	line := s.Say(text)
	if f.Why == table.Decided { // the card says who has won
		line.Detail()
	}
	s.Fought = true
}
