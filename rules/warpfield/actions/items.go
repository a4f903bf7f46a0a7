package actions

import (
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/inventory"
	"warpbot/rules/warpfield/remedy"
)

// UseItem uses something that the character carries.
func UseItem(g *wf.Game, c *wf.Character, b wf.Belonging, aim wf.Aim) error {
	deed, use, err := itemUse(g, c, b, aim)
	if err != nil {
		return err
	}
	return UsePowers(g, deed, aim, use)
}

func itemUse(g *wf.Game, c *wf.Character, b wf.Belonging, aim wf.Aim) (*wf.Deed, PowerUse, error) {
	targets := g.Characters(aim.Targets)
	switch {
	case b.Item == nil:
		return nil, PowerUse{}, rules.Refuse("%s is no item. %s wields a weapon or puts on armor.", b.Name, remedy.EquipGear)
	case b.Stash != "":
		return nil, PowerUse{}, inventory.ErrStored(b)
	case slices.Contains(targets, nil):
		return nil, PowerUse{}, errTargetGone
	}
	return itemDeed(c, b.Item), PowerUse{Name: b.Name, Power: PowerOf(g, c, b.Item), Targets: targets}, nil
}

func itemDeed(c *wf.Character, item *wf.Item) *wf.Deed {
	return &wf.Deed{Kind: wf.ItemDeed, Name: item.Name, Who: c, Item: item, AP: amounts.Plain(item.UseAP())}
}

// PowerOf is what an item does in a character's hands, as the rules that act on everyone shape it.
func PowerOf(g *wf.Game, c *wf.Character, item *wf.Item) wf.Power {
	power := item.Power
	g.Hooks().RulesArming.Ask(g, c, &wf.Attack{Attacker: c.ID, Power: &power, Weapon: wf.Weapon{Form: wf.Form{Name: item.Name}}})
	return power
}

// UsePaperItem pays for using something that the sheet knows nothing of.
func UsePaperItem(h wf.Hook, free bool) error {
	return h.Perform(&wf.Deed{Name: string(wf.UseItemAct), Who: h.Holder, AP: amounts.Plain(2), Free: free}, func() error { return nil })
}

// Administer uses the holder's item on the holder, as no deed of theirs.
func Administer(h wf.Hook, item *wf.Item) {
	inventory.Expend(h, item)
	applyWithoutAttack(h.Game, h.Holder, PowerUse{Name: item.Name, Power: item.Power, Targets: []*wf.Character{h.Holder}})
	giveStates(h.Game, h.Holder, h.Holder, item.Name, item.OwnStates, nil)
}
