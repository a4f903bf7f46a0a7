package bot

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/live"
	"warpbot/bot/records"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/storage"
)

const (
	alarmsAtOnce = 100
	mostLapses   = 10               // turns in a row that a deadline ends, before it takes the table to have left
	alarmRetry   = 10 * time.Minute // after a fault, which may be one that recurs
)

func promptOf(d storage.Deadline) table.Prompt {
	return table.Prompt{Action: table.ActionID(d.Action), Question: d.Question}
}

func (c *Call) deadlines() live.Deadlines {
	if c.timeLimit() == 0 {
		return nil
	}
	due := live.Deadlines{}
	for _, d := range c.Scope().Deadlines() {
		if d.Action != callAction {
			due[promptOf(d)] = d.Due
		}
	}
	return due
}

// timePrompts drops the deadlines of what has been answered, and returns the others. A prompt gets one when the
// table is first shown it, so none runs out unannounced, and a new one when an undo shows it.
func (c *Call) timePrompts(card *live.Card, fight *view.Live, shown bool) live.Deadlines {
	due := c.deadlines()
	if due == nil {
		return nil
	}
	open := fight.Prompts()
	if card.Lapses >= mostLapses {
		open = slices.DeleteFunc(open, fight.IsTurn)
	}
	for prompt := range due {
		if !slices.Contains(open, prompt) {
			delete(due, prompt)
			c.Scope().DropDeadline(storage.Deadline{Action: string(prompt.Action), Question: prompt.Question})
		}
	}
	if !shown || c.movedAway {
		return due
	}
	for _, prompt := range open {
		if _, timed := due[prompt]; !timed || c.undid {
			due[prompt] = c.Now().Add(c.timeLimit())
			c.Scope().SetDeadline(storage.Deadline{
				Action: string(prompt.Action), Question: prompt.Question, Due: due[prompt], Channel: string(c.Request.Place.Channel),
			})
		}
	}
	return due
}

// moveDeadlines has them ring where the live card has gone.
func moveDeadlines(scope storage.Scope, to chat.ChannelID) {
	for _, d := range scope.Deadlines() {
		d.Channel = string(to)
		scope.SetDeadline(d)
	}
}

func dropDeadlines(scope storage.Scope, which func(storage.Deadline) bool) {
	for _, d := range scope.Deadlines() {
		if which(d) {
			scope.DropDeadline(d)
		}
	}
}

// DueAlarms implements chat.Alarms.
func (r *Router) DueAlarms(ctx context.Context, guild chat.GuildID) (alarms []chat.Alarm, err error) {
	err = r.store.Read(ctx, storage.GuildID(guild), func(tx *storage.Tx) error {
		for _, o := range tx.Overdue(r.Now(), alarmsAtOnce) {
			alarms = append(alarms, chat.Alarm{
				Guild: chat.GuildID(o.Guild), Campaign: string(o.Campaign), Action: chat.RequestID(o.Action), Channel: chat.ChannelID(o.Channel),
			})
		}
		return nil
	})
	return alarms, err
}

// Ring implements chat.Alarms.
func (r *Router) Ring(ctx context.Context, alarm chat.Alarm) (chat.Reply, error) {
	now, guild := r.Now(), storage.GuildID(alarm.Guild)
	overdue := func(s storage.Scope) []storage.Deadline {
		return slices.DeleteFunc(s.Deadlines(), func(d storage.Deadline) bool { return d.Action != string(alarm.Action) || d.Due.After(now) })
	}
	c := &Call{
		router: r, Request: chat.Request{ID: chat.RequestID(uuid.NewString()), Guild: alarm.Guild, Place: chat.Place{Channel: alarm.Channel}},
	}
	err := r.store.Write(ctx, guild, func(tx *storage.Tx) error {
		scope := tx.In(storage.CampaignID(alarm.Campaign))
		var late []table.Prompt
		for _, d := range overdue(scope) {
			late = append(late, promptOf(d))
			scope.DropDeadline(d)
		}
		c.Campaign = CampaignByID(tx, campaign.ID(alarm.Campaign))
		if late == nil || c.Campaign == nil || c.Rules() == nil {
			return nil
		}
		c.tx = tx
		if alarm.Action == callAction {
			c.ringCall()
			return nil
		}
		return c.timeOut(late)
	})
	if err == nil {
		return c.reply, nil
	}
	return chat.Reply{}, errors.Join(err, r.store.Write(ctx, guild, func(tx *storage.Tx) error {
		scope := tx.In(storage.CampaignID(alarm.Campaign))
		for _, d := range overdue(scope) {
			d.Due = now.Add(alarmRetry)
			scope.SetDeadline(d)
		}
		return nil
	}))
}

// timingOut stands for the command that a GM would have used.
var timingOut = &Declaration{Spec: Spec{Path: "initiative settle"}}

func (c *Call) timeOut(late []table.Prompt) error {
	c.declaration, c.dice = timingOut, &tableDice{random: c.router.dice}
	if c.timeLimit() == 0 { // the rule was undone
		return nil
	}
	fight := c.Rules().Live(c.Scope())
	open := fight.Prompts()
	late = slices.DeleteFunc(late, func(p table.Prompt) bool { return !slices.Contains(open, p) })
	if len(late) == 0 {
		return nil
	}
	answer, err := c.Rules().TimeOut(c, late)
	if _, refused := errors.AsType[*rules.Refusal](err); refused && fight.IsTurn(late[0]) { // it stays with the GM
		return nil
	}
	if err != nil {
		return err
	}
	c.journal(answer)
	if card := liveCards.Get(c.Scope(), records.TheOne); card != nil && fight.IsTurn(late[0]) {
		card.Lapses++
	}
	c.reply = c.follow(answer)
	c.reply.Messages = slices.DeleteFunc(c.reply.Messages, func(m chat.Message) bool { return m.Private })
	return nil
}
