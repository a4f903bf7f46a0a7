package attacks

import (
	"fmt"
	"slices"

	"warpbot/rules/warps"
	"warpbot/rules/warps/terms"
)

// A round's attacks all come at once. So an item's one Action, be it a Block or Distance, meets each of them.

var bracing = warps.Act{Name: "Brace", Type: terms.FullAction}

// isBraced reports whether the character has given this round's Action to a Block.
func isBraced(g *warps.Game, c *warps.Character) bool { return g.RoundOf(c).Action == bracing.Name }

// blocks lists what the character can Block with, the best first.
func blocks(g *warps.Game, c *warps.Character, against terms.Delivery, canDefend bool) (all []warps.Guard) {
	var braced []warps.Guard
	round := g.RoundOf(c)
	for _, gear := range c.Gear {
		if !c.Works(gear) || !canBlockWith(round, gear, against) {
			continue
		}
		if canDefend {
			all = append(all, warps.Guard{Defence: terms.Block, With: gear.Name})
		}
		if gear.Braced == nil || !g.View(c).InRounds() {
			continue
		}
		if isBraced(g, c) && slices.Contains(round.Blocking, gear.Name) || canDefend && g.View(c).Allows(bracing) {
			braced = append(braced, warps.Guard{Defence: terms.Block, With: gear.Name, Bonus: "+" + gear.Braced.String()})
		}
	}
	worth := func(guard warps.Guard) int { return guardWorth(g, &warps.Attack{Target: c.ID}, guard) }
	slices.SortStableFunc(all, func(a, b warps.Guard) int { return worth(b) - worth(a) })
	return append(all, braced...)
}

func canBlockWith(round *warps.Round, gear *warps.Gear, against terms.Delivery) bool {
	ready := gear.Place == warps.Held && gear.CanBlock() || gear.Place == warps.Worn && gear.Block != nil
	if !ready || against != terms.Strike && !gear.Shield {
		return false
	}
	return slices.Contains(round.Blocking, gear.Name) || !slices.Contains(round.Items, gear.Name)
}

// claimForBlocking makes Blocking the one Action of the item that a Guard is made with, if any.
func claimForBlocking(g *warps.Game, c *warps.Character, guard warps.Guard) {
	round := g.RoundOf(c)
	if c.GearNamed(guard.With) != nil && !slices.Contains(round.Blocking, guard.With) {
		round.Items, round.Blocking = append(round.Items, guard.With), append(round.Blocking, guard.With)
	}
}

const keepingOff warps.ActName = "Distance"

// keepAtDistance has a Held pole-arm take its dice off a Strike. They are rolled once a round.
func keepAtDistance(g *warps.Game, a *warps.Attack) {
	c := g.Load(a.Target)
	at := slices.IndexFunc(c.Gear, func(gear *warps.Gear) bool { return gear.Place == warps.Held && gear.Distance != nil })
	if at < 0 || a.Weapon.Delivery != terms.Strike || a.Hit == 0 || a.Guard.Defence != "" || c.Reacts() == warps.Never {
		return
	}
	round, poleArm := g.RoundOf(c), c.Gear[at]
	rolled := slices.Contains(round.Free, keepingOff)
	switch {
	case g.Has(c, warps.Helpless|warps.Unwary|warps.OwnActionsOnly), !c.Works(poleArm):
		return
	case !rolled:
		round.Free = append(round.Free, keepingOff)
		round.KeptOff = g.RollAt(c, "Distance, off the Hit", poleArm.Distance.RolledBy(c))
	case round.KeptOff > 0:
		g.Report(warps.Did{Who: c, What: fmt.Sprintf("keeps %dS of the Hit off with Distance", round.KeptOff)})
	}
	a.KeptOff = round.KeptOff
	a.Hit = max(0, a.Hit-a.KeptOff)
}
