package discord

import (
	"context"
	"crypto/rand"
	"net/http"
	"time"

	"warpbot/bot/chat"
)

const nonceLength = 25

func messagesPath(channel chat.ChannelID) string {
	return "/channels/" + string(channel) + "/messages"
}

// postMessage sends an ordinary message, which everyone in the channel sees.
func (c *client) postMessage(ctx context.Context, channel chat.ChannelID, message chat.Message) (chat.MessageID, error) {
	body := newMessageBody(message)
	body.Nonce, body.EnforceNonce = rand.Text()[:nonceLength], true // so that a retry cannot post twice
	posted, err := fetch[struct {
		ID chat.MessageID `json:"id"`
	}](ctx, c, call{method: http.MethodPost, path: messagesPath(channel), body: encode(body), uploads: body.Uploads})
	return posted.ID, err
}

// editMessage tries only once: by the next try there may be something newer to show.
func (c *client) editMessage(ctx context.Context, post chat.Post, message chat.Message) error {
	body := newMessageBody(message)
	_, err := c.once(ctx, callOnPost(http.MethodPatch, post, encode(body), body.Uploads...))
	return err
}

// untilEditable is how long Discord has said to leave the post's channel alone.
func (c *client) untilEditable(post chat.Post) time.Duration {
	return c.pace.holdOn(callOnPost(http.MethodPatch, post, nil).limitedAs())
}

func (c *client) deleteMessage(ctx context.Context, post chat.Post) error {
	_, err := c.do(ctx, callOnPost(http.MethodDelete, post, nil))
	return err
}

func callOnPost(method string, post chat.Post, body []byte, uploads ...upload) call {
	bucket := messagesPath(post.Channel)
	return call{method: method, path: bucket + "/" + string(post.Message), bucket: bucket, body: body, uploads: uploads}
}

func (c *client) parentOf(ctx context.Context, channel chat.ChannelID) (chat.ChannelID, error) {
	found, err := fetch[channelRef](ctx, c, call{method: http.MethodGet, path: "/channels/" + string(channel)})
	return found.Parent, err
}
