package gear

import (
	"cmp"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/ability"
	"warpbot/bot/warpfield/aiming"
	"warpbot/bot/warpfield/inputs"
	"warpbot/bot/warpfield/session"
	"warpbot/rules"
	"warpbot/rules/trade"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/inventory"
)

// ItemName is something that the character owns.
type ItemName string

// Suggest implements bot.Suggester.
func (ItemName) Suggest(c *session.Call, typed string) []chat.Choice {
	return inputs.SuggestOwn(c, typed, (*warpfield.Character).Gear)
}

// stashName is a place where the character keeps things.
type stashName string

func (stashName) Suggest(c *session.Call, typed string) []chat.Choice {
	return inputs.SuggestOwn(c, typed, inventory.Stashes)
}

// WhichGear is the option that names a thing on the sheet.
type WhichGear struct {
	Item ItemName `opt:"item,required" help:"Which, e.g. Saber"`
}

// Of does something with the gear that is named, and tells it.
func (o WhichGear) Of(c *session.Call, owner inputs.Own, do func(*warpfield.Character, warpfield.Belonging) error) (view.Answer, error) {
	b, err := owner.Character.FindGear(string(o.Item))
	if err != nil {
		return view.Answer{}, err
	}
	return c.Tell(do(owner.Character, b))
}

// FormOf is like Of, for work on properties, which a weapon's second form has too.
func (o WhichGear) FormOf(
	c *session.Call, owner inputs.Own, do func(*warpfield.Character, warpfield.Belonging) error,
) (view.Answer, error) {
	b, err := inventory.FindForm(owner.Character, string(o.Item))
	if err != nil {
		return view.Answer{}, err
	}
	return c.Tell(do(owner.Character, b))
}

// some is like Of, for what takes a count. That may be a part of the name, and is 0 if none is given.
func (o WhichGear) some(
	c *session.Call, owner inputs.Own, option int, do func(b warpfield.Belonging, count int) error,
) (view.Answer, error) {
	name, count, err := trade.Counted(string(o.Item), option, ownedBy(owner.Character))
	if err != nil {
		return view.Answer{}, err
	}
	b, err := owner.Character.FindGear(name)
	if err != nil {
		return view.Answer{}, err
	}
	return c.Tell(do(b, count))
}

type handleOptions struct {
	WhichGear
	inputs.ForCharacter
	inputs.Costless
}

// handling is a command that only needs to know which gear it is for.
func handling(spec bot.Spec, do func(*warpfield.Game, *warpfield.Character, warpfield.Belonging, bool) error) bot.Declaration {
	return bot.Command(spec, func(c *session.Call, o handleOptions) (view.Answer, error) {
		return o.Of(c, o.Own, func(owner *warpfield.Character, b warpfield.Belonging) error { return do(c.Game(), owner, b, o.Free) })
	})
}

var (
	gearEquipCommand = handling(Spec("equip", "Wield a weapon, or don armor (2 AP) or a shield (1)"), inventory.Equip)
	gearFitCommand   = handling(Spec("fit", "Adapt armor to your size"), inventory.Refit)
)

type unequipOptions struct {
	Item ItemName `opt:"item" help:"Which, if not your suit of armor, e.g. Buckler"`
	inputs.ForCharacter
	inputs.Costless
}

var gearUnequipCommand = bot.Command(Spec("unequip", "Put away a weapon, armor (2 AP) or a shield (1)"),
	func(c *session.Call, o unequipOptions) (view.Answer, error) {
		if o.Item == "" && o.Own.Character.Worn() == nil {
			return view.Answer{}, rules.Refuse("%s is wearing no armor. For a shield, Over Armor or a weapon, add the item option.",
				o.Own.Character.Name)
		}
		return WhichGear{cmp.Or(o.Item, ItemName(o.Own.Character.Wearing))}.Of(c, o.Own,
			func(owner *warpfield.Character, b warpfield.Belonging) error {
				return inventory.Unequip(c.Game(), owner, b, o.Free)
			})
	})

type quickOptions struct {
	WhichGear
	Swap ItemName `opt:"swap" help:"What to pack to make room, e.g. Bow"`
	inputs.Costless
	inputs.ForCharacter
}

