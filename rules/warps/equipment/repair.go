package equipment

import (
	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/editing"
	"warpbot/rules/warps/healing"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/terms"
)

const (
	repairKit                 = "Repair Kit"
	repairName                = "Repair"
	repairSequel warps.Sequel = "repair"
)

// Repair is a Downtime Action with a kit, whose successes each mend 1 Dmg. A workshop mends everything, with no roll.
func Repair(g *warps.Game, c *warps.Character, gear *warps.Gear, workshop bool) error {
	switch {
	case g.InCombat(c):
		return rules.Refuse("A repair takes hours, so it has to wait until the combat is over.")
	case !gear.IsDamaged():
		return rules.Refuse("%s is not damaged.", gear.Name)
	case workshop:
		return editing.Track(g, c, func() error {
			gear.Renew()
			return nil
		})
	case mendable(gear) == nil:
		return rules.Refuse("%s is past a field repair. With a craftsman's tools, add %s.", gear.Name, remedy.InWorkshop)
	}
	if len(healing.Kits(c, repairKit)) == 0 {
		refusal := rules.Refuse("A field repair takes a %s, and %s has none. %s gets one.", repairKit, c.Name, remedy.BuyGear)
		if err := healing.DoWithout(g, c, "a "+repairKit, refusal); err != nil {
			return err
		}
	}
	if err := g.Act(c, warps.Act{Name: repairName, Type: terms.DowntimeAction}); err != nil {
		return err
	}
	t := warps.Test{Who: c, Check: terms.Notation("Dex+Sense+1D"), Kind: repairName, Name: repairName}
	if gear.IsWeapon() && !gear.Shield {
		t.Check = terms.Notation("Sense+1D")
	}
	a, err := g.Attempt(t, warps.Stakes{Sequel: repairSequel, Ref: gear.Name})
	if err != nil {
		return err
	}
	return settleRepair(g, c, a, 0)
}

func settleRepair(g *warps.Game, c *warps.Character, a *warps.Attempt, was int) error {
	g.Report(warps.Checked{Who: c, Attempt: a})
	gear := c.GearNamed(a.Ref)
	left := a.Result() - was
	if left == 0 {
		return nil
	}
	return editing.Track(g, c, func() error {
		for _, m := range mendable(gear) {
			mended := min(left, m.DmgTaken().Now)
			gear.SetMeter(m.Repaired(mended))
			left -= mended
		}
		return nil
	})
}

// mendable lists the meters that a field repair can help.
func mendable(gear *warps.Gear) (all []warps.ItemMeter) {
	for _, m := range gear.Meters() {
		if !m.Broken() && m.DmgTaken().Now > 0 {
			all = append(all, m)
		}
	}
	return all
}

var repairFollowUp = warps.FollowUp{
	Sequel: repairSequel,
	Open: func(v warps.View, o warps.Outcome) bool {
		gear := v.Sheet().GearNamed(o.Ref)
		return gear != nil && mendable(gear) != nil && !v.InCombat()
	},
	Then: settleRepair,
}
