package format

import (
	"warpbot/rules"
	"warpbot/rules/library"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/remedy"
)

// This file finds the library's entry for what a sheet gives only by name.

// named returns the library's entry, or a refusal.
func (r *reading) named(shelf wf.Shelf, name string) (*wf.Entry, error) {
	if entry := Shelved(r, shelf, name); entry != nil {
		return entry, nil
	}
	if nearest := r.nearest(shelf, name); nearest != "" {
		return nil, rules.Refuse("The library has no %s called “%s”. Did you mean %s?", shelf, name, nearest)
	}
	return nil, rules.Refuse("The library has no %s called “%s”. Write its fields out here, or pick one from %s.",
		shelf, name, remedy.BrowseLibrary)
}

func (r *reading) findWeapon(own *ownWeapon) error { return r.fillWeapon(&own.Weapon) }

func (r *reading) findStyle(own *ownStyle) error { return r.fillWeapon(&own.Weapon) }

func (r *reading) fillWeapon(w *wf.Weapon) error {
	entry, err := r.named(wf.WeaponShelf, w.Name)
	if err == nil {
		*w = *entry.Weapon
	}
	return err
}

func (r *reading) findArmor(own *ownArmor) error {
	entry, err := r.named(wf.ArmorShelf, own.Name)
	if err == nil {
		own.Armor = *entry.Armor
	}
	return err
}

func (r *reading) findAbility(own *ownAbility) error {
	if own.Plain {
		return nil
	}
	entry, err := r.named(wf.AbilityShelf, own.Name)
	if err == nil {
		own.Ability = *entry.Ability
	}
	return err
}

// findItem takes "Rope x2" too, and a name that is like none of the library's for a plain thing.
func (r *reading) findItem(own *ownItem) error {
	if own.Plain {
		return nil
	}
	if name, count := rules.CutCount(own.Name); count != "" && own.Many == 0 && Shelved(r, wf.ItemShelf, own.Name) == nil {
		many, err := rules.Number("A count", count, 1, wf.MaxCount)
		if err != nil {
			return err
		}
		own.Name, own.Many = name, many
	}
	if entry := Shelved(r, wf.ItemShelf, own.Name); entry != nil {
		own.Item = *entry.Item
	} else if nearest := r.nearest(wf.ItemShelf, own.Name); nearest != "" {
		return rules.Refuse("The library has no item called “%s”. Did you mean %s? If not, write {name: %[1]s, plain: yes}.", own.Name, nearest)
	}
	return nil
}

func (r *reading) findRecipe(own *ownRecipe) error {
	entry, err := r.named(wf.RecipeShelf, own.Name)
	if err == nil {
		own.Recipe = *entry.Recipe
	}
	return err
}

func (r *reading) findImplant(own *ownImplant) error {
	entry, err := r.named(wf.ImplantShelf, own.Name)
	if err == nil {
		own.Implant = *entry.Implant
	}
	return err
}

// nearest lists a shelf once: entries name only those of shelves that have been read.
func (r *reading) nearest(shelf wf.Shelf, typed string) string {
	if r.names[shelf] == nil {
		r.names[shelf] = rules.NewNameIndex(r.Listed(library.Kind(shelf)))
	}
	return r.names[shelf].Nearest(typed)
}
