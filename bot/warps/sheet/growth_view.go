package sheet

import (
	"cmp"
	"fmt"
	"slices"

	"warpbot/bot/view"
	"warpbot/bot/warps/check"
	"warpbot/bot/warps/session"
	"warpbot/bot/warps/wording"
	"warpbot/rules/warps"
	"warpbot/rules/warps/renown"
	"warpbot/rules/warps/training"
)

func tellFavorRolled(s *session.Story, f training.FavorRolled) {
	s.Numbers(f.Who, view.Stacked(view.Dotted("🎲 "+view.Bold(wording.SuccessCount(f.Roll.Result())), "Favor"), wording.Dice(f.Roll)))
}

func tellPractised(s *session.Story, f training.Practised) {
	s.Numbers(f.Who, view.Stacked(
		view.Dotted("📖 "+view.Bold(wording.SuccessCount(f.Attempt.Result())), view.Escape(f.Who.Name)+" trains "+view.Escape(f.Attempt.Ref)),
		wording.Dice(f.Attempt.Roll), view.Small(wording.Sources(f.Attempt.Pool))))
	check.Determination(s, f.Who, f.Attempt, false)
}

func tellAwarded(s *session.Story, f renown.Awarded) {
	s.SayIf(slices.ContainsFunc(f.To, func(c *warps.Character) bool { return !c.IsNPC() }), "🏅 "+view.Bold("Reward: "+string(f.Reward)))
}

func cardLines(card *warps.HeldCard) string {
	const longestAction = 200
	kind := wording.CardType(&card.Card)
	if !card.Usable() {
		kind = view.Dotted(kind, card.Standing())
	}
	return view.Stacked(perksLines(card.Name, view.Dotted(kind, view.IfAny("Favor %d", card.Favor)), card.Perks),
		view.SmallIfAny(view.Escape(view.Clip(wording.CardSummary(&card.Card), longestAction))))
}

func growthPage(_ *warps.Game, c *warps.Character, _ bool) string {
	earned := c.Growth.Earned
	fame, nextAt := earned.Fame()
	lines := []string{
		view.Dotted(fmt.Sprintf("Level **%d**", c.Level()), c.Rank()),
		fmt.Sprintf("Inspiration **%d** · XP **%d**", earned.Inspiration, earned.XP),
		view.Dotted(fmt.Sprintf("LP **%d**", earned.LP), fame, view.IfAny("a Stat Point at %d", nextAt)),
	}
	var cards string
	for _, card := range c.Growth.Cards {
		cards = view.Stacked(cards, view.Dotted(view.Bold(card.Name), wording.CardType(&card.Card), card.Standing(),
			view.IfAny("Favor %d", card.Favor)))
	}
	lines = append(lines, cmp.Or(cards, view.Small("No Ability Cards yet. /train starts one.")), leftToSpend(c))
	if c.CanBuyStat() {
		lines = append(lines, view.Small(fmt.Sprintf("/warps spend raises a Stat for %d XP.", warps.XPPerStat)))
	}
	return view.Stacked(lines...)
}
