package bot

import (
	"slices"

	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/records"
	"warpbot/storage"
)

// Vacancy is stored while the bot sits in the GM's chair.
type Vacancy struct {
	Starter chat.UserID   `json:"starter,omitzero"` // who began that
	Desk    []chat.UserID `json:"desk,omitempty"`   // who have asked to see the secrets
}

// Vacancies has a campaign's, if it is being played with no GM.
var Vacancies = storage.Kind[records.Sole, Vacancy]{Name: "vacancy"}

// Unattended reports whether the campaign is being played with no GM.
func (c *Call) Unattended() bool { return Vacancies.Peek(c.Scope(), records.TheOne) != nil }

// joinPlayers makes a GM a player like the others while there is no GM, unless they have asked for the desk.
// What only a GM may do stays theirs.
func (c *Call) joinPlayers() {
	if !c.GM || c.declaration.Who < campaign.Players {
		return
	}
	vacancy := Vacancies.Peek(c.Scope(), records.TheOne)
	if vacancy != nil && !slices.Contains(vacancy.Desk, c.Request.Member.ID) {
		c.StepDown()
	}
}

// StepDown has the rest of the call treat the caller as a player.
func (c *Call) StepDown() { c.GM, c.session = false, nil }
