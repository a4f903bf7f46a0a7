package cards_test

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"warpbot/bot/chat"
	"warpbot/bot/discord/discordtest"
	"warpbot/bot/discord/rest"
	"warpbot/bot/discord/servetest"
)

const first, second = chat.LeastCardID + 1, chat.LeastCardID + 2

func drawing(id chat.CardID, title string) *chat.Message {
	menu := &chat.Menu{ID: "menu", Choices: []chat.Choice{{Label: "One", Value: "1"}}}
	rows := []chat.Row{{Buttons: []chat.Button{{ID: "go", Label: "Go"}}}, {Menu: menu}}
	return &chat.Message{Card: &chat.Card{ID: id, Title: title, Parts: []chat.Part{{Rows: rows}}}}
}

func shrunk(id chat.CardID, title string) *chat.Message {
	return &chat.Message{Card: &chat.Card{ID: id, Title: title}}
}

// fight is a table whose bot gives the replies that the test has lined up.
type fight struct {
	*servetest.Table
	next  chan chat.Reply
	rings chan chat.Reply
}

func (f *fight) DueAlarms(context.Context, chat.GuildID) ([]chat.Alarm, error) {
	return slices.Repeat([]chat.Alarm{{Guild: discordtest.Guild, Channel: discordtest.Channel}}, len(f.rings)), nil
}

func (f *fight) Ring(context.Context, chat.Alarm) (chat.Reply, error) { return <-f.rings, nil }

// newFight has the first card on show, as "one".
func newFight(t *testing.T) (*fight, discordtest.Message) {
	f := &fight{Table: servetest.New(t), next: make(chan chat.Reply, 1), rings: make(chan chat.Reply, 1)}
	f.Script = func(context.Context, chat.Request) chat.Reply { return <-f.next }
	f.Alarms, f.Tune.AlarmSweep = f, time.Millisecond
	f.Start()
	return f, f.typed(chat.Live{Version: 1, Card: drawing(first, "one")}).Message
}

func (f *fight) typed(live chat.Live, messages ...chat.Message) discordtest.Response {
	f.next <- chat.Reply{Live: &live, Messages: messages, Saved: true}
	return f.Run(servetest.Ayla, "roll").Await()
}

func (f *fight) pressed(on discordtest.Message, live chat.Live, messages ...chat.Message) discordtest.Response {
	f.next <- chat.Reply{Live: &live, Messages: messages, Saved: true}
	return f.Press(servetest.Ayla, on, "go").Await()
}

func (f *fight) finishWithNoChannelRequest(want ...string) {
	f.T.Helper()
	f.Finish(want...)
	discordtest.Expect(f.T, "requests to the channel", f.Calls("POST /channels")+f.Calls("PATCH /channels")+f.Calls("DELETE /channels"), 0)
}

var secret = chat.Message{Private: true, Text: "secret"}

func TestAPressEditsTheCardAndATurnsEndLeavesANewOneAtTheFoot(t *testing.T) {
	f, card := newFight(t)
	discordtest.Expect(t, "response", f.pressed(card, chat.Live{Version: 2, Card: drawing(first, "two")}).Type, discordtest.Updated)
	f.pressed(card, chat.Live{
		Version: 3, Shrunk: shrunk(first, "done"), Between: []chat.Message{{Text: "between"}}, Card: drawing(second, "next"),
	}, secret)
	f.finishWithNoChannelRequest("done", "private: secret", "between", "next")
}

func TestATypedCommandsReplyIsTheCardAndTheOlderShrinks(t *testing.T) {
	f, _ := newFight(t)
	f.typed(chat.Live{Version: 2, Shrunk: shrunk(first, "done"), Card: drawing(second, "next")}, secret)
	f.finishWithNoChannelRequest("done", "next", "private: secret")
}

func TestAnOlderDrawingNeverReplacesANewer(t *testing.T) {
	f, card := newFight(t)
	f.pressed(card, chat.Live{Version: 3, Card: drawing(first, "newest")})
	f.pressed(card, chat.Live{Version: 2, Card: drawing(first, "late")}, secret)
	f.finishWithNoChannelRequest("newest", "private: secret")
}

func TestASecondTapAfterTheTurnsEndPostsNoSecondCard(t *testing.T) {
	f, card := newFight(t)
	f.pressed(card, chat.Live{Version: 2, Shrunk: shrunk(first, "done"), Card: drawing(second, "next")})
	f.pressed(card, chat.Live{Version: 2, Card: drawing(second, "next")}, secret)
	f.finishWithNoChannelRequest("done", "next", "private: secret")
}

