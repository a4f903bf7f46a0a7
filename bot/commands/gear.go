package commands

import (
	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content"
)

var _ = declare(bot.Family("gear", "Weapons and armor"))

type weaponOptions struct {
	Name       string               `opt:"name,required" help:"Its name, e.g. Saber" max:"32"`
	Type       warpfield.WeaponType `opt:"type,required" help:"Its weapon type, e.g. Sword"`
	Damage     formula              `opt:"damage,required" help:"Its damage, e.g. 1d8"`
	DamageType warpfield.DamageType `opt:"damage-type,required" help:"Its damage type, e.g. Slashing"`
	MinRange   int                  `opt:"min-range" help:"Feet; -1 for each full 5 ft closer" min:"0" max:"9999"`
	MaxRange   int                  `opt:"max-range" help:"Feet; -1 for each full 10 ft further. For melee, its reach" min:"0" max:"9999"`
	Capacity   int                  `opt:"capacity" help:"Shots before a reload, if you count them" min:"1" max:"999"`
	Properties string               `opt:"properties" help:"With commas, e.g. Heavy, Penetrating 2" max:"300"`
	SecondOf   weaponName           `opt:"second-of" help:"The weapon whose other form or Melee Edge this is, e.g. Carbine"`
	forActors
}

var _ = declare(bot.Command(bot.Spec{Path: "gear weapon", Help: "Add a weapon, and wield it", Who: campaign.Players, Game: warpField},
	func(c *bot.Call, o weaponOptions) (view.Answer, error) {
		properties, err := content.Book.ParseProperties(warpfield.PropertyKind, o.Properties)
		if err != nil {
			return view.Answer{}, err
		}
		return forEach(c, o.Actors.All, func(character *warpfield.Character) error {
			form := warpfield.Form{
				Name: o.Name, Type: o.Type, Damage: o.Damage.Formula, DamageType: o.DamageType, Properties: properties,
				MinRange: o.MinRange, MaxRange: o.MaxRange, Capacity: o.Capacity, Loaded: o.Capacity,
			}
			if o.SecondOf == "" {
				return c.Game().Arm(character, warpfield.Weapon{Form: form})
			}
			first, err := character.Weapon(string(o.SecondOf))
			if err != nil {
				return err
			}
			if form.Name, err = warpfield.CleanName(form.Name); err != nil {
				return err
			}
			both := *first
			both.Second = &form
			return c.Game().Arm(character, both)
		})
	}))

// armorClass is offered without the word "Armor", as people say it.
type armorClass string

func (armorClass) Glossary() *rules.Glossary {
	names := rules.NewGlossary[string]("armor class")
	for _, class := range content.Book.OfKind(warpfield.ArmorKind) {
		names.Also(class.Aliases[0], class.ID.Name())
	}
	return names
}

type armorOptions struct {
	Name      string     `opt:"name,required" help:"Its name, e.g. Plate" max:"32"`
	Class     armorClass `opt:"class,required" help:"Its class"`
	Toughness int        `opt:"toughness" help:"Its Toughness, besides that of its class" min:"0" max:"99"`
	forActors
}

var _ = declare(bot.Command(bot.Spec{Path: "gear armor", Help: "Add armor, and wear it", Who: campaign.Players, Game: warpField},
	func(c *bot.Call, o armorOptions) (view.Answer, error) {
		class, err := content.Book.Names(warpfield.ArmorKind).Find(string(o.Class))
		if err != nil {
			return view.Answer{}, err
		}
		return forEach(c, o.Actors.All, func(character *warpfield.Character) error {
			return c.Game().Clothe(character, warpfield.Armor{Name: o.Name, Class: warpfield.ArmorKind.ID(class), Toughness: o.Toughness})
		})
	}))

// itemName is something that the character carries.
type itemName string

func (itemName) Suggest(c *bot.Call, typed string) []chat.Choice {
	if actor := typedActor(c); actor != nil {
		return bot.Choices(actor.Gear().Suggest(typed))
	}
	return nil
}

type itemOptions struct {
	Item itemName `opt:"item,required" help:"Which, e.g. Saber"`
	forCharacter
}

func (o itemOptions) with(c *bot.Call, do func(name string) error) (view.Answer, error) {
	name, err := o.Own.Gear().Find(string(o.Item))
	if err != nil {
		return view.Answer{}, err
	}
	return c.Tell(do(name))
}

type equipOptions struct {
	itemOptions
	costless
}

var _ = declare(bot.Command(bot.Spec{Path: "gear equip", Help: "Wield a weapon, or put on armor for 2 AP", Who: campaign.Players, Game: warpField},
	func(c *bot.Call, o equipOptions) (view.Answer, error) {
		return o.with(c, func(name string) error { return c.Game().Equip(o.Own.Character, name, o.Free) })
	}))

type unequipOptions struct {
	forCharacter
	costless
}

var _ = declare(bot.Command(bot.Spec{Path: "gear unequip", Help: "Take off your armor, for 2 AP", Who: campaign.Players, Game: warpField},
	func(c *bot.Call, o unequipOptions) (view.Answer, error) {
		return c.Tell(c.Game().Unequip(o.Own.Character, o.Free))
	}))

var _ = declare(bot.Command(bot.Spec{Path: "gear drop", Help: "Take a weapon or armor off the sheet", Who: campaign.Players, Game: warpField},
	func(c *bot.Call, o itemOptions) (view.Answer, error) {
		return o.with(c, func(name string) error { return c.Game().Drop(o.Own.Character, name) })
	}))
