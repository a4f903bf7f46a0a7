package tactician

import (
	"math"
	"slices"

	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
)

// mostTried is how many foes it tries a deed on before it takes the deed to be barred.
const mostTried = 3

// weighWeapons leaves bare hands for when nothing else will do, since using them puts the weapon away.
func (m *mind) weighWeapons() {
	if len(m.foes) == 0 {
		return
	}
	armed := false
	for _, w := range m.me.Arms {
		if w.Stash == "" && w.Usable() && m.hasShots(w) && !m.isInert(w) {
			armed = true
			m.weighWeapon(w)
		}
	}
	if (!armed || m.atBay()) && !slices.ContainsFunc(m.me.Arms, func(w *wf.Weapon) bool { return w.Type == wf.Unarmed }) {
		m.weighWeapon(wf.BareHands())
	}
}

// atBay reports whether a foe is beside it on the map, and it has the AP but no shot to take, as when its blast would catch itself.
func (m *mind) atBay() bool {
	if !m.onMap || m.best.Kind != EndTurn || m.me.AP-wf.AttackAP < m.reserve || !m.me.Wielded().Ranged() {
		return false
	}
	return slices.ContainsFunc(m.foes, func(foe sighting) bool { return foe.distance.Mapped && foe.distance.Within(wf.MeleeReach) })
}

// hasShots reports whether a weapon needs none, or has some loaded or to load.
func (m *mind) hasShots(w *wf.Weapon) bool {
	return w.Ammunition == "" || !w.Ranged() || w.Loaded > 0 || actions.SpareAmmunition(m.g, m.me, w) > 0
}

// isInert reports whether the place takes all the damage out of a weapon.
func (m *mind) isInert(w *wf.Weapon) bool {
	return m.stats.Inert != "" && actions.DamageTypeOf(m.g, m.me, w) == m.stats.Inert
}

func (m *mind) weighWeapon(w *wf.Weapon) {
	if w.Capacity > 0 && w.Loaded == 0 {
		m.weighReload(w)
		return
	}
	tried, reach := 0, actions.Range{Most: math.MaxInt}
	if m.onMap {
		reach = actions.RangeOf(m.g, m.me, w)
		defer m.weighClosingIn(w, reach)
	}
	for _, foe := range m.foes {
		if !w.Ranged() && m.apart(foe) || !foe.distance.Within(reach.Most) {
			continue
		}
		swing, err := actions.PreviewAttack(m.g, m.me, foe.sheet, m.standInFor(foe), aimWith(m.me, w.Name))
		if err == nil {
			m.prefer(m.swingAt(w, foe, swing))
			if !m.onMap || !swing.Area && swing.Pushes == 0 { // otherwise another's place may make them the better target
				return
			}
		}
		tried++
		if tried == mostTried || m.me.AP < wf.AttackAP {
			return
		}
	}
}

func (m *mind) swingAt(w *wf.Weapon, foe sighting, swing actions.Swing) Choice {
	const hundredths = 100
	damage := float64(swing.Damage.Scale(int(hundredths*meanOfParts(swing.Damage.Parts)))) / hundredths
	chance := max(hitChance(meanOfParts(swing.ToHit), foe.guard), 0.1) // a long shot is better than standing still
	choice := Choice{
		Kind: Attack, Name: w.Name, Targets: []*wf.Character{foe.sheet}, Why: foe.why,
		ap: swing.AP, worth: float64(swing.Attacks) * chance * harm(damage, foe) * foe.stake(),
	}
	if push := m.pushWorth(foe, swing.Pushes); push > 0 {
		choice.worth, choice.Why = choice.worth+chance*push, intoDanger
	}
	if !m.onMap || !swing.Area {
		return choice
	}
	if blast, safe := m.aimBlast(choice, foe); safe {
		return blast
	}
	return Choice{}
}

// prefer takes a choice that the rules have allowed, if it is better.
func (m *mind) prefer(c Choice) {
	if m.beats(c) {
		m.best = c
	}
}

