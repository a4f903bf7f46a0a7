package gateway

import (
	"bytes"
	"encoding/json"
	"fmt"
	"runtime"

	"github.com/bwmarrin/discordgo"

	"warpbot/bot/discord/interaction"
)

// What a frame is for, as Discord numbers it.
const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11
)

// The events that end a handshake.
const (
	eventReady   = "READY"
	eventResumed = "RESUMED"
)

type outgoingFrame struct {
	Operation int `json:"op"`
	Data      any `json:"d"`
}

// heartbeatFrame has null for the sequence until there has been an event.
func heartbeatFrame(sequence int64) outgoingFrame {
	if sequence == 0 {
		return outgoingFrame{Operation: opHeartbeat}
	}
	return outgoingFrame{opHeartbeat, sequence}
}

func identifyFrame(token string, part shard) outgoingFrame {
	type properties struct {
		System  string `json:"os"`
		Browser string `json:"browser"`
		Device  string `json:"device"`
	}
	type identify struct {
		Token      string           `json:"token"`
		Intents    discordgo.Intent `json:"intents"`
		Shard      [2]int           `json:"shard"`
		Properties properties       `json:"properties"`
	}
	return outgoingFrame{opIdentify, identify{
		Token: token, Intents: discordgo.IntentsGuilds, Shard: [2]int{part.number, part.count},
		Properties: properties{System: runtime.GOOS, Browser: "Warpbot", Device: "Warpbot"},
	}}
}

func resumeFrame(token, session string, sequence int64) outgoingFrame {
	type resume struct {
		Token    string `json:"token"`
		Session  string `json:"session_id"`
		Sequence int64  `json:"seq"`
	}
	return outgoingFrame{opResume, resume{token, session, sequence}}
}

// decodeFrame leaves the frame's data in RawData, unless it is a sound interaction, which it puts in Struct.
func decodeFrame(text []byte) (*discordgo.Event, error) {
	if event := decodeInteraction(text); event != nil {
		return event, nil
	}
	frame := new(discordgo.Event)
	if err := json.Unmarshal(text, frame); err != nil {
		return nil, fmt.Errorf("reading the gateway's frame: %w", err)
	}
	return frame, nil
}

// decodeInteraction returns nil for any other frame. Nearly all are interactions, so their text is gone through only once.
func decodeInteraction(text []byte) *discordgo.Event {
	if !bytes.Contains(text, []byte(interaction.EventType)) {
		return nil
	}
	var frame struct {
		Sequence int64             `json:"s"`
		Type     string            `json:"t"`
		Data     interaction.Event `json:"d"`
	}
	if json.Unmarshal(text, &frame) != nil || frame.Type != interaction.EventType {
		return nil
	}
	return &discordgo.Event{Operation: opDispatch, Sequence: frame.Sequence, Type: frame.Type, Struct: &frame.Data}
}

// decodeStruct fills in the Struct of an event about guilds and channels.
func decodeStruct(event *discordgo.Event) error {
	switch event.Type {
	case eventReady:
		event.Struct = new(discordgo.Ready)
	case "GUILD_CREATE":
		event.Struct = new(discordgo.GuildCreate)
	case "GUILD_DELETE":
		event.Struct = new(discordgo.GuildDelete)
	case "CHANNEL_CREATE":
		event.Struct = new(discordgo.ChannelCreate)
	case "CHANNEL_UPDATE":
		event.Struct = new(discordgo.ChannelUpdate)
	case "CHANNEL_DELETE":
		event.Struct = new(discordgo.ChannelDelete)
	default:
		return nil
	}
	return json.Unmarshal(event.RawData, event.Struct)
}
