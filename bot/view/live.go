package view

import (
	"slices"

	"warpbot/bot/chat"
	"warpbot/rules/table"
)

// OrderRoom is how long the order on a live card may be.
const OrderRoom = 1200

// Live is a fight as the table may see it now, for the live card. It goes by the stored state alone, whoever asks.
type Live struct {
	Turn   table.Token // tells this turn from the next
	Shared bool        // such turns share a message when they follow each other

	Title   string
	Summary string // the title once the card has shrunk
	Colour  int
	Orders  []string   // the order of the fight, from its fullest form to its briefest
	Map     *chat.Part // the router's, below the order

	Questions []Question
	Acting    string // above the controls: what whoever is up has to act with
	Controls  []chat.Row

	Topics     []string      // of /rule, for the states on show
	Up         []chat.UserID // whose turn it is
	Timed      *table.Prompt // the turn, if a deadline can end it
	PingAtOnce bool          // nobody is watching the card, so a Question pings without waiting
	// Lapsed reports whether a button that an earlier action offered can no longer be used. It may be nil.
	Lapsed func(chat.ControlID) bool
	// Stow returns the Controls with some of those buttons worked in, and the rest. Without it they all go in rows above.
	Stow func(offers []chat.Button) (controls []chat.Row, rest []chat.Button)
}

// Question is a part of the live card that is put to someone, such as a defender.
type Question struct {
	chat.Part
	Prompts []table.Prompt
	Awaits  []chat.UserID // whom it pings when it has stood for long
	Why     string        // ends that ping
}

// Prompts lists all that a deadline can answer: the open prompts, or else the turn. l may be nil.
func (l *Live) Prompts() (all []table.Prompt) {
	if l == nil {
		return nil
	}
	for _, question := range l.Questions {
		all = append(all, question.Prompts...)
	}
	if all == nil && l.Timed != nil {
		return []table.Prompt{*l.Timed}
	}
	return all
}

// IsTurn reports whether a prompt stands for the turn.
func (l *Live) IsTurn(prompt table.Prompt) bool { return l.Timed != nil && *l.Timed == prompt }

// Awaited lists whom the table waits on: those who must answer a prompt, or else those who are up. l may be nil.
func (l *Live) Awaited() (all []chat.UserID) {
	if l == nil {
		return nil
	}
	prompted := false
	for _, question := range l.Questions {
		if question.Prompts == nil {
			continue
		}
		prompted = true
		for _, member := range question.Awaits {
			Once(&all, member)
		}
	}
	if prompted {
		return all
	}
	return l.Up
}

// Members lists each of the players once, and leaves out nobody's id.
func Members(players ...table.PlayerID) (members []chat.UserID) {
	for _, player := range slices.DeleteFunc(slices.Clone(players), func(player table.PlayerID) bool { return player == "" }) {
		Once(&members, chat.UserID(player))
	}
	return members
}
