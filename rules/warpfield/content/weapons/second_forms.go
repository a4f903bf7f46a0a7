package weapons

import (
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/inventory"
	"warpbot/rules/warpfield/remedy"
)

const (
	transformAct wf.ActName = "Transform"
	edgeAttack   wf.Mode    = "Melee Edge"
	edgeReaction wf.Mode    = "Edge reaction"
)

var secondForms = []wf.Effect{
	{ID: transformable, Does: "It changes between two forms, of which one may be an item. Either form may list it."},
	{
		ID: "rule:Transforming", Does: "A Transformable weapon changes form for 1 AP, or for none straight after an attack.",
		OnDeed: wf.OnDeed{Did: func(h wf.Hook, d *wf.Deed) {
			switch {
			case d.Kind == wf.AttackDeed && transformables(h.View) != nil:
				h.SetCount(wf.PerTurn, 1)
			case h.Counted(wf.PerTurn) > 0:
				h.SetCount(wf.PerTurn, 0)
			}
		}},
		Acts: []wf.Act{{
			Name: transformAct, Help: "1 AP: change a weapon to its other form", AP: 1, OnSheet: true,
			Open: func(h wf.View) bool { return transformables(h) != nil }, Choices: transformables, FirstChoice: true,
			Plan: planTransform, Do: transform,
		}},
	},
	{
		ID: meleeEdge, Aliases: []string{"Bayonet"},
		Does: "Its attachment attacks with its own type, damage and properties, and uses no shot. " +
			"A One-Handed one reacts to a foe's move, and a Sword can Parry.",
		Fitting: wf.Fitting{Grants: edgeParries},
		OnSeeing: wf.OnSeeing{SawMove: func(h wf.Hook, m *wf.Movement) {
			if !edgeReacts(h.View) || !comesNear(h, m, edgeReach(h.View)) || !actions.Provoke(h, edgeReaction, m.Who) {
				return
			}
			if m.Path == nil {
				h.Tell("If that move came into reach, you may attack as a reaction.")
			}
			h.OfferAttack(edgeReaction, m.Who)
		}},
		Modes: []wf.AttackMode{
			{Name: edgeAttack, Help: "2 AP: the attached weapon, with its own type and damage", Sticky: true, Arm: useEdge},
			{
				Name: edgeReaction, Help: "1 RP: a One-Handed attachment, when a foe moves into reach", Provoked: true,
				Open: edgeReacts,
				Arm: func(h wf.View, a *wf.Attack) error {
					a.Mode = wf.AsReaction
					return useEdge(h, a)
				},
				Plan: func(_ wf.View, d *wf.Deed) error {
					d.AP, d.RP, d.OutOfTurn = amounts.Amount{}, amounts.Plain(1), true
					return nil
				},
			},
		},
	},
}

// transforms reports whether either form of a weapon is Transformable.
func transforms(h wf.View, w *wf.Weapon) bool {
	return h.WeaponHas(h.Holder, w, transformable) || w.Second != nil && h.WeaponHas(h.Holder, w.Flipped(), transformable)
}

// transformables names the weapon in hand, if it transforms, and the carried items that are a weapon's other form.
func transformables(h wf.View) (names []string) {
	if len(h.Holder.Arms) > 0 && transforms(h, h.Holder.Wielded()) {
		names = append(names, h.Holder.Wielded().Name)
	}
	for _, item := range h.Holder.Items {
		if item.WeaponForm != nil && item.Stash == "" {
			names = append(names, item.Name)
		}
	}
	return names
}

func planTransform(h wf.View, d *wf.Deed) error {
	c := h.Holder
	item := c.Item(d.Choice)
	switch {
	case item != nil && item.Packed:
		h.As(c, "Drawing").Add(&d.AP, inventory.SwapAP)
	case h.Counted(wf.PerTurn) > 0:
		h.As(c, transformable.Name()).Multiply(&d.AP, 0)
		d.OutOfTurn = !h.Encounter().MayAct(c.ID)
	}
	if item != nil {
		return inventory.CheckUnfolding(h)
	}
	if w := c.Wielded(); w.ItemForm != "" {
		return inventory.CheckFolding(h, w)
	}
	return nil
}

