package wire

import (
	"github.com/bwmarrin/discordgo"

	"warpbot/bot/chat"
)

// The components that only a form has, which discordgo does not know.
const (
	formLabel     discordgo.ComponentType = 18
	FileUpload    discordgo.ComponentType = 19
	radioGroup    discordgo.ComponentType = 21
	checkboxGroup discordgo.ComponentType = 22
	checkbox      discordgo.ComponentType = 23
)

// Form is the body that opens a modal.
type Form struct {
	ID    chat.ControlID `json:"custom_id"`
	Title string         `json:"title"`
	Parts []formPart     `json:"components"`
}

// formPart is a Label round an input, or a Text Display.
type formPart struct {
	Type    discordgo.ComponentType `json:"type"`
	Content string                  `json:"content,omitempty"`
	Label   string                  `json:"label,omitempty"`
	Help    string                  `json:"description,omitempty"`
	Input   formInput               `json:"component,omitzero"`
}

type formInput struct {
	Type        discordgo.ComponentType  `json:"type"`
	ID          string                   `json:"custom_id"`
	Required    *bool                    `json:"required,omitempty"`
	Style       discordgo.TextInputStyle `json:"style,omitempty"`
	Value       string                   `json:"value,omitempty"`
	Placeholder string                   `json:"placeholder,omitempty"`
	MaxLength   int                      `json:"max_length,omitempty"`
	Ticked      bool                     `json:"default,omitempty"`
	Options     []menuEntry              `json:"options,omitempty"`
	Least       *int                     `json:"min_values,omitempty"`
	Most        int                      `json:"max_values,omitempty"`
}

var inputTypes = map[chat.FieldKind]discordgo.ComponentType{
	chat.TextBox:    discordgo.TextInputComponent,
	chat.Select:     discordgo.SelectMenuComponent,
	chat.UserSelect: discordgo.UserSelectMenuComponent,
	chat.Radios:     radioGroup,
	chat.Checkboxes: checkboxGroup,
	chat.Checkbox:   checkbox,
	chat.Upload:     FileUpload,
}

// NewForm puts each of the form's fields in a Label.
func NewForm(form chat.Form) Form {
	body := Form{ID: form.ID, Title: form.Title}
	for _, field := range form.Fields {
		part := formPart{Type: textPart, Content: field.Value}
		if field.Kind != chat.Paragraph {
			part = formPart{Type: formLabel, Label: field.Label, Help: field.Help, Input: newInput(field)}
		}
		body.Parts = append(body.Parts, part)
	}
	return body
}

func newInput(field chat.Field) formInput {
	input := formInput{Type: inputTypes[field.Kind], ID: field.Name, Required: &field.Required}
	for _, choice := range field.Choices {
		input.Options = append(input.Options, menuEntry(choice))
	}
	least, most := field.Range()
	switch field.Kind {
	case chat.TextBox:
		input.Style = discordgo.TextInputShort
		if field.Multiline {
			input.Style = discordgo.TextInputParagraph
		}
		input.Value, input.Placeholder, input.MaxLength = field.Value, field.Placeholder, field.MaxLength
	case chat.Checkbox:
		input.Required, input.Ticked = nil, field.Ticked
	case chat.Select, chat.UserSelect:
		input.Placeholder, input.Least, input.Most = field.Placeholder, &least, most
	case chat.Checkboxes, chat.Upload:
		input.Least, input.Most = &least, most
	}
	return input
}
