package bottest

import (
	"cmp"
	"slices"

	"warpbot/bot/chat"
)

// formFits has Discord's limits on a form.
func formFits(form chat.Form) bool {
	var names []string
	for _, field := range form.Fields {
		if !fieldFits(field) || field.Name != "" && slices.Contains(names, field.Name) {
			return false
		}
		names = append(names, field.Name)
	}
	return !over(string(form.ID), 100) && form.Title != "" && !over(form.Title, 45) && len(form.Fields) >= 1 && len(form.Fields) <= 5
}

func fieldFits(field chat.Field) bool {
	if field.Kind == chat.Paragraph {
		return field.Value != "" && !over(field.Value, 4000)
	}
	if field.Name == "" || field.Label == "" || over(field.Label, 45) || over(field.Help, 100) || over(field.Placeholder, 100) {
		return false
	}
	_, most := field.Range()
	switch field.Kind {
	case chat.Select:
		return len(field.Choices) >= 1 && entriesFit(field.Choices, most)
	case chat.Radios:
		return len(field.Choices) >= 2 && len(field.Choices) <= 10 && entriesFit(field.Choices, 1)
	case chat.Checkboxes:
		return len(field.Choices) >= 1 && len(field.Choices) <= 10 && entriesFit(field.Choices, most)
	case chat.Upload:
		return most <= 10
	}
	return most <= 25 && field.MaxLength <= 4000 && !over(field.Value, cmp.Or(field.MaxLength, 4000))
}

func entriesFit(choices []chat.Choice, mostPicked int) bool {
	var values []string
	for _, choice := range choices {
		if choice.Value == "" || over(choice.Note, 100) || slices.Contains(values, choice.Value) {
			return false
		}
		values = append(values, choice.Value)
		if choice.Picked {
			mostPicked--
		}
	}
	return mostPicked >= 0 && choicesFit(choices)
}
