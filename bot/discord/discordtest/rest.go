package discordtest

import (
	"encoding/json"
	"errors"
	"io"
	"maps"
	"net/http"
	"strings"
	"time"
)

// Failure is a response that takes the place of the usual one.
type Failure struct {
	Call       string // how the method and path begin, such as "PATCH /channels"
	Times      int    // 0 means always
	Status     int    // 0 keeps the usual response, to add Header to it
	Code       int
	RetryAfter time.Duration
	Header     http.Header
	Landed     bool // the call takes effect all the same
	Global     bool // RetryAfter is for every channel route

	notBefore time.Time
	hits      int
}

// Fail puts failures in force, in place of any earlier ones.
func (s *Server) Fail(failures ...Failure) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.failures = nil
	for _, failure := range failures {
		s.failures = append(s.failures, &failure)
	}
}

// Calls counts the REST calls whose method and path begin so, such as "POST /channels".
func (s *Server) Calls(prefix string) (count int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, call := range s.calls {
		if strings.HasPrefix(call, prefix) {
			count++
		}
	}
	return count
}

type request struct {
	*http.Request
	body payload
}

type response struct {
	status int
	body   any
	blame  string // what the bot did wrong, if anything
}

func ok(body any) response { return response{status: http.StatusOK, body: body} }

var noContent = response{status: http.StatusNoContent}

func refusal(status, code int) response {
	return response{status: status, body: Object{"code": code, "message": http.StatusText(status)}}
}

func invalid(problem error) response {
	details := Object{"_errors": []Object{{"message": problem.Error()}}}
	return response{http.StatusBadRequest, Object{"code": 50035, "message": "Invalid Form Body", "errors": details}, problem.Error()}
}

func (s *Server) routes() http.Handler {
	const app = "/applications/" + Application
	const webhook = "/webhooks/" + Application + "/{token}"
	const ofChannel = "/webhooks/{webhook}/{token}"
	mux := http.NewServeMux()
	for pattern, handle := range map[string]func(request) response{
		"GET /gateway/bot":                         s.describeGateway,
		"GET /applications/@me":                    s.describeApplication,
		"GET " + app + "/commands":                 s.listCommands,
		"GET " + app + "/guilds/{guild}/commands":  s.listGuildCommands,
		"PUT " + app + "/commands":                 s.replaceCommands,
		"POST /interactions/{id}/{token}/callback": s.callback,
		"POST " + webhook:                          s.followUp,
		"PATCH " + webhook + "/messages/{id}":      s.changeFollowUp,
		"DELETE " + webhook + "/messages/{id}":     s.changeFollowUp,
		"GET /channels/{channel}/webhooks":         s.listWebhooks,
		"POST /channels/{channel}/webhooks":        s.createWebhook,
		"POST " + ofChannel:                        s.byWebhook(s.executeWebhook),
		"DELETE " + ofChannel + "/messages/{id}":   s.byWebhook(s.deleteSpoken),
		"GET /guilds/{guild}":                      s.describeGuild,
		"GET /channels/{channel}":                  func(request) response { return ok(Object{"parent_id": Category}) },
		"POST /channels/{channel}/messages":        s.postToChannel,
		"PATCH /channels/{channel}/messages/{id}":  s.changeInChannel,
		"DELETE /channels/{channel}/messages/{id}": s.changeInChannel,
	} {
		method, path, _ := strings.Cut(pattern, " ")
		mux.HandleFunc(method+" /api/{version}"+path, s.serveREST(handle))
	}
	mux.HandleFunc("GET /attachments/{upload}", s.serveREST(s.download))
	mux.HandleFunc("GET /socket/", s.serveGateway)
	mux.HandleFunc("/api/", s.serveREST(func(request) response {
		return response{status: http.StatusNotFound, blame: "no such route"}
	}))
	return mux
}

func (s *Server) serveREST(handle func(request) response) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		if err != nil {
			return
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		call := r.Method + " " + strings.TrimPrefix(r.URL.Path, "/api/"+r.PathValue("version"))
		s.calls = append(s.calls, call)
		act := func() response { return s.admit(r, body, handle) }
		answer := s.withFailures(call, w.Header(), act)
		if answer.blame != "" {
			s.rejections = append(s.rejections, call+": "+answer.blame)
		}
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(answer.status)
		if data, raw := answer.body.([]byte); raw {
			_, _ = w.Write(data)
		} else if answer.body != nil {
			_ = json.NewEncoder(w).Encode(answer.body) // the bot may have hung up
		}
	}
}

func (s *Server) admit(r *http.Request, body []byte, handle func(request) response) response {
	open := r.PathValue("token") != "" || r.PathValue("upload") != ""
	if !open && (s.gateway.revoked || r.Header.Get("Authorization") != "Bot "+s.Token) {
		return refusal(http.StatusUnauthorized, 0)
	}
	if channel := r.PathValue("channel"); channel != "" && s.isClosed(channel) {
		return response{http.StatusForbidden, Object{"code": 50001}, "the bot user is not in that guild"}
	}
	content, err := readPayload(r.Header.Get("Content-Type"), body)
	switch {
	case errors.Is(err, errTooLarge):
		return response{http.StatusRequestEntityTooLarge, Object{"code": 40005}, err.Error()}
	case err != nil:
		return invalid(err)
	}
	return handle(request{r, content})
}

func (s *Server) withFailures(call string, header http.Header, act func() response) response {
	for _, failure := range s.failures {
		matches := strings.HasPrefix(call, failure.Call)
		held := matches || failure.Global && strings.Contains(call, " /channels/")
		if held && time.Now().Before(failure.notBefore) {
			s.rejections = append(s.rejections, call+": sent before the rate limit allowed")
		}
		if !matches || failure.Times > 0 && failure.hits == failure.Times {
			continue
		}
		failure.hits++
		failure.notBefore = time.Now().Add(failure.RetryAfter)
		maps.Copy(header, failure.Header)
		if failure.Status == 0 {
			break
		}
		if failure.Global {
			header.Set("X-RateLimit-Global", "true")
		}
		if failure.Landed {
			act()
		}
		return response{status: failure.Status, body: Object{
			"code": failure.Code, "message": http.StatusText(failure.Status), "retry_after": failure.RetryAfter.Seconds(),
		}}
	}
	return act()
}

func (s *Server) describeGateway(request) response {
	allowance := Object{"total": 1000, "remaining": s.gateway.allowance, "reset_after": 5, "max_concurrency": s.gateway.concurrency}
	return ok(Object{"url": s.socketURL("/socket"), "shards": s.gateway.shards, "session_start_limit": allowance})
}
