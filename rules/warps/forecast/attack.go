// Package forecast works out the odds of a Challenge or an attack, and changes nothing.
package forecast

import (
	"cmp"
	"slices"

	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/attacks"
	"warpbot/rules/warps/terms"
)

// AttackOdds is what one attack with a weapon comes to, before any Determination.
type AttackOdds struct {
	attacks.Pools
	Guard warps.Guard // the target's automatic one

	Lands, Dealt float64 // the chance of a hit on a Body Area, and its mean damage with any other outcome as 0
	Through      float64 // the mean that gets past armor, or past what Blocked

	Reaches map[warps.AreaName]float64 // the chance that the Hit left is enough for each
}

// OddsOfAttack covers the item that the aim names, or else each weapon to hand, the one in use first.
// The target defends, and the Body Area is picked, as for a lesser NPC. It changes nothing.
func OddsOfAttack(g *warps.Game, c, target *warps.Character, aim attacks.Aim) (all []AttackOdds, err error) {
	if !g.ByGM && target.IsNPC() {
		target = asSeen(g, target)
		seen := *g
		seen.World, g = standIn{g.World, target}, &seen
	}
	if err := g.CheckTarget(c, target); err != nil {
		return nil, err
	}
	first, _, err := c.FindAttack(aim.Item)
	if err != nil {
		return nil, err
	}
	names := []string{cmp.Or(aim.Item, first.Name)}
	for _, name := range c.WeaponNames() {
		if aim.Item == "" && name != first.Name {
			names = append(names, name)
		}
	}
	for _, aim.Item = range names {
		pools, err := attacks.PoolsOf(g, c, target, aim)
		if err != nil {
			return nil, err
		}
		odds := AttackOdds{Pools: pools, Guard: attacks.BestGuard(g, pools.Attack)}
		defence, err := attacks.GuardPool(g, pools.Attack, odds.Guard)
		if err != nil {
			return nil, err
		}
		odds.weigh(target, defence)
		all = append(all, odds)
	}
	return all, nil
}

// asSeen is an NPC with only what a player knows of it, and the Dodge of an ordinary person.
func asSeen(g *warps.Game, npc *warps.Character) *warps.Character {
	seen := &warps.Character{Name: npc.Name, Met: true, Stats: terms.Scores{terms.Agl: 1}, Reactions: warps.Auto}
	if g.InSight(npc) { // its id finds what it has done this round
		seen.ID, seen.States, seen.Combat.Doses = npc.ID, slices.Clone(npc.States), npc.Combat.Doses
		seen.Combat.Lag = map[warps.State]int{}
		for _, s := range npc.States {
			seen.Combat.Lag[s] = npc.Combat.Lag[s]
		}
	}
	for _, a := range npc.Culture.Areas {
		seen.Culture.Areas = append(seen.Culture.Areas, warps.Area{Name: a.Name, Hit: a.Hit, Vital: a.Vital})
	}
	return seen
}

// standIn is a World with another in one character's place.
type standIn struct {
	warps.World
	who *warps.Character
}

func (w standIn) Load(id table.CharacterID) *warps.Character {
	if id == w.who.ID {
		return w.who
	}
	return w.World.Load(id)
}

// weigh goes through each number of successes that the defence can leave.
func (o *AttackOdds) weigh(target *warps.Character, defence warps.Pool) {
	hits, stops := o.Hit.Odds(), defence.Odds()
	lefts := make([]float64, len(hits))
	for hit := 1; hit < len(hits); hit++ { // with none, nothing is defended
		for stopped, chance := range stops {
			lefts[max(0, hit-stopped)] += hits[hit] * chance
		}
	}
	o.Reaches = map[warps.AreaName]float64{}
	for left, chance := range lefts {
		if o.Attack.Weapon.Delivery.Spreads() {
			o.weighSpread(target, left, chance)
		} else {
			o.weighAimed(target, left, chance)
		}
	}
	if blocker := target.GearNamed(o.Guard.With); o.Guard.Defence == terms.Block && blocker != nil {
		o.Through += lefts[0] * o.meanPast(attacks.BlockingWard(target, blocker, o.Attack.Type), whole)
	}
}

func (o *AttackOdds) weighAimed(target *warps.Character, left int, chance float64) {
	areas, random := attacks.Reach(target, left)
	for _, area := range slices.Concat(areas, random) {
		o.Reaches[area.Name] += chance
	}
	if areas != nil {
		areas = []warps.Area{attacks.BestArea(areas)}
	} else if random != nil {
		_, areas = attacks.ScatterOf(random)
	}
	for _, area := range areas {
		o.Lands += chance / float64(len(areas))
		o.strike(target, area, chance/float64(len(areas)), whole)
	}
}

func (o *AttackOdds) weighSpread(target *warps.Character, left int, chance float64) {
	areas := attacks.Spread(target, left, attacks.LeastHurtLimb(target))
	if areas != nil {
		o.Lands += chance
	}
	for i, area := range areas {
		o.Reaches[area.Name] += chance
		o.strike(target, area, chance, func(damage int) int { return attacks.ShareOf(damage, i, len(areas)) })
	}
}

func whole(damage int) int { return damage }

func (o *AttackOdds) strike(target *warps.Character, area warps.Area, chance float64, share func(int) int) {
	ward, bypassed := attacks.WardOn(target, area.Name, o.Attack.Type), 0.0
	for result, ofResult := range o.Bypass.Odds() {
		if o.Attack.Weapon.Bypassing != nil && ward.Bypass > 0 && result >= ward.Bypass {
			bypassed += ofResult
		}
	}
	o.Dealt += chance * o.meanPast(warps.Ward{}, share)
	o.Through += chance * (bypassed*o.meanPast(ward.Bypassed(), share) + (1-bypassed)*o.meanPast(ward, share))
}

// meanPast is the mean of a share of the damage that gets past a Ward, with Armor Piercing.
func (o *AttackOdds) meanPast(w warps.Ward, share func(int) int) (mean float64) {
	damage := o.Damage.Odds()
	for pierced, ofPierced := range o.Piercing.Odds() {
		for amount, chance := range damage {
			mean += ofPierced * chance * float64(w.Pierced(pierced).Split(share(amount)).Through)
		}
	}
	return mean
}
