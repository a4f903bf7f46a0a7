package gear

import (
	"cmp"
	"slices"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/inputs"
	"warpbot/bot/warpfield/session"
	"warpbot/rules"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content"
	"warpbot/rules/warpfield/content/weapons"
	"warpbot/rules/warpfield/inventory"
	"warpbot/rules/warpfield/parse"
)

// Spec is that of a subcommand of /gear that any player may use.
func Spec(name, help string) bot.Spec {
	return bot.Spec{Path: "gear " + name, Help: help, Who: campaign.Players}
}

type propertyList string

func (propertyList) Suggest(_ *session.Call, typed string) []chat.Choice {
	return bot.ListChoices(content.Book.Names(warpfield.PropertyKind), typed)
}

type liningList string

func (liningList) Suggest(_ *session.Call, typed string) []chat.Choice {
	return bot.ListChoices(content.Book.Names(warpfield.LiningKind), typed)
}

// sized is the option of everything that puts gear on a sheet.
type sized struct {
	Slots  *int `opt:"slots" help:"Slots each before properties, if unusual" min:"0" max:"99"`
	Weight int  `opt:"weight" help:"Pounds each, if unusual" min:"1" max:"9999"`
}

type weaponOptions struct {
	Name       string               `opt:"name,required" help:"Its name, e.g. Saber" max:"32"`
	Type       warpfield.WeaponType `opt:"type,required" help:"Its weapon type, e.g. Sword"`
	Damage     inputs.Formula       `opt:"damage,required" help:"Its damage, e.g. 1d8"`
	DamageType warpfield.DamageType `opt:"damage-type,required" help:"Its damage type, e.g. Slashing"`
	MinRange   int                  `opt:"min-range" help:"Feet; -1 per full 5 ft closer" min:"0" max:"9999"`
	MaxRange   int                  `opt:"max-range" help:"Feet, or melee reach; -1 per full 10 ft further" min:"0" max:"9999"`
	Capacity   int                  `opt:"capacity" help:"Shots before a reload, if you count them" min:"1" max:"999"`
	Ammunition ItemName             `opt:"ammunition" help:"The item that its shots use up, e.g. Arrows" max:"32"`
	Size       warpfield.ItemSize   `opt:"size" help:"Slots: Small 1, Medium 2 (usual), Large 4"`
	Properties propertyList         `opt:"properties" help:"With commas, e.g. Heavy, Penetrating 2" max:"300"`
	SecondOf   inputs.WeaponName    `opt:"second-of" help:"Whose other form or Melee Edge it is, e.g. Carbine"`
	Goal       string               `opt:"goal" help:"The feat that teaches a Style, e.g. Win unhurt" max:"200"`
	sized
	inputs.Costless
	inputs.ForActors
}

func (o weaponOptions) add(g *warpfield.Game, to *warpfield.Character, properties []warpfield.Property) error {
	form := warpfield.Form{
		Name: o.Name, Type: o.Type, Damage: o.Damage.Formula, DamageType: o.DamageType, Properties: slices.Clone(properties),
		MinRange: o.MinRange, MaxRange: o.MaxRange, Capacity: o.Capacity, Ammunition: string(o.Ammunition), Size: o.Size,
	}
	kit := warpfield.Kit{Slots: o.Slots, Weight: o.Weight}
	if o.SecondOf == "" {
		return inventory.AddWeapon(g, to, warpfield.Weapon{Form: form, Goal: rules.Tidy(o.Goal), Kit: kit}, o.Free)
	}
	first, err := to.Weapon(string(o.SecondOf))
	if err != nil {
		return err
	}
	both := *first
	both.Slots, both.Weight = cmp.Or(kit.Slots, first.Slots), cmp.Or(kit.Weight, first.Weight)
	return weapons.AddSecond(g, to, &both, form, o.Free)
}

var gearWeaponCommand = bot.Command(Spec("weapon", "Add a weapon, and wield it"),
	func(c *session.Call, o weaponOptions) (view.Answer, error) {
		properties, err := parse.Properties(content.Book, warpfield.PropertyKind, string(o.Properties))
		if err != nil {
			return view.Answer{}, err
		}
		return inputs.ForEach(c, o.Actors.All, func(character *warpfield.Character) error { return o.add(c.Game(), character, properties) })
	})

