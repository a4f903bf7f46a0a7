package bot_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"warpbot/bot/bottest"
	"warpbot/bot/chat"
)

func storyOn(message *chat.Message) string { return strings.Join(message.Card.Texts(), "\n") }

func TestTheCardIsEditedThroughATurnAndShrinksToALineAnAttack(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warpfield/party", "warpfield/armed", "warpfield/fight")
	card := tb.Card.LiveID()
	tb.Must(":as ivy", ":dice 1", ":press Attack", ":dice 9 3", ":press Attack")
	if tb.Card.LiveID() != card || tb.Last.Messages != nil {
		t.Errorf("a press posted something: %+v", tb.Last)
	}
	shown := storyOn(tb.Card)
	bottest.Contains(t, shown, "Miss** · Sentry", "Hit for 3** · Sentry", "d10 (9)", "1d12 (3)")
	if strings.Contains(shown, "d10 (1)") {
		t.Errorf("an older roll's working is on the card:\n%s", shown)
	}

	tb.Must(":press End turn")
	live := tb.Last.Live
	if got, want := storyOn(live.Shrunk), "Round 1 · Ivy's turn\n💨 **Miss** · Sentry\n💥 **Hit for 3** · Sentry"; got != want {
		t.Errorf("it shrank to\n%s", got)
	}
	if live.Shrunk.LiveID() != card || len(live.Shrunk.Controls()) != 1 || live.Card.LiveID() == card ||
		!slices.Equal(live.Card.Pings, []chat.UserID{"rook"}) {
		t.Errorf("got %+v after %+v", live.Card, live.Shrunk)
	}

	details := *live.Shrunk.Card.Beside
	tb.Must(":as gm", "/initiative end")
	tb.Restart()
	forPlayer := storyOn(&tb.Handle(t.Context(), bottest.Pressing("rook", details)).Messages[0])
	bottest.Contains(t, forPlayer, "d10 (1)", "d10 (9)", "1d12 (3)", "Ivy** is done")
	if strings.Contains(forPlayer, "31") {
		t.Errorf("a player's Details has an NPC's numbers:\n%s", forPlayer)
	}
}

func TestNPCTurnsShareAMessageAndAGMsDetailsSayWhy(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warpfield/party", "warpfield/armed", "warpfield/fight")
	tb.Must(":dice 1", "/initiative add Sentry count:1", "/initiative next", "/initiative next")
	for _, name := range []string{"Ivy", "Rook"} {
		tb.Must("/sheet set reactions value:never character:" + name)
	}
	card := tb.Card.LiveID()
	tb.Must(":dice 1 1", ":press Play it")
	if tb.Card.LiveID() != card || tb.Card.Pings != nil {
		t.Errorf("the second NPC has a card of its own: %+v", tb.Card)
	}
	if !strings.Contains(tb.DetailsFor("gm"), "🧠") || strings.Contains(tb.DetailsFor("ivy"), "🧠") {
		t.Errorf("a GM's Details are\n%s\nand a player's\n%s", tb.DetailsFor("gm"), tb.DetailsFor("ivy"))
	}
	bottest.Contains(t, tb.Must(":press GM view").Private, "🧠", "[Play it]")
}

func TestAFullCardGoesOnInANewMessage(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warpfield/party", "warpfield/armed", "warpfield/fight")
	card, told := tb.Card.LiveID(), 0
	for tb.Card.LiveID() == card && told < 100 {
		attack := bottest.Request("gm", "attack", "target", "Sentry", "character", "Ivy", "free", "true")
		attack.Source.Card, attack.Faces = card, []int{1}
		tb.Handle(t.Context(), attack)
		told++
	}
	live := tb.Last.Live
	if live.Shrunk == nil || live.Card.Pings != nil {
		t.Fatalf("after %d attacks: %+v", told, live)
	}
	if got := strings.Count(storyOn(live.Shrunk)+storyOn(live.Card), "**Miss**"); got != told {
		t.Errorf("%d of %d attacks are told", got, told)
	}
}

