package warps

import "warpbot/rules"

// ItemUsed is an item's own Action. What it says in words, the table applies.
type ItemUsed struct {
	fact
	Who  *Character
	Item Item
	On   *Character
}

// UseGear takes the Active Action of using an item. Unless it is to be kept, one of a stack is used up.
func (g *Game) UseGear(c, on *Character, gear *Gear, keep bool) error {
	if on != c {
		if err := g.checkTarget(c, on); err != nil {
			return err
		}
	}
	if gear.Broken() {
		return rules.Refuse("%s is Broken, and is good only as an improvised weapon. /gear repair mends it.", gear.Name)
	}
	if g.InCombat(c) && gear.Place == Carried {
		return rules.Refuse("%s is Carried, and getting it out is an Action of its own: /gear equip.", gear.Name)
	}
	if err := g.act(c, Act{"Use an item", ActiveAction}); err != nil {
		return err
	}
	if err := g.useItem(c, gear.Name); err != nil {
		return err
	}
	g.Point(c)
	g.Point(on)
	g.report(ItemUsed{Who: c, Item: gear.Item, On: on})
	if err := g.partake(on, &gear.Item); err != nil {
		return err
	}
	if gear.stacks() && !keep {
		return g.Drop(c, gear, 1)
	}
	return nil
}

// Repair restores an item's Dmg in the field, or with the right tools its Brk too.
func (g *Game) Repair(c *Character, gear *Gear, workshop bool) error {
	switch {
	case g.InCombat(c):
		return rules.Refuse("A repair takes minutes, so it has to wait until the combat is over.")
	case gear.Wear == 0:
		return rules.Refuse("%s is not damaged.", gear.Name)
	case !workshop && (gear.Broken() || gear.DmgTaken().Now == 0):
		return rules.Refuse("%s is past a field repair. With a craftsman's tools, add workshop:True.", gear.Name)
	}
	return g.change(c, func() error {
		if workshop || gear.Wear <= gear.Dmg {
			gear.Wear, gear.Mended = 0, 0
		} else {
			gear.Mended = gear.Dmg
		}
		return nil
	})
}
