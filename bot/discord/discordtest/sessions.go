package discordtest

import (
	"cmp"
	"strconv"
	"strings"
)

const resumePath = "/socket/resume"

// session is a sign-in. It keeps its events, so that a new link can resume it.
type session struct {
	id     string
	shard  [2]int
	events []Object
	link   *link // nil while it is cut off
}

type credentials struct {
	Token    string `json:"token"`
	Intents  int    `json:"intents"`
	Shard    [2]int `json:"shard"`
	Session  string `json:"session_id"`
	Sequence int    `json:"seq"`
}

// serves gives the first shard whatever has no guild.
func (n *session) serves(guild string) bool {
	id, _ := strconv.Atoi(guild)
	return id>>22%n.shard[1] == n.shard[0]
}

func (n *session) dispatch(event string, data Object) {
	frame := Object{"op": opDispatch, "s": len(n.events) + 1, "t": event, "d": data}
	n.events = append(n.events, frame)
	if n.link != nil {
		n.link.send(frame)
	}
}

func (s *Server) identify(l *link, given credentials) {
	n := &session{id: s.newID(), shard: cmp.Or(given.Shard, [2]int{0, 1}), link: l}
	if n.shard[1] < s.gateway.shards {
		l.close(4011)
		return
	}
	s.gateway.accepted++
	l.session, s.gateway.sessions[n.id] = n, n
	n.dispatch("READY", Object{
		"session_id": n.id, "resume_gateway_url": s.socketURL(resumePath), "shard": n.shard,
		"user": Object{"id": Application}, "guilds": s.listGuilds(n),
	})
}

func (s *Server) resume(l *link, given credentials) {
	n := s.gateway.sessions[given.Session]
	if !l.resuming {
		s.rejections = append(s.rejections, "a resume that is not sent to resume_gateway_url")
	}
	if n == nil || n.shard[1] < s.gateway.shards {
		l.send(Object{"op": opInvalidSession, "d": false})
		return
	}
	if n.link != nil {
		n.link.detach()
	}
	l.session, n.link = n, l
	for _, missed := range n.events[given.Sequence:] {
		l.send(missed)
	}
	n.dispatch("RESUMED", Object{})
}

func (s *Server) socketURL(path string) string {
	return "ws" + strings.TrimPrefix(s.URL, "http") + path
}

// Dispatch sends an event to the shard of its guild_id, or to the first.
func (s *Server) Dispatch(event string, data Object) {
	s.mu.Lock()
	defer s.mu.Unlock()
	guild, _ := data["guild_id"].(string)
	for _, n := range s.gateway.sessions {
		if n.serves(guild) {
			n.dispatch(event, data)
		}
	}
}

// SetShards sets how many shards the bot needs from now on, and how many may sign in at once.
func (s *Server) SetShards(count, concurrency int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.gateway.shards, s.gateway.concurrency = count, concurrency
}
