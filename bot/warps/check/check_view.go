package check

import (
	"fmt"
	"slices"
	"strings"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warps/session"
	"warpbot/bot/warps/wording"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/challenges"
)

type (
	// Determine uses Determination on a character's latest Check.
	Determine struct {
		Character table.CharacterID
		Token     table.Token
		Boost     warps.Boost
		Cost      warps.Cost
	}
	// Buy spends that Check's successes on one of its Effects.
	Buy struct {
		Character table.CharacterID
		Token     table.Token
		Effect    int
	}
	// BreakTie settles a tied contest.
	BreakTie struct {
		Character table.CharacterID
		Token     table.Token
	}
)

func (Determine) ControlName() string { return "w-det" }
func (Buy) ControlName() string       { return "w-buy" }
func (BreakTie) ControlName() string  { return "w-tie" }

func tellTieBroken(s *session.Story, f challenges.TieBroken) {
	contestOutcome(s, f.Who, f.Who[1-f.Face%2], fmt.Sprintf("odds against evens, d6 (%d)", f.Face))
}

func tellDetermined(s *session.Story, f warps.Determined) {
	does := "adds 2D"
	if f.Boost == warps.Reroll {
		does = "rerolls, and keeps the better throw"
	}
	s.Deed(f.Who, "💪 Determination: "+view.Escape(f.Who.Name)+" "+does+".")
}

// DeterminationHint is the line above the buttons of Determination.
var DeterminationHint = view.Small("Determination, once, for 1 point:")

// Determination offers the buttons that better an Attempt, if it can still be bettered when the action ends.
func Determination(s *session.Story, c *warps.Character, a *warps.Attempt, named bool) {
	s.Later(func() {
		if s.Game.RoundOf(c).Played != nil && (c.IsNPC() || c.IsAway()) { // nobody is there to use it
			return
		}
		costs := s.Game.DeterminationCosts(c)
		if slices.Contains(costs, warps.WillCost) { // it would lapse unspent, and the row has no room for both
			costs = slices.DeleteFunc(costs, func(cost warps.Cost) bool { return cost == warps.StaminaCost })
		}
		var buttons []chat.Button
		for _, cost := range costs {
			for _, boost := range s.Game.Boosts(c, a) {
				label := fmt.Sprintf("%s (%s)", boost, cost)
				if named {
					label = view.Dotted(label, c.Name)
				}
				buttons = append(buttons, view.Button(label, Determine{c.ID, a.Token, boost, cost}))
			}
		}
		if buttons != nil && c.IsNPC() {
			view.Once(&s.Secret, DeterminationHint)
		} else if buttons != nil && !s.HasSaid(DeterminationHint) {
			s.Say(DeterminationHint)
		}
		s.Offer(c, buttons...)
	})
}

func challengeOutcome(result int, needed *int) string {
	switch {
	case needed == nil:
		return "🎲 " + view.Bold(wording.SuccessCount(result))
	case result >= *needed:
		return view.Dotted("✅ **Success**", wording.SuccessCount(result))
	}
	return view.Dotted("❌ **Failure**", wording.SuccessCount(result))
}

func tellChecked(s *session.Story, f warps.Checked) {
	outcome, needs := challengeOutcome(f.Result(), f.Needed), ""
	if f.Needed != nil {
		needs = fmt.Sprint("needs ", *f.Needed)
	}
	line := wording.Roll(s, f.Who, view.Dotted(outcome, view.Escape(f.Who.Name), view.Escape(f.Name), needs), f.Roll)
	if s.Game.InCombat(f.Who) {
		verdict, _, _ := strings.Cut(outcome, " · ")
		line.Gist(view.Dotted(verdict, view.Escape(f.Who.Name), view.Escape(f.Name)))
	}
	for _, forced := range f.Forced() {
		s.Deed(f.Who, "⚠️ "+view.Escape(forced.String()))
	}
	effects(s, f.Who, f.Attempt)
	Determination(s, f.Who, f.Attempt, false)
}

// effects offers what an Attempt's successes can still buy.
func effects(s *session.Story, c *warps.Character, a *warps.Attempt) {
	var buttons []chat.Button
	for _, at := range a.Affordable() {
		e := a.Effects[at]
		buttons = append(buttons, view.Styled(chat.Primary, view.Button(fmt.Sprintf("%s (%dS)", e.Text, e.Cost), Buy{c.ID, a.Token, at})))
	}
	s.Offer(c, buttons...)
}

func tellBought(s *session.Story, f challenges.Bought) {
	s.Deed(f.Who, view.Dotted(view.Bold(f.Effect.Text),
		fmt.Sprintf("%s spends %dS, and has %dS left", view.Escape(f.Who.Name), f.Effect.Cost, f.Attempt.Left())))
	effects(s, f.Who, f.Attempt)
}

func contestOutcome(s *session.Story, sides [2]*warps.Character, winner *warps.Character, how string) {
	open, outcome := s.Game.InSight(sides[0]), "⚖️ **Tie**"
	switch {
	case winner != nil && open && !s.Game.InSight(winner):
		outcome = "🏆 **Something unseen wins**"
	case winner != nil:
		outcome = "🏆 " + view.Bold(winner.Name+" wins")
	}
	s.SayIf(open, view.Dotted(outcome, how))
}

func tellContested(s *session.Story, f challenges.Contested) {
	contestOutcome(s, f.Who, f.Winner(), "")
	for i, c := range f.Who {
		headline := view.Dotted(view.Escape(c.Name), view.Escape(f.Rolls[i].Name), wording.SuccessCount(f.Rolls[i].Result()))
		if !s.Game.InSight(f.Who[0]) && s.Game.InSight(c) { // their roll would show that something is there
			s.SayIf(false, view.Stacked(headline, wording.Dice(f.Rolls[i]), view.Small(wording.Sources(f.Rolls[i].Pool))))
			continue
		}
		wording.Roll(s, c, headline, f.Rolls[i])
		if c.Latest != nil && c.Latest.Token == f.Token {
			Determination(s, c, c.Latest, true)
		}
	}
	if f.Winner() == nil && !f.TieStands {
		s.Offer(f.Who[0], view.Styled(chat.Primary, view.Button("Break the tie", BreakTie{f.Who[0].ID, f.Token})))
	}
}
