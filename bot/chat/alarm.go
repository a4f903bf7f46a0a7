package chat

import "context"

// Alarms is the router's side of deadlines: what happens because time has passed, with no request.
type Alarms interface {
	// DueAlarms lists some of a guild's, oldest first. With no guild it looks in all that the bot is in, by Guilds.
	DueAlarms(ctx context.Context, guild GuildID) ([]Alarm, error)
	// Ring does what is due. All of the reply is public, and is for the alarm's channel.
	// It is empty if the alarm has rung before, or if play has moved on.
	Ring(ctx context.Context, alarm Alarm) (Reply, error)
}

// Alarm is something that has waited too long: an action's prompts, a turn, or a ping.
type Alarm struct {
	Guild    GuildID
	Campaign string
	Action   RequestID
	Channel  ChannelID
}
