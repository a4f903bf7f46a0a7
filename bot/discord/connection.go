package discord

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// silent is below discordgo's lowest log level. Its logger is global, and
// prints whole payloads with their tokens.
const silent = discordgo.LogError - 1

// connection is one discordgo session, opened once and then thrown away.
type connection struct {
	session *discordgo.Session
	log     *slog.Logger
	tune    tuning

	alive context.Context // ends with the reason that the connection is of no more use
	end   context.CancelCauseFunc
	wired context.Context // the socket is cut when this ends
	cut   context.CancelFunc

	ready    atomic.Bool
	signedIn atomic.Bool
}

func newConnection(ctx context.Context, api *client, log *slog.Logger, tune tuning, onEvent func(*discordgo.Event)) *connection {
	session, _ := discordgo.New("Bot " + api.token) // it never fails
	c := &connection{session: session, log: log, tune: tune}
	c.alive, c.end = context.WithCancelCause(ctx)
	c.wired, c.cut = context.WithCancel(context.WithoutCancel(ctx))

	session.LogLevel = silent
	session.Identify.Intents = discordgo.IntentsGuilds
	session.Compress = false // discordgo would build a decompressor for every event
	session.StateEnabled = false
	session.SyncEvents = true
	session.ShouldReconnectOnError = false
	session.ShouldRetryOnRateLimit = false
	session.MaxRestRetries = 0
	session.Client = &http.Client{Transport: rebased{api}, Timeout: tune.requestLimit}
	session.Dialer = &websocket.Dialer{Proxy: http.ProxyFromEnvironment, NetDial: c.dial}

	session.AddHandler(func(*discordgo.Session, *discordgo.Ready) { c.ready.Store(true) })
	session.AddHandler(func(*discordgo.Session, *discordgo.Connect) { c.signedIn.Store(true) })
	session.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { c.end(errors.New("the gateway hung up")) })
	session.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) {
		defer survive(log, nil)
		if c.alive.Err() == nil {
			onEvent(event)
		}
	})
	return c
}

// open gives up on a session that hangs, as one does for good if Discord asks
// for a reconnection during the handshake.
func (c *connection) open() error {
	opened := make(chan error, 1)
	go func() {
		var err error
		defer func() { opened <- err }()
		defer survive(c.log, &err)
		err = c.session.Open()
	}()
	select {
	case err := <-opened:
		if err == nil && !c.ready.Load() {
			return errors.New("the session was turned down")
		}
		return err
	case <-time.After(c.tune.openLimit):
		return errors.New("no answer in time")
	case <-c.alive.Done():
		return context.Cause(c.alive)
	}
}

// close waits only long enough for the goodbye to leave: discordgo then sleeps
// for a second, or never returns if the session is stuck.
func (c *connection) close() {
	c.end(net.ErrClosed)
	closed := make(chan struct{})
	go func() {
		defer close(closed)
		defer survive(c.log, nil)
		c.session.Close()
	}()
	closedWithin(closed, c.tune.closeLimit)
	c.cut()
}

func (c *connection) dial(network, address string) (net.Conn, error) {
	raw, err := new(net.Dialer).DialContext(c.wired, network, address)
	if err != nil {
		return nil, err
	}
	context.AfterFunc(c.wired, func() { raw.Close() })
	return socket{Conn: raw, owner: c}, nil
}

// socket watches the bytes under a session for the two things that discordgo does not report.
type socket struct {
	net.Conn
	owner *connection
}

// Read is the watchdog: discordgo takes minutes to notice a dead link.
func (s socket) Read(buffer []byte) (int, error) {
	_ = s.SetReadDeadline(time.Now().Add(s.owner.tune.silenceLimit)) // if this fails, so does the read
	n, err := s.Conn.Read(buffer)
	// During the handshake Open reports the failure, with its close code.
	if err != nil && s.owner.signedIn.Load() {
		s.owner.end(err)
	}
	return n, err
}

// maxHeartbeatSize is generous for a heartbeat under TLS, and half of a sign-in.
const maxHeartbeatSize = 160

// Write stops a second sign-in. discordgo answers every "invalid session" with
// one at once, which would bypass the back-off and the daily allowance.
func (s socket) Write(data []byte) (int, error) {
	if len(data) > maxHeartbeatSize && s.owner.signedIn.Load() {
		err := errors.New("the gateway ended the session")
		s.owner.end(err)
		return 0, err
	}
	return s.Conn.Write(data)
}

// rebased sends discordgo's one REST call, for the gateway's address, to the
// configured API. Its own addresses are fixed.
type rebased struct{ api *client }

func (r rebased) RoundTrip(request *http.Request) (*http.Response, error) {
	moved, err := http.NewRequestWithContext(request.Context(), request.Method, r.api.base.String()+request.URL.Path, nil)
	if err != nil {
		return nil, err
	}
	moved.Header = request.Header
	return r.api.http.Transport.RoundTrip(moved)
}
