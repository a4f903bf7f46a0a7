package discordtest

import (
	"crypto/rand"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Where an actor is, unless the test says otherwise.
const (
	Guild    = "100"
	Category = "200"
	Channel  = "300"
)

// Permission bits.
const (
	Administrator  = 1 << 3
	ManageServer   = 1 << 5
	ViewChannel    = 1 << 10
	SendMessages   = 1 << 11
	EmbedLinks     = 1 << 14
	AttachFiles    = 1 << 15
	ManageWebhooks = 1 << 29
	SendInThreads  = 1 << 38
)

// Actor is a member in a place.
type Actor struct {
	ID, Name, Nick string
	Roles          []string
	Permissions    int64

	Guild          string // empty in a direct message
	Channel        string
	Parent         string // a channel's category, or a thread's channel
	InThread       bool
	BotPermissions int64

	Lag time.Duration // how long ago they did what they now send
}

// Member returns an ordinary member, in a channel where the bot may post.
func Member(id, name string) Actor {
	return Actor{
		ID: id, Name: name, Guild: Guild, Channel: Channel, Parent: Category,
		BotPermissions: ViewChannel | SendMessages | EmbedLinks | AttachFiles | SendInThreads,
	}
}

// Option is a filled-in option of a command.
type Option struct {
	Name    string `json:"name"`
	Type    int    `json:"type"`
	Value   any    `json:"value"`
	Focused bool   `json:"focused,omitempty"`

	bot  bool
	file Upload
}

const (
	optionSubcommand = 1
	optionGroup      = 2
	optionText       = 3
	optionInteger    = 4
	optionBoolean    = 5
	optionUser       = 6
	optionAttachment = 11
)

// Text fills in a text option.
func Text(name, value string) Option { return Option{Name: name, Type: optionText, Value: value} }

// Integer fills in an integer option.
func Integer(name string, value int64) Option {
	return Option{Name: name, Type: optionInteger, Value: value}
}

// Boolean fills in a boolean option.
func Boolean(name string, value bool) Option {
	return Option{Name: name, Type: optionBoolean, Value: value}
}

// User fills in a user option.
func User(name, id string, isBot bool) Option {
	return Option{Name: name, Type: optionUser, Value: id, bot: isBot}
}

// Typing makes this the option that is being typed, and the command a request for suggestions.
func (o Option) Typing(text string) Option {
	o.Value, o.Focused = text, true
	return o
}

const (
	kindRun      = 2
	kindPress    = 3
	kindComplete = 4
	kindSubmit   = 5
)

// Interaction is one thing that a member did.
type Interaction struct {
	ID    string
	Token string

	server   *Server
	kind     int
	channel  string
	numeric  bool // the option being typed is an integer
	payload  Object
	source   *Message
	original *Message
	response Response
}

// Run sends a slash command, such as "sheet create".
func (s *Server) Run(actor Actor, path string, options ...Option) *Interaction {
	it := &Interaction{kind: kindRun}
	users, members, files := Object{}, Object{}, Object{}
	for _, option := range options {
		if option.Focused {
			it.kind, it.numeric = kindComplete, option.Type == optionInteger
		}
		id, _ := option.Value.(string)
		switch option.Type {
		case optionUser:
			users[id] = Object{"id": id, "username": "someone", "bot": option.bot}
			members[id] = Object{"nick": "Member " + id}
		case optionAttachment:
			files[id] = option.file
		}
	}
	names := strings.Fields(path)
	data := Object{"options": options}
	kind := optionSubcommand
	for _, name := range slices.Backward(names[1:]) {
		data["name"], data["type"] = name, kind
		data = Object{"options": []Object{data}}
		kind = optionGroup
	}
	data["name"], data["type"] = names[0], 1
	data["resolved"] = Object{"users": users, "members": members, "attachments": files}
	return s.send(it, actor, "", data)
}

// Press presses a message's button, or picks from its menu.
func (s *Server) Press(actor Actor, message Message, control string, picked ...string) *Interaction {
	data := Object{"custom_id": control, "component_type": typeButton}
	if len(picked) > 0 {
		data["component_type"], data["values"] = typeMenu, picked
		s.showPick(message, control, picked)
	}
	return s.send(&Interaction{kind: kindPress}, actor, message.ID, data)
}

// showPick fails the test over a pick that is still on show, which Discord's client does not send again.
func (s *Server) showPick(message Message, control string, picked []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	source := s.message(message.ID)
	pick := control + " " + strings.Join(picked, " ")
	if source.pick == pick {
		s.rejections = append(s.rejections, "to send the pick "+pick+" again, since its message was never edited")
	}
	source.pick = pick
}

func (s *Server) send(it *Interaction, actor Actor, sourceID string, data Object) *Interaction {
	s.mu.Lock()
	it.server = s
	it.ID = s.newDatedID(time.Now().Add(-actor.Lag))
	it.Token = "secret" + rand.Text()
	it.channel = actor.Channel
	s.guildOf[actor.Channel], s.guildOf[actor.Parent] = actor.Guild, actor.Guild
	if actor.InThread {
		s.parentOf[actor.Channel] = actor.Parent
	}
	it.payload = actor.describe()
	maps.Copy(it.payload, Object{"id": it.ID, "token": it.Token, "type": it.kind, "data": data})
	it.source = s.message(sourceID)
	if it.source != nil {
		flags := 0
		if it.source.Private {
			flags = flagEphemeral
		}
		if it.source.Layout != nil {
			flags |= flagLayout
		}
		it.payload["message"] = Object{"id": sourceID, "flags": flags, "components": it.source.sentRows}
	}
	s.interactions[it.Token] = it
	s.mu.Unlock()
	it.Deliver()
	return it
}

func (a Actor) describe() Object {
	const textChannel, directChannel, publicThread = 0, 1, 11
	user := Object{"id": a.ID, "username": a.Name, "global_name": nil}
	channel := Object{"id": a.Channel, "type": directChannel}
	event := Object{
		"application_id": Application, "channel_id": a.Channel, "channel": channel,
		"app_permissions": strconv.FormatInt(a.BotPermissions, 10),
	}
	if a.Guild == "" {
		event["user"] = user
		return event
	}
	channel["type"], channel["parent_id"] = textChannel, a.Parent
	if a.InThread {
		channel["type"] = publicThread
	}
	event["guild_id"] = a.Guild
	event["member"] = Object{"user": user, "nick": a.Nick, "roles": a.Roles, "permissions": strconv.FormatInt(a.Permissions, 10)}
	return event
}

// Deliver sends the interaction to the bot. Sending it has done so once already.
func (it *Interaction) Deliver() { it.server.Dispatch("INTERACTION_CREATE", it.payload) }

// Response returns the first response, whose Type is 0 until there is one.
func (it *Interaction) Response() Response {
	it.server.mu.Lock()
	defer it.server.mu.Unlock()
	return it.response
}

// Await waits for the first response.
func (it *Interaction) Await() Response {
	it.server.t.Helper()
	it.server.Await("a first response", func() bool { return it.Response().Type != 0 })
	return it.Response()
}
