package interaction

import (
	"context"
	"errors"
	"net/http"
	"time"

	"warpbot/bot/chat"
	"warpbot/bot/discord/rest"
	"warpbot/bot/discord/wire"
)

// tokenLife is a little less than Discord lets an interaction's token last.
const tokenLife = 14 * time.Minute

const original = "@original"

var errOutOfReach = errors.New("the message can no longer be reached")

// Place is the way back to a public message: by the token of the interaction that last answered with it, which
// needs no permission, and once that has expired by its channel. The zero Place is no message's.
type Place struct {
	post    chat.Post
	webhook string // the token's path
	name    string // of the message, under that path
	expires time.Time
	closed  bool // the bot has no way into the channel
}

// PlaceOf is the place of a message that was posted to a channel.
func PlaceOf(post chat.Post) Place { return Place{post: post} }

func (l *Line) placeOf(name string, id chat.MessageID) Place {
	return Place{
		post: chat.Post{Channel: l.Event.ChannelID, Message: id}, webhook: l.webhookPath(), name: name, expires: time.Now().Add(tokenLife),
		closed: l.Event.CommandsOnly || len(l.Event.lackingToPost(chat.Message{})) > 0,
	}
}

// Exists reports whether there is such a message, as far as is known.
func (p Place) Exists() bool { return p != Place{} }

func (p Place) hasToken() bool { return p.webhook != "" && time.Now().Before(p.expires) }

func (p Place) hasChannel() bool { return p.post.Message != "" && !p.closed }

// Post is the way to it that needs no token. It reports false if there is none.
func (p Place) Post() (chat.Post, bool) { return p.post, p.hasChannel() }

// Edit replaces the message.
func (p Place) Edit(ctx context.Context, api *rest.Client, message chat.Message) error {
	if p.hasToken() {
		body := wire.NewMessage(message)
		return p.byToken(ctx, api, rest.Call{Method: http.MethodPatch, Body: wire.Encode(body), Uploads: body.Uploads})
	}
	if p.hasChannel() {
		return api.EditMessage(ctx, p.post, message)
	}
	return errOutOfReach
}

// Delete removes the message.
func (p Place) Delete(ctx context.Context, api *rest.Client) error {
	if p.hasToken() {
		return p.byToken(ctx, api, rest.Call{Method: http.MethodDelete})
	}
	if p.hasChannel() {
		return api.DeleteMessage(ctx, p.post)
	}
	return errOutOfReach
}

func (p Place) byToken(ctx context.Context, api *rest.Client, call rest.Call) error {
	call.Path, call.ByInteraction = p.webhook+"/messages/"+p.name, true
	_, err := api.Do(ctx, call)
	return err
}

// FollowUp posts another message by the same token.
func (p Place) FollowUp(ctx context.Context, api *rest.Client, message chat.Message) (Place, error) {
	if !p.hasToken() {
		return Place{}, errOutOfReach
	}
	call := rest.Call{
		Method: http.MethodPost, Path: p.webhook, Body: wire.Encode(wire.NewMessage(message)), ByInteraction: true, Unrepeatable: true,
	}
	posted, err := rest.Fetch[postedMessage](ctx, api, call)
	if err != nil {
		return Place{}, err
	}
	p.post.Message, p.name = posted.ID, string(posted.ID)
	return p, nil
}

type postedMessage struct {
	ID chat.MessageID `json:"id"`
}
