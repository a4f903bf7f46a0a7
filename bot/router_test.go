package bot_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"warpbot/bot"
	"warpbot/bot/bottest"
	"warpbot/bot/cast"
	"warpbot/bot/chat"
	"warpbot/bot/common"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
)

func TestARepeatedRequestCountsOnce(t *testing.T) {
	tb := kit.Table(t)
	add := bottest.Request("gm", "flow add", "amount", "7")
	tb.Expect(add, "Flow 7/100")
	tb.Restart()
	if reply := tb.Handle(t.Context(), add); !reply.Repeat || reply.Messages != nil {
		t.Errorf("the repeat got %+v", reply)
	}
	tb.Expect(bottest.Request("gm", "flow show"), "Flow 7/100")
}

func TestPressesAtOnceEndOneTurn(t *testing.T) {
	tb := kit.Table(t, "warpfield/party", "warpfield/fight")
	endTurn := tb.Button("End turn")
	var presses sync.WaitGroup
	for range 20 {
		presses.Go(func() { tb.Handle(t.Context(), bottest.Pressing("gm", endTurn)) })
	}
	presses.Wait()
	if tracker := tb.CardText(); !strings.HasPrefix(tracker, "Round 1 · Rook's turn") {
		t.Error(tracker)
	}
}

func TestAnUndoneTurnsButtonStaysDeadWhenTheTurnComesAgain(t *testing.T) {
	tb := kit.Table(t, "warpfield/party", "warpfield/fight")
	tb.Must("/initiative next")
	old := tb.Button("End turn")
	tb.Must("/undo", "/initiative next")
	tb.Expect(bottest.Pressing("gm", old), "That turn is over")
}

func TestAPlaceFindsItsCampaign(t *testing.T) {
	tb := kit.Table(t)
	at := func(guild chat.GuildID, place chat.Place, r chat.Request) chat.Request {
		r.Guild, r.Place = guild, place
		return r
	}
	tb.Expect(at("a", chat.Place{Channel: "1", Category: "games"},
		bottest.Request("gm", "campaign create", "name", "Wide", "category", "true")), "Wide")
	tb.Expect(at("a", chat.Place{Channel: "t", Parent: "2", Category: "games"},
		bottest.Request("gm", "campaign create", "name", "Narrow")), "Narrow")
	for place, want := range map[chat.Place]string{
		{Channel: "3", Category: "games"}:              "Wide",
		{Channel: "u", Parent: "1", Category: "games"}: "Wide",
		{Channel: "2", Category: "games"}:              "Narrow",
		{Channel: "v", Parent: "2", Category: "games"}: "Narrow",
		{Channel: "4", Category: "other"}:              "Main table",
	} {
		tb.Expect(at("a", place, bottest.Request("ivy", "campaign show")), want)
		tb.Expect(at("b", place, bottest.Request("ivy", "campaign show")), "Main table")
	}
}

func TestADirectMessageRollsAndNoMore(t *testing.T) {
	tb := kit.Table(t)
	direct := func(r chat.Request) chat.Request {
		r.Guild = ""
		return r
	}
	tb.Expect(direct(bottest.Request("ivy", "roll", "expr", "1d1+1", "secret", "true")), "= **2**")
	tb.Expect(direct(bottest.Pressing("ivy", tb.Button("Roll again"))), "= **2**")
	tb.Expect(direct(bottest.Request("ivy", "flow show")), "use it in a server")
}

func TestWhatAnOldOrOddClientSendsIsRefused(t *testing.T) {
	tb := kit.Table(t, "warpfield/party")
	toBot := bottest.Request("ivy", "sheet give", "to", "9")
	toBot.Options[0].Bot = true
	for want, r := range map[string]chat.Request{
		"doesn't know that command": bottest.Request("ivy", "flow"),
		"or button":                 bottest.Pressing("ivy", chat.Button{ID: "end:too:many"}),
		"no option called colour":   bottest.Request("ivy", "flow show", "colour", "red"),
		"500 characters at most":    bottest.Request("ivy", "roll", "expr", strings.Repeat("1+", 300)),
		"a bot's account":           toBot,
	} {
		if !tb.Expect(r, want).Refused {
			t.Errorf("%q is no refusal", want)
		}
	}
}

