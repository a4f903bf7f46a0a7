package bot_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"warpbot/bot/bottest"
	"warpbot/bot/chat"
)

func newTimedTable(t *testing.T, setups ...string) *bottest.TimedTable {
	t.Parallel()
	tb := kit.Table(t).Timed()
	tb.SetUp(setups...)
	return tb
}

const sentryAttacks = "/attack Rook character:Sentry free:True"

func newTimedFight(t *testing.T) *bottest.TimedTable {
	tb := newTimedTable(t, "warpfield/party", "warpfield/armed", "warpfield/fight")
	tb.Must("/campaign rule deadline:2 hours", ":dice 9 9")
	return tb
}

func TestADeadlineOutlivesARestartAndRingsOnce(t *testing.T) {
	tb := newTimedFight(t)
	before := tb.State()
	bottest.Contains(t, tb.Must(":in thread", sentryAttacks+" times:2").Public, "Answered automatically 2030-01-01 14:00")
	tb.QuietFor(2*time.Hour - time.Second)
	bottest.Contains(t, tb.Must(":in general", ":as rook", "/initiative show").Public, "14:00")
	tb.Restart()
	tb.Wind()
	tb.Now = tb.Now.Add(72 * time.Hour)
	due := tb.Due()
	if len(due) != 2 || due[0].Channel != "general" || due[1].Channel != "general" { // its ping is due too
		t.Fatalf("due: %+v", due)
	}
	heard := tb.Wait(0)
	bottest.Contains(t, heard.Public, "Time is up", "Rook")
	if heard.Private != "" || strings.Contains(heard.Public, "Incoming") {
		t.Errorf("after the deadline: %+v", heard)
	}
	if again, err := tb.Router().Ring(t.Context(), due[0]); err != nil || again.Messages != nil || again.Live != nil {
		t.Errorf("a repeat gave %+v, %v", again, err)
	}
	bottest.Contains(t, tb.Do(":press Evade").Private, "has been answered")
	bottest.Contains(t, tb.Must("/log").Private, "the deadline")

	tb.Must(":as gm", "/undo")
	if tb.State() != before {
		t.Error("one undo did not take back the attack with its deadline's answer")
	}
	tb.QuietFor(2*time.Hour - time.Second)
}

func TestNoDeadlineRingsForAPromptThatIsGone(t *testing.T) {
	for _, lines := range [][]string{
		{":as rook", ":press Take it"}, {"/undo"}, {"/initiative settle"}, {"/campaign rule deadline:off"},
		{"/initiative settle", "/initiative end"},
	} {
		t.Run(fmt.Sprint(lines), func(t *testing.T) {
			tb := newTimedFight(t)
			tb.Must(sentryAttacks)
			tb.Must(lines...)
			tb.Now = tb.Now.Add(72 * time.Hour)
			if heard := tb.Wait(0).Public; strings.Contains(heard, "the bot answers") {
				t.Errorf("the table heard %s", heard)
			}
		})
	}
}

func TestAPromptThatComesBackOrComesNextGetsItsFullTime(t *testing.T) {
	tb := newTimedFight(t)
	tb.Must(sentryAttacks, sentryAttacks)
	tb.QuietFor(time.Hour)
	bottest.Contains(t, tb.Must("/initiative settle", "/undo").Public, "Answered automatically 2030-01-01 15:00")
	tb.QuietFor(time.Hour)
	tb.Must("/sheet set field:rp value:2 character:Rook")
	bottest.Contains(t, tb.Wait(time.Hour).Public, "Time is up")
}

func TestADeadlineKeepsAnNPCsNumbersFromTheTable(t *testing.T) {
	tb := newTimedFight(t)
	tb.Must("/sheet set field:reactions value:ask character:Sentry", "/sheet set field:rp value:1 character:Sentry", ":as ivy", ":dice 10",
		"/attack Sentry")
	heard := tb.Wait(2 * time.Hour)
	bottest.Contains(t, heard.Public, "Time is up")
	if heard.Private != "" || strings.Contains(heard.Public, "/31") || strings.Contains(heard.Public, "RP 0/3") {
		t.Errorf("the table heard %+v", heard)
	}
}

