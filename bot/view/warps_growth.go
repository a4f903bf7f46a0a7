package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"warpbot/bot/chat"
	"warpbot/rules/warps"
)

// WarpsUseCard is the menu of a character's Ability Cards.
type WarpsUseCard struct{ Character warps.CharacterID }

func (WarpsUseCard) ControlName() string { return "w-card" }

var (
	_ = warpsTells(func(s *warpsStory, f warps.Practised) {
		s.numbers(f.Who, stacked(
			dotted("📖 "+bold(successCount(f.Attempt.Result())), Escape(f.Who.Name)+" trains "+Escape(f.Attempt.Ref)),
			warpsDice(f.Attempt.Roll), small(warpsSources(f.Attempt.Pool))))
		s.determination(f.Who, f.Attempt, false)
	})
	_ = warpsTells(func(s *warpsStory, f warps.CardUsed) {
		if f.Who.IsNPC() { // its cards are the GM's
			s.deed(f.Who, "✨ "+bold(f.Who.Name)+" uses an ability.")
		}
		s.numbers(f.Who, stacked("✨ "+Escape(f.Who.Name)+" uses "+bold(f.Card.Name), smallIfAny(Escape(f.Card.Text))))
	})
	_ = warpsTells(func(s *warpsStory, f warps.Awarded) {
		s.sayIf(slices.ContainsFunc(f.To, func(c *warps.Character) bool { return !c.IsNPC() }), "🏅 "+bold("Reward: "+string(f.Reward)))
	})
	_ = warpsTells(func(s *warpsStory, f warps.FavorRolled) {
		s.numbers(f.Who, stacked(dotted("🎲 "+bold(successCount(f.Roll.Result())), "Favor"), warpsDice(f.Roll)))
	})
)

func cardType(card *warps.Card) string { return strings.TrimSpace(card.Type + " " + string(card.Kind)) }

// cardAction is plain text, and empty for a card that has none.
func cardAction(card *warps.Card) string {
	if card.Action == "" {
		return ""
	}
	parts := []string{string(card.Action) + " Action", ifAny("%d Stamina", card.Stamina), ifAny("%d Favor", card.FavorCost)}
	if card.Check != nil {
		parts = append(parts, card.Check.String())
	}
	for _, e := range card.Effects {
		parts = append(parts, e.String())
	}
	return dotted(parts...)
}

func cardLines(card *warps.HeldCard) string {
	const longestAction = 200
	kind := cardType(&card.Card)
	if !card.Usable() {
		kind = dotted(kind, card.Standing())
	}
	return stacked(perksLines(card.Name, dotted(kind, ifAny("Favor %d", card.Favor)), card.Perks), smallIfAny(Escape(clip(cardAction(&card.Card), longestAction))))
}

func cardMenu(c *warps.Character) []chat.Row {
	var choices []chat.Choice
	for _, card := range c.Growth.Cards {
		if card.Usable() && card.Action != "" {
			choices = append(choices, chat.Choice{Label: card.Name, Value: card.Name, Note: cardAction(&card.Card)})
		}
	}
	return menu("Use a card", WarpsUseCard{c.ID}, choices)
}

func warpsGrowthPage(_ *warps.Game, c *warps.Character, _ bool) string {
	earned := c.Growth.Earned
	fame, nextAt := earned.Fame()
	lines := []string{
		dotted(fmt.Sprintf("Level **%d**", c.Level()), c.Rank()),
		fmt.Sprintf("Inspiration **%d** · XP **%d**", earned.Inspiration, earned.XP),
		dotted(fmt.Sprintf("LP **%d**", earned.LP), fame, ifAny("a Stat Point at %d", nextAt)),
	}
	var cards string
	for _, card := range c.Growth.Cards {
		cards = stacked(cards, dotted(bold(card.Name), cardType(&card.Card), card.Standing(), ifAny("Favor %d", card.Favor)))
	}
	lines = append(lines, cmp.Or(cards, small("No Ability Cards yet. /train starts one.")), leftToSpend(c))
	if c.CanBuyStat() {
		lines = append(lines, small(fmt.Sprintf("/warps spend raises a Stat for %d XP.", warps.XPPerStat)))
	}
	return stacked(lines...)
}
