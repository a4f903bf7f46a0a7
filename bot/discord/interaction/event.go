// Package interaction reads one of Discord's interactions as a chat.Request, and gets the chat.Reply to its readers.
package interaction

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/bwmarrin/discordgo"

	"warpbot/bot/chat"
	"warpbot/bot/discord/wire"
)

// EventType is the gateway's name for an interaction.
const EventType = "INTERACTION_CREATE"

// Event is an INTERACTION_CREATE event. discordgo's type drops the
// channel, and fails on a message with a newer kind of component.
type Event struct {
	ID             chat.RequestID            `json:"id"`
	Application    string                    `json:"application_id"`
	Token          string                    `json:"token"`
	Type           discordgo.InteractionType `json:"type"`
	Guild          chat.GuildID              `json:"guild_id"`
	ChannelID      chat.ChannelID            `json:"channel_id"`
	Channel        channelRef                `json:"channel"`
	GuildMember    guildMember               `json:"member"` // in a guild
	User           user                      `json:"user"`   // in a direct message
	AppPermissions wire.Permissions          `json:"app_permissions,string"`
	Message        *sourceMessage            `json:"message"` // the one whose control was pressed
	Data           interactionData           `json:"data"`

	// CommandsOnly means that the guild has the commands without the bot user, so no channel route works there.
	CommandsOnly bool `json:"-"`
}

// Decode reads the data of a gateway event of EventType.
func Decode(event []byte) (*Event, error) {
	in := new(Event)
	if err := json.Unmarshal(event, in); err != nil {
		return nil, err
	}
	return ofKnownType(in)
}

// In returns the interaction of a gateway event of EventType, which the gateway may have decoded already.
func In(event *discordgo.Event) (*Event, error) {
	if in, decoded := event.Struct.(*Event); decoded {
		return ofKnownType(in)
	}
	return Decode(event.RawData)
}

func ofKnownType(in *Event) (*Event, error) {
	if _, known := requestKinds[in.Type]; !known {
		return nil, fmt.Errorf("its type is %d", in.Type)
	}
	return in, nil
}

type channelRef struct {
	Type   discordgo.ChannelType `json:"type"`
	Parent chat.ChannelID        `json:"parent_id"`
}

type guildMember struct {
	User        user             `json:"user"`
	Nick        string           `json:"nick"`
	Roles       []chat.RoleID    `json:"roles"`
	Permissions wire.Permissions `json:"permissions,string"`
}

type user struct {
	ID         chat.UserID `json:"id"`
	Username   string      `json:"username"`
	GlobalName string      `json:"global_name"`
	Bot        bool        `json:"bot"`
}

type interactionData struct {
	Name     string        `json:"name"`
	Options  []givenOption `json:"options"`
	Resolved struct {
		Users       map[string]user        `json:"users"`
		Members     map[string]guildMember `json:"members"`
		Attachments map[string]givenFile   `json:"attachments"`
	} `json:"resolved"`

	Control     chat.ControlID          `json:"custom_id"`
	ControlType discordgo.ComponentType `json:"component_type"`
	Picked      []string                `json:"values"`
	Parts       []formPart              `json:"components"`
	Target      string                  `json:"target_id"` // of a context menu
}

type givenOption struct {
	Name    string                                 `json:"name"`
	Type    discordgo.ApplicationCommandOptionType `json:"type"`
	Value   scalar                                 `json:"value"`
	Focused bool                                   `json:"focused"`
	Options []givenOption                          `json:"options"`
}

// scalar is a string, number or boolean as text. A number that is still being
// typed arrives as a string.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	if data[0] == '"' || string(data) == "null" {
		return json.Unmarshal(data, (*string)(s))
	}
	*s = scalar(data)
	return nil
}

var requestKinds = map[discordgo.InteractionType]chat.RequestKind{
	discordgo.InteractionApplicationCommand:             chat.Run,
	discordgo.InteractionApplicationCommandAutocomplete: chat.Complete,
	discordgo.InteractionMessageComponent:               chat.Press,
	discordgo.InteractionModalSubmit:                    chat.Submit,
}

// Request translates all but what the event lacks: its whole place, and files.
func (in *Event) Request() chat.Request {
	request := chat.Request{
		ID: in.ID, Kind: requestKinds[in.Type], Guild: in.Guild, Member: in.caller(),
		Control: in.Data.Control, Picked: in.Data.Picked, Source: in.Source(),
	}
	request.Path, _ = in.Data.subcommand()
	request.Focused = in.Data.focused().Name
	for _, given := range in.Data.values() {
		request.Options = append(request.Options, given.Value)
	}
	return request
}

// Place is where the interaction was made. It lacks the category if that is a thread.
func (in *Event) Place() chat.Place {
	if in.InThread() {
		return chat.Place{Channel: in.ChannelID, Parent: in.Channel.Parent}
	}
	return chat.Place{Channel: in.ChannelID, Category: in.Channel.Parent}
}

// InThread reports whether the interaction was made in a thread or a forum's post.
func (in *Event) InThread() bool {
	return (&discordgo.Channel{Type: in.Channel.Type}).IsThread()
}

// NamedMembers returns the caller, and whoever the options name.
func (in *Event) NamedMembers() []chat.Member {
	members := []chat.Member{in.caller()}
	for id, named := range in.Data.Resolved.Users {
		nick := in.Data.Resolved.Members[id].Nick
		members = append(members, chat.Member{ID: chat.UserID(id), Name: cmp.Or(nick, named.GlobalName, named.Username)})
	}
	return members
}

func (in *Event) caller() chat.Member {
	if in.Guild == "" {
		return chat.Member{ID: in.User.ID, Name: cmp.Or(in.User.GlobalName, in.User.Username)}
	}
	member := in.GuildMember
	return chat.Member{
		ID:           member.User.ID,
		Name:         cmp.Or(member.Nick, member.User.GlobalName, member.User.Username),
		Roles:        append(member.Roles, chat.RoleID(in.Guild)),
		ManagesGuild: member.Permissions.Allow(wire.ManageGuild),
	}
}

// MayAttach reports whether the bot may send files where the interaction was made.
func (in *Event) MayAttach() bool { return in.Guild == "" || in.AppPermissions.Allow(wire.AttachFiles) }

// lackingToPost names the permissions that the bot needs, and does not have, to
// put the message in the interaction's channel.
func (in *Event) lackingToPost(message chat.Message) []string {
	if in.Guild == "" {
		return nil
	}
	return in.AppPermissions.LackingToPost(in.InThread(), message.Card != nil)
}

// subcommand descends to the subcommand that was run.
func (d interactionData) subcommand() (path string, options []givenOption) {
	path, options = d.Name, d.Options
	for len(options) == 1 && (options[0].Type == discordgo.ApplicationCommandOptionSubCommand ||
		options[0].Type == discordgo.ApplicationCommandOptionSubCommandGroup) {
		path, options = path+" "+options[0].Name, options[0].Options
	}
	return path, options
}

func (d interactionData) focused() givenOption {
	_, options := d.subcommand()
	for _, option := range options {
		if option.Focused {
			return option
		}
	}
	return givenOption{}
}