type ammoOptions struct {
	Item   ItemName          `opt:"item,required" help:"What its shots use up, or None, e.g. Arrows" max:"32"`
	Weapon inputs.WeaponName `opt:"weapon" help:"If not the one in hand, e.g. Bow"`
	inputs.ForCharacter
}

var gearAmmoCommand = bot.Command(Spec("ammo", "Name a weapon's ammunition"),
	func(c *session.Call, o ammoOptions) (view.Answer, error) {
		weapon, err := o.Own.Character.Weapon(string(o.Weapon))
		if err != nil {
			return view.Answer{}, err
		}
		name := string(o.Item)
		if own, _ := o.Own.Character.FindGear(name); own.Item != nil {
			name = own.Name
		}
		if rules.MeansNothing(string(o.Item)) {
			name = ""
		}
		return c.Tell(inventory.SetAmmunition(c.Game(), o.Own.Character, weapon, name))
	})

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

// emitterOptions are for an energy shield.
type emitterOptions struct {
	Regen        int                  `opt:"regen" help:"Energy shield: Barrier regained a round" min:"1" max:"999"`
	RechargeTime string               `opt:"recharge-time" help:"Energy shield: time to refill, e.g. 10 minutes" max:"40"`
	Charge       ItemName             `opt:"charge" help:"Energy shield: what refills it, e.g. Voltaic Cell" max:"32"`
	Burst        string               `opt:"burst" help:"Energy shield: blast as it falls, e.g. 2d6"`
	BurstType    warpfield.DamageType `opt:"burst-type" help:"That damage's type, e.g. Voltaic"`
	Range        int                  `opt:"range" help:"Feet that the burst reaches, if not 5" min:"5" max:"9999"`
}

func (o emitterOptions) emitter() (warpfield.Emitter, error) {
	e := warpfield.Emitter{Regen: o.Regen, Charge: string(o.Charge), BurstType: o.BurstType, BurstRange: o.Range}
	if err := inputs.ParseInto(&e.RechargeTime, o.RechargeTime, parse.Length); err != nil {
		return e, err
	}
	err := inputs.ParseInto(&e.Burst, o.Burst, parse.Formula)
	return e, err
}

type armorOptions struct {
	Name       string         `opt:"name,required" help:"Its name, e.g. Plate" max:"32"`
	Class      armorClass     `opt:"class,required" help:"Its class"`
	Toughness  int            `opt:"toughness" help:"Toughness beyond its class's" min:"0" max:"99"`
	Properties liningList     `opt:"properties" help:"With commas, e.g. Metal, Resistant Cryo" max:"300"`
	Capacity   int            `opt:"capacity" help:"Damage that a shield absorbs, if not 10" min:"1" max:"999"`
	Fit        warpfield.Size `opt:"fit" help:"The size it fits, if not yours"`
	emitterOptions
	sized
	inputs.Costless
	inputs.ForActors
}

var gearArmorCommand = bot.Command(Spec("armor", "Add armor or a shield, and wear it"),
	func(c *session.Call, o armorOptions) (view.Answer, error) {
		class, err := content.Book.Names(warpfield.ArmorKind).Find(string(o.Class))
		if err != nil {
			return view.Answer{}, err
		}
		properties, err := parse.Properties(content.Book, warpfield.LiningKind, string(o.Properties))
		if err != nil {
			return view.Answer{}, err
		}
		emitter, err := o.emitter()
		if err != nil {
			return view.Answer{}, err
		}
		armor := warpfield.Armor{
			Name: o.Name, Class: warpfield.ArmorKind.ID(class), Toughness: o.Toughness, Capacity: o.Capacity, Fit: o.Fit,
			Emitter: emitter, Kit: warpfield.Kit{Slots: o.Slots, Weight: o.Weight},
		}
		for _, p := range properties {
			armor.Properties = append(armor.Properties, warpfield.Lining{Property: p})
		}
		return inputs.ForEach(c, o.Actors.All, func(character *warpfield.Character) error {
			return inventory.AddArmor(c.Game(), character, armor, o.Free)
		})
	})
