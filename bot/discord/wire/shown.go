package wire

import (
	"encoding/json"
	"slices"

	"github.com/bwmarrin/discordgo"

	"warpbot/bot/chat"
)

// This file reads the components of a message that Discord has sent back with a press.

// Outline is how a message is built, without its texts and the entries of its menus.
type Outline []outlinePart

type outlinePart struct {
	Type   discordgo.ComponentType `json:"type"`
	Number chat.CardID             `json:"id"`
	Parts  Outline                 `json:"components"`
}

// ReadOutline returns nothing for components that it can't read.
func ReadOutline(components json.RawMessage) (outline Outline) {
	if json.Unmarshal(components, &outline) != nil {
		return nil
	}
	return outline
}

// Has reports whether there is a component of this type, at any depth.
func (o Outline) Has(kind discordgo.ComponentType) bool {
	return slices.ContainsFunc(o, func(part outlinePart) bool { return part.Type == kind || part.Parts.Has(kind) })
}

// LiveCard is the id that a live card has in its frame, and 0 for any other message.
func (o Outline) LiveCard() chat.CardID {
	for _, part := range o {
		if part.Type == containerPart && part.Number >= chat.LeastCardID {
			return part.Number
		}
	}
	return 0
}

// WithoutRows leaves a message's texts, and the buttons beside them.
func WithoutRows(components json.RawMessage) json.RawMessage {
	var all []Component
	_ = json.Unmarshal(components, &all) // the bot wrote them as such
	return Encode(withoutRows(all))
}

func withoutRows(all []Component) (kept []Component) {
	for _, c := range all {
		if c.Type != discordgo.ActionsRowComponent {
			c.Components = withoutRows(c.Components)
			kept = append(kept, c)
		}
	}
	return kept
}
