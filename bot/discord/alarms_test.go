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
