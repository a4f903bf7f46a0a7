package warps

import (
	"slices"

	"warpbot/rules/warps/terms"
)

// Wearing is the damage on one of an item's meters.
type Wearing struct {
	Wear   int `json:"wear,omitzero" doc:"wear" min:"0" max:"1998" help:"The damage that it has taken: to Dmg first, then to Brk"`
	Mended int `json:"mended,omitzero" doc:"mended" min:"0" max:"999" help:"The Dmg among that which a field repair has restored"`
}

// ItemMeter is a copy of an item's Dmg and Brk, with the damage on them. A suit has one for each Body Area that it covers.
type ItemMeter struct {
	Area     AreaName // empty unless it is a suit's
	Dmg, Brk int
	Wearing
}

// DmgTaken is the Wear that a field repair removes.
func (m ItemMeter) DmgTaken() Gauge { return Gauge{max(0, min(m.Wear, m.Dmg)-m.Mended), m.Dmg} }

// BrkTaken is the Wear past its Dmg.
func (m ItemMeter) BrkTaken() Gauge { return Gauge{max(0, m.Wear-m.Dmg), m.Brk} }

// Room is the points that it has left.
func (m ItemMeter) Room() int { return m.DmgTaken().Room() + m.BrkTaken().Room() }

// Broken reports whether it has no points left.
func (m ItemMeter) Broken() bool { return m.Wear > 0 && m.Wear-m.Mended >= m.Dmg+m.Brk }

// Damaged is the meter with more damage on it.
func (m ItemMeter) Damaged(amount int) ItemMeter {
	refilled := min(amount, m.Mended)
	m.Mended -= refilled
	m.Wear = min(m.Wear+amount-refilled, m.Dmg+m.Brk)
	return m
}

// Repaired is the meter with some of its Dmg mended. Its Brk stays filled.
func (m ItemMeter) Repaired(amount int) ItemMeter {
	if m.Wear > m.Dmg {
		m.Mended += amount
	} else {
		m.Wear -= amount
	}
	return m
}

func (i *Item) isSuit() bool { return len(i.Covers) > 1 && i.isArmor() }

// MeterOn returns the meter that a blow to a Body Area wears down.
func (g *Gear) MeterOn(area AreaName) ItemMeter {
	m := ItemMeter{Dmg: g.Dmg, Brk: g.Brk, Wearing: g.Wearing}
	if !g.isSuit() {
		return m
	}
	at := slices.IndexFunc(g.Covers, func(covered AreaName) bool { return terms.SameName(string(covered), string(area)) })
	m.Area = g.Covers[max(0, at)]
	if own, hasOwn := g.WearByArea[m.Area]; hasOwn {
		m.Wearing = own
	}
	return m
}

// Meters lists all that it has.
func (g *Gear) Meters() (all []ItemMeter) {
	if !g.isSuit() {
		return []ItemMeter{g.MeterOn("")}
	}
	for _, area := range g.Covers {
		all = append(all, g.MeterOn(area))
	}
	return all
}

// SetMeter stores the damage on one of its meters.
func (g *Gear) SetMeter(changed ItemMeter) {
	if !g.isSuit() {
		g.Wearing = changed.Wearing
		return
	}
	meters := g.Meters()
	g.Renew()
	for _, m := range meters {
		if m.Area == changed.Area {
			m = changed
		}
		if m.Wear == 0 {
			continue
		}
		if g.WearByArea == nil {
			g.WearByArea = map[AreaName]Wearing{}
		}
		g.WearByArea[m.Area] = m.Wearing
	}
}

// Renew takes all damage off it.
func (g *Gear) Renew() { g.Wearing, g.WearByArea = Wearing{}, nil }

// IsDamaged reports whether any of its meters has damage.
func (g *Gear) IsDamaged() bool { return g.Wear > 0 || len(g.WearByArea) > 0 }

// Broken reports whether none of its meters has a point left.
func (g *Gear) Broken() bool {
	return g.IsDamaged() && !slices.ContainsFunc(g.Meters(), func(m ItemMeter) bool { return !m.Broken() })
}

// ArmorHolds reports whether a meter of the character's armor had any points left when the round began.
func (c *Character) ArmorHolds(armor *Gear, m ItemMeter) bool {
	return !m.Broken() || c.IsPending(brokenState(armor, m))
}

// brokenArmor names the meters of what is Worn that have no points left, so that they can lag as States do.
func (c *Character) brokenArmor() (all []State) {
	for _, gear := range c.Gear {
		if gear.Place != Worn || !gear.IsDamaged() {
			continue
		}
		for _, m := range gear.Meters() {
			if m.Broken() {
				all = append(all, brokenState(gear, m))
			}
		}
	}
	return all
}

func brokenState(armor *Gear, m ItemMeter) State {
	return State("Broken " + armor.Name + " " + string(m.Area))
}
