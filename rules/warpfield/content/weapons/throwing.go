package weapons

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/grid"
	wf "warpbot/rules/warpfield"
)

const pickUp wf.ActName = "Pick up"

var throwing = []wf.Effect{{
	ID: "rule:Thrown weapons",
	Does: "In a fight, a weapon or Boomerang that is thrown can't be used until it is picked up, or the fight ends. " +
		"A pair has two to throw, and one that draws on ammunition as many as are carried.",
	OnMap: wf.OnMap{Does: "It lies where its target stood, and is picked up from within 5 ft of there."},
	OnDeed: wf.OnDeed{Did: func(h wf.Hook, d *wf.Deed) {
		if w := thrownBy(h, d); w != nil {
			letGo(h, w, landingOf(h, d))
		}
	}},
	OnTurn: wf.OnTurn{FightOver: func(h wf.Hook) {
		for _, w := range h.Holder.Arms {
			if w.Thrown || w.OneThrown {
				regain(h, w)
			}
		}
	}},
	Acts: []wf.Act{{
		Name: pickUp, Help: "1 AP: get back a thrown weapon that is within reach", AP: 1, OnSheet: true,
		Open: func(h wf.View) bool { return fallen(h) != nil }, Choices: fallen, Plan: planPickUp,
		Do: func(h wf.Hook, d *wf.Deed) error {
			w, err := h.Holder.Weapon(d.Choice)
			if err != nil {
				return err
			}
			regain(h, w)
			return nil
		},
	}},
}}

// thrownBy is the holder's weapon that a deed has thrown and that does not come back, or nil.
func thrownBy(h wf.Hook, d *wf.Deed) *wf.Weapon {
	if !d.Is(wf.AttackDeed, wf.AbilityDeed) {
		return nil
	}
	w := h.Holder.Wielded()
	var throws bool
	if d.Kind == wf.AttackDeed {
		throws = d.Attack.Weapon.Name == w.Name && (d.Attack.Weapon.Hurled || w.Type == boomerang)
	} else {
		throws = slices.Contains(d.Tags(), wf.RangedWeaponTag) && (!w.Ranged() || w.Type == boomerang)
	}
	stocked := w.Ammunition != "" || w.Capacity > 0
	if !throws || stocked || w.Type == wf.Unarmed || h.WeaponHas(h.Holder, w, returning) {
		return nil
	}
	return w
}

// landingOf is where a throw ends on the map, or nil.
func landingOf(h wf.Hook, d *wf.Deed) *grid.Cell {
	if d.Attack != nil && d.Attack.Centre != nil && d.Attack.Extent.Shape == wf.Circle {
		return d.Attack.Centre
	}
	if d.Target == nil || !h.Mapped(d.Target) || !h.Watched(d.Target) {
		return nil
	}
	body, _ := h.BodyOf(d.Target)
	return &body.At
}

func planPickUp(h wf.View, d *wf.Deed) error {
	w, err := h.Holder.Weapon(d.Choice)
	if err != nil || d.Free || w.Fell == nil || !h.Mapped(h.Holder) || !h.Ground().Layout().Has(*w.Fell) {
		return err
	}
	if feet := h.FeetFrom(grid.Body{At: *w.Fell}, h.Holder); feet > wf.MeleeReach {
		return rules.Refuse("%s lies at %s, %d ft away. Move there first.", w.Name, *w.Fell, feet)
	}
	return nil
}

func regain(h wf.Hook, w *wf.Weapon) {
	h.Reshape(h.Holder, func() { w.Thrown, w.OneThrown, w.Fell = false, false, nil })
}

// letGo only reminds the table outside a fight, where fetching a weapon costs nothing.
func letGo(h wf.Hook, w *wf.Weapon, at *grid.Cell) {
	named := h.As(h.Holder, thrown.Name())
	if !h.Encounter().Has(h.Holder.ID) {
		named.Tell(w.Name + " lies where it fell.")
		return
	}
	lies := " lies where it fell"
	if at != nil {
		lies = " lies at " + at.String()
	}
	w.Fell = at
	if !w.OneThrown && h.WeaponHas(h.Holder, w, paired) {
		h.Reshape(h.Holder, func() { w.OneThrown = true })
		named.Tell("One " + w.Name + lies + ", and the other is in hand.")
		return
	}
	h.Reshape(h.Holder, func() { w.Thrown = true })
	named.Tell(w.Name + lies + ". Picking it up takes 1 AP.")
}

func fallen(h wf.View) (names []string) {
	for _, w := range h.Holder.Arms {
		if w.Thrown || w.OneThrown {
			names = append(names, w.Name)
		}
	}
	return names
}
