package rest

import (
	"context"
	"crypto/rand"
	"net/http"

	"warpbot/bot/chat"
	"warpbot/bot/discord/wire"
)

const nonceLength = 25

func messagesPath(channel chat.ChannelID) string {
	return "/channels/" + string(channel) + "/messages"
}

// PostMessage sends an ordinary message, which everyone in the channel sees.
func (c *Client) PostMessage(ctx context.Context, channel chat.ChannelID, message chat.Message) (chat.MessageID, error) {
	body := wire.NewMessage(message)
	body.Nonce, body.EnforceNonce = rand.Text()[:nonceLength], true // so that a retry cannot post twice
	posted, err := Fetch[struct {
		ID chat.MessageID `json:"id"`
	}](ctx, c, Call{Method: http.MethodPost, Path: messagesPath(channel), Body: wire.Encode(body), Uploads: body.Uploads})
	return posted.ID, err
}

// EditMessage tries only once, since Discord throttles the edits of an old message for long.
func (c *Client) EditMessage(ctx context.Context, post chat.Post, message chat.Message) error {
	body := wire.NewMessage(message)
	_, err := c.TryOnce(ctx, callOnPost(http.MethodPatch, post, wire.Encode(body), body.Uploads...))
	return err
}

// DeleteMessage removes one of the bot's posts.
func (c *Client) DeleteMessage(ctx context.Context, post chat.Post) error {
	_, err := c.Do(ctx, callOnPost(http.MethodDelete, post, nil))
	return err
}

func callOnPost(method string, post chat.Post, body []byte, uploads ...wire.Upload) Call {
	bucket := messagesPath(post.Channel)
	return Call{Method: method, Path: bucket + "/" + string(post.Message), bucket: bucket, Body: body, Uploads: uploads}
}

// ParentOf returns a thread's channel, or a channel's category.
func (c *Client) ParentOf(ctx context.Context, channel chat.ChannelID) (chat.ChannelID, error) {
	type filed struct {
		Parent chat.ChannelID `json:"parent_id"`
	}
	found, err := Fetch[filed](ctx, c, Call{Method: http.MethodGet, Path: "/channels/" + string(channel)})
	return found.Parent, err
}