func TestAPanicCostsOneReplyAndSavesNothing(t *testing.T) {
	faulty := bot.Command(bot.Spec{Path: "faulty"}, func(c *session.Call, _ struct{}) (view.Answer, error) {
		c.Game().AddFlow(9)
		panic("inner workings")
	})
	var log bytes.Buffer
	tb := (&bottest.Kit{Menu: bot.Menu{Common: append(common.Declarations(), faulty), Games: menu.Games}}).TableOnNewFile(t)
	tb.Faults = &log
	reply := tb.Expect(bottest.Request("gm", "faulty"), "nothing was saved")
	if strings.Contains(reply.Messages[0].Text, "inner") || !strings.Contains(log.String(), "inner workings") {
		t.Errorf("reply %+v, log %s", reply, &log)
	}
	tb.Expect(bottest.Request("gm", "flow show"), "Flow 0/100")
}

func TestUsersTextNeitherPingsNorFormats(t *testing.T) {
	tb := kit.Table(t)
	const nasty = "@everyone <@1> __a__ [b](c)"
	for _, line := range []string{
		"/sheet create name:TEXT hp:5 being:TEXT", "/sheet set notes value:TEXT", "/sheet show", "/sheet list", "/check Lore",
		"/check TEXT", "/roll 1d6 # TEXT", "/flow add 5", "/flow spend 1 reason:TEXT", "/initiative start", "/initiative join",
		"/npc create Rat", "/initiative add Rat group:TEXT", "/initiative next", "/initiative next", "/initiative show", "/undo",
		"/undo 1", "/campaign create TEXT",
	} {
		tb.Do(strings.ReplaceAll(line, "TEXT", nasty))
		for _, m := range tb.Last.Messages {
			text := m.Text
			if m.Card != nil {
				text += m.Card.Title + m.Card.Body
			}
			for _, live := range []string{"@everyone", "__a", "[b]"} {
				if strings.Contains(text, live) || slices.ContainsFunc(m.Pings, func(id chat.UserID) bool { return id != "gm" }) {
					t.Errorf("%s: %s is live in %q, or it pings %v", line, live, text, m.Pings)
				}
			}
		}
	}
}

func TestTheLargestFightFitsDiscord(t *testing.T) {
	tb := kit.Table(t)
	tb.Must("/npc create "+strings.Repeat("🐉*", 16)+" hp:9999", "/initiative start",
		"/initiative add 🐉 count:30 group:yes", "/initiative add "+strings.Repeat("🐉", 16)+" count:30",
		"/initiative next", "/initiative show", "/npc list", "/initiative end", ":press Clear copies", "/undo", "/undo")
	if tracker := tb.CardText(); !strings.Contains(tracker, "'s turn") {
		t.Error(tracker)
	}

	tb.Must("/initiative end", "/npc create Corridor Drone hp:20", "/initiative start", "/initiative add Corridor count:60")
	for _, state := range []string{"Bleeding", "Poisoned", "Prone", "Blinded", "Slowed"} {
		tb.Must("/state add enemies state:" + state)
	}
	bottest.Contains(t, tb.CardText(), "Corridor Drone", "5 states", "56 more")
	if order := tb.Must(":as ivy", "/initiative show").Private; strings.Count(order, "Corridor Drone") != 60 {
		t.Errorf("with usual names, nobody should be left off:\n%s", order)
	}
}

func TestAPlayerHasALimitedNumberOfCharacters(t *testing.T) {
	tb := kit.Table(t)
	for i := range cast.MaxCharactersPlayed {
		tb.Must(fmt.Sprintf("/sheet create name:Extra %d hp:5", i))
	}
	tb.Expect(bottest.Request("gm", "sheet create", "name", "More", "hp", "5"), "25 characters at most")
}

func TestASecretOptionKeepsWhatWasTypedFromTheTable(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warpfield/party")
	for typed, hides := range map[string]bool{
		"/roll 1d6": false, "/roll 1d6 secret:True": true, "/call Stealth dr:8 blind:True": true,
	} {
		tb.Must(typed)
		if first := tb.Last.Messages[0]; first.Private || first.HidesOptions != hides {
			t.Errorf("%s is answered with %+v", typed, first)
		}
	}
}
