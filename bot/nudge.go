package bot

import (
	"math"
	"time"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/storage"
)

// nudgeRest is how long a member of a campaign is left in peace after a nudge, whoever asks.
const nudgeRest = time.Hour

type lastNudge struct {
	At time.Time `json:"at"`
}

// lastNudges are filed with the drafts, which no export holds and no undo takes back.
var lastNudges = storage.Kind[chat.UserID, lastNudge]{Name: Draft[struct{}]{}.kind().Name + "nudged"}

// Nudge brings back the cards of those whom the table waits on, and pings them.
func (c *Call) Nudge() (view.Answer, error) {
	cards, now := c.played().awaited(c), c.router.Now()
	refusal := rules.Refuse("The table is waiting on nobody. /initiative show says how things stand.")
	var whom []chat.UserID
	for _, member := range cards.Pinged() {
		switch last := lastNudges.Peek(c.scope(), member); {
		case member == c.Request.Member.ID:
			refusal = rules.Refuse("The table is waiting on you. Show mine, on the tracker, brings your card back.")
		case last != nil && now.Sub(last.At) < nudgeRest:
			refusal = rules.Refuse("They have had a nudge in the last hour. Try again in %.0f min.", math.Ceil(last.At.Add(nudgeRest).Sub(now).Minutes()))
		default:
			whom = append(whom, member)
			lastNudges.Jot(c.scope(), member, &lastNudge{now})
		}
	}
	if whom == nil {
		return view.Answer{}, refusal
	}
	return view.Nudge(cards, c.Request.Member, whom), nil
}
