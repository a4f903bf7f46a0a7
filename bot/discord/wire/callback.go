package wire

import (
	"encoding/json"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"warpbot/bot/chat"
)

// Controls is an edit of a message's rows alone.
type Controls struct {
	Components json.RawMessage        `json:"components"`
	Mentions   allowedMentions        `json:"allowed_mentions"`
	Flags      discordgo.MessageFlags `json:"flags,omitempty"`
}

// Choices is the answer to an autocomplete.
type Choices struct {
	Choices []suggestion `json:"choices"`
}

type suggestion struct {
	Name  string          `json:"name"`
	Value json.RawMessage `json:"value"`
}

// NewChoices gives each value the type of the option being typed.
func NewChoices(choices []chat.Choice, kind discordgo.ApplicationCommandOptionType) Choices {
	body := Choices{Choices: []suggestion{}}
	for _, choice := range choices[:min(len(choices), MaxEntries)] {
		if kind != discordgo.ApplicationCommandOptionInteger {
			body.Choices = append(body.Choices, suggestion{choice.Label, Encode(choice.Value)})
		} else if number, err := strconv.Atoi(choice.Value); err == nil {
			body.Choices = append(body.Choices, suggestion{choice.Label, Encode(number)})
		}
	}
	return body
}

// Deferral fixes who sees the placeholder of a deferred answer.
type Deferral struct {
	Flags discordgo.MessageFlags `json:"flags,omitempty"`
}

type callbackData interface {
	Message | Controls | Form | Choices | Deferral
}

type callbackBody[Data callbackData] struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data Data                              `json:"data,omitzero"`
}

// EncodeCallback returns the first response to an interaction, as JSON.
func EncodeCallback[Data callbackData](kind discordgo.InteractionResponseType, data Data) []byte {
	return Encode(callbackBody[Data]{Type: kind, Data: data})
}
