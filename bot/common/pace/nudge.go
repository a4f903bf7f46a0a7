package pace

import (
	"math"
	"slices"
	"time"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/storage"
)

var nudging = bot.Spec{Path: "initiative nudge", Help: "Ping whoever the table is waiting on", Who: campaign.Players}

var initiativeNudgeCommand = bot.Command(nudging, func(c *bot.Call, _ bot.NoOptions) (view.Answer, error) { return nudge(c) })

var onPressNudge = bot.OnPress(nudging, func(c *bot.Call, _ view.PressNudge) (view.Answer, error) { return nudge(c) })

// nudgeRest is how long a member of a campaign is left in peace after a nudge, whoever asks.
const nudgeRest = time.Hour

// nudgeGrace is how long a table with no GM waits after a nudge, before another has the bot play for whoever is missing.
const nudgeGrace = 10 * time.Minute

type lastNudge struct {
	At    time.Time    `json:"at"`
	About table.Prompt `json:"about,omitzero"` // what they were waited on for
}

// lastNudges are filed with the drafts, which no export holds and no undo takes back.
var lastNudges = storage.Kind[chat.UserID, lastNudge]{Name: storage.DraftPrefix + "nudged"}

// nudge brings the live card to the foot of the channel, and pings those whom the table waits on.
func nudge(c *bot.Call) (view.Answer, error) {
	now := c.Now()
	refusal := rules.Refuse("The table is waiting on nobody. /initiative show says how things stand.")
	var whom []chat.UserID
	fight := c.Rules().Live(c.Scope())
	var about table.Prompt
	if prompts := fight.Prompts(); prompts != nil && c.Unattended() {
		about = prompts[0]
		if allIgnored(c, fight.Awaited(), about) {
			return c.Rules().TimeOut(c, prompts[:1])
		}
	}
	for _, member := range fight.Awaited() {
		switch last := lastNudges.Peek(c.Scope(), member); {
		case member == c.Request.Member.ID:
			refusal = rules.Refuse("The table is waiting on you. /initiative show brings the card back.")
		case last != nil && c.Unattended() && last.About == about:
			refusal = rules.Refuse("They have had a nudge. From %.0f min after it, another has the bot play for them.", nudgeGrace.Minutes())
		case last != nil && !c.Unattended() && now.Sub(last.At) < nudgeRest:
			refusal = rules.Refuse("They have had a nudge in the last hour. Try again in %.0f min.",
				math.Ceil(last.At.Add(nudgeRest).Sub(now).Minutes()))
		default:
			whom = append(whom, member)
			lastNudges.SaveOutsideJournal(c.Scope(), member, &lastNudge{now, about})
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

// allIgnored reports whether each of those awaited has had a nudge about the same thing, and time to answer it.
func allIgnored(c *bot.Call, awaited []chat.UserID, about table.Prompt) bool {
	hasTime := func(member chat.UserID) bool {
		last := lastNudges.Peek(c.Scope(), member)
		return member == c.Request.Member.ID || last == nil || last.About != about || c.Now().Sub(last.At) < nudgeGrace
	}
	return len(awaited) > 0 && !slices.ContainsFunc(awaited, hasTime)
}
