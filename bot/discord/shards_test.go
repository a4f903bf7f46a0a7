package discord

import (
	"strings"
	"testing"
	"time"

	"warpbot/bot/chat"
	"warpbot/bot/discord/discordtest"
)

func memberOf(guild string) discordtest.Actor {
	member := ayla
	member.Guild = guild
	return member
}

func TestEachShardServesItsGuilds(t *testing.T) {
	tb := newTable(t)
	tb.SetShards(2, 1)
	tb.start()
	tb.awaitConnection(2)
	tb.Run(ayla, "roll")
	tb.Run(memberOf(onSecondShard), "roll")
	tb.finish("pong", "pong")
	expect(t, "sign-ins", tb.Identifies(), 2)
}

func TestOnlyAsManyShardsSignInAtOnceAsDiscordAllows(t *testing.T) {
	tb := newTable(t)
	tb.tune.identifyGap = time.Hour
	tb.SetShards(5, 2)
	tb.start()
	tb.awaitConnection(2)
	tb.stop()
	expect(t, "sign-ins", tb.Identifies(), 2)
}

func TestShardsShareTheDaysAllowance(t *testing.T) {
	tb := newTable(t)
	tb.SetShards(8, 8)
	tb.SetAllowance(identifyReserve + 3)
	tb.start()
	tb.Await("the allowance to run out", func() bool { return strings.Contains(tb.log.String(), "nearly spent") })
	expect(t, "sign-ins", tb.Identifies(), 3)
	expect(t, "connected with three", tb.connected.Load(), false)
	tb.SetAllowance(1000)
	tb.awaitConnection(8)
	expect(t, "with all", tb.connected.Load(), true)
	tb.stop()
	expect(t, "once stopped", tb.connected.Load(), false)
}

func TestTooFewShardsAreMadeMore(t *testing.T) {
	tb := newTable(t)
	tb.start()
	tb.SetShards(2, 1)
	tb.CloseConnections(4011)
	tb.awaitConnection(3)
	tb.Run(ayla, "roll")
	tb.Run(memberOf(onSecondShard), "roll")
	tb.finish("pong", "pong")
	expect(t, "sign-ins", tb.Identifies(), 3)
}

func TestASignInWithTooFewShardsIsNotTheEnd(t *testing.T) {
	tb := newTable(t)
	tb.GreetNext(discordtest.Greeting{CloseCode: 4011})
	tb.start()
	expect(t, "sign-ins", tb.Identifies(), 2)
}

func TestANewShardCountMovesNoGuildOut(t *testing.T) {
	e := newEstate(t)
	e.SetShards(3, 1)
	e.CloseConnections(4011)
	e.awaitConnection(4)
	e.after(365, onSecondShard)
	expect(t, "removals checked", e.Calls("GET /guilds"), 0)
	e.remove()
	e.after(30)
}

func TestAShardsListLeavesTheCategoriesOfOthers(t *testing.T) {
	tb := newTable(t)
	requestOf := startRecording(tb, say("pong"))
	tb.Dispatch("GUILD_CREATE", discordtest.Object{"id": ayla.Guild, "channels": []discordtest.Object{{"id": "300", "parent_id": "201"}}})
	tb.Dispatch("READY", discordtest.Object{"shard": []int{1, 2}, "guilds": []discordtest.Object{}})
	inThread := ayla
	inThread.Channel, inThread.Parent, inThread.InThread = "400", "300", true
	expect(t, "the category", requestOf(tb.Run(inThread, "roll")).Place.Category, chat.ChannelID("201"))
}
