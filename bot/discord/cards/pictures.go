package cards

import (
	"context"

	"warpbot/bot/chat"
	"warpbot/bot/discord/rest"
)

// upload is the picture that a card's message has.
type upload struct{ key, name string }

func uploadOn(message chat.Message) upload {
	picture := message.Picture()
	if picture == nil || picture.File.Name == "" {
		return upload{}
	}
	return upload{picture.Key, picture.File.Name}
}

// painted draws a card's picture. Where none may be sent, or it can't be drawn, the message keeps to its words.
func (t *Table) painted(ctx context.Context, message chat.Message) chat.Message {
	if !t.attaches {
		return message
	}
	message, err := message.Painted(ctx)
	if err != nil {
		t.log.Error("could not draw a live card's picture", "guild", t.id.Guild, "err", err)
	}
	return message
}

// redraw edits a card's message, and uploads its picture only if that has changed.
// An edit that is rejected for a picture that was to stay is tried with the upload, in case Discord no longer has the file.
func (t *Table) redraw(ctx context.Context, c *card, message chat.Message, edit func(chat.Message) error) error {
	before := c.picture
	c.picture = upload{} // after a failure there is no knowing
	if picture := message.Picture(); picture != nil && picture.Key == before.key {
		err := edit(message.WithPicture(chat.File{Name: before.name}))
		if err == nil {
			c.picture = before
		}
		if !rest.IsInvalidBody(err) {
			return err
		}
	}
	message = t.painted(ctx, message)
	if err := edit(message); err != nil {
		return err
	}
	c.picture = uploadOn(message)
	return nil
}
