package view

import (
	"fmt"
	"slices"

	"warpbot/bot/chat"
	"warpbot/rules/warps"
)

type (
	// WarpsDetermine uses Determination on a character's latest Check.
	WarpsDetermine struct {
		Character warps.CharacterID
		Token     warps.Token
		Boost     warps.Boost
		Cost      warps.Cost
	}
	// WarpsBuy spends that Check's successes on one of its Effects.
	WarpsBuy struct {
		Character warps.CharacterID
		Token     warps.Token
		Effect    int
	}
	// WarpsBreakTie settles a tied contest.
	WarpsBreakTie struct {
		Character warps.CharacterID
		Token     warps.Token
	}
)

func (WarpsDetermine) ControlName() string { return "w-det" }
func (WarpsBuy) ControlName() string       { return "w-buy" }
func (WarpsBreakTie) ControlName() string  { return "w-tie" }

var (
	_ = warpsTells((*warpsStory).checked)
	_ = warpsTells((*warpsStory).contested)
	_ = warpsTells((*warpsStory).bought)
	_ = warpsTells(func(s *warpsStory, f warps.Determined) {
		does := map[warps.Boost]string{warps.Reroll: "rerolls, and keeps the better throw", warps.TwoDice: "adds 2D"}[f.Boost]
		s.deed(f.Who, "💪 Determination: "+Escape(f.Who.Name)+" "+does+".")
	})
	_ = warpsTells(func(s *warpsStory, f warps.TieBroken) {
		s.contestOutcome(f.Who, f.Who[1-f.Face%2], fmt.Sprintf("odds against evens, d6 (%d)", f.Face))
	})
)

var determinationHint = small("Determination, once, for 1 point:")

// determination offers the buttons that better an Attempt, if it can still be bettered when the action ends.
func (s *warpsStory) determination(c *warps.Character, a *warps.Attempt, named bool) {
	s.later(func() {
		costs := s.game.DeterminationCosts(c)
		if slices.Contains(costs, warps.WillCost) { // it would lapse unspent, and the row has no room for both
			costs = slices.DeleteFunc(costs, func(cost warps.Cost) bool { return cost == warps.StaminaCost })
		}
		var buttons []chat.Button
		for _, cost := range costs {
			for _, boost := range s.game.Boosts(c, a) {
				label := fmt.Sprintf("%s (%s)", boost, cost)
				if named {
					label = dotted(label, c.Name)
				}
				buttons = append(buttons, button(label, WarpsDetermine{c.ID, a.Token, boost, cost}))
			}
		}
		if buttons != nil && c.IsNPC() {
			once(&s.secret, determinationHint)
		} else if buttons != nil {
			once(&s.open, determinationHint)
		}
		s.offer(c, buttons...)
	})
}

func challengeOutcome(result int, needed *int) string {
	switch {
	case needed == nil:
		return "🎲 " + bold(successCount(result))
	case result >= *needed:
		return dotted("✅ **Success**", successCount(result))
	}
	return dotted("❌ **Failure**", successCount(result))
}

func (s *warpsStory) checked(f warps.Checked) {
	outcome, needs := challengeOutcome(f.Result(), f.Needed), ""
	if f.Needed != nil {
		needs = fmt.Sprint("needs ", *f.Needed)
	}
	s.roll(f.Who, dotted(outcome, Escape(f.Who.Name), Escape(f.Name), needs), f.Roll)
	for _, forced := range f.Forced() {
		s.deed(f.Who, "⚠️ "+Escape(forced.String()))
	}
	s.effects(f.Who, f.Attempt)
	s.determination(f.Who, f.Attempt, false)
}

// effects offers what an Attempt's successes can still buy.
func (s *warpsStory) effects(c *warps.Character, a *warps.Attempt) {
	var buttons []chat.Button
	for _, at := range a.Affordable() {
		e := a.Effects[at]
		buttons = append(buttons, styled(chat.Primary, button(fmt.Sprintf("%s (%dS)", e.Text, e.Cost), WarpsBuy{c.ID, a.Token, at})))
	}
	s.offer(c, buttons...)
}

func (s *warpsStory) bought(f warps.Bought) {
	s.deed(f.Who, dotted(bold(f.Effect.Text), fmt.Sprintf("%s spends %dS, and has %dS left", Escape(f.Who.Name), f.Effect.Cost, f.Attempt.Left())))
	s.effects(f.Who, f.Attempt)
}

func (s *warpsStory) contestOutcome(sides [2]*warps.Character, winner *warps.Character, how string) {
	open, outcome := s.game.InSight(sides[0]), "⚖️ **Tie**"
	switch {
	case winner != nil && open && !s.game.InSight(winner):
		outcome = "🏆 **Something unseen wins**"
	case winner != nil:
		outcome = "🏆 " + bold(winner.Name+" wins")
	}
	s.sayIf(open, dotted(outcome, how))
}

func (s *warpsStory) contested(f warps.Contested) {
	s.contestOutcome(f.Who, f.Winner(), "")
	for i, c := range f.Who {
		headline := dotted(Escape(c.Name), Escape(f.Rolls[i].Name), successCount(f.Rolls[i].Result()))
		if !s.game.InSight(f.Who[0]) && s.game.InSight(c) { // their roll would show that something is there
			s.sayIf(false, stacked(headline, warpsDice(f.Rolls[i]), small(warpsSources(f.Rolls[i].Pool))))
			continue
		}
		s.roll(c, headline, f.Rolls[i])
		if c.Latest != nil && c.Latest.Token == f.Token {
			s.determination(c, c.Latest, true)
		}
	}
	if f.Winner() == nil {
		s.offer(f.Who[0], styled(chat.Primary, button("Break the tie", WarpsBreakTie{f.Who[0].ID, f.Token})))
	}
}
