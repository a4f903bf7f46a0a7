// Package webhooks posts under a character's name, through one webhook of the bot's own in each channel.
// A webhook's token is only ever in memory: after a restart Discord lists it again.
package webhooks

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"warpbot/bot/chat"
	"warpbot/bot/discord/rest"
	"warpbot/bot/discord/wire"
)

// pause is how long a channel is left alone once Discord has refused it a webhook, since refusals count against the bot.
const pause = 5 * time.Minute

var (
	// ErrInDoubt means that the message may have been posted all the same.
	ErrInDoubt = errors.New("a webhook's message may or may not have been posted")
	// ErrPaused means that nothing was tried, because of a recent refusal.
	ErrPaused = errors.New("the channel was refused a webhook a moment ago")

	errMoved = errors.New("the webhook has been moved to another channel")
)

// Keeper remembers the webhooks of the channels that were spoken in last.
type Keeper struct {
	channels *lru.Cache[chat.ChannelID, *channel]
	api      *rest.Client
}

// NewKeeper returns one that remembers that many channels.
func NewKeeper(most int, api *rest.Client) *Keeper {
	channels, _ := lru.New[chat.ChannelID, *channel](most) // it fails only for a size below 1
	return &Keeper{channels: channels, api: api}
}

// channel is locked while someone speaks in it, so that two first lines make one webhook.
type channel struct {
	mu          sync.Mutex
	hook        *webhook
	pausedUntil time.Time
}

type webhook struct {
	ID          string `json:"id"`
	Token       string `json:"token"`
	Application string `json:"application_id"`
}

func (w webhook) path() string { return "/webhooks/" + w.ID + "/" + w.Token }

// Place is where something is said.
type Place struct {
	Application string
	Channel     chat.ChannelID
	Thread      chat.ChannelID // in that channel, if any
}

// Post says something. After any error but ErrInDoubt, it is not on show.
func (k *Keeper) Post(ctx context.Context, at Place, speech chat.Speech) error {
	c := new(channel)
	if known, found, _ := k.channels.PeekOrAdd(at.Channel, c); found {
		c = known
		k.channels.Get(at.Channel) // which counts as a use
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	body := wire.NewSpeech(speech)
	err := k.postOnce(ctx, c, at, body)
	if isLost(err) {
		err = k.postOnce(ctx, c, at, body)
	}
	if isLost(err) {
		c.pausedUntil = time.Now().Add(pause)
	}
	return err
}

// isLost reports whether the webhook is of no more use here, as when someone has deleted it.
func isLost(err error) bool {
	return rest.HasCode(err, rest.CodeUnknownWebhook, rest.CodeInvalidWebhookToken) || errors.Is(err, errMoved)
}

func (k *Keeper) postOnce(ctx context.Context, c *channel, at Place, body wire.Speech) error {
	if time.Now().Before(c.pausedUntil) {
		return ErrPaused
	}
	if c.hook == nil {
		hook, err := k.obtain(ctx, at)
		if err != nil && !rest.IsTransient(err) {
			c.pausedUntil = time.Now().Add(pause)
		}
		if err != nil {
			return fmt.Errorf("getting a webhook: %w", err)
		}
		c.hook = &hook
	}
	err := k.execute(ctx, *c.hook, at, body)
	if isLost(err) {
		c.hook = nil
	}
	return err
}

// obtain finds the channel's webhook that is the bot's own, or makes one.
func (k *Keeper) obtain(ctx context.Context, at Place) (webhook, error) {
	path := "/channels/" + string(at.Channel) + "/webhooks"
	listed, err := rest.Fetch[[]webhook](ctx, k.api, rest.Call{Method: http.MethodGet, Path: path})
	if err != nil {
		return webhook{}, err
	}
	for _, hook := range listed {
		if hook.Application == at.Application && hook.Token != "" {
			return hook, nil
		}
	}
	named := []byte(`{"name":"Warpbot voices"}`)
	return rest.Fetch[webhook](ctx, k.api, rest.Call{Method: http.MethodPost, Path: path, Body: named, Unrepeatable: true})
}

func (k *Keeper) execute(ctx context.Context, hook webhook, at Place, body wire.Speech) error {
	query := url.Values{"wait": {"true"}, "with_components": {"true"}}
	if at.Thread != "" {
		query.Set("thread_id", string(at.Thread))
	}
	call := rest.Call{
		Method: http.MethodPost, Path: hook.path(), Query: "?" + query.Encode(),
		Body: wire.Encode(body), Uploads: body.Uploads, Unrepeatable: true,
	}
	posted, err := rest.Fetch[struct {
		ID      chat.MessageID `json:"id"`
		Channel chat.ChannelID `json:"channel_id"`
	}](ctx, k.api, call)
	switch {
	case rest.MayHaveLanded(err):
		return errors.Join(ErrInDoubt, err)
	case at.Thread != "" && rest.HasCode(err, rest.CodeUnknownChannel):
		return errMoved
	case err != nil:
		return err
	case at.Thread == "" && posted.Channel != at.Channel: // a server's settings can point a webhook elsewhere
		_, err := k.api.Do(ctx, rest.Call{Method: http.MethodDelete, Path: hook.path() + "/messages/" + string(posted.ID)})
		return errors.Join(errMoved, err)
	}
	return nil
}
