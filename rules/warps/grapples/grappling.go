// Package grapples is Grabs, Pins and all that can be done in a Grapple.
package grapples

import (
	"cmp"
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/attacks"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/challenges"
	"warpbot/rules/warps/equipment"
	"warpbot/rules/warps/injuries"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/movement"
	"warpbot/rules/warps/repertoire"
	"warpbot/rules/warps/terms"
)

// Chapter is what the package adds to the Book.
func Chapter() warps.Chapter {
	return warps.Join(
		warps.Chapter{Conditions: []warps.Condition{grappling, pin}, Rules: []warps.Rule{shielding}, Deeds: []warps.Deed{grabDeed}},
		challenges.Declare(feats()...),
		warps.Chapter{Deeds: []warps.Deed{assistDeed, executeDeed, letGoDeed}},
	)
}

// The States of being held. Their words are stored. Each Dose of Grappling is By one opponent.
const (
	Grappling warps.State = "Grappling"
	Pin       warps.State = "Pin"
)

func endsWithTheFight(_ warps.View, now warps.Moment) bool {
	return now == warps.LeavingFight || now == warps.BreatherTaken
}

var grappling = warps.Condition{
	Name: Grappling, Aliases: []string{"Grappled"}, Note: "only Grapple Actions, and what they buy",
	Does: "A round allows only Grapple Actions, and what their successes buy. The opponent's Prevent, Str/Endr+1D, comes off each. " +
		"It binds at once, and ends with an Escape, when both let go, or with the fight.",
	Flags: warps.Immobile | warps.OwnActionsOnly | warps.BindsAtOnce, DefendsBy: struggleAct,
	Order: -2, // it limits more than any Posture, so it is the footing that counts
	Ends:  endsWithTheFight,
	Lost:  beFree,
	OnMap: warps.OnMap{Does: "They share a Space. One who moves takes their opponents along, and a Push that parts them ends it."},
	Hooks: warps.Hooks{At: keepTogether},
	Gained: func(g *warps.Game, c *warps.Character) error { // one that is put on by hand names its opponent as its source
		return lists.TryEach(lists.Without(opponents(g, c), c), func(other *warps.Character) error {
			if g.View(other).HasFrom(Grappling, c.ID) {
				return nil
			}
			return g.Give(other, warps.Dose{State: Grappling, By: c.ID})
		})
	},
}

func keepTogether(g *warps.Game, c *warps.Character, now warps.Moment) error {
	if now == warps.Moving {
		return movement.Bring(g, c, opponents(g, c))
	}
	spot, placed := g.Spot(c)
	if now != warps.Displaced || !placed {
		return nil
	}
	for _, other := range opponents(g, c) {
		if theirs, present := g.Spot(other); present && g.Ground().Between(spot, theirs).Across > 0 {
			part(g, c, other)
		}
	}
	return nil
}

// opponents lists those with whom the character is in a Grapple.
func opponents(g *warps.Game, c *warps.Character) []*warps.Character {
	return giversOf(g, c.DosesOf(Grappling))
}

func giversOf(g *warps.Game, doses []warps.Dose) (all []*warps.Character) {
	for _, d := range doses {
		if d.By == "" {
			continue
		}
		if other := g.Load(d.By); other != nil && !slices.Contains(all, other) {
			all = append(all, other)
		}
	}
	return all
}

// lock puts two characters in a Grapple with each other.
func lock(g *warps.Game, one, other *warps.Character) error {
	if g.View(one).HasFrom(Grappling, other.ID) {
		return nil
	}
	return g.Give(one, warps.Dose{State: Grappling, By: other.ID})
}

// beFree ends all that a Grapple had brought, for one who has left it and for those whom they held.
func beFree(g *warps.Game, c *warps.Character, had []warps.Dose) {
	c.Combat.Hold = warps.Hold{}
	c.Revoke(liftAct)
	c.Revoke(strangleAct)
	g.SetState(c, Pin, false)
	former := giversOf(g, had)
	for _, other := range append(g.Fighting(warps.Everyone), former...) {
		forget(&other.Combat.Hold, c.ID)
		if g.View(other).HasFrom(Grappling, c.ID) {
			g.EndDoses(other, Grappling, func(d warps.Dose) bool { return d.By == c.ID })
		}
	}
}

func forget(hold *warps.Hold, gone table.CharacterID) {
	for _, id := range []*table.CharacterID{&hold.Hostage, &hold.Lifted, &hold.Assisting, &hold.Screen} {
		if *id == gone {
			*id = ""
		}
	}
}

const (
	tackle    = "Tackle"
	interrupt = "Interrupt"

	grabAct warps.ActName = "Grab"
)

