package discordtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
)

// ResponseType is the kind of an interaction's first response.
type ResponseType int

// The first responses.
const (
	Replied        ResponseType = 4
	DeferredReply  ResponseType = 5
	DeferredUpdate ResponseType = 6
	Updated        ResponseType = 7
	Suggested      ResponseType = 8
	OpenedForm     ResponseType = 9
)

// Response is an interaction's first response.
type Response struct {
	Type    ResponseType
	Message Message // Replied and Updated: as it looked then
	Form    Form
	Choices []Choice
}

// Choice is a suggestion, whose value is a string or a float64.
type Choice struct {
	Name  string
	Value any
}

func (it *Interaction) allows(kind ResponseType) bool {
	switch kind {
	case Suggested:
		return it.kind == kindComplete
	case OpenedForm:
		return it.kind == kindRun || it.kind == kindPress
	case DeferredUpdate, Updated:
		return it.source != nil
	default:
		return it.kind != kindComplete && slices.Contains([]ResponseType{Replied, DeferredReply}, kind)
	}
}

func (s *Server) callback(r request) response {
	it := s.interactions[r.PathValue("token")]
	switch {
	case it == nil || it.ID != r.PathValue("id"):
		return refusal(http.StatusNotFound, 10062)
	case it.response.Type != 0:
		return refusal(http.StatusBadRequest, 40060)
	}
	var body struct {
		Type ResponseType
		Data json.RawMessage
	}
	if err := json.Unmarshal(r.body.json, &body); err != nil {
		return invalid(err)
	}
	if !it.allows(body.Type) {
		return invalid(fmt.Errorf("response type %d to interaction type %d", body.Type, it.kind))
	}
	first := Response{Type: body.Type}
	if outcome := s.respond(it, &first, payload{body.Data, r.body.files}); outcome.status >= http.StatusBadRequest {
		return outcome
	}
	if it.original != nil {
		first.Message = *it.original
	}
	it.response = first
	if r.URL.Query().Get("with_response") == "true" && it.original != nil {
		return ok(Object{"interaction": Object{"response_message_id": it.original.ID}})
	}
	return noContent
}

func (s *Server) respond(it *Interaction, first *Response, body payload) response {
	var err error
	switch first.Type {
	case Replied:
		it.original = &Message{Channel: it.channel, Answer: true}
		return s.create(it.original, body)
	case Updated:
		it.original = it.source
		return change(it.source, http.MethodPatch, body)
	case DeferredUpdate:
		it.original = it.source
	case DeferredReply:
		var d draft
		if body.json != nil {
			err = json.Unmarshal(body.json, &d)
		}
		it.original = &Message{ID: s.newID(), Channel: it.channel, Answer: true, Private: d.Flags&flagEphemeral != 0, loading: true}
		s.messages = append(s.messages, it.original)
	case OpenedForm:
		err = json.Unmarshal(body.json, &first.Form)
		err = errors.Join(err, checkForm(first.Form))
		if it.source != nil {
			first.Form.source = it.source.ID
		}
	case Suggested:
		var list struct{ Choices []Choice }
		err = json.Unmarshal(body.json, &list)
		first.Choices = list.Choices
		if err == nil {
			err = checkChoices(list.Choices, it.numeric)
		}
	}
	if err != nil {
		return invalid(err)
	}
	return noContent
}

var unknownWebhook = response{status: http.StatusNotFound, body: Object{"code": 10015}, blame: "the interaction has no first response"}

func (s *Server) followUp(r request) response {
	it := s.interactions[r.PathValue("token")]
	switch {
	case it == nil || it.response.Type == 0:
		return unknownWebhook
	case it.original != nil && it.original.loading:
		// The first follow-up only fills the placeholder, whatever its own flags say.
		return change(it.original, http.MethodPatch, r.body)
	}
	return s.create(&Message{Channel: it.channel, Answer: true}, r.body)
}

// changeFollowUp takes "@original" for the first response.
func (s *Server) changeFollowUp(r request) response {
	if r.PathValue("id") == "@original" {
		return s.changeOriginal(r)
	}
	if s.interactions[r.PathValue("token")] == nil {
		return unknownWebhook
	}
	return change(s.message(r.PathValue("id")), r.Method, r.body)
}

func (s *Server) changeOriginal(r request) response {
	it := s.interactions[r.PathValue("token")]
	if it == nil || it.response.Type == 0 {
		return unknownWebhook
	}
	return change(it.original, r.Method, r.body)
}
