// Package chat is the language between the router and its adapters. It knows
// neither Discord's wire format nor any game.
package chat

import "context"

// Bot is the router as an adapter sees it. It is safe for concurrent use.
type Bot interface {
	// Commands lists every slash command, sorted by name.
	Commands() []Command
	// Handle always has an answer, and what it changed is on disk by then.
	Handle(ctx context.Context, request Request) Reply
}

type (
	// RequestID is unique to one interaction, which makes a repeat harmless.
	RequestID string
	// GuildID names a server.
	GuildID string
	// ChannelID names a channel, a thread or a category.
	ChannelID string
	// UserID names a person.
	UserID string
	// RoleID names a role. The role that everyone has shares its guild's id.
	RoleID string
)

// RequestKind says what the member did.
type RequestKind int

// The things a member can do.
const (
	Run      RequestKind = iota // sent a slash command
	Complete                    // is typing an option and wants suggestions
	Press                       // pressed a button or picked from a menu
	Submit                      // sent a form
)

// Request is one thing that a member did.
type Request struct {
	ID     RequestID
	Kind   RequestKind
	Guild  GuildID // empty in a direct message
	Place  Place
	Member Member

	Path    string  // Run and Complete: the command, such as "sheet create"
	Options []Value // Run and Complete: the options given; Submit: the form's fields
	Focused string  // Complete: the name of the option being typed

	Control ControlID // Press and Submit
	Picked  []string  // Press: the values picked from a menu
	Source  Source    // Press and Submit

	// Faces are real dice that the next rolls use. Only the terminal sets them.
	Faces []int
	// Progress, if set, hears how a slow command is getting on. It is called often, and must not wait.
	Progress func(text string)
}

// Option returns the text of the named option or field, or "" if it is absent.
func (r Request) Option(name string) string { return r.Value(name).Text }

// Value returns the named option or field, or the zero Value if it is absent.
func (r Request) Value(name string) Value {
	for _, value := range r.Options {
		if value.Name == name {
			return value
		}
	}
	return Value{}
}

// Place is where in a guild a request was made.
type Place struct {
	Channel  ChannelID // the channel or thread itself
	Parent   ChannelID // a thread's channel or forum; otherwise empty
	Category ChannelID // the category above them, if any
}

// Member is the person behind a request.
type Member struct {
	ID           UserID
	Name         string // as the guild shows it
	Roles        []RoleID
	ManagesGuild bool
}

// Value is a filled-in option or form field. Every type travels as text, so
// that the router checks it in one place: "12", "true", a user's or role's id,
// or a file's name.
type Value struct {
	Name string
	Text string
	Bot  bool // a user option names a bot account
	// Picked means that it comes from a part of a form other than a text box.
	Picked bool

	// An attachment has its File, or else a FileProblem: plain sentences that say
	// why the adapter could not get it, and what to do.
	File        *File
	FileProblem string
}

// Pick is the value that was picked from a menu, or "".
func (r Request) Pick() string {
	if len(r.Picked) == 0 {
		return ""
	}
	return r.Picked[0]
}
