package table

// Profile is the part of a character that is the same in any game. Each game stores it in its own sheet.
type Profile struct {
	ID     CharacterID
	Name   string
	Player PlayerID // empty for an NPC
	Met    bool     // the players know of this NPC
	Extra  bool     // it is a numbered copy, made for a fight
	Notes  string   // an NPC's are the GM's secret
	Loan
}

// IsNPC reports whether the GM runs the character.
func (p Profile) IsNPC() bool { return p.Player == "" }

// Known reports whether players may know that the character exists.
func (p Profile) Known() bool { return !p.IsNPC() || p.Met }

// Character is a pointer to a game's sheet.
type Character interface {
	Profile() Profile
	SetProfile(p Profile)
}
