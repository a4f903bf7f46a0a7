package equipment

import (
	"slices"
	"strings"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/editing"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/terms"
)

// Equip holds an item, or wears one that is worn. Drawing a Readied item is a
// Free Action, and getting out any other an Active one.
func Equip(g *warps.Game, c *warps.Character, gear *warps.Gear) error {
	return MoveTo(g, c, gear, gear.PlaceOfUse())
}

// Unequip leaves an item Readied if it can be, and otherwise Carried.
func Unequip(g *warps.Game, c *warps.Character, gear *warps.Gear) error {
	switch {
	case gear.Place != warps.Held && gear.Place != warps.Worn:
		return rules.Refuse("%s is neither Held nor Worn. %s packs it.", gear.Name, remedy.StoreGear)
	case gear.Place == warps.Held && gear.CanBeReadied():
		return MoveTo(g, c, gear, warps.Readied)
	}
	return MoveTo(g, c, gear, warps.Carried)
}

// MoveTo puts an item in a Place. What is Carried goes in the first carrier with room.
func MoveTo(g *warps.Game, c *warps.Character, gear *warps.Gear, to warps.Place) error {
	if gear.Place == to && to != warps.Carried {
		return rules.Refuse("%s is %s already.", gear.Name, to)
	}
	return handle(g, c, gear, to, func() error { return c.PutGear(gear, to) })
}

// Stow puts an item in one carrier.
func Stow(g *warps.Game, c *warps.Character, gear, carrier *warps.Gear) error {
	if !c.HasRoomIn(gear, carrier) {
		return rules.Refuse("%s does not fit in %s, which holds %dE and no other carrier. %s has what is where.",
			gear.Name, carrier.Name, carrier.Holds, remedy.ShowGear)
	}
	return handle(g, c, gear, warps.Carried, func() error {
		gear.Place, gear.In = warps.Carried, carrier.Name
		return nil
	})
}

func handle(g *warps.Game, c *warps.Character, gear *warps.Gear, to warps.Place, move func() error) error {
	a := warps.Act{Name: "Handle an item", Type: terms.ActiveAction}
	if both := []warps.Place{gear.Place, to}; slices.Contains(both, warps.Held) && slices.Contains(both, warps.Readied) {
		a = drawing
	}
	if err := g.Act(c, a); err != nil {
		return err
	}
	return editing.Track(g, c, move)
}

var drawing = warps.Act{Name: "Draw or sheathe", Type: terms.FreeAction}

// CheckWield refuses a weapon that is not to hand. It changes nothing.
func CheckWield(g *warps.Game, c *warps.Character, name string) error {
	switch gear := c.GearNamed(name); {
	case name == warps.Unarmed || gear.Place == warps.Held:
		return nil
	case gear.Place != warps.Readied:
		return rules.Refuse("%s is %s, and has to be Held. %s or Actions gets it out.", gear.Name, gear.Place, remedy.EquipGear)
	case len(c.Arms()) < gear.HandsTaken():
		return rules.Refuse("%s has too few hands free for %s.", c.Name, gear.Name)
	}
	return g.Turn(c).Allows(drawing)
}

// Wield makes a weapon the usual one, and draws it if it is Readied.
func Wield(g *warps.Game, c *warps.Character, name string) error {
	if err := CheckWield(g, c, name); err != nil {
		return err
	}
	c.Combat.Weapon = name
	if gear := c.GearNamed(name); name != warps.Unarmed && gear.Place == warps.Readied {
		return takeInHand(g, c, gear)
	}
	return nil
}

// FreeAHand puts something away if no hand is free and a Free Action can, the weapon in use last. Otherwise it refuses.
func FreeAHand(g *warps.Game, c *warps.Character, purpose string) error {
	spare, err := spareItem(g, c, purpose)
	if err != nil || spare == nil {
		return err
	}
	if err := g.Act(c, drawing); err != nil {
		return err
	}
	spare.Place = warps.Readied
	g.Report(warps.Dropped{Who: c, Item: spare.Name, Readied: true})
	return nil
}

// spareItem is what FreeAHand would put away, or nil if a hand is free.
func spareItem(g *warps.Game, c *warps.Character, purpose string) (spare *warps.Gear, _ error) {
	if c.FreeHands() > 0 {
		return nil, nil
	}
	held := c.GearAt(warps.Held)
	for _, gear := range held {
		freesOne := c.FreeHands()+gear.HandsTaken() > 0
		if freesOne && gear.CanBeReadied() && (spare == nil || spare.Name == c.Wielded().Name) {
			spare = gear
		}
	}
	switch {
	case len(held) == 0 || len(c.Arms()) == 0:
		return nil, rules.Refuse("%s takes a hand, and %s has none that works.", purpose, c.Name)
	case spare == nil || g.Turn(c).Allows(drawing) != nil:
		return nil, rules.Refuse("%s takes a free hand, and %s holds %s. %s frees one.", purpose, c.Name,
			strings.Join(lists.NamesOf(held, func(gear *warps.Gear) string { return gear.Name }), " and "), remedy.UnequipGear)
	}
	return spare, nil
}

// takeInHand lets go of what is in the way, weapons first.
func takeInHand(g *warps.Game, c *warps.Character, gear *warps.Gear) error {
	hands, held := gear.HandsTaken(), c.GearAt(warps.Held)
	weapons := slices.DeleteFunc(slices.Clone(held), func(other *warps.Gear) bool { return !other.IsWeapon() })
	for _, other := range append(weapons, held...) {
		switch {
		case other.Place != warps.Held || c.FreeHands() >= hands || len(c.Arms()) < hands:
		case other.CanBeReadied():
			other.Place = warps.Readied
			g.Report(warps.Dropped{Who: c, Item: other.Name, Readied: true})
		default:
			g.LetGo(c, other)
		}
	}
	return MoveTo(g, c, gear, warps.Held)
}

// GetOut takes a Carried item in hand. It leaves a potion or the like Readied if there is no hand for it.
func GetOut(g *warps.Game, c *warps.Character, typed string) error {
	gear, err := c.FindGear(typed)
	switch {
	case err != nil:
		return err
	case gear.Place != warps.Carried:
		return rules.Refuse("%s is %s already.", gear.Name, gear.Place)
	case gear.IsWeapon():
		c.Combat.Weapon = gear.Name
	case gear.CanBeReadied() && c.FreeHands() < 1:
		return MoveTo(g, c, gear, warps.Readied)
	}
	return takeInHand(g, c, gear)
}

// CheckHand refuses what FreeAHand would. It changes nothing.
func CheckHand(g *warps.Game, c *warps.Character, purpose string) error {
	_, err := spareItem(g, c, purpose)
	return err
}