var grabDeed = warps.Deed{
	Name: grabAct, Type: terms.ActiveAction, Rare: true,
	Does: "With a free hand, Strike Str+Dex+1S: a Grapple, and one Grapple Action at once",
	Ways: []warps.Way{{Name: tackle, Stamina: 1, Further: 1}, {Name: interrupt, Stamina: 1, Typed: true}},
	For:  warps.AnyOther, Do: grab, Lands: seize, Range: new(cardspec.Range(0)),
	OnMap: warps.OnMap{Does: "It includes the step into their Space. A Tackle takes no Pace for that."},
}

func grab(g *warps.Game, c *warps.Character, o warps.Order) error {
	if err := equipment.FreeAHand(g, c, string(grabAct)); err != nil {
		return err
	}
	if o.Choice == interrupt {
		if err := repertoire.Outpace(g, c, o.Target()); err != nil {
			return err
		}
	}
	strike := warps.Item{Name: string(grabAct), Hit: terms.Notation("Str+Dex+1S")}
	return attacks.Unleash(g, c, o.Targets, strike, attacks.Aim{Mod: o.Mod, Deed: grabAct, Way: o.Choice})
}

func seize(g *warps.Game, a *warps.Attack) error {
	c, target := g.Load(a.By), g.Load(a.Target)
	if err := movement.Bring(g, target, []*warps.Character{c}); err != nil {
		return err
	}
	if err := lock(g, c, target); err != nil {
		return err
	}
	g.RoundOf(c).Granted = terms.GrappleAction
	g.Report(warps.Acted{Who: c})
	g.Report(warps.Did{Who: c, What: "may take a Grapple Action at once against", Targets: []*warps.Character{target}})
	if a.Choice == tackle {
		return knockDown(g, c, target)
	}
	return nil
}

func knockDown(g *warps.Game, all ...*warps.Character) error {
	return lists.TryEach(all, func(c *warps.Character) error { return injuries.KnockDown(g, c) })
}

// spared is the Free Action that stands for having stopped a Pin's damage this round.
const spared warps.ActName = "Stop Pin damage"

var pin = warps.Condition{
	Name: Pin, Aliases: []string{"Pinned"}, Counted: true, IsNoun: true,
	Note: "a Grapple, and its damage as each round ends", Flags: warps.BindsAtOnce,
	Does: "It starts a Grapple with its source. As each round ends, the pinned Body Area takes its amount as damage, past armor. " +
		"An Escape ends it, or stops that round's damage.",
	Ends: endsWithTheFight,
	Gained: func(g *warps.Game, c *warps.Character) error {
		pinners := lists.Without(giversOf(g, c.DosesOf(Pin)), c)
		if pinners == nil {
			g.SetState(c, Grappling, true)
			return nil
		}
		return lock(g, c, pinners[len(pinners)-1])
	},
	Hooks: warps.Hooks{At: func(g *warps.Game, c *warps.Character, now warps.Moment) error {
		if now != warps.RoundHazards || slices.Contains(g.RoundOf(c).Free, spared) {
			return nil
		}
		return lists.TryEach(c.DosesOf(Pin), func(d warps.Dose) error { return g.Damage(c, c.AreaOrTorso(d.Area), d.Amount, "") })
	}},
}

var letGoDeed = warps.Deed{
	Name: "Let go", Type: terms.FreeAction, Rare: true, Does: "End a Grapple, once your opponent lets go too or is down",
	Can: isGrappling, Unable: errNoGrapple,
	Do: func(g *warps.Game, c *warps.Character, _ warps.Order) error {
		holdsOn := func(other *warps.Character) bool { return !other.Combat.Hold.Willing && !g.Has(other, warps.Helpless) }
		if !slices.ContainsFunc(opponents(g, c), holdsOn) {
			g.SetState(c, Grappling, false)
			return nil
		}
		c.Combat.Hold.Willing = true
		g.Report(warps.Did{Who: c, What: "offers to let go of", Targets: opponents(g, c)})
		return nil
	},
}

var errNoGrapple = rules.Refuse("That is for someone who is in a Grapple. Grab starts one.")

func isGrappling(v warps.View) bool { return v.Is(Grappling) }

var shielding = warps.Rule{
	Name: "Human shields",
	Does: "An attack on one who has a hostage, or has put their opponent in the way, rolls Friendly Fire. For a hostage it has −1S.",
	Hooks: warps.Hooks{Attack: func(g *warps.Game, c *warps.Character, beat warps.Beat, a *warps.Attack) error {
		if beat != warps.Launched || a.Choice == warps.Stray || a.Weapon.Delivery.Spreads() || a.Weapon.Damage == nil {
			return nil
		}
		hold := g.Load(a.Target).Combat.Hold
		inTheWay := cmp.Or(hold.Hostage, hold.Screen)
		if inTheWay == "" || inTheWay == c.ID || g.Load(inTheWay) == nil {
			return nil
		}
		var extra []warps.Mod
		if hold.Hostage != "" {
			extra = warps.ModsOf("hostage", terms.Flat(-1))
		}
		return repertoire.RiskFriendlyFire(g, c, g.Load(inTheWay), a.Weapon, extra)
	}},
}
