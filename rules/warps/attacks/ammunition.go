package attacks

import (
	"cmp"
	"slices"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/challenges"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/terms"
)

// plainShot is the ammunition of an NPC who carries none, and has the figures of any that gives none of its own.
var plainShot = warps.Item{
	Damage: terms.Notation("5D+1S"), DamageTypes: []terms.DamageType{terms.Pierce},
	Armament: warps.Armament{Inflicts: []terms.Infliction{{What: terms.Bleed, Amount: terms.Flat(2)}}},
}

// quiver lists the character's ammunition of a kind: what is to hand first, and among that the cheapest.
func quiver(c *warps.Character, kind string) []*warps.Gear {
	fitting := slices.DeleteFunc(slices.Clone(c.Gear), func(gear *warps.Gear) bool { return !gear.Fits(kind) })
	packed := func(gear *warps.Gear) int {
		if gear.Place == warps.Carried {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(fitting, func(a, b *warps.Gear) int { return cmp.Or(packed(a)-packed(b), a.Price-b.Price) })
	return fitting
}

func gearName(gear *warps.Gear) string { return gear.Name }

// chambered is the ammunition of one shot.
type chambered struct {
	gear  *warps.Gear // nil if there is none
	toHit []warps.Mod
}

// chamber gives a weapon that shoots the figures of what it is loaded with, or else of what it would be.
func chamber(c *warps.Character, weapon *warps.Item) (shot chambered) {
	if weapon.Shoots == "" {
		return shot
	}
	loaded := cmp.Or(c.ShotIn(weapon.Name), &warps.Shot{})
	shot.gear = c.GearNamed(loaded.Ammunition)
	if all := quiver(c, weapon.Shoots); shot.gear == nil && len(all) > 0 {
		shot.gear = all[0]
	}
	figures := plainShot
	if shot.gear != nil && shot.gear.Damage != nil {
		figures = shot.gear.Item
	}
	weapon.Damage, weapon.Piercing = slices.Concat(figures.Damage, weapon.Damage), slices.Concat(figures.Piercing, weapon.Piercing)
	if figures.DamageTypes != nil {
		weapon.DamageTypes = figures.DamageTypes
	}
	if figures.HalfRange {
		weapon.Range = new(cardspec.Range(weapon.Reach() / 2))
	}
	if !figures.Kindled || loaded.Lit {
		weapon.Inflicts = slices.Concat(weapon.Inflicts, figures.Inflicts)
	}
	shot.toHit = warps.ModsOf(figures.Name, figures.Hit)
	return shot
}

func checkAmmunition(c *warps.Character, weapon *warps.Item) error {
	if weapon.Shoots == "" || c.IsNPC() || len(quiver(c, weapon.Shoots)) > 0 {
		return nil
	}
	return rules.Refuse("%s has no %s for the %s. Buy ammunition with %s, or add it with %s.",
		c.Name, weapon.Shoots, weapon.Name, remedy.BuyGear, remedy.AddGear)
}

// Shot is ammunition being used up.
type Shot struct {
	warps.Event
	Who  *warps.Character
	Name string
	Left int
}

// useUp takes one of a stack off a sheet.
func useUp(g *warps.Game, c *warps.Character, gear *warps.Gear) (one warps.Gear) {
	one, _ = c.PartWith(gear, 1) // it refuses only more than there is
	g.Report(Shot{Who: c, Name: gear.Name, Left: gear.Count})
	return one
}

// loose spends a PC's ammunition, and keeps count of what may be found again.
func loose(g *warps.Game, c *warps.Character, p *plan) {
	c.Unload(p.Weapon.Name)
	if p.ammunition == nil || c.IsNPC() {
		return
	}
	one := useUp(g, c, p.ammunition)
	at := slices.IndexFunc(c.Combat.Spent, func(spent warps.Gear) bool { return spent.Name == one.Name })
	switch {
	case one.Flimsy:
	case at >= 0:
		c.Combat.Spent[at].Count++
	default:
		c.Combat.Spent = append(c.Combat.Spent, one)
	}
}

// gather rolls 1D for each spent arrow.
func gather(g *warps.Game, c *warps.Character) {
	for _, spent := range c.Combat.Spent {
		spent.Count = g.RollAt(c, "Finding each "+spent.Name, terms.Check{{Dice: spent.Count}})
		if spent.Count > 0 {
			_, _ = c.Receive(spent) // with no room on the sheet, they stay where they fell
		}
	}
	c.Combat.Spent = nil
}

// The Actions of shooting.
const (
	nockAct  warps.ActName = "Nock"
	loadAct  warps.ActName = "Load"
	lightAct warps.ActName = "Light arrow"
	shootAct warps.ActName = "Shoot"
)

// loadingDeeds has the Deed for each way of Loading.
var loadingDeeds = map[warps.Loading]warps.ActName{warps.Nocked: nockAct, warps.Cranked: loadAct}

// needsLoading reports whether an attack has to wait for a round of loading. Outside rounds there is time for both.
func needsLoading(g *warps.Game, c *warps.Character, weapon *warps.Item) bool {
	return weapon.Loading != "" && !g.Waived && g.View(c).InRounds() && c.ShotIn(weapon.Name) == nil
}

// loadingDeed is what Nock and Load share.
func loadingDeed(how warps.Loading, does string) warps.Deed {
	return warps.Deed{
		Name: loadingDeeds[how], Type: terms.FullAction, Does: does,
		Can:    func(v warps.View) bool { return v.Loading() == how },
		Unable: rules.Refuse("%s takes a Held weapon that is loaded that way.", loadingDeeds[how]),
		Choices: func(v warps.View) []string {
			c := v.Sheet()
			all := quiver(c, c.Wielded().Shoots)
			if len(all) < 2 {
				return []string{""}
			}
			return lists.NamesOf(all, gearName)
		},
	}
}

// pickShot is what the weapon in use would be loaded with.
func pickShot(c *warps.Character, typed string) (warps.Shot, error) {
	weapon := c.Wielded()
	shot, all := warps.Shot{Weapon: weapon.Name}, quiver(c, weapon.Shoots)
	if err := checkAmmunition(c, &weapon); err != nil || len(all) == 0 || weapon.Shoots == "" {
		return shot, err
	}
	gear, err := lists.Pick(weapon.Shoots+" of "+c.Name+"'s", cmp.Or(typed, all[0].Name), all, gearName)
	if err != nil {
		return shot, err
	}
	shot.Ammunition = gear.Name
	return shot, nil
}

func load(g *warps.Game, c *warps.Character, typed string) error {
	shot, err := pickShot(c, typed)
	if err != nil {
		return err
	}
	c.Unload(shot.Weapon)
	c.Combat.Loaded = append(c.Combat.Loaded, shot)
	g.Report(Loaded{Who: c, Shot: shot})
	return nil
}

// Loaded is a weapon being made ready to shoot.
type Loaded struct {
	warps.Event
	Who  *warps.Character
	Shot warps.Shot
}

func nockDeed() warps.Deed {
	d := loadingDeed(warps.Nocked, "Ready a bow for next round's shot; any other Action loses it")
	d.Do = func(g *warps.Game, c *warps.Character, o warps.Order) error { return load(g, c, o.Choice) }
	return d
}

var loadFeat = challenges.Feat{
	Deed: loadingDeed(warps.Cranked, "Str+1D: a success loads a crossbow, which stays loaded"), Check: "Str+1D", Needs: 1,
	Prepare: func(_ *warps.Game, o warps.Order, t *warps.Test, _ *warps.Stakes) error {
		_, err := pickShot(t.Who, o.Choice)
		return err
	},
	Then: func(t challenges.Turnout) error {
		if t.Result() == 0 {
			return nil
		}
		t.Final = true
		return load(t.Game, t.Who, t.Ref)
	},
}

// unlit returns the loaded shot that can be set alight, or nil.
func unlit(c *warps.Character) *warps.Shot {
	shot := c.ShotIn(c.Wielded().Name)
	if shot == nil || shot.Lit {
		return nil
	}
	if gear := c.GearNamed(shot.Ammunition); gear == nil || !gear.Kindled {
		return nil
	}
	return shot
}

var lightDeed = warps.Deed{
	Name: lightAct, Type: terms.FullAction, Does: "Set a loaded fire arrow alight", Reminder: "Whether there is a flame to hand.",
	Can:    func(v warps.View) bool { return v.Loading() != "" && unlit(v.Sheet()) != nil },
	Unable: rules.Refuse("That takes a weapon that is loaded with a fire arrow, not yet lit."),
	Do: func(g *warps.Game, c *warps.Character, _ warps.Order) error {
		unlit(c).Lit = true
		g.Report(warps.Did{Who: c, What: "sets the arrow alight"})
		return nil
	},
}

// slacken loses what is nocked to any Action that is not a part of shooting it.
func slacken(g *warps.Game, c *warps.Character, a warps.Act) error {
	if !a.Type.TakesRound() || a.Within != "" || slices.Contains([]warps.ActName{nockAct, lightAct, shootAct}, a.Name) {
		return nil
	}
	for _, shot := range slices.Clone(c.Combat.Loaded) {
		if gear := c.GearNamed(shot.Weapon); gear == nil || gear.Loading == warps.Nocked {
			c.Unload(shot.Weapon)
			g.Report(warps.Did{Who: c, What: "lets the nocked arrow go slack"})
		}
	}
	return nil
}

var shooting = warps.Rule{
	Name: "Ammunition",
	Does: "A PC's shot takes an arrow or a bolt, whose damage the weapon adds to. An attack with a weapon that is not loaded loads it. " +
		"A Breather finds each spent one on 1D.",
	Hooks: warps.Hooks{
		Acting: slacken,
		At: func(g *warps.Game, c *warps.Character, now warps.Moment) error {
			if now == warps.BreatherTaken && !g.Has(c, warps.Helpless) {
				gather(g, c)
			}
			return nil
		},
	},
}
