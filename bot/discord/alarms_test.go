package discord_test

import (
	"context"
	"sync/atomic"
	"testing"
	"time"

	"warpbot/bot/chat"
	"warpbot/bot/discord/discordtest"
	"warpbot/bot/discord/servetest"
)

// oneAlarm is due from when it is set until it rings.
type oneAlarm struct {
	set   atomic.Bool
	reply chat.Reply
}

func (a *oneAlarm) DueAlarms(context.Context, chat.GuildID) ([]chat.Alarm, error) {
	if !a.set.Load() {
		return nil, nil
	}
	return []chat.Alarm{{Guild: discordtest.Guild, Channel: discordtest.Channel}}, nil
}

func (a *oneAlarm) Ring(context.Context, chat.Alarm) (chat.Reply, error) {
	a.set.Store(false)
	return a.reply, nil
}

func TestAnAlarmIsPostedToItsChannel(t *testing.T) {
	tb := servetest.New(t)
	alarm := &oneAlarm{reply: servetest.Say("time is up")}
	alarm.set.Store(true)
	tb.Alarms, tb.Tune.AlarmSweep = alarm, time.Millisecond
	tb.Start()
	tb.Finish("posted: time is up")
}

// behindASlowGuild has an alarm fall due only once another guild's has begun to ring, and is taking its time.
type behindASlowGuild struct {
	oneAlarm
	slowRings atomic.Int32
	release   chan struct{}
}

func (a *behindASlowGuild) DueAlarms(ctx context.Context, guild chat.GuildID) ([]chat.Alarm, error) {
	due, err := a.oneAlarm.DueAlarms(ctx, guild)
	return append([]chat.Alarm{{Guild: "slow"}}, due...), err
}

func (a *behindASlowGuild) Ring(ctx context.Context, alarm chat.Alarm) (chat.Reply, error) {
	if alarm.Guild != "slow" {
		return a.oneAlarm.Ring(ctx, alarm)
	}
	if a.slowRings.Add(1) == 1 {
		a.set.Store(true)
	}
	<-a.release
	return chat.Reply{}, nil
}

func TestASlowGuildHoldsUpNoOthersAlarm(t *testing.T) {
	tb := servetest.New(t)
	alarms := &behindASlowGuild{oneAlarm: oneAlarm{reply: servetest.Say("time is up")}, release: make(chan struct{})}
	defer close(alarms.release)
	tb.Alarms, tb.Tune.AlarmSweep = alarms, time.Millisecond
	tb.Start()
	tb.AwaitChannel("posted: time is up")
	discordtest.Expect(t, "rings of the slow guild's alarm", alarms.slowRings.Load(), 1)
}
