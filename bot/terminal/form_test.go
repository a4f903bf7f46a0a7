package terminal

import (
	"slices"
	"testing"

	"warpbot/bot/chat"
)

var beasts = []chat.Choice{
	{Label: "Wolf, grey", Value: "w"}, {Label: "Cave bear", Value: "b", Picked: true}, {Label: "Cave lion", Value: "l"},
}

var huntForm = chat.Form{ID: "hunt", Title: "A hunt", Fields: []chat.Field{
	{Kind: chat.Paragraph, Value: "Choose **well**."},
	{Kind: chat.Select, Name: "prey", Label: "Prey", Choices: beasts, Most: 2, Required: true},
	{Kind: chat.Checkbox, Name: "night", Label: "By night"},
	{Kind: chat.UserSelect, Name: "guide", Label: "Guide"},
	{Kind: chat.Upload, Name: "map", Label: "Map"},
}}

func TestFillPicksByLabelOrValue(t *testing.T) {
	for line, want := range map[string][]string{
		":fill":                               {"prey b", "night false"},
		":fill wolf, grey, lion by night:yes": {"prey w", "prey l", "night true"},
		":fill prey:L guide:@Ayla":            {"prey l", "night false", "guide ayla"},
		":fill map:form_test.go":              {"prey b", "night false", "map form_test.go"},
	} {
		var got []string
		for _, value := range newTable(t, chat.Reply{Form: &huntForm}).sent("/roll", line).Options {
			got = append(got, value.Name+" "+value.Text)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q sent %q", line, got)
		}
	}
}

func TestFillRefusesWhatAFormCannotSend(t *testing.T) {
	tb := newTable(t, chat.Reply{Form: &huntForm})
	tb.play("/roll")
	tb.refuses(":fill prey:cave", "not just one of the entries")
	tb.refuses(":fill prey:", "cannot be empty")
	tb.refuses(":fill prey:w, b, l", "at most 2")
	tb.refuses(":fill night:maybe", "yes or no")
}
