package discordtest

import (
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strings"
)

const flagEphemeral = 64

// Message is something that the bot posted, as it looks now.
type Message struct {
	ID      string
	Channel string
	Private bool
	Answer  bool   // it answers an interaction; otherwise it is an ordinary message
	Speaker string // the name that a webhook has posted it under
	Avatar  string // the address of that one's picture
	Content string
	Layout  *Layout // if it is of Components V2
	Rows    []Component
	Files   []File
	Pings   []string

	nonce            string
	sentRows         json.RawMessage // Rows as they were sent
	pick             string          // what a member's client shows in one of its menus
	loading, deleted bool
}

// Component is a row, a button, a menu or a form's box.
type Component struct {
	Type        int
	ID          string `json:"custom_id"`
	Style       int
	Label       string
	Placeholder string
	Value       string
	MaxLength   int `json:"max_length"`
	Required    *bool
	Least       *int `json:"min_values"`
	Most        *int `json:"max_values"`
	Options     []Entry
	Components  []Component
}

// Entry is a line of a menu.
type Entry struct {
	Label, Value string
	Default      bool
}

// Text is all of the message's words, without emphasis.
func (m Message) Text() string {
	parts := []string{m.Content}
	if m.Layout != nil {
		parts = append(parts, m.Layout.Texts...)
	}
	return strings.TrimSpace(strings.NewReplacer("### ", "", "*", "", "`", "").Replace(strings.Join(parts, "\n")))
}

// Button returns the id of the button with that label, with a cost after it or not, or else "".
func (m Message) Button(label string) string {
	for _, row := range m.Rows {
		for _, control := range row.Components {
			if control.Label == label || strings.HasPrefix(control.Label, label+" · ") {
				return control.ID
			}
		}
	}
	return ""
}

// HasControls reports whether there is anything to press but Details.
func (m Message) HasControls() bool {
	return slices.ContainsFunc(m.Rows, func(row Component) bool { return row.Components[0].Label != "Details" })
}

// Entry returns the menu that has an entry whose label starts so, and that entry's value. Both are empty if there is none.
func (m Message) Entry(label string) (menu, value string) {
	for _, row := range m.Rows {
		for _, entry := range row.Components[0].Options {
			if strings.HasPrefix(entry.Label, label) {
				return row.Components[0].ID, entry.Value
			}
		}
	}
	return "", ""
}

// Messages returns what is in the channel, private messages too, oldest first.
func (s *Server) Messages(channel string) (found []Message) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, message := range s.messages {
		if message.Channel == channel && !message.deleted {
			found = append(found, *message)
		}
	}
	return found
}

// Delete removes a message, as a moderator might.
func (s *Server) Delete(message Message) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.message(message.ID).deleted = true
}

func (s *Server) message(id string) *Message {
	if i := slices.IndexFunc(s.messages, func(m *Message) bool { return m.ID == id }); i >= 0 {
		return s.messages[i]
	}
	return nil
}

// draft is a body that creates or edits a message. An edit keeps what is absent or null.
type draft struct {
	Content     *string
	Embeds      []json.RawMessage
	Components  *json.RawMessage
	Flags       int
	Nonce       string
	Mentions    *struct{ Parse, Users []string } `json:"allowed_mentions"`
	Attachments []listedFile

	uploaded map[string]File
}

func (d draft) applyTo(message *Message) error {
	if d.Mentions == nil || d.Mentions.Parse == nil || len(d.Mentions.Parse) > 0 {
		return errors.New(`allowed_mentions must have "parse": [], or a member's text can ping`)
	}
	next := *message
	next.Pings = d.Mentions.Users
	next.loading = false
	next.pick = ""
	if len(d.Embeds) > 0 {
		return errors.New("the bot sends no embeds")
	}
	apply := d.applyContent
	if d.Flags&flagLayout != 0 || next.Layout != nil {
		apply = d.applyLayout
	}
	if err := apply(&next); err != nil {
		return err
	}
	var err error
	next.Files, err = d.filesAfter(message.Files)
	if err != nil {
		return err
	}
	if err := checkMessage(next); err != nil {
		return err
	}
	*message = next
	return nil
}

func (d draft) applyContent(next *Message) error {
	if d.Content != nil {
		next.Content = *d.Content
	}
	if d.Components == nil {
		return nil
	}
	next.Rows, next.sentRows = nil, *d.Components
	return json.Unmarshal(next.sentRows, &next.Rows)
}

func (s *Server) create(message *Message, body payload) response {
	d := draft{uploaded: body.files}
	if err := json.Unmarshal(body.json, &d); err != nil {
		return invalid(err)
	}
	for _, earlier := range s.messages {
		if d.Nonce != "" && earlier.nonce == d.Nonce {
			return ok(Object{"id": earlier.ID})
		}
	}
	message.ID = s.newID()
	message.nonce = d.Nonce
	message.Private = d.Flags&flagEphemeral != 0
	if message.Private && !message.Answer {
		return invalid(errors.New("an ordinary message cannot be ephemeral"))
	}
	if err := d.applyTo(message); err != nil {
		return invalid(err)
	}
	s.messages = append(s.messages, message)
	return ok(Object{"id": message.ID})
}

// change edits or deletes. No edit alters who sees a message.
func change(message *Message, method string, body payload) response {
	if message == nil || message.deleted {
		return refusal(http.StatusNotFound, 10008)
	}
	if method == http.MethodDelete {
		message.deleted = true
		return noContent
	}
	d := draft{uploaded: body.files}
	if err := json.Unmarshal(body.json, &d); err != nil {
		return invalid(err)
	}
	if err := d.applyTo(message); err != nil {
		return invalid(err)
	}
	return ok(Object{"id": message.ID})
}

func (s *Server) postToChannel(r request) response {
	return s.create(&Message{Channel: r.PathValue("channel")}, r.body)
}

func (s *Server) changeInChannel(r request) response {
	message := s.message(r.PathValue("id"))
	if message != nil && (message.Private || message.Channel != r.PathValue("channel")) {
		message = nil
	}
	return change(message, r.Method, r.body)
}
