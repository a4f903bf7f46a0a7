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

func dentKey(gear *Gear, m ItemMeter) string { return gear.Name + "/" + string(m.Area) }

// Dent damages an item, or a suit where it covers a Body Area, and returns that meter. In a round the item goes on as it began that.
func (g *Game) Dent(c *Character, gear *Gear, area AreaName, amount int) ItemMeter {
	before := gear.MeterOn(area)
	after := before.Damaged(amount)
	gear.SetMeter(after)
	if lost := before.Room() - after.Room(); lost > 0 && g.actsWithTheRest(c) {
		if c.Combat.Dents == nil {
			c.Combat.Dents = map[string]int{}
		}
		c.Combat.Dents[dentKey(gear, after)] += lost
	}
	return after
}

// RoomAsBegun is the points that a meter of one of the character's items had left when the round began.
func (c *Character) RoomAsBegun(gear *Gear, m ItemMeter) int {
	return m.Room() + c.Combat.Dents[dentKey(gear, m)]
}

// Holds reports whether such a meter had any left, or needs none.
func (c *Character) Holds(gear *Gear, m ItemMeter) bool {
	return !m.Broken() || c.RoomAsBegun(gear, m) > m.Room()
}

// Works reports whether one of the character's items was not Broken when the round began.
func (c *Character) Works(gear *Gear) bool {
	return !gear.Broken() || slices.ContainsFunc(gear.Meters(), func(m ItemMeter) bool { return c.Holds(gear, m) })
}
