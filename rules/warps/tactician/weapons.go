package tactician

import (
	"warpbot/rules/warps"
	"warpbot/rules/warps/attacks"
	"warpbot/rules/warps/places"
	"warpbot/rules/warps/terms"
)

func (m *mind) weighWeapons() {
	if m.foes == nil || !m.g.CanAct(m.me) {
		return
	}
	for _, name := range m.me.AttackNames() {
		m.weighWeapon(name)
	}
}

func (m *mind) weighWeapon(name string) {
	weapon, stamina, err := m.me.FindAttack(name)
	if err != nil || m.style.careful && (weapon.Bursts != nil || weapon.Thrown) {
		return
	}
	aim, isArea := attacks.Aim{Item: name}, weapon.Delivery.Spreads() && weapon.Area.Form != ""
	reach, _ := attacks.ReachOf(m.me, aim) // the weapon has been found
	most := 1
	if isArea && m.ground != nil {
		most = mostWeighed
	}
	foes, stances := m.withinReach(m.reachToLoad(&weapon, reach), most)
	cost := m.costOfStamina(stamina, stamina)
	if foes == nil {
		m.yearn(m.worthOfWeapon(m.g, &weapon, aim, m.likeliest(1))-cost, reach)
	}
	for i, foe := range foes {
		named := []*warps.Character{foe.who}
		if weapon.Delivery.Spreads() && m.ground == nil {
			named = m.likeliest(mostCaught)
		}
		caught, why := named, foe.why
		if area, _ := attacks.AreaOf(stances[i].g, m.me, named, aim); area != nil {
			caught = area.Known(m.g, m.me)
		}
		if foe.who != m.foes[0].who {
			why = "they are in reach"
		}
		m.considerFrom(stances[i], Choice{
			Name: name, Targets: caught, Why: why, worth: m.worthOfWeapon(stances[i].g, &weapon, aim, caught) - cost, attacks: true,
			play: func() error { return attacks.Launch(m.g, []*warps.Character{m.me}, named, aim) },
		}, func(g *warps.Game) error { return attacks.Check(g, m.me, named, aim) })
	}
}

// reachToLoad has an empty weapon loaded while a foe is still a walk beyond its range.
func (m *mind) reachToLoad(weapon *warps.Item, r places.Reach) places.Reach {
	const walk = 3
	if weapon.Loading != "" && m.me.ShotIn(weapon.Name) == nil {
		r.Spaces += walk
	}
	return r
}

func (m *mind) worthOfWeapon(g *warps.Game, weapon *warps.Item, aim attacks.Aim, targets []*warps.Character) float64 {
	if len(targets) == 0 {
		return 0
	}
	pools, err := attacks.PoolsOf(g, m.me, targets[0], aim)
	if err != nil {
		return 0
	}
	return m.worthOfAttack(pools, targets, 0) * m.handiness(weapon)
}

// handiness is what is left of a weapon's worth by the trouble of using it.
func (m *mind) handiness(weapon *warps.Item) float64 {
	share := 1.0
	if weapon.Name != m.me.Wielded().Name {
		share *= 0.8
	}
	switch {
	case weapon.Bursts != nil || weapon.Thrown: // it is gone then
		share *= min(1, 0.6*m.style.spends)
	case weapon.Loading != "" && m.me.ShotIn(weapon.Name) == nil: // this round only loads it
		share *= 0.5 * m.style.exposed
	case weapon.Loading != "" || m.g.View(m.me).Footing() != "":
		share *= m.style.exposed
	}
	return share
}

// regret is how much more a blow to a friend counts than one to a foe.
const regret = 1.5

// worthOfAttack knows of no armor, so Armor Piercing counts for a little against anyone. Riders is what else a hit brings.
func (m *mind) worthOfAttack(pools attacks.Pools, targets []*warps.Character, riders float64) (worth float64) {
	weapon := &pools.Attack.Weapon
	for _, foe := range targets {
		blow := riders
		if weapon.Damage != nil {
			blow += meanOf(pools.Damage) + meanOf(pools.Piercing)/4
		}
		for _, bane := range weapon.Inflicts {
			blow += m.worthOfBane(bane, foe)
		}
		if m.isFriend(foe) {
			blow = -regret * (blow - 2*riders) // what riders do to a friend counts against it already
		}
		worth += blow * m.chanceToTell(pools.Hit, weapon.Delivery, foe)
	}
	if weapon.Delivery == terms.Strike {
		return worth * m.style.strikes
	}
	return worth * m.style.shots
}

// worthOfBane is nothing for a state that its victim has already.
func (m *mind) worthOfBane(bane terms.Infliction, victim *warps.Character) float64 {
	if victim.Is(warps.State(bane.What)) {
		return 0
	}
	worth := 0.5 + 0.2*min(m.mean(bane.Amount), 4)
	if bane.Unresisted || bane.Resist == nil && bane.Amount == nil {
		worth *= 1.5
	}
	return worth * m.style.hinder
}
