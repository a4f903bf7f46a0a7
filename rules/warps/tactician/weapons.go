package tactician

import (
	"warpbot/rules/warps"
	"warpbot/rules/warps/attacks"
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
	targets, aim := m.likeliest(1), attacks.Aim{Item: name}
	if weapon.Delivery.Spreads() {
		targets = m.likeliest(mostCaught)
	}
	pools, err := attacks.PoolsOf(m.g, m.me, targets[0], aim)
	if err != nil {
		return
	}
	worth := m.worthOfAttack(pools, targets, 0) * m.handiness(&weapon)
	m.consider(Choice{
		Name: name, Targets: targets, Why: m.foes[0].why, worth: worth - m.costOfStamina(stamina, stamina), attacks: true,
		play: func() error { return attacks.Launch(m.g, []*warps.Character{m.me}, targets, aim) },
	}, func() error { return attacks.Check(m.g, m.me, targets, aim) })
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
		worth += blow * m.chanceToTell(pools.Hit, weapon.Delivery, foe)
	}
	if weapon.Delivery == warps.Strike {
		return worth * m.style.strikes
	}
	return worth * m.style.shots
}

// worthOfBane is nothing for a state that its victim has already.
func (m *mind) worthOfBane(bane warps.Infliction, victim *warps.Character) float64 {
	if victim.Is(warps.State(bane.What)) {
		return 0
	}
	worth := 0.5 + 0.2*min(m.mean(bane.Amount), 4)
	if bane.Unresisted || bane.Resist == nil && bane.Amount == nil {
		worth *= 1.5
	}
	return worth * m.style.hinder
}
