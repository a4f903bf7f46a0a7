package fight

import (
	"slices"

	"warpbot/bot/chat"
	"warpbot/bot/common/loot"
	"warpbot/bot/view"
	"warpbot/bot/warps/session"
	"warpbot/rules/warps"
	"warpbot/rules/warps/rounds"
	"warpbot/rules/warps/wares"
)

func tellFightEnded(s *session.Story, f rounds.FightEnded) {
	s.SayIf(true, view.Dotted("🏁 **The fight is over**", view.Plural(f.Rounds, "round")))
	for _, v := range f.Fought {
		s.Deed(v.Who, view.Dotted(view.Bold(v.Who.Name), string(v.Who.Health()), view.EscapedList(v.States),
			view.TallyText(v.Attacks, v.Hits, v.Damage)))
		if !v.Who.IsNPC() {
			OfferDyingCheck(s, v.Who)
		}
	}
	spoils(s, f.Fought)
	s.Rows = append(s.Rows, view.Rows(view.Styled(chat.Primary, view.Button("Take a Breather", Breather{})))...)
	if f.Extras {
		s.SayIf(false, view.ExtrasNote)
		s.GMRows = append(s.GMRows, view.Rows(view.ClearExtrasButton)...)
	}
}

// spoils reminds the GM of what the fallen NPCs carry, and of what their cards promise.
func spoils(s *session.Story, fought []rounds.Veteran) {
	var rewards []string
	for _, v := range fought {
		if v.Fallen && v.Who.NPCCard.Reward != "" {
			view.Once(&rewards, view.Escape(v.Who.NPCCard.Reward))
		}
	}
	if slices.ContainsFunc(fought, func(v rounds.Veteran) bool { return hasSpoils(s.Game, v.Who) }) {
		s.GMRows = append(s.GMRows, view.Rows(loot.FallenButton)...)
	}
	if rewards != nil {
		s.SayIf(false, view.Stacked("💰 For the fallen: "+view.Dotted(rewards...),
			view.Small("/warps loot rolls a tier, and /warps reward Combat gives Inspiration.")))
	}
}

func hasSpoils(g *warps.Game, c *warps.Character) bool {
	return c.IsNPC() && wares.IsFallen(g, c) && loot.OnTheFallen(c.Gold, wares.Carried(c))
}
