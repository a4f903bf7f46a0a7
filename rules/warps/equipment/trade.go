// Package equipment is what characters do with items and gold: getting, handling, using, repairing and trading them.
package equipment

import (
	"cmp"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/catalog"
	"warpbot/rules/warps/editing"
	"warpbot/rules/warps/terms"
)

// Acquire adds items to a sheet, and packs them. With use, it holds or wears the first if it can.
func Acquire(g *warps.Game, c *warps.Character, item warps.Item, count int, use bool) error {
	return editing.Track(g, c, func() error {
		gear, err := c.Receive(warps.Gear{Item: item, Count: count})
		if err != nil {
			return err
		}
		if use && c.PutGear(gear, item.PlaceOfUse()) != nil && gear.CanBeReadied() {
			gear.Place, gear.In = warps.Readied, ""
		}
		if gear.Place == warps.Held && gear.IsWeapon() {
			c.Combat.Weapon = gear.Name
		}
		return nil
	})
}

// Purchase adds gear to a sheet as it is, for so much gold.
func Purchase(g *warps.Game, c *warps.Character, gear warps.Gear, gold int) error {
	return editing.Track(g, c, func() error {
		if err := c.AddGold(-gold); err != nil {
			return err
		}
		_, err := c.Receive(gear)
		return err
	})
}

// Haggled is a price that a Haggle Check has changed.
type Haggled struct {
	warps.Event
	Who        *warps.Character
	Price, Was int
}

// haggleGains is the gold that each result of Haggle is worth.
var haggleGains = []int{-1, 0, 1, 3}

// Haggle is a trade's price, if the character's latest Check was Haggle, which it uses up.
func Haggle(g *warps.Game, c *warps.Character, price int, selling bool) int {
	if c.Latest == nil || c.Latest.Name != "Haggle" || price == 0 {
		return price
	}
	gain := haggleGains[min(c.Latest.Result(), len(haggleGains)-1)]
	c.Latest = nil
	if !selling {
		gain = -gain
	}
	f := Haggled{Who: c, Price: max(1, price+gain), Was: price}
	if f.Price != price {
		g.Report(f)
	}
	return f.Price
}

// Sell takes items off a sheet, for so much gold.
func Sell(g *warps.Game, c *warps.Character, gear *warps.Gear, count, gold int) error {
	return editing.Track(g, c, func() error {
		if _, err := c.PartWith(gear, count); err != nil {
			return err
		}
		return c.AddGold(gold)
	})
}

// Drop takes items off a sheet; a count of 0 is all.
func Drop(g *warps.Game, c *warps.Character, gear *warps.Gear, count int) error {
	return editing.Track(g, c, func() error {
		_, err := c.PartWith(gear, count)
		return err
	})
}

// HandOver passes items to another character.
func HandOver(g *warps.Game, from, to *warps.Character, gear *warps.Gear, count int) error {
	var parted warps.Gear
	return exchange(g, from, to,
		func() (err error) {
			parted, err = from.PartWith(gear, count)
			return err
		},
		func() error {
			_, err := to.Receive(parted)
			return err
		})
}

// PayGold passes gold to another character.
func PayGold(g *warps.Game, from, to *warps.Character, amount int) error {
	return exchange(g, from, to, func() error { return from.AddGold(-amount) }, func() error { return to.AddGold(amount) })
}

func exchange(g *warps.Game, from, to *warps.Character, give, take func() error) error {
	if from == to {
		return rules.Refuse("%s has that already. Name someone else.", from.Name)
	}
	if err := editing.Track(g, from, give); err != nil {
		return err
	}
	return editing.Track(g, to, take)
}

// Earn gives gold, or with a negative amount spends it.
func Earn(g *warps.Game, c *warps.Character, amount int) error {
	return editing.Track(g, c, func() error { return c.AddGold(amount) })
}

// ItemNamed returns the item whose whole name this is: one like the character has, the library's, or else a plain one of 1E.
func ItemNamed(g *warps.Game, c *warps.Character, name string) warps.Item {
	if owned := c.GearNamed(name); owned != nil {
		return *table.CopyOf(&owned.Item)
	}
	return *cmp.Or(catalog.ShelvedItem(g.Library(), name), OfQuality(g.Library(), name), &warps.Item{Name: name, Bulk: terms.OneE})
}
