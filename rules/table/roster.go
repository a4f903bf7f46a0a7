package table

import (
	"slices"

	"warpbot/rules"
)

// World is the part of a campaign's state that every game has. It hands out the
// same pointer for the same thing, and keeps what is changed through a pointer.
type World[C Character] interface {
	Load(id CharacterID) C           // nil if there is none
	Named(name string) []CharacterID // those whose names fold to the same
	Played() []CharacterID           // those that have a player
	AddCharacter(c C) error
	RemoveCharacter(id CharacterID)

	Keeper
	IDSource
}

// Roster keeps the rules about a campaign's characters that hold in any game:
// what they may be called, who plays them, and whom the players have met.
type Roster[C Character] struct {
	World   World[C]
	Wording Wording
	// InPlay lists those whom this request may have named. World.Named does not know such a name yet.
	InPlay func() []C
}

// LoadAll returns the characters with these ids, and nil for one that is gone.
func (r Roster[C]) LoadAll(ids []CharacterID) []C {
	var all []C
	for _, id := range ids {
		all = append(all, r.World.Load(id))
	}
	return all
}

// CheckNameFree refuses a name that another character has. A PC may take an
// unmet NPC's, since refusing it would give the NPC away.
func (r Roster[C]) CheckNameFree(c C) error {
	own := c.Profile()
	for _, namesake := range r.LoadAll(r.World.Named(own.Name)) {
		other := namesake.Profile()
		if other.ID != own.ID && (other.Known() || own.IsNPC()) {
			return rules.Refuse(r.Wording.NameTaken, other.Name)
		}
	}
	return nil
}

// Admit adds a new character to the campaign, if its name is free.
func (r Roster[C]) Admit(c C) error {
	if err := r.CheckNameFree(c); err != nil {
		return err
	}
	return r.World.AddCharacter(c)
}

// Numbered is a name with the first number that no character has, nor any of those just made.
func (r Roster[C]) Numbered(original string, from int, made ...C) string {
	recent := slices.Concat(made, r.InPlay())
	return Numbered(original, from, func(name string) bool {
		return slices.ContainsFunc(recent, func(c C) bool { return c.Profile().Name == name }) || len(r.World.Named(name)) > 0
	})
}

// FreeName is the name itself while nobody has it, and after that a numbered one.
func (r Roster[C]) FreeName(name string) string {
	if len(r.World.Named(name)) == 0 {
		return name
	}
	return r.Numbered(name, 2)
}

// Copy returns an unmet twin of a character, for its game to freshen and Admit.
// With no name it gets the next free number.
func (r Roster[C]) Copy(original C, name string) (twin C, err error) {
	p := original.Profile()
	if name == "" {
		name = r.Numbered(p.Name, 2)
	}
	p.Name, err = r.Wording.CleanName(name)
	if err != nil {
		return twin, err
	}
	p.ID, p.Met, p.Extra, p.Borrower = CharacterID(r.World.NewID()), false, false, ""
	twin = CopyOf(original)
	twin.SetProfile(p)
	return twin, nil
}

// MarkMet makes an NPC known to the players. A copy that was numbered in hiding gets the next number in the open.
func (r Roster[C]) MarkMet(c C) {
	p := c.Profile()
	if p.Known() {
		return
	}
	if p.Extra && hasHiddenNumber(p.Name) {
		p.Name = r.Numbered(p.Name, 1)
	}
	p.Met = true
	c.SetProfile(p)
}

// Give hands a character to a player, which ends any loan.
// An NPC becomes a PC, unless that would show the GM's notes or double a name.
func (r Roster[C]) Give(c C, to PlayerID) error {
	p := c.Profile()
	if p.Player == to {
		return rules.Refuse(r.Wording.TheirsAlready, p.Name)
	}
	if p.IsNPC() {
		if err := r.CheckNameFree(c); err != nil {
			return err
		}
		if p.Notes != "" {
			return rules.Refuse(r.Wording.HasNotes, p.Name, ClearNotes)
		}
		p.Met, p.Extra = false, false
	}
	p.Player, p.Borrower = to, ""
	c.SetProfile(p)
	return nil
}

// MakeStandIn turns a forgotten player's character into a nameless NPC, whom the table has met.
// Its game must clear whatever else the player wrote on the sheet.
func (r Roster[C]) MakeStandIn(c C) {
	p := c.Profile()
	p.Name = r.Numbered("Stand-in", 1)
	p.Player, p.Borrower, p.Met, p.Notes = "", "", true, ""
	c.SetProfile(p)
}

// Leftovers picks those of the NPCs that were copied for a fight and are in none. It refuses if there are none.
func Leftovers[C Character](npcs []C, fighting func(C) bool) ([]C, error) {
	var left []C
	for _, npc := range npcs {
		if npc.Profile().Extra && !fighting(npc) {
			left = append(left, npc)
		}
	}
	if left == nil {
		return nil, rules.Refuse("No copies are left over. %s shows the NPCs that there are.", ListNPCs)
	}
	return left, nil
}
