package install

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"

	"github.com/bwmarrin/discordgo"

	"warpbot/bot/chat"
)

// Manifest is the body that registers the commands with Discord, indented and
// sorted by name.
func Manifest(commands []chat.Command) []byte {
	specs := make([]commandSpec, len(commands))
	for i, command := range commands {
		specs[i] = newCommandSpec(command)
	}
	return encodeSpecs(specs)
}

// commandSpec stands in for discordgo's type, which has no contexts and drops
// a maximum of 0.
type commandSpec struct {
	Name             string                           `json:"name"`
	Description      string                           `json:"description,omitempty"`
	Type             discordgo.ApplicationCommandType `json:"type"`
	Contexts         []int                            `json:"contexts"`
	IntegrationTypes []int                            `json:"integration_types"`
	Options          []optionSpec                     `json:"options,omitempty"`
}

type optionSpec struct {
	Name         string                                 `json:"name"`
	Description  string                                 `json:"description"`
	Type         discordgo.ApplicationCommandOptionType `json:"type"`
	Required     bool                                   `json:"required,omitempty"`
	Autocomplete bool                                   `json:"autocomplete,omitempty"`
	MinValue     *int                                   `json:"min_value,omitempty"`
	MaxValue     *int                                   `json:"max_value,omitempty"`
	MaxLength    int                                    `json:"max_length,omitempty"`
	Choices      []choiceSpec                           `json:"choices,omitempty"`
	Options      []optionSpec                           `json:"options,omitempty"`
}

type choiceSpec struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

const (
	contextGuild   = 0
	contextBotDM   = 1
	installInGuild = 0
)

var optionTypes = map[chat.OptionType]discordgo.ApplicationCommandOptionType{
	chat.Text:       discordgo.ApplicationCommandOptionString,
	chat.Integer:    discordgo.ApplicationCommandOptionInteger,
	chat.Boolean:    discordgo.ApplicationCommandOptionBoolean,
	chat.User:       discordgo.ApplicationCommandOptionUser,
	chat.Role:       discordgo.ApplicationCommandOptionRole,
	chat.Attachment: discordgo.ApplicationCommandOptionAttachment,
}

func newCommandSpec(command chat.Command) commandSpec {
	spec := commandSpec{
		Name: command.Name, Description: command.Help, Type: discordgo.ChatApplicationCommand,
		Contexts: []int{contextGuild}, IntegrationTypes: []int{installInGuild}, Options: specsBelow(command),
	}
	if command.OnMember {
		spec.Type, spec.Description = discordgo.UserApplicationCommand, ""
	}
	if command.Direct {
		spec.Contexts = append(spec.Contexts, contextBotDM)
	}
	return spec
}

func specsBelow(command chat.Command) []optionSpec {
	var specs []optionSpec
	for _, sub := range command.Subcommands {
		kind := discordgo.ApplicationCommandOptionSubCommand
		if len(sub.Subcommands) > 0 {
			kind = discordgo.ApplicationCommandOptionSubCommandGroup
		}
		specs = append(specs, optionSpec{Name: sub.Name, Description: sub.Help, Type: kind, Options: specsBelow(sub)})
	}
	for _, option := range command.Options {
		specs = append(specs, newOptionSpec(option))
	}
	return specs
}

func newOptionSpec(option chat.Option) optionSpec {
	spec := optionSpec{
		Name: option.Name, Description: option.Help, Type: optionTypes[option.Type],
		Required: option.Required, Autocomplete: option.Suggests,
	}
	for _, choice := range option.Choices {
		spec.Choices = append(spec.Choices, choiceSpec{Name: choice.Label, Value: choice.Value})
	}
	switch {
	case option.Type == chat.Integer:
		spec.MinValue, spec.MaxValue = &option.Min, &option.Max
	case option.Type == chat.Text && len(option.Choices) == 0:
		spec.MaxLength = option.MaxLength
	}
	return spec
}

func encodeSpecs(specs []commandSpec) []byte {
	slices.SortFunc(specs, func(a, b commandSpec) int { return cmp.Compare(a.Name, b.Name) })
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	_ = encoder.Encode(specs) // strings and integers into memory cannot fail
	return out.Bytes()
}
