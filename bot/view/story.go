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
	hushed bool // even a PC's numbers are for the GM

	open, secret       []string
	whispered          []string // for the caller alone
	buttons, gmButtons []chat.Button
	tracker            bool

	// What the facts call for, drawn once they are all told.
	turnBegan bool
	actors    []*warpfield.Character // who have done something on their turn
	together  bool                   // as a group
	paid      []*warpfield.Character
	called    []*warpfield.Character
	critical  []*warpfield.Character
	volleys   []*warpfield.Volley

	reactionsFrom *int // where the lines of reactions start, so that the attack can go before them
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
	last := s.closing()
	a := Answer{tracker: s.tracker}
	if s.open != nil || last.Card != nil {
		a.table = spread(stacked(s.open...), last)
	}
	a.table = withinPublicLimit(slices.Concat(a.table, s.promptCards(), s.criticalCards(), s.allyCards()))
	if s.whispered != nil {
		a.player = &chat.Message{Text: stacked(s.whispered...)}
	}
	if s.secret != nil || s.whispered != nil {
		a.gm = new(overflowing(stacked(slices.Concat(s.whispered, s.secret)...)))
		a.gm.Rows = rows(s.gmButtons...)
	}
	if a.table == nil && a.player == nil { // it was all the GM's
		a.player = &chat.Message{Text: "Done."}
	}
	if a.table == nil && a.gm == nil {
		a.gm = a.player
	}
	return a
}

// say is for a line that names no character.
func (s *story) say(line string) { s.sayIf(true, line) }

// numbers is for a line from a character's sheet, which for an NPC is the GM's.
func (s *story) numbers(c *warpfield.Character, line string) { s.sayIf(!c.IsNPC() && !s.hushed, line) }

// deed is for what anyone in the room would notice, if the character is in sight.
func (s *story) deed(c *warpfield.Character, line string) { s.sayIf(s.game.InSight(c), line) }

func (s *story) sayIf(open bool, line string) {
	switch {
	case line == "":
	case open:
		s.open = append(s.open, line)
	default:
		s.secret = append(s.secret, line)
	}
}

func once[T comparable](list *[]T, item T) {
	if !slices.Contains(*list, item) {
		*list = append(*list, item)
	}
}

func (s *story) narrate() {
	for _, fact := range s.game.Facts {
		// A fact that nobody knows is a fault, so that none is dropped unnoticed.
		if !s.narrateSheet(fact) && !s.narrateOrder(fact) && !s.narrateFight(fact) {
			panic("a fact has no words")
		}
	}
}

func (s *story) narrateSheet(fact warpfield.Fact) (known bool) {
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
	case warpfield.Equipped:
		s.equipped(f)
	case warpfield.Checked:
		s.checked(f)
	case warpfield.Contested:
		s.contested(f)
	default:
		return false
	}
	return true
}

func (s *story) narrateOrder(fact warpfield.Fact) (known bool) {
	switch f := fact.(type) {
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
		if slot, _ := s.game.Encounter().Find(f.Who.ID); slot == nil || slot.Group == "" { // a group's would be a screenful
			s.numbers(f.Who, dotted(bold(f.Who.Name)+" is done", pool("RP", f.RP)))
		}
	case warpfield.TurnBegan:
		s.turnBegan = true
	case warpfield.ZoneSet:
		s.say(zoneLine(f.Zone))
	case warpfield.ZoneCleared:
		s.say(zoneClearedLine(f.Zone))
	case warpfield.Placed:
		s.placed(f)
	default:
		return false
	}
	return true
}

func (s *story) narrateFight(fact warpfield.Fact) (known bool) {
	switch f := fact.(type) {
	case warpfield.Said:
		s.said(f)
	case warpfield.Did:
		s.did(f)
	case warpfield.Offered:
		s.offered(f)
	case warpfield.Called:
		once(&s.called, f.Who)
	case warpfield.Watching:
		s.watching(f)
	case warpfield.Prompted:
		s.reactionsFrom = nil
		once(&s.volleys, f.Volley)
	case warpfield.Struck:
		s.struck(f)
	case warpfield.Damaged:
		s.damaged(f)
	case warpfield.Raised:
		s.raised(f)
	case warpfield.StateChanged:
		s.stateChanged(f)
	case warpfield.Broke:
		s.deed(f.Who, "✨ **Perfect Break!** "+Escape(f.Who.Name)+" has two Critical Dice.")
	case warpfield.CriticalOffered:
		once(&s.critical, f.Who)
	case warpfield.CriticalRolled:
		s.criticalRolled(f)
	case warpfield.TorchPassed:
		s.deed(f.To, "🔥 "+bold(f.From.Name)+" passes the torch to "+bold(f.To.Name)+".")
	case warpfield.PressureRead:
		s.whispered = append(s.whispered, pressureReadLine(f))
	default:
		return false
	}
	return true
}
