// Package repertoire declares the standard Actions and Challenges that belong to no other chapter.
package repertoire

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/attacks"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/challenges"
	"warpbot/rules/warps/conditions"
	"warpbot/rules/warps/equipment"
	"warpbot/rules/warps/hazards"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/movement"
	"warpbot/rules/warps/places"
	"warpbot/rules/warps/terms"
)

// Chapter is what the package adds to the Book.
func Chapter() warps.Chapter {
	return warps.Join(
		warps.Chapter{
			Conditions: []warps.Condition{coverOf(lightCover, hardCover, "1D", "a shrub"), coverOf(hardCover, lightCover, "1S", "a corner")},
			Deeds:      []warps.Deed{pushDeed, throwDeed, takeCoverDeed, visorDeed, friendlyFireDeed},
			Rules:      []warps.Rule{sneaking, endangering},
		},
		challenges.Declare(slices.Concat(contests, feats)...),
	)
}

// PushAct is the Deed of pushing someone.
const PushAct warps.ActName = "Push"

var pushDeed = warps.Deed{
	Name: PushAct, Type: terms.ActiveAction, Rare: true, Does: "Strike Dex+2D+1S, then win Str+Fort: Push 1 and Knockdown 1",
	Ways: []warps.Way{{Name: "+1S for Stamina", Stamina: 1, Typed: true}},
	For:  warps.AnyOther, Range: new(cardspec.Range(0)),
	OnMap: warps.OnMap{
		Does: "It includes the step into their Space. It goes toward the Space that is named, or else the way that the pusher came.",
	},
	Do: func(g *warps.Game, c *warps.Character, o warps.Order) error {
		return attacks.Unleash(g, c, o.Targets, warps.Item{Name: string(PushAct)}, attacks.Aim{Mod: o.Mod, Deed: PushAct, Way: o.Choice})
	},
	Lands: func(g *warps.Game, a *warps.Attack) error {
		c, target := g.Load(a.By), g.Load(a.Target)
		var extra []warps.Mod
		if a.Choice != "" {
			extra = warps.ModsOf("Stamina", terms.Flat(1))
		}
		margin, err := challenges.Oppose(g, c, target, string(PushAct), "Str+Fort", extra)
		if err != nil || margin <= 0 {
			return err
		}
		return lists.TryEach([]terms.Bane{hazards.Push, conditions.Knockdown}, func(what terms.Bane) error {
			return g.Inflict(target, terms.Infliction{What: what, Amount: terms.Flat(1)}, warps.Cause{By: c})
		})
	},
}

var throwDeed = warps.Deed{
	Name: "Throw Item", Rare: true, Typed: true, Does: "Active: Proj Dex+Sense for Str+Sense+1S Bash, and Bleed 1 if it is edged",
	For: warps.AnyOther, Do: throw,
}

const throwingRange = 6

// throw uses a weapon's own figures for that if it has any.
func throw(g *warps.Game, c *warps.Character, o warps.Order) error {
	weapon, err := c.FindWeapon(o.Choice)
	if err != nil {
		return err
	}
	gear := c.GearNamed(weapon.Name)
	if gear == nil {
		return rules.Refuse("Say what to throw with the choice option.")
	}
	aim := attacks.Aim{Item: gear.Name, Mod: o.Mod, Free: o.Free}
	if at := slices.IndexFunc(gear.Modes, func(m warps.Mode) bool { return m.Thrown }); at >= 0 {
		aim.Item = warps.ModeName(gear.Name, gear.Modes[at])
	}
	if aim.Item != gear.Name || weapon.Thrown || weapon.Bursts != nil {
		return attacks.Launch(g, []*warps.Character{c}, o.Targets, aim)
	}
	aim.Reach = &places.Reach{Spaces: throwingRange, Stretches: true, Arcs: true}
	if _, err := movement.Reach(g, c, o.Target(), *aim.Reach); err != nil {
		return err
	}
	if err := equipment.Wield(g, c, gear.Name); err != nil {
		return err
	}
	if err := g.Act(c, warps.Act{Name: "Throw Item", Type: terms.ActiveAction}); err != nil {
		return err
	}
	if err := g.Turn(c).UseItem(gear.Name); err != nil {
		return err
	}
	missile := warps.Item{Name: gear.Name, Delivery: terms.Proj, Damage: terms.Notation("Str+Sense+1S")}
	if slices.Contains(gear.DamageTypes, terms.Slash) || slices.Contains(gear.DamageTypes, terms.Pierce) {
		missile.Inflicts = []terms.Infliction{{What: terms.Bleed, Amount: terms.Flat(1)}}
	}
	if err := attacks.Unleash(g, c, o.Targets, missile, aim); err != nil {
		return err
	}
	if gear.Count > 1 {
		return equipment.Drop(g, c, gear, 1)
	}
	g.LetGo(c, gear)
	return nil
}

