// Package rest calls Discord's REST API inside its rate limits, retries what may pass, and keeps tokens out of errors
// and logs.
package rest

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"

	"warpbot/bot/discord/tasks"
	"warpbot/bot/discord/wire"
)

const (
	// UserAgent has the form that Discord asks of a bot.
	UserAgent = "DiscordBot (https://github.com/bwmarrin/discordgo, 0.28.1) Warpbot"
	// MaxTries is how often Do makes one call at the most.
	MaxTries = 4

	apiPath         = "/api/v10"
	maxResponseSize = 8 << 20
	idleConnections = 128
)

// Client calls Discord's REST API. discordgo's client keeps a bucket for every
// interaction for ever, and queues all their edits behind one lock.
type Client struct {
	base  *url.URL
	Token string
	HTTP  *http.Client
	pace  *pacer
	tune  Tuning

	background bool // nobody waits for its calls
}

// NewClient returns a Client for the API at base.
func NewClient(base *url.URL, token string, tune Tuning) *Client {
	transport := &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		ForceAttemptHTTP2:   true,
		MaxIdleConnsPerHost: idleConnections,
		IdleConnTimeout:     10 * time.Minute, // a new connection costs a reply two more round trips
		TLSHandshakeTimeout: tune.RequestLimit,
		// Without pings, one dead connection would swallow every reply for minutes.
		HTTP2: &http.HTTP2Config{SendPingTimeout: 15 * time.Second, PingTimeout: 5 * time.Second},
	}
	return &Client{base: base, Token: token, pace: newPacer(tune.CallsPerSecond), tune: tune, HTTP: &http.Client{
		Transport:     transport,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

// InBackground is the same client, for calls that give way to all others.
func (c *Client) InBackground() *Client {
	patient := *c
	patient.background = true
	return &patient
}

// Call is one REST request.
type Call struct {
	Method  string
	Path    string
	Query   string // with its question mark
	Body    []byte
	Uploads []wire.Upload
	// ByInteraction marks a route whose path holds an interaction's token. It
	// takes no bot token, and is outside the bot's rate limits.
	ByInteraction bool
	// Unrepeatable marks a call that would take effect twice, so it is not tried again once it may have landed.
	Unrepeatable bool
	RetryUntil   time.Time // zero for the usual limit

	bucket string // the part of the path that shares a rate limit, if not all of it
}

func (c Call) bucketKey() string { return c.Method + " " + cmp.Or(c.bucket, c.Path) }

// Do makes a call, and repeats it a few times if it is throttled or fails on Discord's side.
func (c *Client) Do(ctx context.Context, request Call) ([]byte, error) {
	if request.RetryUntil.IsZero() {
		request.RetryUntil = time.Now().Add(c.tune.RetryLimit)
	}
	waits := tasks.GrowingWaits(c.tune.FirstRetry, c.tune.RetryLimit)
	inDoubt := false
	for try := 1; ; try++ {
		body, err := c.TryOnce(ctx, request)
		if !IsTransient(err) {
			if refusal, ok := errors.AsType[*Refusal](err); ok {
				refusal.InDoubt = inDoubt
			}
			return body, err
		}
		inDoubt = inDoubt || MayHaveLanded(err)
		if inDoubt && request.Unrepeatable {
			return nil, err
		}
		wait := max(waits.NextBackOff(), seconds(RefusalIn(err).RetryAfter))
		if try == MaxTries || time.Until(request.RetryUntil) < wait || tasks.Sleep(ctx, wait) != nil {
			return nil, err
		}
	}
}

// TryOnce makes a call when the rate limits allow.
func (c *Client) TryOnce(ctx context.Context, request Call) ([]byte, error) {
	if request.ByInteraction {
		body, _, err := c.exchange(ctx, request)
		c.pace.learnGlobal(RefusalIn(err))
		return body, err
	}
	bucket := request.bucketKey()
	if err := c.pace.wait(ctx, bucket, c.background); err != nil {
		return nil, err
	}
	body, header, err := c.exchange(ctx, request)
	c.pace.learn(bucket, header, RefusalIn(err))
	return body, err
}

func (c *Client) exchange(ctx context.Context, request Call) ([]byte, http.Header, error) {
	limit := c.tune.RequestLimit
	if len(request.Uploads) > 0 {
		limit = c.tune.UploadLimit
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	mediaType, content := request.content()
	address := c.base.String() + apiPath + request.Path + request.Query
	outgoing, err := http.NewRequestWithContext(ctx, request.Method, address, bytes.NewReader(content))
	if err != nil {
		return nil, nil, WithoutURL(err)
	}
	outgoing.Header.Set("User-Agent", UserAgent)
	if request.Body != nil {
		outgoing.Header.Set("Content-Type", mediaType)
	}
	if !request.ByInteraction {
		outgoing.Header.Set("Authorization", "Bot "+c.Token)
	}
	response, err := c.HTTP.Do(outgoing)
	if err != nil {
		return nil, nil, WithoutURL(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, maxResponseSize))
	if response.StatusCode >= http.StatusMultipleChoices {
		return nil, response.Header, newRefusal(response, body)
	}
	return body, response.Header, err
}

// WithoutURL drops the address from an error, since it may hold a token.
func WithoutURL(err error) error {
	if wrapper, ok := errors.AsType[*url.Error](err); ok {
		return wrapper.Err
	}
	return err
}

// Fetch makes a call as Do does, and decodes its answer.
func Fetch[Result any](ctx context.Context, api *Client, request Call) (result Result, err error) {
	body, err := api.Do(ctx, request)
	if err != nil {
		return result, err
	}
	if err := json.Unmarshal(body, &result); err != nil {
		return result, fmt.Errorf("reading Discord's answer: %w", err)
	}
	return result, nil
}
