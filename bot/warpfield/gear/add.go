package gear

import (
	"cmp"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/inputs"
	"warpbot/bot/warpfield/session"
	"warpbot/rules"
	"warpbot/rules/trade"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content/weapons"
	"warpbot/rules/warpfield/inventory"
	"warpbot/rules/warpfield/parse"
)

var gearShelves = []warpfield.Shelf{warpfield.ItemShelf, warpfield.WeaponShelf, warpfield.ArmorShelf}

// ShelvedGear is a weapon, armor or an item in the library.
type ShelvedGear string

// Suggest implements bot.Suggester.
func (ShelvedGear) Suggest(c *session.Call, typed string) []chat.Choice {
	return c.SuggestEntries(typed, gearShelves...)
}

// entry takes only a whole name, so that Scrap stays Scrap beside a Scrap Cannon. It is nil if there is none.
func (name ShelvedGear) entry(c *session.Call) (*warpfield.Entry, error) {
	if !inLibrary(c)(string(name)) {
		return nil, nil
	}
	return c.FindEntry(string(name), gearShelves...)
}

// itemFields is the commonest of an item's fields. What is absent stays as it is.
type itemFields struct {
	Storage    *int                 `opt:"storage" help:"Slots that it adds, as a backpack does" min:"0" max:"999"`
	Healing    string               `opt:"healing" help:"HP it restores, e.g. 2d4"`
	Damage     string               `opt:"damage" help:"Its damage on a hit, e.g. 2d6"`
	DamageType warpfield.DamageType `opt:"damage-type" help:"That damage's type, e.g. Pyro"`
	Area       *bool                `opt:"area" help:"It takes any number of targets"`
	Range      int                  `opt:"range" help:"Feet that it reaches" min:"5" max:"9999"`
	Radius     int                  `opt:"radius" help:"Feet, on a map" min:"5" max:"999"`
	Sync       *bool                `opt:"sync" help:"It is a Sync device, such as a drone"`
	Consumable *bool                `opt:"consumable" help:"A use spends one; usual if it heals, harms or has a count"`
	Text       string               `opt:"text" help:"Shown when it is used, e.g. Lights 30 ft" max:"1000"`
}

func (o itemFields) apply(item *warpfield.Item) error {
	inputs.Overwrite(&item.Sync, o.Sync)
	item.Consumable = item.Consumable || o.Healing+o.Damage != "" && !item.Sync && item.WeaponForm == nil
	item.Medical = item.Medical || o.Healing != ""
	item.Range = cmp.Or(o.Range, item.Range)
	item.DamageType, item.Text = cmp.Or(o.DamageType, item.DamageType), cmp.Or(rules.Tidy(o.Text), item.Text)
	inputs.Overwrite(&item.Storage, o.Storage)
	inputs.Overwrite(&item.Area, o.Area)
	if o.Radius > 0 || !item.Area {
		item.Area, item.Shape, item.Radius = o.Radius > 0, "", o.Radius
	}
	inputs.Overwrite(&item.Consumable, o.Consumable)
	if err := inputs.ParseInto(&item.Healing, o.Healing, parse.Formula); err != nil {
		return err
	}
	return inputs.ParseInto(&item.Damage, o.Damage, parse.Formula)
}

type addGearOptions struct {
	Item  ShelvedGear        `opt:"item,required" help:"From the library, or any name, e.g. Rope" max:"40"`
	Count int                `opt:"count" help:"How many, if more than one" min:"1" max:"9999"`
	Size  warpfield.ItemSize `opt:"size" help:"Slots: Small 1 (usual), Medium 2, Large 4"`
	sized
	itemFields
	SecondOf inputs.WeaponName `opt:"second-of" help:"The weapon it transforms into, e.g. Cane"`
	inputs.Costless
	inputs.ForActors
}

