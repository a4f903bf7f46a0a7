package gear

import (
	"cmp"
	"strings"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warps/check"
	"warpbot/bot/warps/inputs"
	"warpbot/bot/warps/session"
	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/catalog"
	"warpbot/rules/warps/compendium"
	"warpbot/rules/warps/equipment"
	"warpbot/rules/warps/terms"
)

// newItem is the options that shape an item and say who gets it.
type newItem struct {
	Slots      *int   `opt:"slots" help:"Slots that one takes, if not the usual" min:"0" max:"99"`
	Properties string `opt:"properties" help:"Its card, e.g. E 1/5, DR 2, Brk 5" max:"500"`
	inputs.ForActors
}

func (o newItem) give(c *session.Call, item warps.Item, count int, use bool) (view.Answer, error) {
	if o.Slots != nil {
		item.Bulk = terms.Fifths(*o.Slots) * terms.OneE
	}
	if err := ReadProperties(o.Properties, &item); err != nil {
		return c.Tell(err)
	}
	return inputs.ForEach(c, o.Actors.All, func(who *warps.Character) error { return equipment.Acquire(c.Game(), who, item, count, use) })
}

// damageChoices is one damage type, or several with slashes between them.
type damageChoices struct{ all []terms.DamageType }

func (d *damageChoices) Bind(_ *session.Call, typed string) error {
	for _, entry := range rules.List(strings.ReplaceAll(typed, "/", ",")) {
		one, err := rules.Parse[terms.DamageType](entry)
		if err != nil {
			return err
		}
		d.all = append(d.all, one)
	}
	if d.all == nil {
		return rules.Refuse("Name a damage type, such as Slash, or several, such as Slash/Pierce.")
	}
	return nil
}

func (damageChoices) Suggest(_ *session.Call, typed string) []chat.Choice {
	return bot.ListChoices(terms.Bash.Glossary(), typed)
}

type weaponOptions struct {
	Name       string         `opt:"name,required" help:"Its name, e.g. Saber" max:"32"`
	Type       terms.Delivery `opt:"type,required" help:"How its Hit arrives"`
	Damage     check.Notation `opt:"damage,required" help:"A Check, e.g. Str+2D"`
	DamageType damageChoices  `opt:"damage-type,required" help:"One or more, e.g. Slash/Pierce"`
	Hit        check.Notation `opt:"hit" help:"Its Hit Check, e.g. Dex+2D"`
	newItem
}

var gearWeaponCommand = bot.Command(inputs.Spec("gear weapon", "Add a weapon, and wield it"),
	func(c *session.Call, o weaponOptions) (view.Answer, error) {
		weapon := warps.NewWeapon(o.Name, o.Type, o.Damage.Check, o.DamageType.all)
		if o.Hit.Check != nil {
			weapon.Hit = o.Hit.Check
		}
		return o.give(c, weapon, 1, true)
	})

type armorOptions struct {
	Name   string                `opt:"name,required" help:"Its name, e.g. Plate" max:"32"`
	Class  compendium.ArmorClass `opt:"class,required" help:"Its class"`
	Covers string                `opt:"covers" help:"If not the Torso, e.g. Head, Arms" max:"200"`
	newItem
}

var gearArmorCommand = bot.Command(inputs.Spec("gear armor", "Add armor, and wear it"),
	func(c *session.Call, o armorOptions) (view.Answer, error) {
		armor := o.Class.Like()
		armor.Name = o.Name
		for _, typed := range rules.List(cmp.Or(o.Covers, "Torso")) {
			armor.Covers = append(armor.Covers, warps.AreaName(typed))
		}
		if err := o.Actors.All[0].Tailor(&armor); err != nil {
			return c.Tell(err)
		}
		return o.give(c, armor, 1, true)
	})

// knownItem suggests the library's items.
type knownItem string

func (knownItem) Suggest(c *session.Call, typed string) []chat.Choice {
	return inputs.SuggestFrom(c, catalog.ItemShelf, typed)
}

type addGearOptions struct {
	Item    knownItem `opt:"item,required" help:"From the library, or any name, e.g. Rope" max:"32"`
	Count   int       `opt:"count" help:"How many, if more than one" min:"1" max:"9999"`
	Storage int       `opt:"storage" help:"A carrier's E Slots" min:"0" max:"999"`
	newItem
}

var gearAddCommand = bot.Command(inputs.Spec("gear add", "Add gear from the library, or an item of your own"),
	func(c *session.Call, o addGearOptions) (view.Answer, error) {
		item := equipment.ItemNamed(c.Game(), o.Actors.All[0], string(o.Item))
		item.Holds = cmp.Or(o.Storage, item.Holds)
		return o.give(c, item, max(1, o.Count), false)
	})

// OwnedItem is something that the character has.
type OwnedItem string

