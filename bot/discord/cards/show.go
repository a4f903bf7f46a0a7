package cards

import (
	"context"

	"warpbot/bot/chat"
	"warpbot/bot/discord/interaction"
)

// poster adds a public message, and returns the zero Place if it can't.
type poster func(context.Context, chat.Message) interaction.Place

// Deliver answers an interaction whose reply has a Live. The card ends up below all else that the reply posts,
// except after a typed command, whose first message should be its answer.
func (t *Table) Deliver(ctx context.Context, line *interaction.Line, reply chat.Reply) {
	delivery, live, source := line.DeliverLive(reply), reply.Live, line.Event.Source()
	t.noteCalled(live)
	if !live.Quiet || source.Card != 0 { // otherwise it may come from another channel than the card's
		t.attaches = line.Event.MayAttach()
	}
	if source.Card != 0 {
		t.redrawPressed(ctx, delivery, live, source.Card, line.Event.LeavesPick())
	}
	if source == (chat.Source{}) && !live.Quiet {
		t.show(ctx, live, delivery.Post)
		delivery.Answer(ctx)
	} else {
		delivery.Answer(ctx)
		t.show(ctx, live, delivery.Post)
	}
	delivery.Finish(ctx)
	t.call(ctx, live, delivery.Post)
	t.shrink(ctx, live)
	t.notePlace(live)
}

// Announce shows what has happened with no interaction to answer, such as the result of a deadline.
func (t *Table) Announce(ctx context.Context, channel chat.ChannelID, live *chat.Live) {
	toChannel := func(ctx context.Context, message chat.Message) interaction.Place {
		id, err := t.api.PostMessage(ctx, channel, message)
		if err != nil {
			t.log.Warn("could not post to a fight's channel", "guild", t.id.Guild, "err", err)
			return interaction.Place{}
		}
		return interaction.PlaceOf(chat.Post{Channel: channel, Message: id})
	}
	t.noteCalled(live)
	t.show(ctx, live, toChannel)
	t.call(ctx, live, func(ctx context.Context, message chat.Message) interaction.Place {
		place, err := t.find(live.Card.LiveID()).place.FollowUp(ctx, t.api, message)
		if err != nil {
			return toChannel(ctx, message)
		}
		return place
	})
	t.shrink(ctx, live)
	t.notePlace(live)
}

// redrawPressed answers a press with the edit of its own message, which also renews the way to that.
func (t *Table) redrawPressed(ctx context.Context, d *interaction.LiveDelivery, live *chat.Live, id chat.CardID, leavesPick bool) {
	pressed := t.find(id)
	replace := func(drawn chat.Message) error {
		place, err := d.Replace(ctx, drawn)
		pressed.putAt(place)
		return err
	}
	switch id {
	case live.Shrunk.LiveID():
		if pressed.needs(live.Version) {
			_ = t.redraw(ctx, pressed, *live.Shrunk, replace) // the delivery logs a failure, and the card is then edited another way
		}
	case live.Card.LiveID():
		if pressed.needs(live.Version) || leavesPick && live.Version == pressed.version {
			_ = t.redraw(ctx, pressed, *live.Card, replace)
		}
	default:
		if !pressed.shown { // its last form was lost, or it was posted just before a crash
			d.Disarm(ctx)
		}
	}
}

// show posts the story between two cards, and puts the card in its place, or else in a new message.
func (t *Table) show(ctx context.Context, live *chat.Live, post poster) {
	for _, message := range live.Between {
		post(ctx, message)
	}
	if live.Card == nil {
		return
	}
	c, message := t.find(live.Card.LiveID()), *live.Card
	if !c.needs(live.Version) {
		if message.Pings != nil && !c.pinged { // a later drawing, which has no ping, was posted first
			post(ctx, chat.Message{Text: message.Text, Pings: message.Pings})
		}
		return
	}
	if live.Quiet {
		t.recall(ctx, c)
	}
	t.edit(ctx, c, message)
	if !c.shown && !live.Quiet {
		message = t.painted(ctx, message)
		c.putAt(post(ctx, message))
		if c.shown {
			c.picture = uploadOn(message)
		}
		c.pinged = message.Pings != nil
	}
}

// noteCalled passes over a drawing that has been overtaken.
func (t *Table) noteCalled(live *chat.Live) {
	if live.Card == nil || live.Version >= t.find(live.Card.LiveID()).version {
		t.called = live.Called
	}
}

// call posts a ping unless a newer drawing, which was shown first, has had its answer.
func (t *Table) call(ctx context.Context, live *chat.Live, post poster) {
	t.dropCalls(ctx)
	if live.Call == nil || !t.awaitsAny(live.Call.Pings) {
		return
	}
	if place := post(ctx, *live.Call); place.Exists() {
		t.calls = append(t.calls, call{members: live.Call.Pings, place: place})
	}
}

// shrink comes last, since nobody waits for it.
func (t *Table) shrink(ctx context.Context, live *chat.Live) {
	if live.Shrunk == nil {
		return
	}
	c := t.find(live.Shrunk.LiveID())
	if c.needs(live.Version) {
		t.recall(ctx, c)
		t.edit(ctx, c, *live.Shrunk)
	}
}
