package equipment

import (
	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/healing"
	"warpbot/rules/warps/places"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/terms"
)

// ItemUsed is an item's own Action. What it says in words, the table applies.
type ItemUsed struct {
	warps.Event
	Who  *warps.Character
	Item warps.Item
	On   *warps.Character
}

// CheckUse refuses a use of an item that UseGear would. It changes nothing.
func CheckUse(g *warps.Game, c, on *warps.Character, gear *warps.Gear) error {
	if on != c {
		if err := g.CheckTarget(c, on); err != nil {
			return err
		}
	}
	if g.InCombat(c) {
		if _, err := places.Trace(g, c, on, ArmsLength); err != nil {
			return err
		}
	}
	if gear.Broken() {
		return rules.Refuse("%s is Broken, and is good only as an improvised weapon. %s mends it.", gear.Name, remedy.RepairGear)
	}
	if g.InCombat(c) && gear.Place == warps.Carried {
		return rules.Refuse("%s is Carried, and getting it out is an Action of its own: %s.", gear.Name, remedy.EquipGear)
	}
	if gear.Bursts != nil {
		return rules.Refuse("%s is thrown. Attack with it, and name all whom it catches.", gear.Name)
	}
	if g.InCombat(c) && gear.Place == warps.Readied {
		if err := CheckHand(g, c, gear.Name); err != nil {
			return err
		}
	}
	if err := g.Allows(c, warps.Deed{Name: usingAnItem.Name, Type: usingAnItem.Type}, warps.Way{}); err != nil {
		return err
	}
	return g.Turn(c).AllowsItem(gear.Name)
}

// ArmsLength is how near one has to be to use an item on another, in a fight.
var ArmsLength = places.Reach{Spaces: 1}

var usingAnItem = warps.Act{Name: "Use an item", Type: terms.ActiveAction}

// UseGear takes the Active Action of using an item. Unless it is to be kept, one of a stack is used up.
func UseGear(g *warps.Game, c, on *warps.Character, gear *warps.Gear, keep bool) error {
	if err := CheckUse(g, c, on, gear); err != nil {
		return err
	}
	if g.InCombat(c) && gear.Place == warps.Readied {
		if err := FreeAHand(g, c, gear.Name); err != nil {
			return err
		}
	}
	if err := g.Act(c, usingAnItem); err != nil {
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

// applyCure applies an item's Cure. A ration turns a point of its need into Fatigue.
func applyCure(g *warps.Game, c *warps.Character, item *warps.Item) error {
	for _, point := range terms.ConPoints() {
		g.LoseCon(c, point, item.Removes[point])
	}
	if _, err := healing.Relieve(g, c, "", item.Heals); err != nil {
		return err
	}
	return eatSpare(g, c, item)
}