func (OwnedItem) Suggest(c *session.Call, typed string) []chat.Choice {
	if owner := inputs.TypedActor(c, "character"); owner != nil {
		return inputs.SuggestAmong(owner.GearNames(), typed)
	}
	return nil
}

type whichGear struct {
	Item OwnedItem `opt:"item,required" help:"Which, e.g. Saber"`
}

// with finds the item, and does something with it.
func (name OwnedItem) with(c *session.Call, owner inputs.Own, do gearAction) (view.Answer, error) {
	gear, err := owner.Character.FindGear(string(name))
	if err == nil {
		err = do(c.Game(), owner.Character, gear)
	}
	return c.Tell(err)
}

type moveGearOptions struct {
	whichGear
	inputs.Actionless
	inputs.ForCharacter
}

func movingGear(path, help string, do func(*warps.Game, *warps.Character, *warps.Gear) error) bot.Declaration {
	return bot.Command(inputs.Spec(path, help), func(c *session.Call, o moveGearOptions) (view.Answer, error) {
		c.Game().Turn(o.Own.Character).Waive(o.Free)
		return o.Item.with(c, o.Own, do)
	})
}

var (
	gearEquipCommand   = movingGear("gear equip", "Hold or wear an item", equipment.Equip)
	gearUnequipCommand = movingGear("gear unequip", "Put an item away", equipment.Unequip)
	gearQuickCommand   = movingGear("gear quick", "Ready an item", func(g *warps.Game, who *warps.Character, gear *warps.Gear) error {
		return equipment.MoveTo(g, who, gear, warps.Readied)
	})
)

type storeGearOptions struct {
	whichGear
	Stash OwnedItem `opt:"stash" help:"A carrier, e.g. Pouch"`
	inputs.Actionless
	inputs.ForCharacter
}

var gearStoreCommand = bot.Command(inputs.Spec("gear store", "Pack an item"),
	func(c *session.Call, o storeGearOptions) (view.Answer, error) {
		return o.Item.with(c, o.Own, func(g *warps.Game, who *warps.Character, gear *warps.Gear) error {
			g.Turn(who).Waive(o.Free)
			if o.Stash == "" {
				return equipment.MoveTo(g, who, gear, warps.Carried)
			}
			carrier, err := who.FindGear(string(o.Stash))
			if err != nil {
				return err
			}
			return equipment.Stow(g, who, gear, carrier)
		})
	})

type dropGearOptions struct {
	whichGear
	Count int `opt:"count" help:"How many, if not all" min:"1" max:"9999"`
	inputs.ForCharacter
}

var gearDropCommand = bot.Command(inputs.Spec("gear drop", "Take something off the sheet"),
	func(c *session.Call, o dropGearOptions) (view.Answer, error) {
		return o.Item.with(c, o.Own, func(g *warps.Game, who *warps.Character, gear *warps.Gear) error {
			return equipment.Drop(g, who, gear, o.Count)
		})
	})

type recipient struct {
	To inputs.Seen `opt:"to,required" help:"To whom, e.g. Oskar"`
}

type giveGearOptions struct {
	whichGear
	recipient
	Count int `opt:"count" help:"How many, if more than one" min:"1" max:"9999"`
	inputs.ForCharacter
}

var gearGiveCommand = bot.Command(inputs.Spec("gear give", "Give an item"), func(c *session.Call, o giveGearOptions) (view.Answer, error) {
	return o.Item.with(c, o.Own, func(g *warps.Game, who *warps.Character, gear *warps.Gear) error {
		return equipment.HandOver(g, who, o.To.Character, gear, max(1, o.Count))
	})
})

type goldOptions struct {
	Amount int `opt:"amount" help:"Gained, or with a minus spent" min:"-999999999" max:"999999999"`
	inputs.ForActors
}

var gearMoneyCommand = bot.Command(inputs.Spec("gear money", "See your money, or gain or spend some"),
	func(c *session.Call, o goldOptions) (view.Answer, error) {
		if o.Amount == 0 {
			return purses(o.Actors.All), nil
		}
		return inputs.ForEach(c, o.Actors.All, func(who *warps.Character) error { return equipment.Earn(c.Game(), who, o.Amount) })
	})

type payGoldOptions struct {
	Amount int `opt:"amount,required" help:"How much" min:"1" max:"999999999"`
	recipient
	inputs.ForCharacter
}

var gearPayCommand = bot.Command(inputs.Spec("gear pay", "Give gold"), func(c *session.Call, o payGoldOptions) (view.Answer, error) {
	return c.Tell(equipment.PayGold(c.Game(), o.Own.Character, o.To.Character, o.Amount))
})

// gearAction is something that a character does with one of their items.
type gearAction func(*warps.Game, *warps.Character, *warps.Gear) error
