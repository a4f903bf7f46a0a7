// Package discordtest is a small Discord on a loopback port: a gateway, the
// REST routes that the bot uses, and members to act as. It follows Discord's
// documentation, and fails the test if the bot sends what that forbids.
package discordtest

import (
	"crypto/rand"
	"encoding/json"
	"net/http/httptest"
	"strconv"
	"sync"
	"testing"
	"time"
)

// Application is the id of the bot's application.
const Application = "900"

// patience only bounds how long a failing test takes.
const patience = 30 * time.Second

// Server is the fake. Its methods are for the test's own goroutine.
type Server struct {
	URL   string
	Token string

	t testing.TB

	mu           sync.Mutex
	lastID       int
	portal       Object
	commands     json.RawMessage
	interactions map[string]*Interaction // by token
	messages     []*Message
	uploads      map[string][]byte // by id
	guildOf      map[string]string // by channel
	parentOf     map[string]string // by thread
	webhooks     []*Webhook
	calls        []string
	failures     []*Failure
	rejections   []string
	gateway      gateway
}

// New starts a server that stops with the test.
func New(t testing.TB) *Server {
	s := &Server{
		Token: "fake-bot-token." + rand.Text(), t: t, lastID: 1000,
		commands: json.RawMessage("[]"), interactions: map[string]*Interaction{}, uploads: map[string][]byte{},
		guildOf: map[string]string{}, parentOf: map[string]string{},
		gateway: gateway{allowance: 1000, shards: 1, concurrency: 1, links: map[*link]bool{}, sessions: map[string]*session{}},
	}
	listener := httptest.NewUnstartedServer(s.routes())
	s.URL = "http://" + listener.Listener.Addr().String()
	listener.Start()
	t.Cleanup(func() {
		s.DropConnections()
		listener.Close()
		for _, rejection := range s.TakeRejections() {
			t.Errorf("Discord would reject %s", rejection)
		}
	})
	return s
}

// Await waits until the condition holds, and fails the test if it never does.
func (s *Server) Await(what string, condition func() bool) {
	s.t.Helper()
	for deadline := time.Now().Add(patience); !condition(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			s.t.Fatalf("waited in vain for %s", what)
		}
	}
}

// TakeRejections returns what the bot has done wrong, and forgives it.
func (s *Server) TakeRejections() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	taken := s.rejections
	s.rejections = nil
	return taken
}

// Commands returns the body that last registered the commands.
func (s *Server) Commands() []byte {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.commands
}

func (s *Server) newID() string {
	s.lastID++
	return strconv.Itoa(s.lastID)
}

// newDatedID is an id that tells its time, as all of Discord's do.
func (s *Server) newDatedID(at time.Time) string {
	const epoch = 1420070400000
	s.lastID++
	return strconv.FormatInt((at.UnixMilli()-epoch)<<22+int64(s.lastID), 10)
}

// Object is a JSON object.
type Object = map[string]any
