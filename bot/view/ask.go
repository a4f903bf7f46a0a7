package view

import (
	"slices"
	"strings"

	"warpbot/bot/chat"
)

// Discord's limits on a form.
const (
	MaxFields     = 5
	maxFieldLabel = 45
	maxFieldHelp  = 100
	// mostOnShow is where a column of radio buttons or checkboxes gets too long for a phone, and a menu is better.
	mostOnShow = 5
)

// Ask answers with a form. It cuts what is too long, leaves out a field with nothing to choose
// from, and makes a menu of radio buttons or checkboxes that are too few or too many.
func Ask(control chat.Control, title string, fields ...chat.Field) Answer {
	form := &chat.Form{ID: chat.Pack(control), Title: Clip(title, maxFieldLabel)}
	for _, field := range fields {
		field.Label, field.Help = Clip(field.Label, maxFieldLabel), Clip(field.Help, maxFieldHelp)
		field.Choices = fitChoices(slices.Clone(field.Choices))
		if field.HasChoices() && len(field.Choices) == 0 {
			continue
		}
		if field.HasChoices() && len(field.Choices) > mostOnShow || field.Kind == chat.Radios && len(field.Choices) == 1 {
			_, field.Most = field.Range()
			field.Kind = chat.Select
		}
		form.Fields = append(form.Fields, field)
	}
	return Answer{Form: form}
}

// Picking returns the choices with those of these values selected. If they are more than a menu holds, those come first.
func Picking(choices []chat.Choice, values ...string) []chat.Choice {
	var all, picked, others []chat.Choice
	for _, choice := range choices {
		choice.Picked = slices.Contains(values, choice.Value)
		all = append(all, choice)
		if choice.Picked {
			picked = append(picked, choice)
		} else {
			others = append(others, choice)
		}
	}
	if len(all) > MaxChoices {
		return append(picked, others...)
	}
	return all
}

// typedCard is nil if nothing was typed.
func typedCard(fields []chat.Value) *chat.Card {
	var blocks []string
	for _, field := range fields {
		if field.Text != "" && !field.Picked {
			blocks = append(blocks, "```\n"+strings.ReplaceAll(field.Text, "`", "'")+"\n```")
		}
	}
	if blocks == nil {
		return nil
	}
	return &chat.Card{Title: "What you typed, to copy", Body: strings.Join(blocks, "\n")}
}

func typedText(fields []chat.Value) string {
	var texts []string
	for _, field := range fields {
		texts = append(texts, When(!field.Picked, field.Text))
	}
	return Joined("\n\n", texts)
}
