package commands

import (
	"cmp"
	"slices"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content"
)

var _ = declare(bot.Family("gear", "Weapons, armor, items and money"))

func gearSpec(name, help string) bot.Spec {
	return bot.Spec{Path: "gear " + name, Help: help, Who: campaign.Players, Game: warpField}
}

type propertyList string

func (propertyList) Suggest(_ *bot.Call, typed string) []chat.Choice {
	return listOf(content.Book.Names(warpfield.PropertyKind), typed)
}

type liningList string

func (liningList) Suggest(_ *bot.Call, typed string) []chat.Choice {
	return listOf(content.Book.Names(warpfield.LiningKind), typed)
}

// sized is the option of everything that puts gear on a sheet.
type sized struct {
	Slots *int `opt:"slots" help:"Slots that one takes, if not the usual" min:"0" max:"99"`
}

type weaponOptions struct {
	Name       string               `opt:"name,required" help:"Its name, e.g. Saber" max:"32"`
	Type       warpfield.WeaponType `opt:"type,required" help:"Its weapon type, e.g. Sword"`
	Damage     formula              `opt:"damage,required" help:"Its damage, e.g. 1d8"`
	DamageType warpfield.DamageType `opt:"damage-type,required" help:"Its damage type, e.g. Slashing"`
	MinRange   int                  `opt:"min-range" help:"Feet; -1 for each full 5 ft closer" min:"0" max:"9999"`
	MaxRange   int                  `opt:"max-range" help:"Feet; -1 for each full 10 ft further. For melee, its reach" min:"0" max:"9999"`
	Capacity   int                  `opt:"capacity" help:"Shots before a reload, if you count them" min:"1" max:"999"`
	Properties propertyList         `opt:"properties" help:"With commas, e.g. Heavy, Penetrating 2" max:"300"`
	SecondOf   weaponName           `opt:"second-of" help:"The weapon whose other form or Melee Edge this is, e.g. Carbine"`
	Goal       string               `opt:"goal" help:"For an Unarmed Style: the feat that teaches it, e.g. Win unhurt" max:"200"`
	sized
	forActors
}

var _ = declare(bot.Command(gearSpec("weapon", "Add a weapon, and wield it"),
	func(c *bot.Call, o weaponOptions) (view.Answer, error) {
		properties, err := content.Book.ParseProperties(warpfield.PropertyKind, string(o.Properties))
		if err != nil {
			return view.Answer{}, err
		}
		return forEach(c, o.Actors.All, func(character *warpfield.Character) error {
			form := warpfield.Form{
				Name: o.Name, Type: o.Type, Damage: o.Damage.Formula, DamageType: o.DamageType, Properties: properties,
				MinRange: o.MinRange, MaxRange: o.MaxRange, Capacity: o.Capacity,
			}
			if o.SecondOf == "" {
				return c.Game().Arm(character, warpfield.Weapon{Form: form, Goal: rules.Tidy(o.Goal), Kit: warpfield.Kit{Slots: o.Slots}})
			}
			first, err := character.Weapon(string(o.SecondOf))
			if err != nil {
				return err
			}
			both := *first
			both.Second, both.Slots = &form, cmp.Or(o.Slots, first.Slots)
			return c.Game().Arm(character, both)
		})
	}))

// armorClass is offered by its short name, as people say it.
type armorClass string

func (armorClass) Glossary() *rules.Glossary {
	names := rules.NewGlossary[string]("armor class")
	for _, class := range content.Book.OfKind(warpfield.ArmorKind) {
		spellings := append(slices.Clip(class.Aliases), class.ID.Name())
		names.Also(spellings[0], spellings...)
	}
	return names
}

type armorOptions struct {
	Name       string         `opt:"name,required" help:"Its name, e.g. Plate" max:"32"`
	Class      armorClass     `opt:"class,required" help:"Its class"`
	Toughness  int            `opt:"toughness" help:"Its Toughness, besides that of its class" min:"0" max:"99"`
	Properties liningList     `opt:"properties" help:"With commas, e.g. Metal, Resistant Cryo" max:"300"`
	Capacity   int            `opt:"capacity" help:"For a shield: the damage that it takes, or its Barrier, if not 10" min:"1" max:"999"`
	Fit        warpfield.Size `opt:"fit" help:"The size that it was made for, if not yours"`
	sized
	forActors
}

var _ = declare(bot.Command(gearSpec("armor", "Add armor or a shield, and wear it"),
	func(c *bot.Call, o armorOptions) (view.Answer, error) {
		class, err := content.Book.Names(warpfield.ArmorKind).Find(string(o.Class))
		if err != nil {
			return view.Answer{}, err
		}
		properties, err := content.Book.ParseProperties(warpfield.LiningKind, string(o.Properties))
		if err != nil {
			return view.Answer{}, err
		}
		armor := warpfield.Armor{
			Name: o.Name, Class: warpfield.ArmorKind.ID(class), Toughness: o.Toughness, Capacity: o.Capacity, Fit: o.Fit, Kit: warpfield.Kit{Slots: o.Slots},
		}
		for _, p := range properties {
			armor.Properties = append(armor.Properties, warpfield.Lining{Property: p})
		}
		return forEach(c, o.Actors.All, func(character *warpfield.Character) error { return c.Game().Clothe(character, armor) })
	}))
