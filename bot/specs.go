package bot

import (
	"strings"

	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/rules"
)

// ReadOnly is the spec for a handler that only looks.
func ReadOnly(spec Spec) Spec {
	spec.ReadOnly = true
	return spec
}

// MaybeSecret is the option of a roll that the table need not see.
type MaybeSecret struct {
	Secret bool `opt:"secret" secret:"true" help:"Only you and the GM see the result"`
}

// WithoutHelp reads a suggestion's label, which a client may send in place of its value.
func WithoutHelp(typed string) string {
	name, _, _ := strings.Cut(typed, " · ")
	return name
}

// ListChoices completes the last entry of a list from a glossary.
func ListChoices(glossary *rules.Glossary, typed string) []chat.Choice {
	finished, last := rules.LastEntry(typed)
	words := glossary.Suggest(last)
	for i := range words {
		words[i] = finished + words[i]
	}
	return Choices(words)
}

// ForGMs is the spec for a handler that only a GM may use.
func ForGMs(spec Spec) Spec {
	spec.Who = campaign.GMs
	return spec
}

// TwinOf names another game's command that does the same job under another path.
func TwinOf(path string, spec Spec) Spec {
	spec.Twin = path
	return spec
}
