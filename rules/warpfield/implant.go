package warpfield

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warpfield/amounts"
)

// The limits on modifications.
const (
	MaxImplants   = 40 // on a sheet, prosthetics included
	MaxWeaponMods = 3
)

// ImplantType is where a modification goes.
type ImplantType string

// The types.
const (
	WeaponMod    ImplantType = "weapon mod"
	Prosthetic   ImplantType = "prosthetic"
	MajorImplant ImplantType = "major implant"
	MinorImplant ImplantType = "minor implant"
)

var implantTypes = rules.NewGlossary("type of modification", WeaponMod, Prosthetic, MajorImplant, MinorImplant).
	Also(string(WeaponMod), "mod").Also(string(MajorImplant), "implant")

// Glossary implements rules.Term.
func (ImplantType) Glossary() *rules.Glossary { return implantTypes }

// BodySlot is a part of the body that a prosthetic replaces.
type BodySlot string

var (
	pairedSlots = []BodySlot{"arm", "leg", "eye", "ear", "lung"}
	bodySlots   = rules.NewGlossary("body slot", append(slices.Clip(pairedSlots), "heart", "jaw", "spine")...)
)

// Glossary implements rules.Term.
func (BodySlot) Glossary() *rules.Glossary { return bodySlots }

// Count is how many of them a body has.
func (s BodySlot) Count() int {
	if slices.Contains(pairedSlots, s) {
		return 2
	}
	return 1
}

// Mount is the sort of weapon that a mod is for. The empty Mount is any.
type Mount string

const rangedMount Mount = "ranged"

var mounts = rules.NewGlossary("sort of weapon", "melee", rangedMount)

// Glossary implements rules.Term.
func (Mount) Glossary() *rules.Glossary { return mounts }

// Suits reports whether a weapon is of this sort.
func (m Mount) Suits(w *Weapon) bool { return m == "" || (m == rangedMount) == w.Type.rule().ranged }

// Implant is a prosthetic, an implant or a weapon mod.
type Implant struct {
	Name         string       `json:"name" doc:"name,required" max:"32" help:"Its name"`
	Type         ImplantType  `json:"type" doc:"type,required" help:"Where it goes"`
	Slot         BodySlot     `json:"slot,omitzero" doc:"slot" help:"For a prosthetic: what it replaces"`
	DR           int          `json:"dr,omitzero" doc:"dr" min:"0" max:"99" help:"Of installing it. Left out, surgery is DR 6 and a weapon mod takes no check"`
	Complication int          `json:"complication,omitzero" doc:"complication" min:"0" max:"99" help:"The DR of the patient's Resilience check, if there is one"`
	Time         table.Minute `json:"time,omitzero" doc:"time" help:"Of installing it, if not 2 hours of surgery or 30 minutes for a weapon mod"`
	Passive      []Modifier   `json:"passive,omitempty" doc:"passive" max:"20" help:"Modifiers while it is in the body, or its weapon is in use"`
	Fits         Mount        `json:"fits,omitzero" doc:"fits" help:"For a weapon mod: the weapons that take it, if not all"`
	Properties   []Property   `json:"properties,omitempty" doc:"properties" max:"3" help:"For a weapon mod: those that it adds"`
	Range        int          `json:"range,omitzero" doc:"range" min:"0" max:"9999" help:"For a weapon mod: feet that it adds to the maximum range or the reach"`
	DamageType   DamageType   `json:"damageType,omitzero" doc:"damage-type" help:"For a weapon mod: what the weapon deals instead"`
	Organic      bool         `json:"organic,omitzero" doc:"organic" help:"It is living tissue, which no mech takes"`
	Price        int          `json:"price,omitzero" doc:"price" min:"0" max:"999999999" help:"What it costs; twice that for a mech"`
	Text         string       `json:"text,omitzero" doc:"text,lines" also:"description,notes" max:"1000" help:"Anything else"`
}

// Check refuses what no one field can, and tidies the name.
func (i *Implant) Check() (err error) {
	switch {
	case (i.Type == Prosthetic) != (i.Slot != ""):
		return rules.Refuse("A prosthetic has a slot, such as arm, and nothing else has one. Change the type or the slot.")
	case i.Type != WeaponMod && (i.Fits != "" || i.Properties != nil || i.Range != 0 || i.DamageType != ""):
		return rules.Refuse("Only a weapon mod has fits, properties, range or damage-type. Use passive for what goes in a body.")
	}
	i.Name, err = CleanName(i.Name)
	return err
}

// ModRoom is the mods that a weapon has, of those that it takes: one for each property that it could still hold, from 1 to 3.
func (w *Weapon) ModRoom() amounts.Pool {
	return amounts.Pool{Now: len(w.Mods), Max: min(max(MaxProperties-len(w.Properties), 1), MaxWeaponMods)}
}

// Takes reports whether a mod suits either of the weapon's forms.
func (w *Weapon) Takes(mod *Implant) bool {
	return mod.Fits.Suits(w) || w.Second != nil && mod.Fits.Suits(w.Flipped())
}

// WorkingMods leaves out those that don't suit the form that the weapon is in.
func (w *Weapon) WorkingMods() []Implant {
	if len(w.Mods) == 0 {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(w.Mods), func(mod Implant) bool { return !mod.Fits.Suits(w) })
}

// Modded is a weapon's form as its mods make it.
func (b *Book) Modded(w *Weapon) Form {
	form := w.Form
	form.Properties = b.moddedProperties(w)
	for _, mod := range w.WorkingMods() {
		if mod.DamageType != "" {
			form.DamageType = mod.DamageType
		}
		if form.MaxRange == 0 && mod.Range > 0 && !w.Ranged() {
			form.MaxRange = MeleeReach
		}
		if form.MaxRange > 0 { // a range with no end stays so
			form.MaxRange += mod.Range
		}
	}
	return form
}

// moddedProperties has a Negative Property of the other form too, since that is a flaw of the whole.
func (b *Book) moddedProperties(w *Weapon) []Property {
	all := b.withMods(w)
	if w.Second == nil {
		return all
	}
	for _, p := range w.Second.Properties {
		if b.Effect(p.ID).Negative {
			all = b.Adding(all, p)
		}
	}
	return all
}

func (b *Book) withMods(w *Weapon) []Property {
	all := w.Properties
	for _, mod := range w.WorkingMods() {
		for _, p := range mod.Properties {
			all = b.Adding(all, p)
		}
	}
	return all
}

// Fitted is the properties that count toward MaxProperties: a piece of armor's, or those of a weapon's form and its mods.
func (b *Book) Fitted(gear Belonging) []Property {
	switch {
	case gear.Armor != nil:
		return gear.Armor.AllProperties()
	case gear.second:
		return b.withMods(gear.Weapon.Flipped())
	}
	return b.withMods(gear.Weapon)
}

// FittedWith is Fitted, were these the gear's own properties.
func (b *Book) FittedWith(gear Belonging, own []Property) []Property {
	if gear.Armor != nil {
		return own
	}
	trial := gear.Copy(gear.Name, 1)
	trial.second = gear.second
	trial.SetProperties(own)
	return b.Fitted(trial)
}

// WeaponOverload is the Overload of the weapon's fuller form, mods included.
func (b *Book) WeaponOverload(w *Weapon) int {
	over := b.Overload(b.withMods(w))
	if w.Second != nil {
		over = max(over, b.Overload(b.withMods(w.Flipped())))
	}
	return over
}
