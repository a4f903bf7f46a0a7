// Package mentions puts names in place of the mentions that Discord's client would show as numbers, and
// mentions in place of the commands that a reply names.
package mentions

import (
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"

	"warpbot/bot/chat"
)

type membership struct {
	guild chat.GuildID
	user  chat.UserID
}

// Names is what the members who were last heard from, or of, are called in their guilds. It is kept in memory only.
type Names struct {
	recent   *lru.Cache[membership, string]
	commands atomic.Pointer[commandIDs]
}

// NewNames returns Names that remember that many members.
func NewNames(most int) *Names {
	recent, _ := lru.New[membership, string](most) // it fails only for a size below 1
	names := &Names{recent: recent}
	names.commands.Store(&commandIDs{})
	return names
}

// Learn remembers what these members are called in a guild.
func (n *Names) Learn(guild chat.GuildID, members []chat.Member) {
	for _, member := range members {
		n.recent.Add(membership{guild, member.ID}, member.Name)
	}
}

// In returns the Writer for one guild's mentions.
func (n *Names) In(guild chat.GuildID) Writer {
	return Writer{commands: *n.commands.Load(), nameOf: func(user chat.UserID) string {
		name, _ := n.recent.Get(membership{guild, user})
		return name
	}}
}
