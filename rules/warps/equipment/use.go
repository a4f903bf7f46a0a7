package equipment

import (
	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/editing"
	"warpbot/rules/warps/healing"
)

// ItemUsed is an item's own Action. What it says in words, the table applies.
type ItemUsed struct {
	warps.Event
	Who  *warps.Character
	Item warps.Item
	On   *warps.Character
}

// UseGear takes the Active Action of using an item. Unless it is to be kept, one of a stack is used up.
func UseGear(g *warps.Game, c, on *warps.Character, gear *warps.Gear, keep bool) error {
	if on != c {
		if err := g.CheckTarget(c, on); err != nil {
			return err
		}
	}
	if gear.Broken() {
		return rules.Refuse("%s is Broken, and is good only as an improvised weapon. %s mends it.", gear.Name, warps.RepairGear)
	}
	if g.InCombat(c) && gear.Place == warps.Carried {
		return rules.Refuse("%s is Carried, and getting it out is an Action of its own: %s.", gear.Name, warps.EquipGear)
	}
	if gear.Bursts != nil {
		return rules.Refuse("%s is thrown. Attack with it, and name all whom it catches.", gear.Name)
	}
	if g.InCombat(c) && gear.Place == warps.Readied {
		if err := FreeAHand(g, c, gear.Name); err != nil {
			return err
		}
	}
	if err := g.Act(c, warps.Act{Name: "Use an item", Type: warps.ActiveAction}); err != nil {
		return err
	}
	if err := g.Turn(c).UseItem(gear.Name); err != nil {
		return err
	}
	g.MarkMet(c)
	g.MarkMet(on)
	g.Report(ItemUsed{Who: c, Item: gear.Item, On: on})
	if err := g.Meanwhile(on, func() error { return applyCure(g, on, &gear.Item) }); err != nil {
		return err
	}
	if gear.Stacks() && !keep {
		return Drop(g, c, gear, 1)
	}
	return nil
}

// Repair restores an item's Dmg in the field, or with the right tools its Brk too.
func Repair(g *warps.Game, c *warps.Character, gear *warps.Gear, workshop bool) error {
	switch {
	case g.InCombat(c):
		return rules.Refuse("A repair takes minutes, so it has to wait until the combat is over.")
	case gear.Wear == 0:
		return rules.Refuse("%s is not damaged.", gear.Name)
	case !workshop && (gear.Broken() || gear.DmgTaken().Now == 0):
		return rules.Refuse("%s is past a field repair. With a craftsman's tools, add %s.", gear.Name, warps.InWorkshop)
	}
	return editing.Track(g, c, func() error {
		if workshop || gear.Wear <= gear.Dmg {
			gear.Wear, gear.Mended = 0, 0
		} else {
			gear.Mended = gear.Dmg
		}
		return nil
	})
}

// applyCure applies an item's Remedy. A ration turns a point of its need into Fatigue.
func applyCure(g *warps.Game, c *warps.Character, item *warps.Item) error {
	for _, point := range warps.ConPoints() {
		g.LoseCon(c, point, item.Removes[point])
	}
	if _, err := healing.Relieve(g, c, "", item.Heals); err != nil {
		return err
	}
	for _, need := range []warps.ConPoint{warps.Hunger, warps.Thirst} {
		if !warps.SameName(item.Name, WhatMeets[need]) || item.Removes != nil {
			continue
		}
		if g.LoseCon(c, need, 1) == 0 {
			return rules.Refuse("%s has no %s, and the day's own %s is taken as it ends. Keep this one.", c.Name, need, item.Name)
		}
		return g.GainCon(c, warps.Fatigue, 1)
	}
	return nil
}

const (
	Food  = "Food"
	Drink = "Drink"
)

// Consumed is rations leaving a pack.
type Consumed struct {
	warps.Event
	Who         *warps.Character
	Ration      string
	Count, Left int
}

// Consume takes up to so many of a ration, and says how many there were.
func Consume(g *warps.Game, c *warps.Character, ration string, wanted int) int {
	gear := c.GearNamed(ration)
	if gear == nil || wanted == 0 {
		return 0
	}
	taken, _ := c.PartWith(gear, min(wanted, gear.Count)) // it refuses only more than there is
	g.Report(Consumed{Who: c, Ration: ration, Count: taken.Count, Left: gear.Count})
	return taken.Count
}

// WhatMeets names what meets each need.
var WhatMeets = map[warps.ConPoint]string{warps.Hunger: Food, warps.Thirst: Drink, warps.Sleep: "sleep"}
