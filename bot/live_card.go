package bot

import (
	"context"
	"time"

	"warpbot/bot/chat"
	"warpbot/bot/live"
	"warpbot/bot/records"
	"warpbot/bot/view"
	"warpbot/storage"
)

// liveCards are filed with the drafts, which no export holds and no undo takes back.
var liveCards = storage.Kind[records.Sole, live.Card]{Name: storage.DraftPrefix + "live card"}

// ForgetOnLiveCard takes all that may name a member off a campaign's live card.
func ForgetOnLiveCard(scope storage.Scope) {
	card := liveCards.Get(scope, records.TheOne)
	if card != nil {
		card.Forget()
		liveCards.SaveOutsideJournal(scope, records.TheOne, card)
	}
}

// RaiseCard answers with the whole live card, and leaves no entry. A press on the card itself redraws it where it is.
func (c *Call) RaiseCard(summons chat.Message) view.Answer {
	c.LeaveNoEntry()
	return view.Answer{Told: &view.Telling{Play: view.Play{Fought: true, Raise: true, Summons: summons}}}
}

// Favour has the live card show first what waits for the caller.
func (c *Call) Favour() { c.favoured = true }

func (c *Call) table() chat.TableID {
	return chat.TableID{Guild: c.Request.Guild, Campaign: string(c.Campaign.ID)}
}

// follow makes the reply to a write, and brings the live card up to date. It comes after the journal's entry,
// so that the action does not depend on what the card reads.
func (c *Call) follow(answer view.Answer) chat.Reply {
	if !c.changed && answer.Told == nil && c.Request.Kind != chat.Press { // a press may have made a pick, which is no action
		return answer.For(c.GM)
	}
	card := liveCards.Get(c.Scope(), records.TheOne)
	if card == nil && (answer.Told == nil || !answer.Told.Fought) {
		reply := answer.For(c.GM)
		reply.Live = c.endCard(c.earlierCard) // a rewrite has erased it
		return reply
	}
	fight := c.fightOnShow()
	if fight == nil {
		reply := answer.For(c.GM)
		reply.Live = c.endCard(card)
		return reply
	}
	if card == nil {
		card = live.Blank(c.table(), c.Request.Place.Channel)
	}
	told := answer.Told
	if answer.Redrawn == nil && !c.movedAway && card.Takes(told, c.Request) {
		answer.Told = nil
	} else {
		told = nil
	}
	reply := answer.For(c.GM)
	reply.Live = c.updateCard(card, fight, told)
	return reply
}

// updateCard returns nil if nobody would see a difference. With nothing told, the card is only kept true.
func (c *Call) updateCard(card *live.Card, fight *view.Live, told *view.Telling) *chat.Live {
	update := &chat.Live{Table: c.table(), Quiet: told == nil && c.Request.Source.Card != card.ID}
	nextCall, earlierTurn, earlierChannel := card.NextCall(), card.Turn, card.Channel
	var summons chat.Message
	if told == nil {
		card.Keep(fight)
	} else {
		update.Shrunk, update.Between = card.Follow(fight, told, c.Request)
		summons = card.Summon(fight, told, update.Shrunk != nil)
	}
	if card.Channel != earlierChannel {
		moveDeadlines(c.Scope(), card.Channel)
	}
	if c.favoured {
		card.Favoured = c.Request.Member.ID
	}
	drawing := card.Draw(fight, c.timePrompts(card, fight, told != nil))
	changed, added := card.Show(drawing, fight, card.Turn != earlierTurn)
	if !changed && update.Quiet {
		return nil
	}
	drawing.Text, drawing.Pings = summons.Text, summons.Pings
	if update.Quiet {
		card.Await(fight, "", c.Now())
	} else {
		card.Await(fight, c.Request.Member.ID, c.Now())
		card.Pinged(summons.Pings)
		update.Call = card.Call(fight, c.Now())
		update.Added, update.Order = live.Added(told, drawing, added)
	}
	update.Card, update.Version, update.Called = &drawing, card.Version, card.Called()
	c.saveCard(card, nextCall)
	return update
}

// saveCard also sets the alarm for the card's next ping, unless that is due when it was before.
func (c *Call) saveCard(card *live.Card, wasDue time.Time) {
	liveCards.SaveOutsideJournal(c.Scope(), records.TheOne, card)
	call := storage.Deadline{Action: callAction, Channel: string(card.Channel), Due: card.NextCall()}
	switch {
	case call.Due.Equal(wasDue):
	case call.Due.IsZero():
		c.Scope().DropDeadline(call)
	default:
		c.Scope().SetDeadline(call)
	}
}

// endCard is for a fight that is over. card may be nil.
func (c *Call) endCard(card *live.Card) *chat.Live {
	if card == nil {
		return nil
	}
	liveCards.SaveOutsideJournal(c.Scope(), records.TheOne, nil)
	dropDeadlines(c.Scope(), func(storage.Deadline) bool { return true })
	return &chat.Live{Table: c.table(), Version: card.Version + 1, Shrunk: new(card.Shrunk()), Quiet: true}
}

// mendCard adds the card as it stands to the answer to a press that has not redrawn it. The presser may be looking
// at one whose last edit was lost, or at the buttons of a release that had no live card.
func (c *Call) mendCard(ctx context.Context) {
	source := c.Request.Source
	wanted := source.Card != 0 || source.Public && c.reply.Refused
	if !wanted || c.reply.Live != nil || c.reply.Form != nil || c.reply.Repeat {
		return
	}
	// If this read fails the answer still stands, and the store has logged why.
	_ = c.router.store.Read(ctx, guildOf(c.Request), func(tx *storage.Tx) error {
		c.tx = tx
		c.GoTo(c.LocalCampaign())
		c.reply.Live = c.cardAsItStands()
		return nil
	})
}

func (c *Call) cardAsItStands() *chat.Live {
	if c.Rules() == nil {
		return nil
	}
	update := &chat.Live{Table: c.table(), Quiet: true}
	fight := c.fightOnShow()
	if fight == nil {
		return update
	}
	card := liveCards.Get(c.Scope(), records.TheOne)
	if card == nil {
		card = live.Blank(c.table(), c.Request.Place.Channel)
	}
	update.Card, update.Version, update.Called = new(card.Draw(fight, c.deadlines())), card.Version, card.Called()
	update.Quiet = !c.reply.Refused || card.Channel != c.Request.Place.Channel
	if card.Version == 0 && !update.Quiet {
		update.Added = update.Card
	}
	return update
}

// callAction stands for the live card's ping among the deadlines.
const callAction = "live card"

// ringCall pings those for whom the card has waited long enough.
func (c *Call) ringCall() {
	card, fight := liveCards.Get(c.Scope(), records.TheOne), c.fightOnShow()
	if card == nil || fight == nil {
		return
	}
	card.Await(fight, "", c.Now())
	call := card.Call(fight, c.Now())
	c.saveCard(card, time.Time{})
	if call != nil {
		drawing := card.Draw(fight, c.deadlines())
		c.reply.Live = &chat.Live{Table: c.table(), Version: card.Version, Card: &drawing, Quiet: true, Call: call, Called: card.Called()}
	}
}
