package session

import (
	"slices"

	"warpbot/bot/cast"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/fighters"
	"warpbot/rules/warps/rounds"
)

// Listing implements cast.Stage.
func (c *Call) Listing(id table.CharacterID) *cast.Listing {
	return cast.ListingOf(CharacterKind, id, c.Game().Load(id))
}

// IsThing implements cast.Stage.
func (c *Call) IsThing(table.CharacterID) bool { return false }

// Borrower implements cast.Stage.
func (c *Call) Borrower(id table.CharacterID) table.PlayerID { return c.Load(id).Borrower }

// Lend implements cast.Stage.
func (c *Call) Lend(id table.CharacterID, to table.PlayerID) error {
	c.Load(id).Borrower = to
	return nil
}

// MarkMet implements cast.Stage.
func (c *Call) MarkMet(id table.CharacterID) { c.Game().MarkMet(c.Load(id)) }

// InOpenOrder implements cast.Stage.
func (c *Call) InOpenOrder(id table.CharacterID) bool {
	fighter := warps.Fights.In(c.Game()).Find(id)
	return fighter != nil && !fighter.Hidden
}

// Acting is the next NPC that has yet to act, unless the GM holds a PC who has too.
func (c *Call) Acting() ([]table.CharacterID, error) {
	if !c.GM || !c.Rules().Fighting(c.Scope()) {
		return nil, nil
	}
	g := c.Game()
	held, _ := c.Chosen() // a GM may well hold nobody
	if npc := rounds.NextNPC(g); npc != nil && (held == nil || held.IsNPC() || !slices.Contains(rounds.YetToAct(g), held)) {
		return []table.CharacterID{npc.ID}, nil
	}
	return nil, nil
}

// Crowds implements cast.Stage.
func (c *Call) Crowds() []string {
	g, names := c.Game(), []string{string(cast.WholeParty)}
	for _, fighter := range g.Seen() {
		for _, name := range []string{fighters.Group(g, fighter), string(cast.AllEnemies)} {
			if fighter.IsNPC() && name != "" && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

// Crowd implements cast.Stage.
func (c *Call) Crowd(name string) (ids []table.CharacterID) {
	if cast.SideCalled(name) == "" && c.Cast().Named(name) != "" {
		return nil
	}
	var members []*warps.Character
	switch g := c.Game(); cast.SideCalled(name) {
	case cast.WholeParty:
		members = g.Party()
	case cast.AllEnemies:
		members = slices.DeleteFunc(g.Seen(), func(fighter *warps.Character) bool { return !fighter.IsNPC() })
	default:
		members = fighters.Members(g, name)
	}
	for _, member := range members {
		if !c.Game().Has(member, warps.Lifeless) {
			ids = append(ids, member.ID)
		}
	}
	return ids
}
