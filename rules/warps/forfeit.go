package warps

import (
	"slices"

	"warpbot/rules/table"
)

// Forfeit is an item that has been taken from a character, who has it until the round ends.
type Forfeit struct {
	Item string            `json:"item"`
	To   table.CharacterID `json:"to,omitzero"`   // empty for armor that only comes off
	Copy string            `json:"copy,omitzero"` // its name on the sheet of a taker who uses it in that same round
}

// Forfeit takes an item from the character. It reports whether that waits for the end of the round.
func (g *Game) Forfeit(c *Character, f Forfeit) (pending bool) {
	if !g.actsWithTheRest(c) {
		g.collect(c, f)
		return false
	}
	c.Combat.Forfeits = append(c.Combat.Forfeits, f)
	return true
}

// IsLosing reports whether an item will leave the character's hands or body as the round ends.
func (c *Character) IsLosing(gear *Gear) bool {
	isForfeit := slices.ContainsFunc(c.Combat.Forfeits, func(f Forfeit) bool { return f.Item == gear.Name })
	return isForfeit || slices.Contains(c.Combat.Slipping, gear.Name)
}

func (g *Game) collect(c *Character, f Forfeit) {
	gear := c.GearNamed(f.Item)
	switch {
	case gear == nil:
		g.voidCopy(f)
	case f.To == "":
		gear.Place = Carried
	case f.Copy != "" || g.handOver(gear, g.Load(f.To)):
		_, _ = c.PartWith(gear, 1) // it refuses only more than there are
	default:
		g.LetGo(c, gear)
	}
}

// handOver gives the taker one like it, unless they have gone or their sheet is full.
func (g *Game) handOver(gear *Gear, taker *Character) bool {
	if taker == nil {
		return false
	}
	_, refusal := taker.TakeOneLike(gear)
	return refusal == nil
}

// voidCopy keeps an item from becoming two, when its owner has parted with it in some other way.
func (g *Game) voidCopy(f Forfeit) {
	if f.Copy == "" {
		return
	}
	if taker := g.Load(f.To); taker != nil && taker.GearNamed(f.Copy) != nil {
		_, _ = taker.PartWith(taker.GearNamed(f.Copy), 1) // it refuses only more than there are
	}
}

// TakeOneLike gives the character one of another's stack, ready for use. It leaves that stack as it is.
func (c *Character) TakeOneLike(gear *Gear) (*Gear, error) {
	one := *gear
	one.Count = 1
	own, err := c.Receive(one)
	if err != nil {
		return nil, err
	}
	c.PutToUse(own)
	return own, nil
}
