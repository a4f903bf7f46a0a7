// Package wares is the items of WARPS while they are on no sheet: as loot, in the party's stash or in a shop.
package wares

import (
	"errors"

	"warpbot/rules/library"
	"warpbot/rules/trade"
	"warpbot/rules/warps"
	"warpbot/rules/warps/catalog"
	"warpbot/rules/warps/equipment"
	"warpbot/rules/warps/terms"
)

// Terms is how WARPS trades.
var Terms = trade.Terms{Currency: "Gold", PercentWithNoShop: 100, Haggles: true}

// Catalog is the items of a library.
func Catalog(source library.Source) trade.Catalog {
	return trade.Catalog{Source: source, Maker: maker{}}
}

type maker struct{}

func (maker) Shelves() []library.Kind { return []library.Kind{catalog.ItemShelf.Kind()} }

func (maker) Shelved(r *library.Record) (trade.Thing, error) {
	return New(*library.Open[warps.Item](r)), nil
}

func (maker) Implied(source library.Source, name string) *trade.Thing {
	if item := equipment.OfQuality(source, name); item != nil {
		return new(New(*item))
	}
	return nil
}

func (maker) Plain(name string, price int) trade.Thing {
	return New(warps.Item{Name: name, Bulk: terms.OneE, Price: price})
}

// New is an item that nobody has used.
func New(item warps.Item) trade.Thing { return thingOf(warps.Gear{Item: item}) }

// thingOf leaves out where the gear was kept, so that things which are alike lie together.
func thingOf(gear warps.Gear) trade.Thing {
	gear.Count, gear.Place, gear.In = 0, "", ""
	if gear.Broken() {
		return trade.Pack(gear.Name, 0, gear)
	}
	return trade.Pack(gear.Name, gear.Price, gear)
}

// Carried lists what a character has.
func Carried(c *warps.Character) (lots []trade.Lot) {
	for _, gear := range c.Gear {
		lots = append(lots, trade.Lot{Thing: thingOf(*gear), Count: gear.Count})
	}
	return lots
}

// IsFallen reports whether a character is past keeping hold of what they carry. One who was knocked out comes round
// as the fight ends, but is still too hurt for that.
func IsFallen(g *warps.Game, c *warps.Character) bool {
	return g.Has(c, warps.Helpless) || g.Has(c, warps.Lifeless) || c.VitalsIn(warps.Harm2)
}

// Unpack returns a thing as a sheet would have it, with no count or place yet.
func Unpack(t trade.Thing) (*warps.Gear, error) {
	gear, err := trade.Unpack[warps.Gear](t)
	if err != nil {
		return nil, err
	}
	if gear.Name != t.Name {
		return nil, errors.New("a thing is not the item that it is called")
	}
	return gear, nil
}
