package view

import (
	"slices"

	"warpbot/bot/chat"
	"warpbot/rules/warpfield"
)

// story sorts the lines about an action by who may read them. A line about a
// character goes through numbers or deed; nothing else reaches the table.
type story struct {
	game   *warpfield.Game
	caller warpfield.PlayerID

	open, secret       []string
	card               *chat.Card
	buttons, gmButtons []chat.Button
	pings              []chat.UserID
	tracker            bool
}

// Tell answers with the facts of an action.
func Tell(g *warpfield.Game, caller warpfield.PlayerID) Answer {
	s := &story{game: g, caller: caller}
	s.narrate()
	return s.answer()
}

// TellSecretly gives the facts to the caller alone. The table learns only that
// there was a roll.
func TellSecretly(g *warpfield.Game, request chat.Request) Answer {
	s := &story{game: g}
	s.narrate()
	a := secretRoll(request)
	a.player = &chat.Message{Text: stacked(s.open...)}
	a.gm = &chat.Message{Text: stacked(slices.Concat(s.open, s.secret)...)}
	return a
}

func (s *story) answer() Answer {
	a := Answer{tracker: s.tracker}
	if s.open != nil || s.card != nil {
		a.table = &chat.Message{Text: stacked(s.open...), Card: s.card, Rows: rows(s.buttons...), Pings: s.pings}
	}
	if s.secret != nil {
		a.gm = &chat.Message{Text: stacked(s.secret...), Rows: rows(s.gmButtons...)}
	}
	return a
}

// say is for a line that names no character.
func (s *story) say(line string) { s.sayIf(true, line) }

// numbers is for a line from a character's sheet, which for an NPC is the GM's.
func (s *story) numbers(c *warpfield.Character, line string) { s.sayIf(!c.IsNPC(), line) }

// deed is for what anyone in the room would notice, if the character is in sight.
func (s *story) deed(c *warpfield.Character, line string) { s.sayIf(s.game.InSight(c), line) }

func (s *story) sayIf(open bool, line string) {
	if open {
		s.open = append(s.open, line)
	} else {
		s.secret = append(s.secret, line)
	}
}

// narrate panics on a fact that it does not know, so that none is dropped unnoticed.
func (s *story) narrate() {
	for _, fact := range s.game.Facts {
		switch f := fact.(type) {
		case warpfield.Created:
			s.created(f.Who)
		case warpfield.Edited:
			s.edited(f)
		case warpfield.Given:
			s.numbers(f.Who, bold(f.Who.Name)+" is played by "+mention(f.Who.Player)+" now.")
		case warpfield.Deleted:
			s.numbers(f.Who, bold(f.Who.Name)+" is deleted. /undo brings them back.")
		case warpfield.Noted:
			s.numbers(f.Who, small(Escape(f.Text)))
		case warpfield.RolledHP:
			s.rolledHP(f)
		case warpfield.Grew:
			s.numbers(f.Who, "⭐ "+bold(f.Who.Name)+" reaches a new level: "+bold(f.Reached.String()))
		case warpfield.Checked:
			s.checked(f)
		case warpfield.Contested:
			s.contested(f)
		case warpfield.FlowChanged:
			s.say(flowLine(f))
		case warpfield.EncounterStarted:
			s.encounterStarted(f.Encounter)
		case warpfield.EncounterEnded:
			s.encounterEnded(f)
		case warpfield.Joined:
			s.joined(f)
		case warpfield.RolledOff:
			s.rolledOff(f)
		case warpfield.Revealed:
			s.deed(f.Who, bold(f.Who.Name)+" comes into view.")
		case warpfield.Reordered:
			s.reordered(f.Slot)
		case warpfield.Left:
			s.sayIf(!f.Hidden, bold(f.Who.Name)+" leaves the encounter.")
		case warpfield.TurnEnded:
			s.numbers(f.Who, dotted(bold(f.Who.Name)+" is done", pool("RP", f.RP)))
		case warpfield.TurnBegan:
			s.turnCard()
		default:
			panic("a fact has no words")
		}
	}
}
