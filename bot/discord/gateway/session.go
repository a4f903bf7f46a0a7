package gateway

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"warpbot/bot/discord/tasks"
)

var (
	errAskedToResume  = errors.New("the gateway asked for a new connection")
	errSessionRefused = errors.New("the session was turned down")
)

// The close codes after which only a new sign-in will do.
const (
	closeBadSequence  = 4007
	closeTimedOut     = 4009
	closeTooFewShards = 4011
)

// session is one sign-in to the gateway, which can outlive its connection. It reads the socket itself: discordgo's session
// can hang in a handshake, signs in again without asking, and decodes each interaction into a type that lacks its channel.
type session struct {
	token   string
	log     *slog.Logger
	tune    Tuning
	onEvent EventHandler

	link     *connection
	sequence atomic.Int64
	ticket   ticket
}

// ticket is what READY gives for resuming.
type ticket struct {
	Session string `json:"session_id"`
	Address string `json:"resume_gateway_url"`
}

// signIn spends one of the day's allowance.
func (s *session) signIn(ctx context.Context, address string, part shard) error {
	s.ticket.Address = address // unless READY names another
	return s.connect(ctx, identifyFrame(s.token, part), eventReady)
}

// resume carries on over a new connection, and spends nothing.
func (s *session) resume(ctx context.Context) error {
	return s.connect(ctx, resumeFrame(s.token, s.ticket.Session, s.sequence.Load()), eventResumed)
}

// connect greets the gateway on a new connection, and passes on events up to the awaited one.
func (s *session) connect(ctx context.Context, greeting outgoingFrame, awaited string) error {
	link, err := dial(ctx, s.ticket.Address, &s.sequence, s.tune)
	if err != nil {
		return err
	}
	s.link = link
	late := time.AfterFunc(s.tune.ReadyLimit, func() { link.end(fmt.Errorf("no %s in time", awaited)) })
	defer late.Stop()
	if err := link.send(greeting); err != nil {
		link.end(err)
		return err
	}
	for {
		event, err := link.nextEvent()
		if err != nil {
			return err
		}
		s.passOn(event, awaited == eventResumed)
		if event.Type == awaited {
			return nil
		}
	}
}

// listen passes on events until the connection is lost, and returns why it was.
func (s *session) listen() error {
	for {
		event, err := s.link.nextEvent()
		if err != nil {
			return err
		}
		s.passOn(event, false)
	}
}

func (s *session) passOn(event *discordgo.Event, replayed bool) {
	defer tasks.RecoverPanic(s.log, nil)
	if event.Type == eventReady {
		if err := json.Unmarshal(event.RawData, &s.ticket); err != nil {
			s.log.Warn("this session cannot be resumed", "err", err)
		}
	}
	if err := decodeStruct(event); err != nil { // the fields that did fit are still of use
		s.log.Debug("an event has a field of an unknown form", "event", event.Type, "err", err)
	}
	s.onEvent(event, replayed)
}

// isResumable reports whether a session may outlive the error that ended its connection.
func isResumable(lost error) bool {
	needsSignIn := websocket.IsCloseError(lost, closeBadSequence, closeTimedOut, closeTooFewShards)
	return !needsSignIn && !isFatal(lost) && !errors.Is(lost, errSessionRefused)
}
