package tactician

import (
	"cmp"
	"slices"

	"warpbot/rules/warps"
	"warpbot/rules/warps/actions"
	"warpbot/rules/warps/equipment"
	"warpbot/rules/warps/terms"
)

// This file weighs what a fighter does for itself and its friends, whose sheets it may read.

// neediest lists up to so many friends, the worst hurt first.
func (m *mind) neediest(most int) []*warps.Character {
	byNeed := func(a, b *warps.Character) int { return cmp.Compare(hurtOf(b), hurtOf(a)) }
	friends := slices.SortedStableFunc(slices.Values(m.friends), byNeed)
	return friends[:min(len(friends), most)]
}

// burden is what it is worth to rid a friend of a state or a Con Point.
func (m *mind) burden(what terms.Bane, c *warps.Character) float64 {
	if !m.isFriend(c) {
		return 0
	}
	state := warps.State(what)
	if !m.g.View(c).Bears(state) {
		if c.PastFreeCon() {
			return 0.4 * float64(c.Count(terms.ConPoint(what)))
		}
		return 0
	}
	if m.g.Book.Condition(state).Counted {
		return 2 + 0.3*float64(c.Amount(state))
	}
	return 1.8
}

// worthOfHealing counts Harm on the Vitals in full, and a limb's for little.
func (m *mind) worthOfHealing(amount float64, c *warps.Character) float64 {
	if !m.isFriend(c) {
		return 0
	}
	need := 0.0
	for _, area := range c.Culture.Areas {
		harm := float64(m.g.View(c).LooseHarm(area))
		if !area.Vital {
			harm /= 3
		}
		need += harm
	}
	return 0.7 * m.style.help * min(amount, need)
}

// weighReliefs goes through the Actions that declare what they relieve, such as getting up or putting out a fire.
// It follows the weighing of attacks.
func (m *mind) weighReliefs() {
	ailing := slices.DeleteFunc(slices.Clone(m.friends), func(c *warps.Character) bool { return c.States == nil && !c.PastFreeCon() })
	if len(ailing) == 0 {
		return
	}
	for _, d := range m.g.Book.Deeds() {
		if d.Relieves == "" {
			continue
		}
		for _, c := range ailing {
			m.weighRelief(d, c)
		}
	}
}

func (m *mind) weighRelief(d warps.Deed, c *warps.Character) {
	var order warps.Order
	worth, why := m.burden(d.Relieves, c), "to be rid of "+string(d.Relieves)
	switch {
	case d.For == nil && c != m.me, d.For != nil && !d.For(m.g.View(m.me), m.g.View(c)):
		return
	case c == m.me && c.Is(warps.State(d.Relieves)): // the more it could do, the more a state holds it back
		worth += 0.5 * m.main.worth
	case c != m.me:
		order.Targets, worth, why = []*warps.Character{c}, 0.4*worth*m.style.help, "they are "+string(d.Relieves)
	}
	m.weighDeed(d, order, worth, why)
}

func (m *mind) weighDeed(d warps.Deed, order warps.Order, worth float64, why string) {
	s, found := m.stay(), true
	if reach, limited := actions.ReachOf(m.g, m.me, d); limited && order.Targets != nil {
		s, found = m.stanceFor(order.Target(), reach)
	}
	if !found {
		return
	}
	m.considerFrom(s, Choice{
		Name: string(d.Name), Targets: order.Targets, Why: why, worth: worth - m.costOfStamina(d.Stamina, d.Stamina),
		free: d.Type == terms.FreeAction,
		play: func() error { return actions.Do(m.g, m.me, string(d.Name), order) },
	}, func(g *warps.Game) error {
		if d.Type == "" { // it counts itself as it is done, so there has to be room for any
			return m.g.Turn(m.me).Allows(warps.Act{Name: d.Name, Type: terms.FullAction})
		}
		if order.Targets != nil && m.g.Has(m.me, warps.Helpless) {
			return d.Unable
		}
		return actions.Check(g, m.me, d, order)
	})
}

// weighFooting has one whose state allows nothing better, as in water or on a wall, at least buy a defence.
func (m *mind) weighFooting() {
	footing := m.g.View(m.me).Footing()
	if footing == "" || m.main.play != nil {
		return
	}
	if buys := m.g.Book.Condition(footing).DefendsBy; buys != "" {
		m.weighDeed(m.g.Book.Deed(buys), warps.Order{Choice: warps.ToDefend}, 1, "it is "+string(footing))
	}
}

func (m *mind) weighItems() {
	if m.style.careful || !m.g.CanAct(m.me) {
		return
	}
	for _, gear := range m.me.Gear {
		if gear.Heals == 0 && gear.Removes == nil {
			continue
		}
		for _, c := range m.neediest(2) {
			s, found := m.stanceFor(c, equipment.ArmsLength)
			if !found {
				continue
			}
			m.considerFrom(s, Choice{
				Name: gear.Name, Targets: []*warps.Character{c}, Why: "they need mending", worth: m.worthOfCure(gear.Cure, c) - 0.4/m.style.spends,
				play: func() error { return equipment.UseGear(m.g, m.me, c, gear, false) },
			}, func(g *warps.Game) error { return equipment.CheckUse(g, m.me, c, gear) })
		}
	}
}

func (m *mind) worthOfCure(cure warps.Cure, c *warps.Character) float64 {
	worth := m.worthOfHealing(float64(cure.Heals), c)
	for _, point := range terms.ConPoints() {
		worth += min(m.burden(terms.Bane(point), c), 0.4*float64(cure.Removes[point]))
	}
	return worth
}
