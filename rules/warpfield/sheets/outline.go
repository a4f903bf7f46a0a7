package sheets

import (
	"cmp"
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
)

// This file makes characters that are in no campaign: those of a file, or of the library.

// libraryOnly is a World that finds its library's entries through a function.
type libraryOnly struct {
	wf.World
	shelved func(wf.Shelf, string) *wf.Entry
}

func (l libraryOnly) Shelved(shelf wf.Shelf, name string) *wf.Entry { return l.shelved(shelf, name) }

// Outline is a whole sheet, as a file gives it.
type Outline struct {
	NPC, ByGM bool
	Edits     Edits
	MaxHP     int                              // see OwnMaxHP
	Wearing   []string                         // nil for all that can be worn together
	Barrier   *int                             // nil for what an energy shield gives
	Shelved   func(wf.Shelf, string) *wf.Entry // finds its Being, School, Virtues and Flaws
	Fill      func(*wf.Character) error        // gives it all that Edits can't
}

// Draw makes the character of an outline, under the checks of a typed one. It
// rolls no dice, and the character has no id and no player.
func Draw(b *wf.Book, o Outline) (*wf.Character, error) {
	g := &wf.Game{World: libraryOnly{b.Apart().World, o.Shelved}, Book: b, ByGM: o.ByGM}
	c := wf.Blank("outline")
	if o.NPC {
		c = wf.Blank("")
	}
	if err := spreadByTier(g, c, o.Edits); err != nil {
		return nil, err
	}
	if err := o.Edits.applyLasting(g, c); err != nil {
		return nil, err
	}
	if err := o.Fill(c); err != nil {
		return nil, err
	}
	if o.MaxHP > 0 {
		c.HitRolls = append(c.HitRolls, make([]int, max(0, c.Attribute(wf.END)-len(c.HitRolls)))...)
		c.HPAdjust = o.MaxHP - c.RolledHP()
	}
	if err := checkGearNames(c); err != nil {
		return nil, err
	}
	if err := dress(c, o.Wearing); err != nil {
		return nil, err
	}
	if err := checkAbilities(g, c); err != nil {
		return nil, err
	}
	if err := checkGoals(g, c); err != nil {
		return nil, err
	}
	packOverflow(g, c)
	c.HP, c.Barrier = g.Stats(c).HP.Max, *cmp.Or(o.Barrier, &c.Barrier)
	g.ResetPools(c)
	if o.NPC {
		rank(c, o.Edits)
	}
	err := o.Edits.apply(g, c, poolStage)
	c.Player = ""
	return c, err
}

func checkNamesDiffer(what string, names []string) error {
	seen := map[string]bool{}
	for _, name := range names {
		if seen[rules.Fold(name)] {
			return rules.Refuse("“%s” is among the %s twice. Keep one, or rename one.", name, what)
		}
		seen[rules.Fold(name)] = true
	}
	return nil
}

func checkGearNames(c *wf.Character) error {
	seen := &wf.Character{Name: c.Name}
	for _, b := range c.Belongings() {
		if old := seen.GearNamed(b.Name); old.Kit != nil && (old.Item == nil || b.Item == nil || seen.Stack(b.Name, b.Stash) != nil) {
			return rules.Refuse("“%s” is among the gear twice. Rename one, or give an item a count.", b.Name)
		}
		seen.AddGear(b)
	}
	var styles []string
	for _, style := range c.Styles {
		styles = append(styles, style.Weapon.Name)
		if !style.Weapon.IsStyle() {
			return rules.Refuse("%s is no Unarmed Style. Give it the type Unarmed, or list it with the weapons.", style.Weapon.Name)
		}
	}
	return checkNamesDiffer("styles", styles)
}

// dress puts on the armor that is named, or with no names whatever has a free place.
func dress(c *wf.Character, names []string) error {
	carried := rules.NewGlossary[string]("armor that " + c.Name + " carries")
	for _, a := range c.Armor {
		if a.Stash != "" {
			continue
		}
		carried.Also(a.Name)
		if names == nil && c.Rival(a) == nil {
			c.PutOn(a)
		}
	}
	for _, typed := range names {
		name, err := carried.Find(typed)
		if err != nil {
			return err
		}
		a := c.GearNamed(name).Armor
		if rival := c.Rival(a); rival != nil {
			return rules.Refuse("%s can't wear both %s and %s. Leave one out of wearing.", c.Name, rival.Name, name)
		}
		c.PutOn(a)
	}
	return nil
}

// packOverflow takes out of Quick Access, from the end, what it has no room for.
func packOverflow(g *wf.Game, c *wf.Character) {
	quick := g.Quick(c)
	for _, b := range slices.Backward(c.InQuickAccess()) {
		if quick.Now > quick.Max && !c.InUse(b) {
			b.Packed, quick.Now = true, quick.Now-1
		}
	}
}

// checkAbilities refuses abilities and combinations that contradict each other, and gives combinations' parts their proper spelling.
func checkAbilities(g *wf.Game, c *wf.Character) error {
	for _, known := range c.Abilities {
		switch {
		case known.Waiting > 0 && known.Recharge == (wf.Recharge{}):
			return rules.Refuse("%s has no Recharge, so it can't be recharging. Leave that out.", known.Name)
		case known.Uses > 0 && !known.Growing():
			return rules.Refuse("%s has uses, which count only toward learning it or a further level. "+
				"Add “learning: yes”, or leave them out.", known.Name)
		}
	}
	for _, combination := range c.Combinations {
		for i, part := range combination.Of {
			known, err := c.FindKnown(part)
			if err != nil {
				return err
			}
			combination.Of[i] = known.Name
		}
		if len(combination.Of) < 2 {
			return rules.Refuse("The combination %s takes 2 to %d abilities.", combination.Name, wf.MaxParts)
		}
		if err := checkNamesDiffer("parts of "+combination.Name, combination.Of); err != nil {
			return err
		}
	}
	if slots := g.CombinationSlots(c); slots.Now > max(slots.Max, c.Attribute(wf.INT)) && !g.ByGM {
		return rules.Refuse("That makes Combinations %v, one for each point of INT. Leave some out.", slots)
	}
	return checkNamesDiffer("abilities and combinations", c.AbilityNames())
}

func checkGoals(g *wf.Game, c *wf.Character) error {
	for i, goal := range c.Goals {
		if slices.Contains(c.Goals[:i], goal) {
			return rules.Refuse("%v is a Goal twice. Keep one.", goal)
		}
		if err := g.CheckAhead(c, goal); err != nil {
			return err
		}
	}
	return nil
}
