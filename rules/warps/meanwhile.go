package warps

import (
	"maps"
	"slices"

	"warpbot/rules/table"
)

// Everyone in a round acts at the same time, so they all act and defend as they stood when it began.
// The sheet records what befalls them at once, and Combat.Lag says how far what binds them is behind it.

// Meanwhile runs a change to a character that binds them only from the next round. Outside rounds it binds at once.
func (g *Game) Meanwhile(c *Character, change func() error) error {
	if !g.actsWithTheRest(c) {
		return change()
	}
	lag := g.amounts(c)
	for s, behind := range c.Combat.Lag {
		lag[s] = max(0, lag[s]+behind)
	}
	if err := change(); err != nil {
		return err
	}
	for s, amount := range g.amounts(c) {
		lag[s] -= amount
	}
	maps.DeleteFunc(lag, func(s State, behind int) bool { return behind == 0 || g.Book.Condition(s).Flags&BindsAtOnce != 0 })
	c.Combat.Lag = nil
	if len(lag) > 0 {
		c.Combat.Lag = lag
	}
	return nil
}

func (g *Game) actsWithTheRest(c *Character) bool {
	return g.View(c).InRounds() && !g.RoundOf(c).Outpaced
}

// amounts has all that the sheet shows, and what is wrong with each Body Area.
func (g *Game) amounts(c *Character) map[State]int {
	all := map[State]int{}
	for i := range g.Book.conditions {
		condition := &g.Book.conditions[i]
		if amount := condition.shown(g.View(c)); amount > 0 {
			all[condition.Name] = amount
		}
	}
	for _, s := range c.injuryStates() {
		all[s] = 1
	}
	return all
}

// IsPending reports whether the sheet has more of a State than binds the character yet.
func (c *Character) IsPending(s State) bool { return c.Combat.Lag[s] < 0 }

// bindNow has a State bind as the sheet shows it.
func (c *Character) bindNow(s State) {
	delete(c.Combat.Lag, s)
	if len(c.Combat.Lag) == 0 {
		c.Combat.Lag = nil
	}
}

// CatchUp has all that is on the sheet bind the character, and parts them from what they were losing.
func (g *Game) CatchUp(c *Character) {
	for _, name := range c.Combat.Slipping {
		if gear := c.GearNamed(name); gear != nil && gear.Place == Held {
			g.LetGo(c, gear)
		}
	}
	for _, f := range c.Combat.Forfeits {
		g.collect(c, f)
	}
	c.Combat.Lag, c.Combat.Slipping, c.Combat.Forfeits = nil, nil, nil
	c.Combat.Dents, c.Combat.LimbsHurt, c.Combat.Burdened, c.Combat.FreshWill = nil, nil, 0, 0
}

// Slipping is a Held item that will fall as the round ends.
type Slipping struct {
	Event
	Who  *Character
	Item string
}

// Disarm makes the character drop a Held item. In a round they still have it for their Action.
func (g *Game) Disarm(c *Character, gear *Gear) {
	switch {
	case !g.actsWithTheRest(c):
		g.LetGo(c, gear)
	case !c.IsLosing(gear):
		c.Combat.Slipping = append(c.Combat.Slipping, gear.Name)
		g.Report(Slipping{Who: c, Item: gear.Name})
	}
}

// AtOnce runs a change that belongs to an earlier round, and so binds the character now.
func (g *Game) AtOnce(c *Character, change func() error) error {
	round := g.RoundOf(c)
	outpaced := round.Outpaced
	round.Outpaced = true
	err := change()
	round.Outpaced = outpaced
	return err
}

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
