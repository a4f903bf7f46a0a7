// Package vet checks a weapon, armor or a recipe as a whole, once its fields are read, and tidies it.
package vet

import (
	"cmp"
	"reflect"
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/parse"
)

// usualCapacity is our own figure, since the book lists no shields.
const usualCapacity = 10

// Armor refuses what no one field can, tidies the name, and gives a shield the usual capacity if it has none.
func Armor(b *wf.Book, a *wf.Armor) (err error) {
	a.Name, err = wf.CleanName(a.Name)
	if err != nil {
		return err
	}
	if a.IsShield() {
		a.Capacity = cmp.Or(a.Capacity, usualCapacity)
	} else if a.Capacity > 0 {
		return rules.Refuse("Only a shield has a capacity. Leave it out, or make the class Shield or Energy Shield.")
	}
	if err := checkEmitter(a); err != nil {
		return err
	}
	return checkProperties(b, a.AllProperties())
}

func checkEmitter(a *wf.Armor) (err error) {
	switch {
	case a.Class != wf.EnergyShield && !reflect.ValueOf(a.Emitter).IsZero():
		return rules.Refuse("Only an energy shield recharges or bursts. Leave that out, or make the class Energy Shield.")
	case a.Burst == nil && (a.BurstType != "" || a.BurstRange > 0):
		return rules.Refuse("A burst-type and a range are for a burst. Give its damage as burst, such as 2d6.")
	case a.Charge != "":
		a.Charge, err = wf.CleanName(a.Charge)
	}
	return err
}

const maxMaterials = 10

// Recipe refuses what no one field can, and tidies the names.
func Recipe(b *wf.Book, r *wf.Recipe) (err error) {
	r.Name, err = wf.CleanName(r.Name)
	if err != nil {
		return err
	}
	if len(r.Materials) > maxMaterials {
		return rules.Refuse("A recipe takes %d materials at most. Leave some out.", maxMaterials)
	}
	for i, m := range r.Materials {
		if slices.ContainsFunc(r.Materials[:i], func(earlier wf.Material) bool { return rules.SameName(earlier.Name, m.Name) }) {
			return rules.Refuse("%s is among the materials twice. Give it one count.", m.Name)
		}
	}
	switch {
	case r.Adds != "" && (r.Makes != "" || r.Count > 1):
		return rules.Refuse("A recipe makes something or adds a property, not both. Leave out adds, or makes and count.")
	case r.Adds != "":
		if _, err = parse.Property(b, wf.LiningKind, r.Adds); err != nil {
			_, err = parse.Property(b, wf.PropertyKind, r.Adds)
		}
	case r.Makes != "":
		r.Makes, err = wf.CleanName(r.Makes)
	}
	return err
}

func checkProperties(b *wf.Book, all []wf.Property) error {
	if over := b.Overload(all); over > 0 {
		return rules.Refuse("Gear holds %d properties, and one more for each Negative Property. Leave out %d.", wf.MaxProperties, over)
	}
	return nil
}

// matchElement makes any element that a property names the weapon's own, if it has one, since that is what it deals.
func matchElement(f *wf.Form) {
	for i, p := range f.Properties {
		if element, err := parse.ChooseElement(p.Choice); err == nil && element == p.Choice && f.DamageType.Elemental() {
			f.Properties[i].Choice = string(f.DamageType)
		}
	}
}

// Weapon refuses what no one field can, tidies the names, and merges the properties that merge.
func Weapon(b *wf.Book, w *wf.Weapon) (err error) {
	if w.Type == wf.Unarmed && (w.Second != nil || w.ItemForm != "") {
		return wf.ErrUnarmedForm
	}
	if w.Type == wf.Unarmed && (w.Wear > 0 || w.Mods != nil) {
		return rules.Refuse("An Unarmed weapon neither wears nor takes mods. Leave those out.")
	}
	if at := slices.IndexFunc(w.Mods, func(mod wf.Implant) bool { return mod.Type != wf.WeaponMod }); at >= 0 {
		return rules.Refuse("%s is no weapon mod. Leave it out of the mods.", w.Mods[at].Name)
	}
	for _, form := range w.EachForm() {
		if err := checkForm(b, form); err != nil {
			return err
		}
	}
	if w.ItemForm != "" {
		w.ItemForm, err = wf.CleanName(w.ItemForm)
	}
	return err
}

func checkForm(b *wf.Book, form *wf.Form) (err error) {
	form.Name, err = wf.CleanName(form.Name)
	if err != nil {
		return err
	}
	if form.Ammunition != "" {
		form.Ammunition, err = wf.CleanName(form.Ammunition)
		if err != nil {
			return err
		}
	}
	if form.MaxRange != 0 && form.MinRange > form.MaxRange {
		return rules.Refuse("The minimum range, %d ft, is past the maximum, %d ft. Swap them.", form.MinRange, form.MaxRange)
	}
	form.Properties = b.Merged(form.Properties)
	matchElement(form)
	return checkProperties(b, form.Properties)
}
