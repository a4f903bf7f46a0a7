package warps

import "slices"

// Fight is a combat that is under way.
type Fight struct {
	Round    int       `json:"round"`
	Fighters []Fighter `json:"fighters,omitempty"`
}

// Fighter is a character's place in a Fight.
type Fighter struct {
	ID     CharacterID `json:"id"`
	Group  string      `json:"group,omitzero"`
	Hidden bool        `json:"hidden,omitzero"`
}

// Combat is what fighting leaves on a sheet.
type Combat struct {
	DyingPoints    int `json:"dyingPoints,omitzero"`
	RecoveryPoints int `json:"recoveryPoints,omitzero"`
}

// Fights is the campaign's Fight.
var Fights = Record[Fight]{Kind: "warps:fight"}

// Find returns a character's place, or nil. f may be nil.
func (f *Fight) Find(id CharacterID) *Fighter {
	if f == nil {
		return nil
	}
	if at := slices.IndexFunc(f.Fighters, func(fighter Fighter) bool { return fighter.ID == id }); at >= 0 {
		return &f.Fighters[at]
	}
	return nil
}

// InCombat reports whether the character is in the Fight.
func (g *Game) InCombat(c *Character) bool { return Fights.In(g).Find(c.ID) != nil }

func (g *Game) isHiding(c *Character) bool {
	fighter := Fights.In(g).Find(c.ID)
	return fighter != nil && fighter.Hidden
}

// InSight reports whether the table may hear of what the character does.
func (g *Game) InSight(c *Character) bool { return !c.IsNPC() || c.Met && !g.isHiding(c) }

// Point makes an NPC known, because it acts or is targeted in the open. One that is hiding stays so.
func (g *Game) Point(c *Character) {
	if c.IsNPC() && !g.isHiding(c) {
		c.Met = true
	}
}
