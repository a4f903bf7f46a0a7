package crafting

import (
	"cmp"
	"fmt"
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/inventory"
	"warpbot/rules/warpfield/parse"
	"warpbot/rules/warpfield/remedy"
)

const (
	drPerProperty = 2
	// restorerLevel is our reading of high-tier Crafting.
	restorerLevel = 4
)

// Modding is a blueprint put to a weapon or armor.
type Modding struct {
	Gear      wf.Belonging
	Blueprint *wf.Recipe
	BaseDR    int      // if not the gear's own
	Negative  Negative // that over-modding brings, if it is not left to a die
	wf.Situation
}

func kindOf(b wf.Belonging) wf.Kind {
	if b.Armor != nil {
		return wf.LiningKind
	}
	return wf.PropertyKind
}

// outcome is the gear's own properties after a success, and the Negative ones of which that brings one.
func (m Modding) outcome(book *wf.Book) (all, flaws []wf.Property, err error) {
	if m.Blueprint.Adds == "" {
		return nil, nil, rules.Refuse("%s adds no property. Learn a blueprint, or invent one with the adds option of %s.",
			m.Blueprint.Name, remedy.InventRecipe)
	}
	had := m.Gear.Properties()
	added, err := parse.Property(book, kindOf(m.Gear), m.Blueprint.Adds)
	if err != nil || book.Effect(added.ID).Negative {
		return nil, nil, rules.Refuse("%s can't be given %s. Pick other gear, or another blueprint.", m.Gear.Name, m.Blueprint.Adds)
	}
	all = book.Adding(had, added)
	if sameProperties(all, had) {
		return nil, nil, rules.Refuse("%s has %s already. Pick another blueprint.", m.Gear.Name, added.ID.Name())
	}
	if excess(book, book.Fitted(m.Gear), book.FittedWith(m.Gear, all)) == 0 {
		return all, nil, nil
	}
	flaws = slices.DeleteFunc(lackedFlaws(m.Gear), func(flaw wf.Property) bool {
		return m.Negative != "" && flaw.ID.Name() != string(m.Negative)
	})
	if len(flaws) == 0 {
		return nil, nil, errNoFlawLeft(m.Gear.Name, cmp.Or(m.Negative, "all four"))
	}
	return all, flaws, nil
}

func sameProperties(these, those []wf.Property) bool {
	return len(these) == len(those) && !slices.ContainsFunc(these, func(p wf.Property) bool { return !slices.Contains(those, p) })
}

func (m Modding) baseDR(g *wf.Game, c *wf.Character) int {
	recipe := c.Recipe(m.Gear.Name)
	if entry := g.Shelved(wf.RecipeShelf, m.Gear.Name); recipe == nil && entry != nil {
		recipe = entry.Recipe
	}
	return cmp.Or(m.BaseDR, m.Gear.Upkeep().CraftDR, DROf(cmp.Or(recipe, &wf.Recipe{})))
}

// Mod tries to add a property. The materials go either way.
func Mod(g *wf.Game, c *wf.Character, m Modding) error {
	if err := CheckCanWork(g, c, "mod gear"); err != nil {
		return err
	}
	if err := checkOnBench(m.Gear); err != nil {
		return err
	}
	all, flaws, err := m.outcome(g.Book)
	if err != nil {
		return err
	}
	if err := inventory.CheckMaterials(c, m.Blueprint.Materials); err != nil {
		return err
	}
	base, had := m.baseDR(g, c), len(g.Book.Fitted(m.Gear))
	made := attempt(g, c, m.Blueprint, base+drPerProperty*had, m.Situation)
	g.Report(wf.Noted{Who: c, Text: fmt.Sprintf("That DR is %d for %s, +%d for its properties.", base, m.Gear.Name, drPerProperty*had)})
	if made && flaws != nil {
		all = append(all, manifest(g.As(c, "Over-modding"), flaws))
	}
	inventory.Consume(g, c, m.Blueprint.Materials, m.Gear.Name, func() {
		if made {
			m.Gear.SetProperties(all)
		} else {
			upkeep := m.Gear.Upkeep()
			upkeep.Instability = min(upkeep.Instability+1, wf.MaxInstability)
		}
	})
	g.Report(wf.Noted{Who: c, Text: "It takes the right tools or a crafting station."})
	TakeTime(g, c, "Modding", TimeOf(m.Blueprint))
	return nil
}

// Restore clears Instability and the newest Negative Property, with any property that it made room for.
func Restore(g *wf.Game, c *wf.Character, b wf.Belonging) error {
	if err := CheckCanWork(g, c, "restore gear"); err != nil {
		return err
	}
	if err := checkOnBench(b); err != nil {
		return err
	}
	all, flawed := withoutNewest(g.Book, b.Properties(), true)
	switch {
	case !flawed && b.Upkeep().Instability == 0:
		return rules.Refuse("%s has no Negative Property or Instability. For wear, use %s.", b.Name, remedy.RepairGear)
	case wf.Crafting.Of(c).Level < restorerLevel && !g.ByGM:
		return rules.Refuse("That takes Crafting %d. Give %s to someone who has it, or ask the GM for a specialist.", restorerLevel, b.Name)
	case flawed && g.Book.Overload(all) > 0:
		all, _ = withoutNewest(g.Book, all, false)
	}
	if excess(g.Book, g.Book.Fitted(b), g.Book.FittedWith(b, all)) > 0 {
		return rules.Refuse("%s has a mod that its Negative Property makes room for. Take that off first, with %s.",
			b.Name, remedy.RemoveImplant)
	}
	inventory.Rework(g, c, b.Name, func() {
		b.SetProperties(all)
		b.Upkeep().Instability = 0
	})
	TakeTime(g, c, "Restoring", repairs[wf.Broken].time)
	return nil
}

// withoutNewest takes out the last of the Negative Properties, or of the others, and reports whether there was one.
func withoutNewest(book *wf.Book, all []wf.Property, negative bool) ([]wf.Property, bool) {
	for i, p := range slices.Backward(all) {
		if book.Effect(p.ID).Negative == negative {
			return slices.Delete(all, i, i+1), true
		}
	}
	return all, false
}
