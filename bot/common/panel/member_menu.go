package panel

import (
	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/rules"
)

var sheetMenu = bot.MemberMenu(
	bot.Spec{Path: "Sheet", Help: "Look at that member's current character, in private", Who: campaign.Players, ReadOnly: true},
	func(c *bot.Call, member chat.UserID) (view.Answer, error) {
		played := c.Cast().PlayedBy(member)
		if len(played) == 0 {
			return view.Answer{}, rules.Refuse("That member has no character here. They can get one from /play.")
		}
		return c.Run(standard.SheetShow.Path, naming(played[0]))
	})
