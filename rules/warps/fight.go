package warps

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps/lists"
)

// Fight is a combat that is under way.
type Fight struct {
	ID        table.Token    `json:"id"`
	Token     table.Token    `json:"token"`           // this round's
	Round     int            `json:"round"`           // 0 while it gathers
	Runner    table.PlayerID `json:"runner,omitzero"` // the GM who started it
	Fighters  []Fighter      `json:"fighters,omitempty"`
	Surprised table.Side     `json:"surprised,omitzero"`

	HandedOver table.Token `json:"handedOver,omitzero"` // the round that passes by itself, once nothing waits
	Alone      int         `json:"alone,omitzero"`      // rounds in a row that have played themselves with no player
	Routed     bool        `json:"routed,omitzero"`     // an NPC has fled or yielded
	Unattended bool        `json:"unattended,omitzero"` // it has no GM
}

// Fighter is a character's place in a Fight.
type Fighter struct {
	ID     table.CharacterID `json:"id"`
	Group  string            `json:"group,omitzero"`
	Hidden bool              `json:"hidden,omitzero"`
	Picked []string          `json:"picked,omitempty"` // the Ability Cards that they keep to
	Round  Round             `json:"round,omitzero"`
	Tally  Tally             `json:"tally,omitzero"`
	Facing *int              `json:"facing,omitempty"` // the way out of their Space that they last went, as grid.Across counts

	Lasting []string `json:"lasting,omitempty"` // the entries that the tactician has put in force
	Fitted  bool     `json:"fitted,omitzero"`   // their sheet has been given the library's figures for a map
}

// Tally is what a Fighter's attacks have come to.
type Tally struct {
	Attacks int `json:"attacks,omitzero"`
	Hits    int `json:"hits,omitzero"`
	Damage  int `json:"damage,omitzero"`
}

// TallyOf returns a Fighter's Tally. For one who is in no Fight, it is a blank that nobody keeps.
func (g *Game) TallyOf(id table.CharacterID) *Tally {
	if fighter := Fights.In(g).Find(id); fighter != nil {
		return &fighter.Tally
	}
	return &Tally{}
}

// Fights is the campaign's Fight.
var Fights = table.Record[Fight]{Kind: "warps:fight"}

// Find returns a character's place, or nil. f may be nil.
func (f *Fight) Find(id table.CharacterID) *Fighter {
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

// InRounds reports whether there is a Fight, and it has begun.
func (g *Game) InRounds() bool { return Fights.In(g) != nil && Fights.In(g).Round > 0 }

// IsHiding reports whether the character is in the Fight, but not in the order that players see.
func (g *Game) IsHiding(c *Character) bool {
	fighter := Fights.In(g).Find(c.ID)
	return fighter != nil && fighter.Hidden
}

// InSight reports whether the table may hear of what the character does.
func (g *Game) InSight(c *Character) bool { return !c.IsNPC() || c.Met && !g.IsHiding(c) }

// MarkMet makes an NPC known, because it acts or is targeted in the open. One that is hiding stays so.
func (g *Game) MarkMet(c *Character) {
	if !c.Known() && !g.Secret && !g.IsHiding(c) {
		g.Roster().MarkMet(c)
	}
}

// Fighting lists those in the Fight who are like this, in the order in which they joined.
func (g *Game) Fighting(is func(*Character, *Fighter) bool) (all []*Character) {
	if fight := Fights.In(g); fight != nil {
		for i, fighter := range fight.Fighters {
			if c := g.Load(fighter.ID); is(c, &fight.Fighters[i]) {
				all = append(all, c)
			}
		}
	}
	return all
}

// Everyone is the filter with which Fighting lists them all.
func Everyone(*Character, *Fighter) bool { return true }

// Seen lists the living who are in the open order.
func (g *Game) Seen() []*Character {
	return g.Fighting(func(c *Character, f *Fighter) bool { return !f.Hidden && !g.Has(c, Lifeless) })
}

// Others leaves a character out of a crowd that they have named, such as the party.
func Others(c *Character, targets []*Character) []*Character {
	if len(targets) == 1 {
		return targets
	}
	return lists.Without(slices.Clone(targets), c)
}

// CheckTarget refuses a target who is the character themselves, out of the caller's sight, or dead.
func (g *Game) CheckTarget(c, target *Character) error {
	switch {
	case target == c:
		return rules.Refuse("%s can't be their own target. Name someone else.", c.Name)
	case !g.ByGM && !g.InSight(target):
		return rules.Refuse("%s is not in sight. Pick someone on the fight's card.", target.Name)
	case g.Has(target, Lifeless):
		return rules.Refuse("%s is dead. Pick another target.", target.Name)
	}
	return nil
}
