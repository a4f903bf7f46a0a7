package discordtest

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strings"
)

// Webhook is one of a channel's.
type Webhook struct {
	ID          string `json:"id"`
	Token       string `json:"token"`
	Channel     string `json:"channel_id"`
	Application string `json:"application_id"`

	deleted, knownGone bool
}

// AddWebhook gives a channel one that is not the bot's.
func (s *Server) AddWebhook(channel string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.addWebhook(channel, "")
}

func (s *Server) addWebhook(channel, application string) *Webhook {
	hook := &Webhook{ID: s.newID(), Token: "hook" + rand.Text(), Channel: channel, Application: application}
	s.webhooks = append(s.webhooks, hook)
	return hook
}

// Webhooks lists those of a channel.
func (s *Server) Webhooks(channel string) []Webhook {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.webhooksOf(channel)
}

func (s *Server) webhooksOf(channel string) []Webhook {
	found := []Webhook{}
	for _, hook := range s.webhooks {
		if hook.Channel == channel && !hook.deleted {
			found = append(found, *hook)
		}
	}
	return found
}

// MoveWebhook points one at another channel, as a moderator might. With no channel it deletes it.
func (s *Server) MoveWebhook(hook Webhook, channel string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	stored := s.webhook(hook.ID)
	stored.Channel, stored.deleted = channel, channel == ""
}

func (s *Server) webhook(id string) *Webhook {
	if at := slices.IndexFunc(s.webhooks, func(hook *Webhook) bool { return hook.ID == id }); at >= 0 {
		return s.webhooks[at]
	}
	return nil
}

func (s *Server) listWebhooks(r request) response {
	if s.parentOf[r.PathValue("channel")] != "" {
		return response{http.StatusBadRequest, Object{"code": 50024}, "a thread has no webhooks of its own"}
	}
	return ok(s.webhooksOf(r.PathValue("channel")))
}

func (s *Server) createWebhook(r request) response {
	const most = 15
	var body struct{ Name string }
	if err := json.Unmarshal(r.body.json, &body); err != nil {
		return invalid(err)
	}
	if err := checkUsername(body.Name); err != nil {
		return invalid(err)
	}
	if len(s.webhooksOf(r.PathValue("channel"))) == most {
		return refusal(http.StatusBadRequest, 30007)
	}
	return ok(s.addWebhook(r.PathValue("channel"), Application))
}

func checkUsername(name string) error {
	var a audit
	a.text("a webhook's name", name, 1, 80)
	name = strings.ToLower(name)
	a.require(!strings.Contains(name, "clyde") && !strings.Contains(name, "discord"), "a webhook's name has a forbidden word")
	return errors.Join(a.problems...)
}

// byWebhook lets a call through if its webhook is there, and the bot's own.
func (s *Server) byWebhook(handle func(*Webhook, request) response) func(request) response {
	return func(r request) response {
		hook := s.webhook(r.PathValue("webhook"))
		switch {
		case hook == nil || hook.knownGone:
			return response{http.StatusNotFound, Object{"code": 10015}, "a webhook that is known to be gone gets the address banned"}
		case hook.deleted:
			hook.knownGone = true
			return refusal(http.StatusNotFound, 10015)
		case hook.Token != r.PathValue("token") || hook.Application != Application:
			return response{http.StatusUnauthorized, Object{"code": 50027}, "that is not the bot's webhook"}
		}
		return handle(hook, r)
	}
}

func (s *Server) executeWebhook(hook *Webhook, r request) response {
	var speaker struct {
		Username string
		Avatar   string `json:"avatar_url"`
	}
	if err := json.Unmarshal(r.body.json, &speaker); err != nil {
		return invalid(err)
	}
	if err := checkUsername(speaker.Username); err != nil {
		return invalid(err)
	}
	thread := r.URL.Query().Get("thread_id")
	if thread != "" && s.parentOf[thread] != hook.Channel {
		return refusal(http.StatusNotFound, 10003)
	}
	message := &Message{Channel: cmp.Or(thread, hook.Channel), Speaker: speaker.Username, Avatar: speaker.Avatar}
	if outcome := s.create(message, r.body); outcome.status != http.StatusOK {
		return outcome
	}
	if r.URL.Query().Get("wait") != "true" {
		return noContent
	}
	return ok(Object{"id": message.ID, "channel_id": message.Channel})
}

func (s *Server) deleteSpoken(_ *Webhook, r request) response {
	return change(s.message(r.PathValue("id")), r.Method, r.body)
}
