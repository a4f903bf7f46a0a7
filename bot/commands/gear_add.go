package commands

import (
	"cmp"
	"slices"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/warpfield"
)

var gearShelves = []warpfield.Shelf{warpfield.ItemShelf, warpfield.WeaponShelf, warpfield.ArmorShelf}

// shelvedGear is a weapon, armor or an item in the library.
type shelvedGear string

func (shelvedGear) Suggest(c *bot.Call, typed string) []chat.Choice {
	return c.SuggestEntries(typed, gearShelves...)
}

// entry takes only a whole name, so that Scrap stays Scrap beside a Scrap Cannon. It is nil if there is none.
func (name shelvedGear) entry(c *bot.Call) (*warpfield.Entry, error) {
	key := rules.Fold(string(name))
	if !slices.ContainsFunc(c.ShelfNames(string(name), gearShelves...), func(shelved string) bool { return rules.Fold(shelved) == key }) {
		return nil, nil
	}
	return c.FindEntry(string(name), gearShelves...)
}

// itemFields is the commonest of an item's fields. What is absent stays as it is.
type itemFields struct {
	Storage    *int                 `opt:"storage" help:"Slots that it adds, as a backpack does" min:"0" max:"999"`
	Healing    string               `opt:"healing" help:"HP that using it restores, e.g. 2d4"`
	Damage     string               `opt:"damage" help:"Damage that it deals with an attack roll, e.g. 2d6"`
	DamageType warpfield.DamageType `opt:"damage-type" help:"That damage's type, e.g. Pyro"`
	Area       *bool                `opt:"area" help:"It takes any number of targets"`
	Consumable *bool                `opt:"consumable" help:"A use spends one; usual if it heals, harms or has a count"`
	Text       string               `opt:"text" help:"Anything else, shown when it is used, e.g. Lights 30 ft" max:"1000"`
}

func (o itemFields) apply(item *warpfield.Item) error {
	item.Consumable, item.Medical = item.Consumable || o.Healing+o.Damage != "", item.Medical || o.Healing != ""
	item.DamageType, item.Text = cmp.Or(o.DamageType, item.DamageType), cmp.Or(rules.Tidy(o.Text), item.Text)
	overwrite(&item.Storage, o.Storage)
	overwrite(&item.Area, o.Area)
	overwrite(&item.Consumable, o.Consumable)
	return cmp.Or(parseInto(&item.Healing, o.Healing, warpfield.ParseFormula), parseInto(&item.Damage, o.Damage, warpfield.ParseFormula))
}

type addGearOptions struct {
	Item  shelvedGear `opt:"item,required" help:"From the library, or any name, e.g. Rope" max:"32"`
	Count int         `opt:"count" help:"How many, if more than one" min:"1" max:"9999"`
	sized
	itemFields
	forActors
}

// add goes by the sheet's item of that name, or else the library's entry, or else makes a plain item.
func (o addGearOptions) add(c *bot.Call, to *warpfield.Character) error {
	entry, err := o.Item.entry(c)
	if err != nil {
		return err
	}
	item, count := warpfield.Item{Name: string(o.Item), Consumable: o.Count > 1 && o.Storage == nil}, max(o.Count, 1)
	switch own, _ := to.FindGear(item.Name); {
	case own.Item != nil && rules.Fold(own.Name) == rules.Fold(item.Name):
		item = *own.Item
	case entry != nil && entry.Item != nil:
		item = *entry.Item
	case entry != nil && o.itemFields == itemFields{}:
		entry.Kit().Slots = cmp.Or(o.Slots, entry.Kit().Slots)
		return c.Game().Acquire(to, entry, count)
	}
	item.Slots = cmp.Or(o.Slots, item.Slots)
	if err := o.apply(&item); err != nil {
		return err
	}
	return c.Game().Stock(to, item, count)
}

var _ = declare(bot.Command(gearSpec("add", "Add gear from the library, or an item of your own"),
	func(c *bot.Call, o addGearOptions) (view.Answer, error) {
		return forEach(c, o.Actors.All, func(character *warpfield.Character) error { return o.add(c, character) })
	}))

type buyOptions struct {
	Item  shelvedGear `opt:"item,required" help:"Which, e.g. Rope"`
	Count int         `opt:"count" help:"How many, if more than one" min:"1" max:"9999"`
	forCharacter
}

var _ = declare(bot.Command(gearSpec("buy", "Buy gear from the library, at its price"), func(c *bot.Call, o buyOptions) (view.Answer, error) {
	entry, err := c.FindEntry(string(o.Item), gearShelves...)
	if err != nil {
		return view.Answer{}, err
	}
	return c.Tell(c.Game().Buy(o.Own.Character, entry, max(o.Count, 1)))
}))

type moneyOptions struct {
	Amount int `opt:"amount" help:"Gained, or with a minus spent" min:"-999999999" max:"999999999"`
	forActors
}

var _ = declare(bot.Command(gearSpec("money", "See your money, or gain or spend some"), func(c *bot.Call, o moneyOptions) (view.Answer, error) {
	if o.Amount == 0 {
		return view.Purse(o.Actors.All), nil
	}
	return forEach(c, o.Actors.All, func(character *warpfield.Character) error { return c.Game().Earn(character, o.Amount) })
}))

// recipient is the option of what hands something over.
type recipient struct {
	To bot.Seen `opt:"to,required" help:"To whom, e.g. Oskar"`
}

type payOptions struct {
	Amount int `opt:"amount,required" help:"How much" min:"1" max:"999999999"`
	recipient
	costless
	forCharacter
}

var _ = declare(bot.Command(gearSpec("pay", "Give money to someone, for 1 AP"), func(c *bot.Call, o payOptions) (view.Answer, error) {
	return c.Tell(c.Game().Pay(o.Own.Character, o.To.Character, o.Amount, o.Free))
}))