func TestAChangeThatIsNotToldEditsTheCardWhereItIs(t *testing.T) {
	f, _ := newFight(t)
	f.typed(chat.Live{Version: 2, Card: drawing(first, "two"), Quiet: true}, secret)
	f.AwaitChannel("two", "private: secret")
	f.Restart()
	f.typed(chat.Live{Version: 3, Card: drawing(first, "three"), Quiet: true}, secret)
	f.finishWithNoChannelRequest("two", "private: secret", "private: secret")
}

func TestTheNextPressMendsALostEdit(t *testing.T) {
	f, card := newFight(t)
	f.Fail(discordtest.Failure{Call: "PATCH /webhooks", Status: http.StatusBadGateway})
	f.typed(chat.Live{Version: 2, Card: drawing(first, "two"), Quiet: true}, secret)
	f.AwaitCalls("PATCH /webhooks", rest.MaxTries)
	f.Fail()
	f.pressed(card, chat.Live{Version: 2, Card: drawing(first, "two"), Quiet: true})
	f.finishWithNoChannelRequest("two", "private: secret")
}

// savedPost is the chat.CardPosts of one table.
type savedPost struct{ post chat.CardPost }

func (s *savedPost) SaveCardPost(_ context.Context, _ chat.TableID, post chat.CardPost) error {
	s.post = post
	return nil
}

func (s *savedPost) CardPost(context.Context, chat.TableID) (chat.CardPost, error) {
	return s.post, nil
}

func TestACardFromBeforeARestartIsEditedAndShrunk(t *testing.T) {
	f, _ := newFight(t)
	f.Posts = new(savedPost)
	f.Restart()
	f.typed(chat.Live{Version: 2, Card: drawing(second, "two")})
	f.Restart()
	f.typed(chat.Live{Version: 3, Card: drawing(second, "three"), Quiet: true}, secret)
	f.AwaitChannel("one", "three", "private: secret")
	f.Restart()
	f.typed(chat.Live{Version: 4, Shrunk: shrunk(second, "done"), Card: drawing(second+1, "next")})
	f.Finish("one", "done", "private: secret", "next")
}

func TestACardWhoseMessageWasNotSavedLosesItsControlsWhenItIsPressed(t *testing.T) {
	f, card := newFight(t)
	f.Restart()
	f.typed(chat.Live{Version: 2, Shrunk: shrunk(first, "done"), Card: drawing(second, "next")})
	if old := f.pressed(card, chat.Live{Version: 2, Card: drawing(second, "next")}, secret).Message; old.HasControls() {
		t.Errorf("it still has %+v", old.Rows)
	}
	f.finishWithNoChannelRequest("one", "next", "private: secret")
}

func TestADeletedCardIsPostedAnew(t *testing.T) {
	f, card := newFight(t)
	f.Delete(card)
	f.typed(chat.Live{Version: 2, Card: drawing(first, "two")})
	f.finishWithNoChannelRequest("two")
}

func TestAPickOnTheCardCanBeMadeTwice(t *testing.T) {
	f, card := newFight(t)
	for range 2 {
		f.next <- chat.Reply{Live: &chat.Live{Version: 1, Card: drawing(first, "one")}, Messages: []chat.Message{secret}, Refused: true}
		f.Press(servetest.Ayla, card, "menu", "1").Await()
	}
	f.finishWithNoChannelRequest("one", "private: secret", "private: secret")
}

func TestAPrivateQuestionGoesOnceItsAnswerIsOnTheCard(t *testing.T) {
	f, _ := newFight(t)
	f.next <- servetest.Messages(chat.Message{Private: true, Text: "which?", Rows: drawing(0, "").Controls()[1:]})
	question := f.Run(servetest.Ayla, "roll").Await().Message
	f.next <- chat.Reply{Live: &chat.Live{Version: 2, Card: drawing(first, "two")}}
	f.Press(servetest.Ayla, question, "menu", "1")
	f.finishWithNoChannelRequest("two")
}

func TestALatePingGoesWhenItIsAnswered(t *testing.T) {
	f, card := newFight(t)
	called := []chat.UserID{"11"}
	ping := &chat.Message{Text: "answer", Pings: called}
	f.rings <- chat.Reply{Live: &chat.Live{Version: 1, Card: drawing(first, "one"), Quiet: true, Call: ping, Called: called}}
	f.AwaitChannel("one", "answer")
	f.pressed(card, chat.Live{Version: 2, Card: drawing(first, "two"), Called: called})
	f.AwaitChannel("two", "answer")
	f.pressed(card, chat.Live{Version: 3, Card: drawing(first, "three")})
	f.finishWithNoChannelRequest("three")
}