func transform(h wf.Hook, d *wf.Deed) error {
	h = h.As(h.Holder, transformable.Name())
	item, w := h.Holder.Item(d.Choice), h.Holder.Wielded()
	switch {
	case item != nil:
		h.Say(item.Name + " becomes " + item.WeaponForm.Name + ".")
		inventory.Unfold(h, item)
	case w.ItemForm != "":
		h.Say(w.Name + " becomes " + w.ItemForm + ".")
		inventory.Fold(h, w)
	case w.Second != nil:
		h.Say(w.Name + " becomes " + w.Second.Name + ".")
		inventory.Flip(h, w)
	default:
		h.SayHow("%s changes form. To put that form on the sheet, use second-of in %s or %s.", w.Name, remedy.MakeWeapon, remedy.AddGear)
	}
	return nil
}

func useEdge(h wf.View, a *wf.Attack) error {
	if a.Weapon.Second == nil {
		return rules.Refuse("%s has no attached weapon yet. Add it with %s and second-of:%[1]s.", h.Weapon.Name, remedy.MakeWeapon)
	}
	edge := a.Weapon.Flipped()
	edge.Damage, edge.Properties = slices.Clone(edge.Damage), slices.Clone(edge.Properties)
	edge.Capacity, edge.Ammunition, edge.TwoHands = 0, "", false
	a.Weapon = *edge
	return nil
}

func edgeReacts(h wf.View) bool {
	return h.Weapon.Second != nil && h.WeaponHas(h.Holder, h.Weapon.Flipped(), oneHanded)
}

func edgeReach(h wf.View) int {
	h.Weapon = h.Weapon.Flipped()
	return reachOf(h)
}

// edgeParries lists an attached Sword's Focus effects that work between its attacks.
func edgeParries(h wf.View) (focuses []wf.EffectID) {
	if h.Weapon.Second == nil || h.Weapon.Second.Type != sword {
		return nil
	}
	for _, level := range []int{3, 5} {
		if h.Proficiency(h.Holder, sword) >= level {
			focuses = append(focuses, wf.Focus(sword, level))
		}
	}
	return focuses
}

func errOneForm(w *wf.Weapon, needs string) error {
	return rules.Refuse("%s has no other form, since it lacks %s. Give it that property first.", w.Name, needs)
}

// AddSecond gives a weapon its other form or its Melee Edge, in the place of any that it has.
func AddSecond(g *wf.Game, c *wf.Character, first *wf.Weapon, second wf.Form, free bool) error {
	h, both := g.As(c, meleeEdge.Name()), *first
	both.Second = &second
	attached := g.WeaponHas(c, first, meleeEdge)
	switch {
	case first.Type == wf.Unarmed || second.Type == wf.Unarmed:
		return wf.ErrUnarmedForm
	case attached && both.Flipped().Ranged():
		return rules.Refuse("A Melee Edge is a melee weapon, which a %s is not. Give it a type such as Dagger.", second.Type)
	case !attached && !transforms(h.View, &both):
		return errOneForm(first, "Transformable or Melee Edge")
	case !attached:
		both.ItemForm, both.Folded = "", nil
	}
	if err := inventory.AddWeapon(g, c, both, free); err != nil {
		return err
	}
	if attached {
		h.Tell("The GM says whether " + both.Second.Name + " is of a size to fit " + first.Name + ".")
	}
	return nil
}

// AddItemForm makes an item a Transformable weapon's other form, in the place of any that it has.
func AddItemForm(g *wf.Game, c *wf.Character, first *wf.Weapon, item *wf.Item, free bool) error {
	if !g.WeaponHas(c, first, transformable) {
		return errOneForm(first, transformable.Name())
	}
	if err := item.Check(); err != nil {
		return err
	}
	both := *first
	both.SetItemForm(*item)
	if !g.WeaponHas(c, first, meleeEdge) {
		both.Second = nil
	}
	return inventory.AddWeapon(g, c, both, free)
}
