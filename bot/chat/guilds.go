package chat

import (
	"context"
	"time"
)

// ApplicationID names the bot itself. A new token may be the same application's, or another's.
type ApplicationID string

// Guilds is the router's side of which guilds the bot is in, so that the data
// of one that it was removed from can expire. A guild that no adapter has
// reported, such as the terminal's, never does.
type Guilds interface {
	// NoteRoll takes news of where the application is.
	NoteRoll(ctx context.Context, roll Roll) error
	// Lapsed lists the guilds that it has been out of for so long that their data is due to go.
	Lapsed(ctx context.Context, application ApplicationID, now time.Time) ([]GuildID, error)
	// Expire deletes a guild's data, if it is still among those.
	Expire(ctx context.Context, application ApplicationID, guild GuildID, now time.Time) error
}

// Roll says, of some guilds, whether an application is in them.
type Roll struct {
	Application ApplicationID
	At          time.Time
	In          []GuildID
	// Covers, if set, is the guilds that In speaks for: the application is out of any that it leaves out.
	Covers func(GuildID) bool
}