func TestANudgePingsOnlyWhoIsAwaitedAndOnlyOnceAnHour(t *testing.T) {
	tb := newTimedTable(t, "warpfield/party", "warpfield/armed", "warpfield/fight")
	nudges := func(line, card string, want chat.UserID) {
		t.Helper()
		bottest.Contains(t, tb.Must(line).Public, card)
		if sent := tb.Last.Live; sent.Call != nil || !slices.Equal(sent.Card.Pings, []chat.UserID{want}) {
			t.Errorf("%s sent %+v", line, sent)
		}
	}
	tb.Must(":as ivy")
	bottest.Contains(t, tb.Do("/initiative nudge").Private, "waiting on you")
	tb.Must(":as rook", "/initiative show")
	nudges(":press Nudge", "Ivy's turn", "ivy")
	tb.Restart()
	tb.Wind()
	tb.Wait(20 * time.Minute)
	tb.Must(":as gm")
	bottest.Contains(t, tb.Do("/initiative nudge").Private, "40 min")
	tb.Must(":dice 9", sentryAttacks)
	nudges("/initiative nudge", "Incoming: Rook", "rook")
	tb.Must(":as rook", ":press Take it")
	tb.Wait(40 * time.Minute)
	nudges("/initiative nudge", "[End turn]", "ivy")
	tb.Must(":as gm", "/initiative next", "/initiative next", ":as rook")
	nudges("/initiative nudge", "Sentry's turn", "gm")
}

func TestAWarpsDeadlineAnswersOneChoiceAtATime(t *testing.T) {
	tb := newTimedTable(t, "warps/party", "warps/fight")
	tb.Must(":as gm", "/campaign rule deadline:1 hour", ":as kell", ":dice 5 6 1 1")
	bottest.Contains(t, tb.Must("/warps attack Mara").Public, "Answered automatically")
	tb.QuietFor(59 * time.Minute)
	tb.Must(":dice 1 1 1")
	bottest.Contains(t, tb.Wait(time.Minute).Public, "answers for Mara", "Dodge", "Kell hits Mara", "Answered automatically")
	tb.QuietFor(59 * time.Minute)
	bottest.Contains(t, tb.Wait(time.Minute).Public, "answers for Kell", "damage")
	tb.QuietFor(59 * time.Minute)
	tb.Must(":as gm")
	tb.Undo()
	bottest.Contains(t, tb.CardText(), "Yet to act: Kell, Mara, Thug")
}

func TestAWarpsDeadlinePlaysTheRound(t *testing.T) {
	tb := newTimedTable(t, "warps/party", "warps/fight")
	tb.Must(":as gm", "/campaign rule deadline:1 hour", ":as mara", ":press Pass", ":dice 1 1 1 1 6 6 1 1 1")
	tb.QuietFor(59 * time.Minute)
	bottest.Contains(t, tb.Wait(time.Minute).Public, "plays for Kell, Thug", "Kell attacks Thug", "Incoming: Kell")
	tb.Must(":dice 6 6 6")
	bottest.Contains(t, tb.Wait(time.Hour).Public, "answers for Kell", "Round 2")
}

func TestADeadlineFollowsItsCampaign(t *testing.T) {
	tb := newTimedTable(t)
	tb.Must(":in den", "/campaign create Den")
	tb.SetUp("warpfield/party", "warpfield/fight")
	tb.Must("/campaign rule deadline:1 hour", ":dice 9", "/attack character:Sentry target:Rook free:true", ":in attic", "/campaign move Den")
	bottest.Contains(t, tb.Wait(2*time.Hour).Public, "Time is up")
}

func TestADeadlineStaysOutOfTheChannelThatAnUndoneMoveLeft(t *testing.T) {
	tb := newTimedTable(t)
	tb.Must(":in den", "/campaign create Den")
	tb.SetUp("warpfield/party", "warpfield/fight")
	tb.Must("/campaign rule deadline:1 hour", ":dice 9", "/attack character:Sentry target:Rook free:true", ":in attic",
		"/campaign move Den", "/undo")
	if posted := tb.Wait(2 * time.Hour).Public; posted != "" {
		t.Errorf("a deadline ran out in the channel that the campaign has left: %s", posted)
	}
}

func TestATurnHasADeadlineUntilTheTableSeemsToHaveLeft(t *testing.T) {
	tb := newTimedFight(t)
	tb.Must("/sheet set field:reactions value:never character:Ivy", "/sheet set field:reactions value:never character:Rook")
	for _, name := range []string{"Ivy", "Rook", "Sentry"} {
		tb.Must("/sheet set field:max-hp value:999 character:"+name, "/sheet set field:hp value:999 character:"+name)
	}
	bottest.Contains(t, tb.CardText(), "Played automatically")
	tb.QuietFor(2*time.Hour - time.Second)
	bottest.Contains(t, tb.Wait(time.Second).Public, "Time is up, so the bot plays for Ivy", "Ivy, Saber", "'s turn")
	lapses := 1
	for strings.Contains(tb.Wait(2*time.Hour).Public, "Time is up") && lapses < 20 {
		lapses++
	}
	if lapses != 10 {
		t.Errorf("%d turns were played with nobody at the table", lapses)
	}
	tb.Must("/initiative show")
	bottest.Contains(t, tb.Wait(2*time.Hour).Public, "Time is up")
}
