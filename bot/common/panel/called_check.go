package panel

import (
	"time"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/cast"
	"warpbot/bot/chat"
	"warpbot/bot/view"
)

// callListedFor keeps a check that the table has passed over off the next evening's panels. Its own card still takes rolls.
const callListedFor = 24 * time.Hour

// callParts has the latest called check, while it waits on the character.
func callParts(c *bot.Call, character cast.Listing) []chat.Part {
	call := c.Rules().LatestCall(c, character.ID)
	if call == nil || c.Now().Sub(time.Unix(int64(call.Made), 0)) > callListedFor {
		return nil
	}
	roll := view.Styled(chat.Primary, view.Button("Roll", AnswerCall{character.ID, call.Ticket}))
	return []chat.Part{{Text: view.Dotted(call.Heading, "waits for your roll"), Beside: &roll}}
}

var onAnswerCall = bot.OnPress(bot.Spec{Path: "check", Who: campaign.Players}, func(c *bot.Call, p AnswerCall) (view.Answer, error) {
	id, err := c.Cast().ByID(p.Character, c.Cast().ActsFor)
	if err != nil {
		return view.Answer{}, err
	}
	character := *c.Session().Listing(id)
	redrawAfter(c, func() chat.Message { return characterPanel(c, character) })
	answer, err := c.Rules().AnswerCall(c, id, p.Call)
	return answer.PostedAnew(), err
})
