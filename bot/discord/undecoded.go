package discord

import (
	_ "unsafe" // for go:linkname

	"github.com/bwmarrin/discordgo"
)

const interactionCreate = "INTERACTION_CREATE"

// decodedEvents is discordgo's table of the events that it decodes. It hands on any other as RawData alone.
//
//go:linkname decodedEvents github.com/bwmarrin/discordgo.registeredInterfaceProviders
var decodedEvents map[string]discordgo.EventInterfaceProvider

// Nothing reads discordgo's form of an interaction, which takes a fifth of a /roll's
// CPU to build, and no setting turns that off. A test fails if this stops working.
func init() { delete(decodedEvents, interactionCreate) }
