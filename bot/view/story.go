package view

import (
	"slices"

	"warpbot/bot/chat"
	"warpbot/rules"
)

// Character is what a Story has to know of one.
type Character interface{ IsNPC() bool }

// Story sorts the lines about an action by who may read them. A line about a
// character goes through Numbers or Deed; nothing else reaches the table.
type Story[C Character] struct {
	InSight func(C) bool
	hushed  bool // even a PC's numbers are for the GM

	Open      Lines
	Secret    []string
	Whispered []string       // for the caller alone
	Requests  []chat.Message // public messages of their own, after the lines
	Play

	turns  []int
	folded chat.RequestID
}

// Say is for a line that names no character.
func (s *Story[C]) Say(text string) *Line { return s.SayIf(true, text) }

// Numbers is for a line from a character's sheet, which for an NPC is the GM's.
func (s *Story[C]) Numbers(c C, text string) *Line { return s.SayIf(!c.IsNPC() && !s.hushed, text) }

// Deed is for what anyone in the room would notice, if the character is in sight.
func (s *Story[C]) Deed(c C, text string) *Line { return s.SayIf(s.InSight(c), text) }

// SayIf gives a line to the table, or else to the GM. The GM gets no short account, so what is done with that Line has no effect.
func (s *Story[C]) SayIf(open bool, text string) *Line {
	line := &Line{Text: text}
	switch {
	case text == "":
	case open:
		s.Open = append(s.Open, line)
	default:
		s.Secret = append(s.Secret, text)
	}
	return line
}

// HasSaid reports whether the table has been told this.
func (s *Story[C]) HasSaid(text string) bool { return s.Open.Index(text) >= 0 }

// Everything is the table's lines and then the GM's.
func (s *Story[C]) Everything() []string { return slices.Concat(s.Open.Texts(), s.Secret) }

// Fold has even a message of its own give the short account, with a Details button for the request that is being answered.
func (s *Story[C]) Fold(request chat.RequestID) { s.folded = request }

// EndTurn marks where the next turn's lines begin.
func (s *Story[C]) EndTurn() { s.turns = append(s.turns, len(s.Open)) }

// Openly answers with the table's lines and controls, and the GM's. The topics are the rules that the lines name.
func (s *Story[C]) Openly(rows []chat.Row, topics []string, gmRows []chat.Row) Answer {
	a := Answer{Table: s.Requests}
	if s.Open != nil || s.Fought {
		a.Told = &Telling{
			Lines: s.Open, Rows: rows[:min(len(rows), MaxRows)], Play: s.Play, topics: topics, turns: s.turns, folded: s.folded,
		}
	}
	secret := s.Secret
	if secret == nil && len(gmRows) > 0 {
		secret = []string{"For the GM:"}
	}
	if s.Whispered != nil || a.Told == nil && a.Table == nil {
		a.Player = withRows(s.Whispered, nil)
	}
	if a.Player != nil || secret != nil {
		a.GM = withRows(slices.Concat(s.Whispered, secret), gmRows)
		a.secrets = slices.Concat(s.Whispered, secret)
	}
	return a
}

// Secretly gives the lines to the caller alone. The table learns only that there was a roll.
func (s *Story[C]) Secretly(request chat.Request, controls, gmRows []chat.Row) Answer {
	a := SecretRoll(request)
	a.Player = withRows(s.Open.Texts(), controls)
	a.secrets = s.Everything()
	a.GM = withRows(a.secrets, slices.Concat(controls, gmRows))
	return a
}

func withRows(lines []string, controls []chat.Row) *chat.Message {
	if len(lines) == 0 {
		lines = []string{"Done."}
	}
	message := Overflowing(Stacked(lines...))
	message.Rows = controls[:min(len(controls), MaxRows)]
	return &message
}

// AnnounceUndo comes before the facts that say how things stand now. After a secret roll, those are the GM's.
func (s *Story[C]) AnnounceUndo(by chat.Member, chain []Action) {
	actions := wholeActions(chain)
	s.Say("↩️ " + Bold(by.Name) + " undid " + Plural(len(actions), "action") + ".")
	for _, a := range actions[:min(len(actions), mostActionsListed)] {
		s.SayIf(a.OpenText != "", Small("~~"+Escape(a.Label(a.OpenText == ""))+"~~"))
	}
	s.hushed = slices.ContainsFunc(chain, func(a Action) bool { return a.Hushed })
}

// Once adds an item to a list that lacks it.
func Once[T comparable](list *[]T, item T) { *list = rules.AppendNew(*list, item) }