var gearQuickCommand = bot.Command(Spec("quick", "Put a weapon or an item in Quick Access, for 1 AP"),
	func(c *session.Call, o quickOptions) (view.Answer, error) {
		return o.Of(c, o.Own, func(owner *warpfield.Character, b warpfield.Belonging) error {
			if o.Swap == "" {
				return inventory.KeepAtHand(c.Game(), owner, b, nil, o.Free)
			}
			out, err := owner.FindGear(string(o.Swap))
			if err != nil {
				return err
			}
			return inventory.KeepAtHand(c.Game(), owner, b, &out, o.Free)
		})
	})

// someOrAll is the option of what may take a part of a stack.
type someOrAll struct {
	Count int `opt:"count" help:"How many, if not all" min:"1" max:"9999"`
}

type stashOptions struct {
	WhichGear
	Stash stashName `opt:"stash" help:"A base or other safe place, e.g. Van" max:"32"`
	someOrAll
	inputs.Costless
	inputs.ForCharacter
}

var gearStoreCommand = bot.Command(Spec("store", "Move gear to your pack for 1 AP, or on to a stash"),
	func(c *session.Call, o stashOptions) (view.Answer, error) {
		owner := o.Own.Character
		return o.some(c, o.Own, o.Count, func(b warpfield.Belonging, count int) error {
			count = cmp.Or(count, b.Count())
			if o.Stash == "" && b.Quick() && count == b.Count() {
				return inventory.Pack(c.Game(), owner, b, o.Free)
			}
			return inventory.Store(c.Game(), owner, b, count, string(o.Stash), o.Free)
		})
	})

var gearTakeCommand = bot.Command(Spec("take", "Get something back from a stash"),
	func(c *session.Call, o stashOptions) (view.Answer, error) {
		name, count, err := trade.Counted(string(o.Item), o.Count, ownedBy(o.Own.Character))
		if err != nil {
			return view.Answer{}, err
		}
		b, err := inventory.FindStored(o.Own.Character, name, string(o.Stash))
		if err != nil {
			return view.Answer{}, err
		}
		return c.Tell(inventory.Fetch(c.Game(), o.Own.Character, b, cmp.Or(count, b.Count()), o.Free))
	})

type dropOptions struct {
	WhichGear
	someOrAll
	inputs.Costless
	inputs.ForCharacter
}

var gearDropCommand = bot.Command(Spec("drop", "Take something off the sheet"),
	func(c *session.Call, o dropOptions) (view.Answer, error) {
		return o.some(c, o.Own, o.Count, func(b warpfield.Belonging, count int) error {
			return inventory.Drop(c.Game(), o.Own.Character, b, cmp.Or(count, b.Count()), o.Free)
		})
	})

type giveGearOptions struct {
	WhichGear
	recipient
	Count int `opt:"count" help:"How many, if more than one" min:"1" max:"9999"`
	inputs.Costless
	inputs.ForCharacter
}

var gearGiveCommand = bot.Command(Spec("give", "Give something to someone, for 1 AP"),
	func(c *session.Call, o giveGearOptions) (view.Answer, error) {
		return o.some(c, o.Own, o.Count, func(b warpfield.Belonging, count int) error {
			return inventory.PassGear(c.Game(), o.Own.Character, o.To.Character, b, max(count, 1), o.Free)
		})
	})

type useItemOptions struct {
	WhichGear
	ability.Aiming
	inputs.ForCharacter
}

var usingItem = Spec("use", "Use an item: 1 AP from Quick Access, or else 2")

var gearUseCommand = bot.Command(usingItem, func(c *session.Call, o useItemOptions) (view.Answer, error) {
	if _, err := o.Own.Character.FindGear(string(o.Item)); err != nil {
		return view.Answer{}, err
	}
	order := o.Order(o.Own.Character)
	order.Item = string(o.Item)
	return aiming.Give(c, order)
})

var onAimItem = bot.OnPress(usingItem, func(c *session.Call, p AimItem) (view.Answer, error) {
	actor, err := c.OwnCharacter(p.Actor)
	if err != nil {
		return view.Answer{}, err
	}
	b, _ := actor.FindGear(p.Item.Name(actor))
	if b.Item == nil || b.Item.Count != p.Count {
		return view.Answer{}, rules.Refuse("The gear has changed since that menu. Pick Use item again.")
	}
	aim, err := ability.PickedAim(c)
	if err != nil {
		return view.Answer{}, err
	}
	return aiming.Give(c, aiming.Order{Users: []*warpfield.Character{actor}, Item: b.Name, Aim: aim})
})
