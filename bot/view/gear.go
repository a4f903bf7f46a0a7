package view

import (
	"fmt"

	"warpbot/rules/warpfield"
)

func weaponLine(c *warpfield.Character, w *warpfield.Weapon) string {
	parts := []string{bold(w.Name), warpfield.Level(c, w.Type).String(), w.Damage.String() + " " + string(w.DamageType)}
	switch {
	case w.MaxRange > 0:
		parts = append(parts, fmt.Sprintf("%d–%d ft", w.MinRange, w.MaxRange))
	case w.MinRange > 0:
		parts = append(parts, fmt.Sprintf("from %d ft", w.MinRange))
	}
	if w.Capacity > 0 {
		parts = append(parts, pool("Ammo", warpfield.Pool{Now: w.Loaded, Max: w.Capacity}))
	}
	if w.Name == c.Wielded().Name {
		parts = append(parts, "wielded")
	}
	return dotted(parts...)
}

func armorLine(c *warpfield.Character, a *warpfield.Armor) string {
	parts := []string{bold(a.Name), a.Class.Name()}
	if a.Toughness > 0 {
		parts = append(parts, fmt.Sprintf("+%d Toughness", a.Toughness))
	}
	if a == c.Worn() {
		return dotted(append(parts, "worn")...)
	}
	return dotted(append(parts, "carried")...)
}

func gearPage(c reader) string {
	var lines []string
	for _, w := range c.Arsenal() {
		lines = append(lines, weaponLine(c.Character, w))
	}
	for _, a := range c.Armor {
		lines = append(lines, armorLine(c.Character, a))
	}
	if c.Worn() == nil {
		lines = append(lines, small("No armor, which counts as Light."))
	}
	return stacked(lines...)
}

func (s *story) equipped(f warpfield.Equipped) {
	line := bold(f.Name) + " is dropped"
	for _, w := range f.Who.Arms {
		if w.Name == f.Name {
			line = weaponLine(f.Who, w)
		}
	}
	for _, a := range f.Who.Armor {
		if a.Name == f.Name {
			line = armorLine(f.Who, a)
		}
	}
	s.numbers(f.Who, Escape(f.Who.Name)+": "+line)
}

var _ = tells((*story).equipped)