func TestAPromptPingsOnceWhenItHasStoodForThirtySeconds(t *testing.T) {
	tb := newTimedTable(t, "warpfield/party", "warpfield/armed", "warpfield/fight")
	hears := func(after time.Duration, want string) {
		t.Helper()
		if heard := tb.Wait(after).Public; heard != want {
			t.Errorf("the table heard %q, and not %q", heard, want)
		}
	}
	tb.Must(":dice 9 9", sentryAttacks)
	hears(29*time.Second, "")
	tb.Restart()
	tb.Wind()
	hears(time.Second, "@rook, answer this attack.")
	tb.Must(sentryAttacks)
	hears(time.Hour, "")
	if called := tb.Last.Live.Called; !slices.Equal(called, []chat.UserID{"rook"}) {
		t.Errorf("the ping stands for %v", called)
	}
	tb.Must(":as rook", ":press Take it")
	if called := tb.Last.Live.Called; called != nil {
		t.Errorf("the ping stands for %v", called)
	}
	tb.Must(":as gm", "/initiative settle")
	hears(time.Hour, "@ivy, you're up.")
	tb.Must("/campaign rule pace:post", "/sheet set rp value:2 character:Rook", ":dice 9")
	bottest.Contains(t, tb.Must(sentryAttacks).Public, "@rook, answer this attack.")
}

func TestWhatIsNoPartOfTheFightLeavesTheCardInItsChannel(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warpfield/party", "warpfield/fight")
	card := tb.Card.LiveID()
	tb.Must(":in tavern", "/damage Rook amount:9")
	if !tb.Last.Live.Quiet || tb.Card.LiveID() != card {
		t.Errorf("the card has moved: %+v", tb.Last.Live)
	}
	bottest.Contains(t, tb.CardText(), "HP 36/40")
	tb.Must("/npc create Lurker hp:5")
	if tb.Last.Live != nil {
		t.Errorf("a secret has touched the card: %+v", tb.Last.Live)
	}
	tb.Must("/initiative next")
	if tb.Card.LiveID() == card {
		t.Error("the card has not followed the fight")
	}
}

func TestAButtonOfAnEarlierReleaseSaysWhatHasMovedOnAndBringsUpTheCard(t *testing.T) {
	t.Parallel()
	tb := released(t)
	press := bottest.Pressing("ivy", chat.Button{ID: "end:gone"})
	press.Source.Public = true
	reply := tb.Expect(press, "That turn is over")
	if reply.Live == nil || reply.Live.Quiet {
		t.Fatalf("got %+v", reply)
	}
	bottest.Contains(t, storyOn(reply.Live.Card), "Ivy's turn", "Incoming")

	card := tb.Card.LiveID()
	press = bottest.Pressing("gm", tb.Button("Take it"))
	press.Source = chat.Source{Public: true, Card: card}
	if tb.Handle(t.Context(), press).Refused || tb.Card.LiveID() != card {
		t.Errorf("the card that was brought up did not play on: %+v", tb.Last)
	}
}

func TestAForgottenMemberIsNotOnTheStoredCard(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warpfield/party", "warpfield/fight")
	tb.Must(":as quentin", "/sheet create Nia str:2", "/sheet set notes value:x", "/undo", "/privacy forget", ":press Forget")
	if kept := tb.Query(`SELECT body FROM records WHERE kind = 'draft:live card'`); strings.Contains(kept, "quentin") {
		t.Error(kept)
	}
}

func TestWhoeverIsUpIsPingedOnceAnAnswerThatTookAPingHasCome(t *testing.T) {
	for pace, atOnce := range map[string]string{"table": "", "post": "@ivy, you're up."} {
		t.Run(pace, func(t *testing.T) {
			tb := newTimedTable(t, "warpfield/party", "warpfield/fight")
			tb.Must("/campaign rule pace:"+pace, "/sheet set reactions value:ask character:Sentry", ":as ivy", ":dice 9", ":press Attack")
			tb.Wait(time.Minute)
			answered := tb.Must(":as gm", ":press Take it").Public
			heard := answered + tb.Wait(time.Minute).Public
			if strings.Count(heard, "@ivy, you're up.") != 1 || !strings.Contains(answered, atOnce) {
				t.Errorf("the table heard\n%s", heard)
			}
		})
	}
}

func TestAnAnswerInGoodTimePingsNobody(t *testing.T) {
	tb := newTimedTable(t, "warpfield/party", "warpfield/fight")
	tb.Must("/sheet set reactions value:ask character:Sentry", ":as ivy", ":dice 9", ":press Attack", ":as gm", ":press Take it")
	if heard := tb.Wait(time.Hour).Public; heard != "" {
		t.Error(heard)
	}
}

