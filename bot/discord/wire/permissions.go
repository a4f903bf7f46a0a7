package wire

import (
	"fmt"

	"github.com/bwmarrin/discordgo"
)

// Permissions is a set of Discord's permission bits.
type Permissions uint64

// The permissions that the bot needs, or asks about.
const (
	administrator  Permissions = discordgo.PermissionAdministrator
	ManageGuild    Permissions = discordgo.PermissionManageServer
	viewChannel    Permissions = discordgo.PermissionViewChannel
	sendMessages   Permissions = discordgo.PermissionSendMessages
	sendInThreads  Permissions = discordgo.PermissionSendMessagesInThreads
	embedLinks     Permissions = discordgo.PermissionEmbedLinks
	AttachFiles    Permissions = discordgo.PermissionAttachFiles
	ManageWebhooks Permissions = discordgo.PermissionManageWebhooks

	invitePermissions = viewChannel | sendMessages | sendInThreads | embedLinks | AttachFiles | ManageWebhooks
)

// Allow reports whether the set has all that are wanted, as an administrator's does.
func (p Permissions) Allow(wanted Permissions) bool {
	return p&administrator != 0 || p&wanted == wanted
}

// LackingToPost names, as Discord's settings do, what else a channel message needs.
func (p Permissions) LackingToPost(inThread, withCard bool) []string {
	var names []string
	need := func(bit Permissions, name string) {
		if !p.Allow(bit) {
			names = append(names, name)
		}
	}
	need(viewChannel, "View Channel")
	if inThread {
		need(sendInThreads, "Send Messages in Threads")
	} else {
		need(sendMessages, "Send Messages")
	}
	if withCard {
		need(embedLinks, "Embed Links")
	}
	return names
}

// InviteLink adds the application's bot to a server, with the permissions that it needs.
func InviteLink(application string) string {
	const link = "https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d"
	return fmt.Sprintf(link, application, invitePermissions)
}
