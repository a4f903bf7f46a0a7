package session

import (
	"slices"

	"warpbot/bot/cast"
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/loans"
	"warpbot/rules/warpfield/turns"
)

// Listing implements cast.Stage.
func (c *Call) Listing(id table.CharacterID) *cast.Listing {
	return cast.ListingOf(CharacterKind, id, c.Game().Character(id))
}

// IsThing implements cast.Stage.
func (c *Call) IsThing(id table.CharacterID) bool {
	character := c.Game().Character(id)
	return character != nil && character.Vehicle != nil
}

// Borrower implements cast.Stage.
func (c *Call) Borrower(id table.CharacterID) table.PlayerID {
	return loans.Borrower(c.Game(), c.Load(id))
}

// Lend implements cast.Stage. A character that someone has come to play is no longer away.
func (c *Call) Lend(id table.CharacterID, to table.PlayerID) error {
	character := c.Load(id)
	character.Borrower = to
	if to != "" {
		character.Away = false
	}
	return nil
}

// MarkMet implements cast.Stage.
func (c *Call) MarkMet(id table.CharacterID) { c.Game().MarkMet(c.Load(id)) }

// InOpenOrder implements cast.Stage.
func (c *Call) InOpenOrder(id table.CharacterID) bool {
	_, member := c.Game().Encounter().Find(id)
	return member != nil && !member.Hidden
}

func idsOf(all []*warpfield.Character) (ids []table.CharacterID) {
	for _, character := range all {
		ids = append(ids, character.ID)
	}
	return ids
}

// Acting implements cast.Stage.
func (c *Call) Acting() ([]table.CharacterID, error) {
	acting, err := c.actingNPCs()
	return idsOf(acting), err
}

// actingNPCs is those whose turn it is, for a GM. One that is hiding acts only by
// name, since acting would show it.
func (c *Call) actingNPCs() ([]*warpfield.Character, error) {
	g := c.Game()
	if !c.GM || turns.Acting(g) == nil || !turns.Acting(g)[0].IsNPC() {
		return nil, nil
	}
	if seen := turns.ActingInSight(g); seen != nil {
		return seen, nil
	}
	if c.Spec().ReadOnly {
		return turns.Acting(g), nil
	}
	return nil, rules.Refuse("It is the turn of %s, who is hidden, and acting in the open would show that. "+
		"Name whom you mean with the character option.",
		turns.Acting(g)[0].Name)
}

// Crowds implements cast.Stage.
func (c *Call) Crowds() []string {
	e := c.Game().Encounter()
	if e == nil {
		return nil
	}
	return append(e.Groups(!c.GM), string(warpfield.PartySide), string(warpfield.EnemySide))
}

// Crowd implements cast.Stage.
func (c *Call) Crowd(name string) []table.CharacterID { return idsOf(c.crowd(name)) }

// crowd is the living of a group, or those in sight of a side, or nil if the name is
// not one's. A side wins over any character, and a group over its template, which is not in the fight.
func (c *Call) crowd(name string) (members []*warpfield.Character) {
	g, key := c.Game(), rules.Fold(name)
	e := g.Encounter()
	switch cast.SideCalled(name) {
	case cast.WholeParty:
		return c.side(warpfield.PartySide)
	case cast.AllEnemies:
		return c.side(warpfield.EnemySide)
	}
	if e.Group(name) == nil {
		return nil
	}
	if named := c.Named(name); named != nil && (e.Has(named.ID) || !slices.ContainsFunc(e.Groups(!c.GM), cast.FoldsTo(key))) {
		return nil
	}
	for _, member := range e.Group(name) {
		if (c.GM || !member.Hidden) && !g.Presence(member).Gone {
			members = append(members, g.Character(member.ID))
		}
	}
	return members
}

// side is those of a side who are standing. Out of a fight the party is all the PCs, and there are no enemies.
func (c *Call) side(side warpfield.Side) (members []*warpfield.Character) {
	g := c.Game()
	if g.Encounter() == nil && side == warpfield.PartySide {
		return slices.DeleteFunc(g.PCs(), func(pc *warpfield.Character) bool { return g.Stats(pc).Gone })
	}
	for _, member := range g.LivingInSight(side) {
		members = append(members, g.Character(member.ID))
	}
	return members
}