func TestAnAreasResultIsALineATarget(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warpfield/party", "warpfield/ability_kit", "warpfield/fight")
	tb.Must("/npc create Drone end:9 hp:30", ":dice 1", "/initiative add Drone count:2 group:Drones")
	tb.Must(":as ivy", ":dice 9 3 3 1", "/ability use Blast target:Drones", ":press End turn")
	bottest.Contains(t, storyOn(tb.Last.Live.Shrunk), "**Ivy**: Blast → Drone 1, Drone 2\n"+
		"✅ **Drone 1** resists · **3** damage\n❌ **Drone 2** fails · **6** damage · pushed 10 ft away")
}

func TestACheckAndATeamUpShrinkToTheirOutcomes(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warpfield/party", "warpfield/fight")
	tb.Must("/flow set 50", ":as ivy", ":dice 7", "/check Stealth dr:6")
	bottest.Contains(t, storyOn(tb.Card), "\n-# d10 (7)")
	tb.Must(":press Team Up", ":press End turn")
	want := "✅ **Success** · Ivy · Stealth · DR 6\n**Ivy**: Team Up · 10 Flow\nRook gains **2 AP**"
	bottest.Contains(t, storyOn(tb.Last.Live.Shrunk), want)
}

func TestDetailsWorksOnAfterAMemberIsForgotten(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warpfield/party", "warpfield/fight")
	tb.Must(":as rook", "/check Stealth", "/privacy forget", ":press Forget", ":as ivy", ":dice 1", ":press Attack")
	bottest.Contains(t, tb.Must(":press Details").Private, "Miss")
}

func TestAChasesCardHasTheLastMenuAndSaysItsRoundOnce(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warpfield/party")
	tb.Must("/chase start target:Ivy pursuer:Rook spaces:2", ":press Next round")
	if shown := storyOn(tb.Card); strings.Count(shown, "Round 2") != 1 {
		t.Error(shown)
	}
	bottest.Contains(t, tb.Must(":press Nudge").Public, "the table is waiting on you")
	bottest.Contains(t, tb.Must(":press End the chase").Public, "The chase ends")
}

func TestTheGMIsPingedWhenPlayIsHandedBackAfterAPlayersAnswer(t *testing.T) {
	tb := newTimedTable(t)
	tb.Must(":as ivy", "/sheet create Ivy agi:5 end:1 spd:9 hp:999", ":as gm", "/npc create Drone agi:9 spd:9", "/initiative start",
		":dice 10 1", "/initiative join Ivy", "/initiative add Drone count:20 group:Drones", "/initiative next", "/initiative next")
	tb.Must("/sheet set rp value:1 character:Ivy", ":dice 9", ":press Play it", ":as ivy")
	bottest.Contains(t, tb.Must(":press Evade").Public+tb.Wait(time.Minute).Public, "Over to the GM", "@gm, you're up.")
}

func TestAnAwayCharactersTurnIsNotCalledAnNPCs(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warpfield/party", "warpfield/fight")
	tb.Must("/sheet set away value:yes character:Ivy", ":dice 1 1 1 1", ":press Play it")
	if title := tb.Last.Live.Shrunk.Card.Title; title != "Round 1 · Played by the bot" {
		t.Error(title)
	}
}

func TestCriticalDiceThatTheBotWillSpendGetNoButtons(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warpfield/party", "warpfield/armed", "warpfield/fight")
	tb.Must("/initiative next", "/initiative next", ":dice 9 9", ":press Play it", ":as ivy", ":press One at a time", ":dice 3")
	bottest.Contains(t, tb.Must(":press Take it").Public, "Perfect Break", "Incoming")
	if shown := tb.WholeCard(); strings.Contains(shown, "Roll all") {
		t.Error(shown)
	}
}

func TestACardsMessageOutlastsARestart(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warpfield/party", "warpfield/armed", "warpfield/fight")
	tb.Must("/initiative show")
	at, want := tb.Last.Live.Table, chat.CardPost{Card: tb.Card.LiveID(), Post: chat.Post{Channel: "table", Message: "7"}}
	if err := tb.Router().SaveCardPost(t.Context(), at, want); err != nil {
		t.Fatal(err)
	}
	tb.Must("/initiative end")
	tb.Restart()
	if got, err := tb.Router().CardPost(t.Context(), at); got != want || err != nil {
		t.Errorf("got %v, %v", got, err)
	}
}
