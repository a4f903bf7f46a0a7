package fight

import (
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warps/session"
	"warpbot/rules/warps"
	"warpbot/rules/warps/conditions"
)

// OfferDyingCheck is for outside a fight's rounds, where no round's end rolls it.
func OfferDyingCheck(s *session.Story, c *warps.Character) {
	s.Later(func() {
		if c.Is(conditions.Dying) && !c.Is(conditions.Dead) && !s.Game.View(c).InRounds() {
			OfferDeed(s, c, string(conditions.DyingCheck))
		}
	})
}

// OfferDeed gives whoever plays a character the button of one Deed.
func OfferDeed(s *session.Story, c *warps.Character, deed string) {
	s.Offer(c, view.Styled(chat.Primary, view.Button(view.Dotted(deed, c.Name), Deed{Actor: c.ID, Deed: deed})))
}
