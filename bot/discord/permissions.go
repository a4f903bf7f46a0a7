package discord

import "github.com/bwmarrin/discordgo"

// permissions is a set of Discord's permission bits.
type permissions uint64

const (
	administrator permissions = discordgo.PermissionAdministrator
	manageGuild   permissions = discordgo.PermissionManageServer
	viewChannel   permissions = discordgo.PermissionViewChannel
	sendMessages  permissions = discordgo.PermissionSendMessages
	sendInThreads permissions = discordgo.PermissionSendMessagesInThreads
	embedLinks    permissions = discordgo.PermissionEmbedLinks
	attachFiles   permissions = discordgo.PermissionAttachFiles

	invitePermissions = viewChannel | sendMessages | sendInThreads | embedLinks | attachFiles
)

func (p permissions) allow(wanted permissions) bool {
	return p&administrator != 0 || p&wanted == wanted
}

// lackingToPost names, as Discord's settings do, what else a channel message needs.
func (p permissions) lackingToPost(inThread, withCard bool) []string {
	var names []string
	for _, need := range []struct {
		applies bool
		bit     permissions
		name    string
	}{
		{true, viewChannel, "View Channel"},
		{!inThread, sendMessages, "Send Messages"},
		{inThread, sendInThreads, "Send Messages in Threads"},
		{withCard, embedLinks, "Embed Links"},
	} {
		if need.applies && !p.allow(need.bit) {
			names = append(names, need.name)
		}
	}
	return names
}
