// Package live keeps a fight's live card: what is on its message, when it shrinks and goes on in a new one, and whom it pings.
package live

import (
	"hash/crc32"

	"warpbot/bot/chat"
	"warpbot/rules/table"
)

// Card is what is stored of a campaign's live card. The rest of it is drawn from the fight.
type Card struct {
	ID      chat.CardID    `json:"id"`
	Version int            `json:"version"`
	Channel chat.ChannelID `json:"channel"`

	Turn    table.Token `json:"turn,omitzero"`
	Shared  bool        `json:"shared,omitzero"`
	Summary string      `json:"summary,omitzero"`
	Colour  int         `json:"colour,omitzero"`

	Page
	Reminded []string    `json:"reminded,omitempty"` // fingerprints of this turn's reminders
	Offers   []offer     `json:"offers,omitempty"`   // newest first
	Favoured chat.UserID `json:"favoured,omitzero"`  // what waits for them comes first

	Waits  []wait `json:"waits,omitempty"`
	Owed   bool   `json:"owed,omitzero"`   // whoever is up has yet to be told that the table waits on them
	Lapses int    `json:"lapses,omitzero"` // turns that a deadline has ended since a member last acted

	Drawn string   `json:"drawn,omitzero"`  // a fingerprint of the latest drawing
	Shown []string `json:"shown,omitempty"` // and those of its parts that have controls, and of their entries
}

// offer is a button that an action has left on the card for the rest of the turn.
type offer struct {
	ID    chat.ControlID   `json:"id"`
	Label string           `json:"label"`
	Style chat.ButtonStyle `json:"style,omitzero"`
}

// Blank is the card of a fight that has none stored, such as an imported one. Its id is always the same, so a read can show it.
func Blank(at chat.TableID, channel chat.ChannelID) *Card {
	return &Card{ID: idOf(at.Campaign), Channel: channel}
}

func idOf(seed string) chat.CardID {
	return chat.LeastCardID + chat.CardID(crc32.ChecksumIEEE([]byte(seed))%uint32(chat.LeastCardID))
}

// Forget takes out all that may name a member. Details starts afresh, since their entries leave the log.
func (c *Card) Forget() {
	c.Page, c.Waits, c.Favoured = Page{}, nil, ""
}
