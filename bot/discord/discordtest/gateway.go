package discordtest

import (
	"cmp"
	"net/http"
	"strings"
	"time"

	"github.com/gorilla/websocket"
)

const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11

	heartbeatMillis   = 41250
	privilegedIntents = 1<<1 | 1<<8 | 1<<15
)

// Greeting is how the gateway treats a new connection.
type Greeting struct {
	ReconnectFirst bool // ask for a reconnection in place of saying hello
	Mute           bool // say nothing at all
	InvalidSession bool // answer every sign-in with "invalid session"
	CloseCode      int  // answer the sign-in by closing with this code

	AskHeartbeat    bool          // ask for a heartbeat after the sign-in, and send no READY until it comes
	ReadyDelay      time.Duration // how long READY takes
	HeartbeatMillis int           // the interval that its hello asks for, if not Discord's usual
}

type gateway struct {
	links        map[*link]bool
	greetings    []Greeting
	accepted     int // the sign-ins that began a session
	identifies   int
	heartbeats   int
	sessions     map[string]*session
	shards       int // recommended, and required
	concurrency  int
	allowance    int
	revoked      bool
	guilds       []string // nil means Guild alone
	commandsOnly []string
}

// link is one websocket. The server's lock guards it, writes included.
type link struct {
	socket   *websocket.Conn
	greeting Greeting
	session  *session
	resuming bool // it came to the address for that
	silent   bool
	waiting  *credentials // a sign-in that is answered at the next heartbeat
}

func (l *link) send(frame Object) {
	if !l.silent {
		_ = l.socket.WriteJSON(frame) // the reader notices a broken socket
	}
}

// detach leaves the session waiting to be resumed.
func (l *link) detach() {
	if l.session != nil {
		l.session.link, l.session = nil, nil
	}
}

func (l *link) close(code int) {
	l.detach()
	_ = l.socket.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""))
	l.socket.Close()
}

type incomingFrame struct {
	Op   int         `json:"op"`
	Data credentials `json:"d"`
}

func (s *Server) serveGateway(w http.ResponseWriter, r *http.Request) {
	socket, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	defer socket.Close()
	l := s.greet(socket, r.URL.Path == resumePath+"/")
	for {
		var frame incomingFrame
		// A heartbeat's data is a number, which leaves Data blank and is no failure here.
		if err = socket.ReadJSON(&frame); err != nil && frame.Op != opHeartbeat {
			break
		}
		s.receive(l, frame)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if l.session != nil && websocket.IsCloseError(err, websocket.CloseNormalClosure, websocket.CloseGoingAway) {
		delete(s.gateway.sessions, l.session.id)
	}
	l.detach()
	delete(s.gateway.links, l)
}

func (s *Server) greet(socket *websocket.Conn, resuming bool) *link {
	s.mu.Lock()
	defer s.mu.Unlock()
	l := &link{socket: socket, resuming: resuming}
	s.gateway.links[l] = true
	if queue := s.gateway.greetings; len(queue) > 0 {
		l.greeting, s.gateway.greetings = queue[0], queue[1:]
	}
	l.silent = l.greeting.Mute
	if l.greeting.ReconnectFirst {
		l.send(Object{"op": opReconnect})
	} else {
		l.send(Object{"op": opHello, "d": Object{"heartbeat_interval": cmp.Or(l.greeting.HeartbeatMillis, heartbeatMillis)}})
	}
	return l
}

func (s *Server) receive(l *link, frame incomingFrame) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if frame.Op == opHeartbeat {
		s.gateway.heartbeats++
		l.send(Object{"op": opHeartbeatAck})
		if l.waiting != nil {
			s.identify(l, *l.waiting)
			l.waiting = nil
		}
	}
	if frame.Op != opIdentify && frame.Op != opResume {
		return
	}
	if frame.Op == opIdentify {
		s.gateway.identifies++
		s.gateway.allowance--
	}
	switch {
	case s.gateway.revoked || strings.TrimPrefix(frame.Data.Token, "Bot ") != s.Token:
		l.close(4004)
	case frame.Data.Intents&privilegedIntents != 0:
		l.close(4014)
	case l.greeting.CloseCode != 0:
		l.close(l.greeting.CloseCode)
	case l.greeting.InvalidSession:
		l.send(Object{"op": opInvalidSession, "d": false})
	case frame.Op == opResume:
		s.resume(l, frame.Data)
	case l.greeting.AskHeartbeat:
		l.waiting = &frame.Data
		l.send(Object{"op": opHeartbeat})
	case l.greeting.ReadyDelay > 0:
		time.AfterFunc(l.greeting.ReadyDelay, func() {
			s.mu.Lock()
			defer s.mu.Unlock()
			s.identify(l, frame.Data)
		})
	default:
		s.identify(l, frame.Data)
	}
}

func (s *Server) eachLink(act func(*link)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for l := range s.gateway.links {
		act(l)
	}
}

// AwaitSession waits until the bot has signed in for the nth time, counting from 1.
func (s *Server) AwaitSession(n int) {
	s.t.Helper()
	s.Await("the bot to sign in", func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		return s.gateway.accepted >= n
	})
}

// Identifies counts the bot's attempts to sign in.
func (s *Server) Identifies() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.gateway.identifies
}

// Heartbeats counts those that the bot has sent.
func (s *Server) Heartbeats() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.gateway.heartbeats
}

// Sessions counts those that are connected or could be resumed.
func (s *Server) Sessions() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.gateway.sessions)
}

// Connections counts the open websockets.
func (s *Server) Connections() (count int) {
	s.eachLink(func(*link) { count++ })
	return count
}

// DropConnections cuts every websocket without a goodbye.
func (s *Server) DropConnections() {
	s.eachLink(func(l *link) {
		l.detach()
		l.socket.Close()
	})
}

// CloseConnections closes every websocket with the code.
func (s *Server) CloseConnections(code int) { s.eachLink(func(l *link) { l.close(code) }) }

// AskToReconnect does what Discord does before it restarts a gateway node.
func (s *Server) AskToReconnect() {
	s.eachLink(func(l *link) {
		l.detach()
		l.send(Object{"op": opReconnect})
	})
}

// InvalidateSessions ends every session, and refuses a new one on the same socket.
func (s *Server) InvalidateSessions() {
	s.eachLink(func(l *link) {
		clear(s.gateway.sessions)
		l.detach()
		l.greeting.InvalidSession = true
		l.send(Object{"op": opInvalidSession, "d": false})
	})
}

// FallSilent leaves the websockets open, and sends nothing more on them.
func (s *Server) FallSilent() { s.eachLink(func(l *link) { l.silent = true }) }

// GreetNext sets how the next connections are treated, in order.
func (s *Server) GreetNext(greetings ...Greeting) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.gateway.greetings = greetings
}

// SetAllowance sets how many of the day's sign-ins are left.
func (s *Server) SetAllowance(remaining int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.gateway.allowance = remaining
}

// RevokeToken disconnects the bot, and refuses its token from now on.
func (s *Server) RevokeToken() {
	s.mu.Lock()
	s.gateway.revoked = true
	s.mu.Unlock()
	s.CloseConnections(4004)
}