// add goes by the sheet's item of that name, or else the library's entry, or else makes a plain item.
func (o addGearOptions) add(c *session.Call, to *warpfield.Character) error {
	known := func(name string) bool { return ownedBy(to)(name) || inLibrary(c)(name) }
	name, count, err := trade.Counted(string(o.Item), o.Count, known)
	if err != nil {
		return err
	}
	count = max(count, 1)
	entry, err := ShelvedGear(name).entry(c)
	if err != nil {
		return err
	}
	item := warpfield.Item{Name: name, Consumable: count > 1 && o.Storage == nil && o.Sync == nil}
	switch own, _ := to.FindGear(name); {
	case own.Item != nil && sameName(name)(own.Name):
		item = *own.Item
	case entry != nil && entry.Item != nil:
		item = *entry.Item
	case entry != nil && o.itemFields == itemFields{}:
		return o.addArms(c.Game(), to, entry, count)
	}
	o.resize(&item.Kit)
	item.Size = cmp.Or(o.Size, item.Size)
	if err := o.apply(&item); err != nil {
		return err
	}
	if o.SecondOf == "" {
		return inventory.AddItem(c.Game(), to, item, count, o.Free)
	}
	first, err := to.Weapon(string(o.SecondOf))
	if err != nil {
		return err
	}
	return weapons.AddItemForm(c.Game(), to, first, &item, o.Free)
}

// resize lets a size that is given take the place of slots that were.
func (o addGearOptions) resize(kit *warpfield.Kit) {
	if o.Slots != nil || o.Size != "" {
		kit.Slots = o.Slots
	}
	kit.Weight = cmp.Or(o.Weight, kit.Weight)
}

// addArms is for the library's weapons and armor.
func (o addGearOptions) addArms(g *warpfield.Game, to *warpfield.Character, entry *warpfield.Entry, count int) error {
	switch {
	case o.SecondOf != "" && entry.Weapon != nil:
		first, err := to.Weapon(string(o.SecondOf))
		if err != nil {
			return err
		}
		return weapons.AddSecond(g, to, first, entry.Weapon.Form, o.Free)
	case entry.Armor != nil && (o.SecondOf != "" || o.Size != ""):
		return rules.Refuse("%s is armor, which goes by its class and is no weapon's form. Leave out size and second-of.", entry.Name)
	case entry.Weapon != nil:
		entry.Weapon.Size = cmp.Or(o.Size, entry.Weapon.Size)
	}
	o.resize(entry.Kit())
	return inventory.AddEntry(g, to, entry, count, o.Free)
}

var gearAddCommand = bot.Command(Spec("add", "Add gear from the library, or an item of your own"),
	func(c *session.Call, o addGearOptions) (view.Answer, error) {
		return inputs.ForEach(c, o.Actors.All, func(character *warpfield.Character) error { return o.add(c, character) })
	})

type moneyOptions struct {
	Amount int `opt:"amount" help:"Gained, or with a minus spent" min:"-999999999" max:"999999999"`
	inputs.ForActors
}

var gearMoneyCommand = bot.Command(Spec("money", "See your money, or gain or spend some"),
	func(c *session.Call, o moneyOptions) (view.Answer, error) {
		if o.Amount == 0 {
			return purse(o.Actors.All), nil
		}
		return inputs.ForEach(c, o.Actors.All, func(character *warpfield.Character) error {
			return inventory.AddMoney(c.Game(), character, o.Amount)
		})
	})

// recipient is the option of what hands something over.
type recipient struct {
	To inputs.Seen `opt:"to,required" help:"To whom, e.g. Oskar"`
}

type payOptions struct {
	Amount int `opt:"amount,required" help:"How much" min:"1" max:"999999999"`
	recipient
	inputs.Costless
	inputs.ForCharacter
}

var gearPayCommand = bot.Command(Spec("pay", "Give money to someone, for 1 AP"),
	func(c *session.Call, o payOptions) (view.Answer, error) {
		return c.Tell(inventory.Pay(c.Game(), o.Own.Character, o.To.Character, o.Amount, o.Free))
	})
