package interaction

import (
	"context"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"warpbot/bot/chat"
	"warpbot/bot/discord/wire"
)

// LiveDelivery gets a reply to its readers in steps, for the keeper of a live card, which decides their order.
type LiveDelivery struct {
	delivery
	reply chat.Reply
}

// DeliverLive sends nothing yet.
func (l *Line) DeliverLive(reply chat.Reply) *LiveDelivery {
	return &LiveDelivery{delivery: delivery{line: l, saved: reply.Saved, keepsPlaces: true}, reply: reply}
}

// Replace puts a message in the place of the one that was pressed. It has to come first.
func (d *LiveDelivery) Replace(ctx context.Context, message chat.Message) (Place, error) {
	d.deferIfSlowToUpload(ctx, message)
	err := d.line.update(ctx, message)
	d.logFailure(err)
	if err != nil {
		return Place{}, err
	}
	return d.line.placeOf(original, d.line.Event.Message.ID), nil
}

// Disarm takes the rows of controls off the message that was pressed, if it has any. It has to come first.
func (d *LiveDelivery) Disarm(ctx context.Context) {
	pressed := d.line.Event.Message
	if pressed.outline().Has(discordgo.ActionsRowComponent) {
		d.logFailure(d.line.setControls(ctx, wire.WithoutRows(pressed.Rows)))
	}
}

// Post adds a public message. It returns the zero Place if it fails.
func (d *LiveDelivery) Post(ctx context.Context, message chat.Message) Place {
	return d.post(ctx, message)
}

// Answer sends the reply's own messages. A private question whose answer has gone on the card is taken away.
func (d *LiveDelivery) Answer(ctx context.Context) {
	if d.reply.Refused || d.reply.Live.Quiet || d.reply.Update != nil || !d.line.Event.answersQuestion() {
		d.show(ctx, d.reply.Update, d.reply.Messages)
		return
	}
	if d.line.state == unanswered {
		d.logFailure(d.line.deferAnswer(ctx))
	}
	_, err := d.line.webhook(ctx, http.MethodDelete, "/messages/"+original, nil)
	d.logFailure(err)
	for _, message := range d.reply.Messages {
		d.post(ctx, message)
	}
}

// Finish comes last.
func (d *LiveDelivery) Finish(ctx context.Context) {
	d.warnOfLostFollowUps(ctx)
	d.logFailure(d.line.removePlaceholder(ctx))
}
