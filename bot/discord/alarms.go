package discord

import (
	"context"
	"log/slog"
	"sync/atomic"
	"time"

	"warpbot/bot/chat"
	"warpbot/bot/discord/cards"
	"warpbot/bot/discord/mentions"
	"warpbot/bot/discord/rest"
	"warpbot/bot/discord/tasks"
)

// alarmKeeper rings the alarms that are due, and posts what comes of them.
type alarmKeeper struct {
	alarms chat.Alarms
	cards  *cards.Keeper
	names  *mentions.Names
	api    *rest.Client
	log    *slog.Logger
	work   *tasks.Group

	// ringing has the guilds whose alarms are under way, each with a channel that closes at their end. Only run's goroutine uses it.
	ringing map[chat.GuildID]chan struct{}

	connected atomic.Bool // during an outage nobody can answer, and the result could not be posted
}

// run looks for alarms until serving ends. One that has begun to ring is posted all the same, while ctx lasts.
func (k *alarmKeeper) run(ctx, serving context.Context, every time.Duration) {
	if k.alarms == nil {
		return
	}
	for tasks.Sleep(serving, every) == nil {
		if k.connected.Load() {
			k.ringDue(ctx, serving)
		}
	}
}

// ringDue gives each guild a task of its own, so that a channel which Discord makes wait holds up no other guild.
func (k *alarmKeeper) ringDue(ctx, serving context.Context) {
	defer tasks.RecoverPanic(k.log, nil)
	k.forgetFinished() // before looking, or an alarm that has just rung could be found again
	due, err := k.alarms.DueAlarms(ctx, "")
	if err != nil {
		k.log.Warn("could not look for deadlines; trying again later", "err", err)
	}
	byGuild := map[chat.GuildID][]chat.Alarm{}
	for _, alarm := range due {
		if k.ringing[alarm.Guild] == nil {
			byGuild[alarm.Guild] = append(byGuild[alarm.Guild], alarm)
		}
	}
	for guild, alarms := range byGuild {
		done := make(chan struct{})
		k.ringing[guild] = done
		k.work.Start(func(ctx context.Context) {
			defer close(done)
			k.ringInTurn(ctx, serving, alarms)
		})
	}
}

func (k *alarmKeeper) forgetFinished() {
	for guild, done := range k.ringing {
		select {
		case <-done:
			delete(k.ringing, guild)
		default:
		}
	}
}

func (k *alarmKeeper) ringInTurn(ctx, serving context.Context, alarms []chat.Alarm) {
	for _, alarm := range alarms {
		if serving.Err() == nil {
			k.ring(ctx, alarm)
		}
	}
}

func (k *alarmKeeper) ring(ctx context.Context, alarm chat.Alarm) {
	reply, err := k.alarms.Ring(ctx, alarm)
	if err != nil {
		k.log.Error("a deadline failed, and nothing was saved", "guild", alarm.Guild, "err", err)
		return
	}
	reply = k.names.In(alarm.Guild).Reply(reply)
	for _, message := range reply.Messages {
		if _, err := k.api.PostMessage(ctx, alarm.Channel, message); err != nil {
			k.log.Warn("the result of a deadline is in the log, but could not be posted", "guild", alarm.Guild, "err", err)
			break
		}
	}
	if reply.Live == nil {
		return
	}
	table := k.cards.Hold(reply.Live.Table)
	defer table.Release()
	table.Announce(ctx, alarm.Channel, reply.Live)
}
