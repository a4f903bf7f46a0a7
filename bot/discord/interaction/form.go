package interaction

import (
	"github.com/bwmarrin/discordgo"

	"warpbot/bot/chat"
	"warpbot/bot/discord/wire"
)

// formPart is a part of a form that was sent: a Label round an input, or a Text Display.
type formPart struct {
	Input givenInput `json:"component"`
	// Row has the input of a form that an earlier release opened.
	Row []givenInput `json:"components"`
}

type givenInput struct {
	Type   discordgo.ComponentType `json:"type"`
	Name   string                  `json:"custom_id"`
	Value  scalar                  `json:"value"`
	Values []string                `json:"values"`
}

// givenValue is a value of a request. That of an attachment has the file's id as its text, until it is fetched.
type givenValue struct {
	chat.Value
	isFile bool
}

// values lists a command's options, the member whom a context menu was opened on, or a form's fields.
func (d interactionData) values() (values []givenValue) {
	_, options := d.subcommand()
	for _, option := range options {
		value := chat.Value{Name: option.Name, Text: string(option.Value)}
		value.Bot = option.Type == discordgo.ApplicationCommandOptionUser && d.Resolved.Users[value.Text].Bot
		values = append(values, givenValue{value, option.Type == discordgo.ApplicationCommandOptionAttachment})
	}
	if d.Target != "" {
		values = append(values, givenValue{Value: chat.Value{Name: chat.MemberOption, Text: d.Target, Bot: d.Resolved.Users[d.Target].Bot}})
	}
	for _, part := range d.Parts {
		for _, input := range append(part.Row, part.Input) {
			values = append(values, d.valuesOf(input)...)
		}
	}
	return values
}

func (d interactionData) valuesOf(input givenInput) (values []givenValue) {
	typed := input.Type == discordgo.TextInputComponent
	if typed || input.Value != "" {
		return []givenValue{{Value: chat.Value{Name: input.Name, Text: string(input.Value), Picked: !typed}}}
	}
	for _, pick := range input.Values {
		isBot := input.Type == discordgo.UserSelectMenuComponent && d.Resolved.Users[pick].Bot
		values = append(values, givenValue{chat.Value{Name: input.Name, Text: pick, Picked: true, Bot: isBot}, input.Type == wire.FileUpload})
	}
	return values
}
