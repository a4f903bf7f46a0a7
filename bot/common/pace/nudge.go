package pace

import (
	"math"
	"time"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/storage"
)

var nudging = bot.Spec{Path: "initiative nudge", Help: "Ping whoever the table is waiting on", Who: campaign.Players}

var initiativeNudgeCommand = bot.Command(nudging, func(c *bot.Call, _ bot.NoOptions) (view.Answer, error) { return nudge(c) })

var onPressNudge = bot.OnPress(nudging, func(c *bot.Call, _ view.PressNudge) (view.Answer, error) { return nudge(c) })

// nudgeRest is how long a member of a campaign is left in peace after a nudge, whoever asks.
const nudgeRest = time.Hour

type lastNudge struct {
	At time.Time `json:"at"`
}

// lastNudges are filed with the drafts, which no export holds and no undo takes back.
var lastNudges = storage.Kind[chat.UserID, lastNudge]{Name: storage.DraftPrefix + "nudged"}

// nudge brings the live card to the foot of the channel, and pings those whom the table waits on.
func nudge(c *bot.Call) (view.Answer, error) {
	now := c.Now()
	refusal := rules.Refuse("The table is waiting on nobody. /initiative show says how things stand.")
	var whom []chat.UserID
	for _, member := range c.Rules().Live(c.Scope()).Awaited() {
		switch last := lastNudges.Peek(c.Scope(), member); {
		case member == c.Request.Member.ID:
			refusal = rules.Refuse("The table is waiting on you. /initiative show brings the card back.")
		case last != nil && now.Sub(last.At) < nudgeRest:
			refusal = rules.Refuse("They have had a nudge in the last hour. Try again in %.0f min.",
				math.Ceil(last.At.Add(nudgeRest).Sub(now).Minutes()))
		default:
			whom = append(whom, member)
			lastNudges.SaveOutsideJournal(c.Scope(), member, &lastNudge{now})
		}
	}
	if whom == nil {
		return view.Answer{}, refusal
	}
	var summons chat.Message
	view.Ping(&summons, "the table is waiting on you.", whom)
	summons.Text = view.Stacked("🔔 A nudge from "+view.Mention(c.Request.Member.ID), summons.Text)
	return c.RaiseCard(summons), nil
}