// The States of being in cover. Their words are stored.
const (
	lightCover warps.State = "Light Cover"
	hardCover  warps.State = "Hard Cover"
)

func coverOf(name, other warps.State, bonus, like string) warps.Condition {
	return warps.Condition{
		Name: name, IsNoun: true, Cover: terms.Notation(bonus), Note: "Cover has +" + bonus + " against a Proj or a Blast",
		Does: "Behind something such as " + like + ". The Cover Action has +" + bonus + ", and the bot takes it for whoever is not asked. " +
			"It ends on moving, or with the fight.",
		Reminder: "Whether it lies between them and an attacker.",
		OnMap:    warps.OnMap{Does: "Nobody needs it, since each attack finds the cover on its line. One who has it keeps it against all."},
		Gained: func(g *warps.Game, c *warps.Character) error {
			g.SetState(c, other, false)
			return nil
		},
		Ends: func(_ warps.View, now warps.Moment) bool {
			return now == warps.Moving || now == warps.Displaced || now == warps.LeavingFight || now == warps.BreatherTaken
		},
	}
}

var takeCoverDeed = warps.Deed{
	Name: "Take cover", Type: terms.FreeAction, Rare: true, Does: "Get behind Light Cover, +1D, or Hard Cover, +1S",
	Reminder: "Whether there is any within reach.",
	OnMap:    warps.OnMap{Does: "It overrules the map. To use the map's own cover, move into it."},
	Ways:     []warps.Way{{Name: "Hard"}},
	Can:      func(v warps.View) bool { return v.InCombat() && !v.Has(warps.Immobile|warps.Idle) },
	Unable:   rules.Refuse("That is for someone in a fight who can move."),
	Do: func(g *warps.Game, c *warps.Character, o warps.Order) error {
		cover := lightCover
		if o.Choice != "" {
			cover = hardCover
		}
		return g.Decree(c, warps.Dose{State: cover})
	},
}

func helmOf(c *warps.Character) *warps.Gear {
	worn := c.GearAt(warps.Worn)
	if at := slices.IndexFunc(worn, func(gear *warps.Gear) bool { return gear.VisorOpen > 0 }); at >= 0 {
		return worn[at]
	}
	return nil
}

var visorDeed = warps.Deed{
	Name: "Visor", Type: terms.FreeAction, Typed: true, Does: "Raise or lower your helm's: up, it is easier to Bypass",
	Reminder: "How far they see through it.",
	OnMap:    warps.OnMap{Does: "Its wearer sees 1 Space with it down, and 3 with it up."},
	Can:      func(v warps.View) bool { return helmOf(v.Sheet()) != nil },
	Unable:   rules.Refuse("That takes a Worn helm that has a visor."),
	Do: func(g *warps.Game, c *warps.Character, _ warps.Order) error {
		if helm := helmOf(c).Name; !slices.Contains(c.Combat.Raised, helm) {
			c.Combat.Raised = []string{helm}
			g.Report(warps.Did{Who: c, What: "raises the visor"})
			return nil
		}
		c.Combat.Raised = nil
		g.Report(warps.Did{Who: c, What: "lowers the visor"})
		return nil
	},
}
