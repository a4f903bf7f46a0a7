package gateway

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"warpbot/bot/discord/tasks"
)

var errSilent = errors.New("the gateway did not answer a heartbeat")

// connection is one websocket of a session, with its heartbeat. One goroutine reads it.
type connection struct {
	socket   *websocket.Conn
	tune     Tuning
	sequence *atomic.Int64 // of the session's latest event
	buffer   bytes.Buffer  // the frame that is being read

	alive  context.Context // ends with the reason that the connection is of no more use
	end    context.CancelCauseFunc
	closed chan struct{} // with the socket

	sending    sync.Mutex
	unanswered atomic.Bool // the last heartbeat has had no acknowledgement
}

// dial returns a connection on which Discord has said hello. It lasts until it is ended, or ctx is.
func dial(ctx context.Context, address string, sequence *atomic.Int64, tune Tuning) (*connection, error) {
	c := &connection{tune: tune, sequence: sequence, closed: make(chan struct{})}
	interval, err := c.open(ctx, address)
	if err != nil {
		return nil, err
	}
	c.alive, c.end = context.WithCancelCause(ctx)
	go func() {
		defer close(c.closed)
		c.end(c.beat(interval))
		if ctx.Err() != nil { // a goodbye forfeits the session, so a connection that is only lost says none
			c.sayGoodbye()
		}
		c.socket.Close()
	}()
	return c, nil
}

// open returns the interval between heartbeats.
func (c *connection) open(ctx context.Context, address string) (interval time.Duration, err error) {
	ctx, cancel := context.WithTimeout(ctx, c.tune.HelloLimit)
	defer cancel() // which closes the socket, unless it has been kept
	var keep func() bool
	dialer := websocket.Dialer{Proxy: http.ProxyFromEnvironment, NetDial: func(network, host string) (net.Conn, error) {
		raw, err := new(net.Dialer).DialContext(ctx, network, host)
		if err != nil {
			return nil, err
		}
		keep = context.AfterFunc(ctx, func() { raw.Close() })
		return raw, nil
	}}
	socket, response, err := dialer.DialContext(ctx, strings.TrimSuffix(address, "/")+"/?v=10&encoding=json", nil)
	if err != nil {
		return 0, err
	}
	response.Body.Close()
	c.socket = socket
	interval, err = c.readHello()
	if ctx.Err() != nil {
		return 0, fmt.Errorf("waiting for the gateway's hello: %w", ctx.Err())
	}
	if err != nil {
		return 0, err
	}
	keep()
	return interval, nil
}

func (c *connection) readHello() (interval time.Duration, err error) {
	frame, err := c.readFrame()
	if err != nil {
		return 0, err
	}
	var hello struct {
		Millis float64 `json:"heartbeat_interval"`
	}
	if frame.Operation != opHello || json.Unmarshal(frame.RawData, &hello) != nil || hello.Millis < 1 {
		return 0, fmt.Errorf("the gateway began with operation %d, and no hello", frame.Operation)
	}
	return time.Duration(hello.Millis) * time.Millisecond, nil
}

// beat returns once the connection is of no more use. The first heartbeat comes at a random moment, as Discord asks.
func (c *connection) beat(interval time.Duration) error {
	for wait := rand.N(interval); ; wait = interval {
		if err := tasks.Sleep(c.alive, wait); err != nil {
			return err
		}
		if c.unanswered.Swap(true) {
			return errSilent
		}
		if err := c.sendHeartbeat(); err != nil {
			return err
		}
	}
}

func (c *connection) sendHeartbeat() error { return c.send(heartbeatFrame(c.sequence.Load())) }

func (c *connection) send(frame outgoingFrame) error {
	c.sending.Lock()
	defer c.sending.Unlock()
	if err := c.socket.SetWriteDeadline(time.Now().Add(c.tune.SendLimit)); err != nil {
		return err
	}
	return c.socket.WriteJSON(frame)
}

func (c *connection) sayGoodbye() {
	goodbye := websocket.FormatCloseMessage(websocket.CloseNormalClosure, "")
	_ = c.socket.WriteControl(websocket.CloseMessage, goodbye, time.Now().Add(c.tune.CloseLimit)) // without it, the session times out
}

// nextEvent answers the frames that come before one. After an error, the socket is closed.
func (c *connection) nextEvent() (*discordgo.Event, error) {
	for c.alive.Err() == nil {
		frame, err := c.readFrame()
		if err != nil {
			c.end(err)
			break
		}
		if frame.Operation == opDispatch {
			c.sequence.Store(frame.Sequence)
			return frame, nil
		}
		if err := c.obey(frame); err != nil {
			c.end(err)
		}
	}
	<-c.closed
	return nil, context.Cause(c.alive)
}

func (c *connection) obey(frame *discordgo.Event) error {
	switch frame.Operation {
	case opHeartbeat:
		return c.sendHeartbeat()
	case opHeartbeatAck:
		c.unanswered.Store(false)
	case opReconnect:
		return errAskedToResume
	case opInvalidSession:
		if resumable := string(frame.RawData) == "true"; resumable {
			return errAskedToResume
		}
		return errSessionRefused
	}
	return nil
}

func (c *connection) readFrame() (*discordgo.Event, error) {
	_, message, err := c.socket.NextReader()
	if err != nil {
		return nil, err
	}
	const mostKept = 64 << 10 // an interaction fits, and a large guild's description is not held on to
	if c.buffer.Cap() > mostKept {
		c.buffer = bytes.Buffer{}
	}
	c.buffer.Reset()
	if _, err := c.buffer.ReadFrom(message); err != nil {
		return nil, err
	}
	return decodeFrame(c.buffer.Bytes())
}
