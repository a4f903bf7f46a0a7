package crafting

import (
	"strings"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/inventory"
	"warpbot/rules/warpfield/remedy"
)

var wear = wf.Effect{
	ID: "rule:Wear",
	Does: "Each encounter counts against the weapons that a PC attacked with and the armor that is on. " +
		"5 make them Worn, 10 Damaged and 15 Broken. Broken gear can't be used.",
	OnTurn: wf.OnTurn{FightOver: wearGear},
	OnDeed: wf.OnDeed{Planning: func(h wf.View, d *wf.Deed) {
		if d.Attack != nil && d.Attack.Weapon.Condition() == wf.Broken {
			h.BarWith(d, "%s is Broken. Use another weapon until %s rebuilds it.", d.Attack.Carried, remedy.RepairGear)
		}
	}},
}

func wearGear(h wf.Hook) {
	c := h.Holder
	if h.Encounter().Round == 0 {
		return
	}
	_, member := h.Encounter().Find(c.ID)
	for _, swung := range member.WeaponUses {
		if owner, weapon := inventory.UsedWeapon(h.Game, c, swung); owner != nil {
			wearOnce(h.On(owner), weapon)
		}
	}
	for _, b := range c.Belongings() {
		if b.Armor != nil && c.InUse(b) {
			wearOnce(h, b)
		}
	}
}

// wearOnce counts the encounter against the holder's gear, however many use it and however often they leave.
func wearOnce(h wf.Hook, b wf.Belonging) {
	upkeep, encounter := b.Upkeep(), h.Encounter().ID
	if upkeep == nil || upkeep.WornIn == encounter || b.Bound || h.Holder.IsNPC() {
		return
	}
	upkeep.WornIn = encounter
	inventory.SetWear(h.Game, h.Holder, b, upkeep.Wear+1)
}

// SetCondition is a GM's decree.
func SetCondition(g *wf.Game, c *wf.Character, b wf.Belonging, to wf.Condition) error {
	if b.Upkeep() == nil {
		return checkOnBench(b)
	}
	if b.Upkeep().Wear == to.Wear() {
		return rules.Refuse("%s is %s already. Pick another condition.", b.Name, to)
	}
	if b.Upkeep().Condition() == to {
		g.Report(wf.Noted{Who: c, Text: b.Name + " starts its count of encounters afresh."})
	}
	inventory.SetWear(g, c, b, to.Wear())
	return nil
}

type repair struct {
	name      string
	time      table.Minute
	materials int
}

var (
	repairs = map[wf.Condition]repair{
		wf.Worn: {"Quick Maintenance", table.Hour, 1}, wf.BadlyWorn: {"Full Repair", table.Day, 2}, wf.Broken: {"Rebuild", 3 * table.Day, 0},
	}
	rareRebuild = repair{"Rebuild", table.Day, 1}

	// commonMaterials are what a repair takes, in this order, unless it is told otherwise.
	commonMaterials = []string{"Scrap", "Metal", "Wood", "Leather", "Hide", "Cloth", "Bone"}
)

// Repair makes gear Pristine, with this material or else common ones. A shield
// that has lost capacity gets that back first, which costs nothing.
func Repair(g *wf.Game, c *wf.Character, b wf.Belonging, material string, free bool) error {
	dented := b.Armor != nil && b.Armor.Class == wf.PhysicalShield && b.Armor.Used > 0
	if b.Upkeep() == nil || b.Upkeep().Condition() == wf.Pristine || dented {
		return inventory.Repair(g, c, b, free)
	}
	work := repairs[b.Upkeep().Condition()]
	if work.materials == 0 && material != "" {
		work = rareRebuild
	}
	if free {
		return g.Perform(&wf.Deed{Name: work.name, Who: c, Free: true}, func() error { return SetCondition(g, c, b, wf.Pristine) })
	}
	if err := CheckCanWork(g, c, "repair gear"); err != nil {
		return err
	}
	if err := checkOnBench(b); err != nil {
		return err
	}
	materials, err := work.gather(c, material)
	if err != nil {
		return err
	}
	inventory.SetWear(g, c, b, 0)
	inventory.Consume(g, c, materials, "", func() {})
	TakeTime(g, c, work.name, work.time)
	return nil
}

func (r repair) gather(c *wf.Character, named string) (found []wf.Material, err error) {
	if named != "" {
		found = []wf.Material{{Name: named, Count: r.materials}}
		return found, inventory.CheckMaterials(c, found)
	}
	lacking := r.materials
	for _, name := range commonMaterials {
		m := wf.Material{Name: name}
		m.Count = min(lacking, m.Has(c))
		if m.Count > 0 {
			found, lacking = append(found, m), lacking-m.Count
		}
	}
	if lacking > 0 {
		return nil, rules.Refuse("A %s takes %d of any common material (%s), and %s lacks %d. Get some, "+
			"or name another item in the material option.",
			r.name, r.materials, strings.Join(commonMaterials, ", "), c.Name, lacking)
	}
	return found, nil
}