// aimWith names a weapon only if it is not the one in hand, which saves looking it up.
func aimWith(c *wf.Character, weapon string) wf.Aim {
	if weapon == c.Wielded().Name {
		return wf.Aim{}
	}
	return wf.Aim{Weapon: weapon}
}

func (m *mind) apart(foe sighting) bool {
	if m.onMap {
		return foe.distance.Apart
	}
	return m.g.Measure(m.me, foe.sheet, nil).Apart
}

// usualRate is roughly what a weapon makes of 1 AP.
func usualRate(w *wf.Weapon) float64 { return 0.7 * meanOfFormula(w.Damage) / wf.AttackAP }

// weighReload spreads the worth of the next few shots over their AP and the reload's.
func (m *mind) weighReload(w *wf.Weapon) {
	if w != m.me.Wielded() {
		return
	}
	shooting := float64(min(w.Capacity, 3) * wf.AttackAP)
	rate := usualRate(w) * shooting / (shooting + float64(w.ReloadAP()))
	ap := min(w.ReloadAP(), max(m.me.AP, 1))
	m.considerAct(Choice{Name: string(wf.ReloadAct), Why: "its weapon is empty", ap: ap, worth: rate * float64(ap)})
}

func (m *mind) considerAct(c Choice) {
	c.Kind = TakeAct
	m.consider(c, func() (int, error) { return actions.PreviewAct(m.g, wf.ActName(c.Name), c.deed(m.me)) })
}

// weighReliefs weighs the actions with which its states can be ended. It tries each twice a turn at most.
func (m *mind) weighReliefs() {
	for _, state := range m.me.States {
		for _, act := range m.g.Book.Effect(state.ID).Acts {
			if act.Relief == 0 || m.timesDone(string(act.Name)) >= 2 {
				continue
			}
			worth := float64(act.Relief * max(state.Stacks, 1))
			m.considerAct(Choice{Name: string(act.Name), Why: "it is " + state.ID.Name(), ap: act.AP, worth: worth})
		}
	}
}

func (m *mind) timesDone(name string) (times int) {
	for _, played := range m.member.Played {
		if played == name {
			times++
		}
	}
	return times
}

// weighMoves moves once a turn at most. With no map the bot knows places only as zones, so without them it stays put.
func (m *mind) weighMoves() {
	here := m.g.ZoneOf(m.me)
	if here == nil || len(m.foes) == 0 || m.did(string(wf.MoveAct)) {
		return
	}

	weapon, prey := m.me.Wielded(), m.foes[0]
	beset := slices.ContainsFunc(m.foes, func(foe sighting) bool { return foe.zone == here })
	move := Choice{Name: string(wf.MoveAct), ap: 1}
	switch {
	case m.style.keepsAway && weapon.Ranged():
		if beset {
			move.Zone, move.Why, move.worth = m.refuge(), "it keeps its distance", urge
		}
	case prey.zone == here || prey.zone == nil:
	case m.style.closes && !beset, !weapon.Ranged() && m.style.weak > 1:
		move.Zone, move.Why, move.worth = prey.zone, "it closes in", urge
	case !weapon.Ranged() && !slices.ContainsFunc(m.foes, func(foe sighting) bool { return !m.apart(foe) }):
		move.Zone, move.Why, move.worth = prey.zone, "no foe is within reach", usualRate(weapon)
	}
	if move.Zone != nil {
		m.considerAct(move)
	}
}

// refuge is a zone that the table knows, with no foe in sight there and no terrain, or nil.
func (m *mind) refuge() *wf.Zone {
	for _, zone := range m.g.Zones() {
		taken := slices.ContainsFunc(m.foes, func(foe sighting) bool { return foe.zone == zone })
		if !taken && zone.Secret == "" && len(zone.Tags) == 0 {
			return zone
		}
	}
	return nil
}