func TestADeadlinesCardIsPostedToTheChannelAndPlaysOn(t *testing.T) {
	f, _ := newFight(t)
	f.rings <- chat.Reply{Live: &chat.Live{Version: 2, Shrunk: shrunk(first, "done"), Card: drawing(second, "late")}}
	f.AwaitChannel("done", "posted: late")
	f.typed(chat.Live{Version: 3, Shrunk: shrunk(second, "over"), Quiet: true}, chat.Message{Text: "the end"})
	f.Finish("done", "posted: over", "the end")
}

func TestAPingThatIsOvertakenIsPostedOnlyIfItsAnswerIsStillAwaited(t *testing.T) {
	f, card := newFight(t)
	called := []chat.UserID{"11"}
	ping := func(text string) *chat.Message { return &chat.Message{Text: text, Pings: called} }
	f.pressed(card, chat.Live{Version: 3, Card: drawing(first, "three"), Called: called})
	f.pressed(card, chat.Live{Version: 2, Card: drawing(first, "two"), Call: ping("answer"), Called: called})
	f.AwaitChannel("three", "answer")
	f.pressed(card, chat.Live{Version: 5, Card: drawing(first, "five")})
	f.AwaitChannel("five")
	f.rings <- chat.Reply{Live: &chat.Live{
		Version: 4, Card: drawing(first, "four"), Between: []chat.Message{{Text: "rung"}}, Quiet: true, Call: ping("stale"), Called: called,
	}}
	f.AwaitChannel("five", "posted: rung")
	f.Finish("five", "posted: rung")
}

// counter is a chat.Painter that counts its pictures.
type counter struct {
	painted atomic.Int32
	padding int // bytes
}

func (c *counter) Paint(context.Context) (chat.File, error) {
	return chat.File{Name: "map.png", Data: fmt.Append(make([]byte, c.padding), "picture ", c.painted.Add(1))}, nil
}

func (*counter) Sketch() string { return "" }

func (c *counter) onCard(version int, key string) chat.Live {
	card := drawing(first, fmt.Sprint("version ", version))
	picture := &chat.Picture{Key: key, Description: "Ayla C4", Words: "Ayla is at C4", Painter: c}
	card.Card.Parts = slices.Insert(card.Card.Parts, 0, chat.Part{Picture: picture})
	return chat.Live{Version: version, Card: card}
}

func TestAPictureIsDrawnAndUploadedOnlyWhenItHasChanged(t *testing.T) {
	f, card := newFight(t)
	painter := new(counter)
	for i, step := range []struct{ key, want string }{{"a", "picture 1"}, {"a", "picture 1"}, {"b", "picture 2"}, {"b", "picture 2"}} {
		card = f.pressed(card, painter.onCard(i+2, step.key)).Message
		if len(card.Files) != 1 || string(card.Files[0].Data) != step.want {
			t.Fatalf("drawing %d has %q", i+1, card.Files)
		}
	}
	card = f.pressed(card, chat.Live{Version: 6, Shrunk: shrunk(first, "done")}).Message
	discordtest.Expect(t, "files of the shrunk card", len(card.Files), 0)
	f.finishWithNoChannelRequest("done")
}

func TestALargePictureIsNeverTheFirstResponse(t *testing.T) {
	f, card := newFight(t)
	painter := &counter{padding: 300 << 10}
	discordtest.Expect(t, "a new picture", f.pressed(card, painter.onCard(2, "a")).Type, discordtest.DeferredUpdate)
	f.AwaitChannel("version 2")
	discordtest.Expect(t, "the same picture", f.pressed(card, painter.onCard(3, "a")).Type, discordtest.Updated)
	f.finishWithNoChannelRequest("version 3")
	discordtest.Expect(t, "files", len(f.Messages(discordtest.Channel)[0].Files), 1)
}

func TestWithoutAttachFilesACardHasThePositionsInWords(t *testing.T) {
	f, card := newFight(t)
	painter, ayla := new(counter), servetest.Ayla
	ayla.BotPermissions &^= discordtest.AttachFiles
	f.next <- chat.Reply{Live: new(painter.onCard(2, "a")), Saved: true}
	card = f.Press(ayla, card, "go").Await().Message
	if !slices.Contains(card.Layout.Texts, "Ayla is at C4") || card.Files != nil || painter.painted.Load() > 0 {
		t.Errorf("it shows %+v with %q", card.Layout, card.Files)
	}
}
