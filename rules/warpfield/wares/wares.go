// Package wares is Warp Field's gear while it is on no sheet: as loot, in the party's stash or in a shop.
package wares

import (
	"errors"

	"warpbot/rules/library"
	"warpbot/rules/trade"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/inventory"
)

// Terms is how Warp Field trades.
var Terms = trade.Terms{Currency: "Money", PercentWithNoShop: trade.ShopPercent}

// Catalog is the gear of a library.
func Catalog(source library.Source) trade.Catalog {
	return trade.Catalog{Source: source, Maker: maker{}}
}

type maker struct{}

func (maker) Shelves() []library.Kind {
	return []library.Kind{library.Kind(wf.ItemShelf), library.Kind(wf.WeaponShelf), library.Kind(wf.ArmorShelf)}
}

func (maker) Shelved(r *library.Record) (trade.Thing, error) {
	b := library.Open[wf.Entry](r).AsGear()
	if b.Weapon != nil {
		b.Weapon.LoadFully()
	}
	return thingOf(b, wf.Medium), inventory.CheckMovable(b, 0)
}

func (maker) Implied(library.Source, string) *trade.Thing { return nil }

func (maker) Plain(name string, price int) trade.Thing {
	item := wf.Item{Name: name, Kit: wf.Kit{Price: price}}
	return thingOf(item.AsGear(), wf.Medium)
}

// thingOf leaves out where the gear was kept, so that things which are alike lie together. Armor keeps the size that it was made for.
func thingOf(original wf.Belonging, owner wf.Size) trade.Thing {
	b := original.Copy(original.Name, 0)
	b.Packed, b.Stash = false, ""
	entry := wf.Entry{Name: b.Name, Weapon: b.Weapon, Armor: b.Armor, Item: b.Item}
	if b.Weapon != nil {
		b.Weapon.Reset()
	}
	if a := b.Armor; a != nil {
		a.On = false
		inventory.PassOnFit(a, owner, wf.Medium)
	}
	price := b.Price
	if upkeep := b.Upkeep(); upkeep != nil && upkeep.Condition() == wf.Broken {
		price = 0
	}
	return trade.Pack(b.Name, price, entry)
}

// Carried lists what a character has with them that can change hands.
func Carried(c *wf.Character) (lots []trade.Lot) {
	for _, b := range c.Belongings() {
		if b.Stash == "" && inventory.CheckMovable(b, 0) == nil {
			lots = append(lots, trade.Lot{Thing: thingOf(b, c.Size), Count: b.Count()})
		}
	}
	return lots
}

// Unpack returns a thing as a library would have it, so its armor is made for Medium unless it says otherwise.
func Unpack(t trade.Thing) (*wf.Entry, error) {
	entry, err := trade.Unpack[wf.Entry](t)
	if err != nil {
		return nil, err
	}
	if entry.AsGear().Kit == nil || entry.AsGear().Name != t.Name {
		return nil, errors.New("a thing is not the gear that it is called")
	}
	return entry, nil
}
