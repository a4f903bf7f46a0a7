// Package tactician plays a fighter's round: an NPC's, an absent player's, or anyone's in a forecast.
// It weighs what the rules declare, names no card or item, and rolls no die to choose.
package tactician

import (
	"slices"

	"warpbot/rules/warps"
	"warpbot/rules/warps/movement"
	"warpbot/rules/warps/terms"
)

// Choice is the next thing that a fighter does. The zero one is to do no more.
type Choice struct {
	Name    string // of the weapon, entry, item or Action
	Targets []*warps.Character
	Why     string // a clause for the GM

	worth   float64 // in damage dealt or saved
	free    bool    // it leaves the round's Action
	attacks bool
	walks   bool            // it goes somewhere on the map
	addOn   bool            // it is of use only before an attack
	lasting bool            // once in a fight is enough
	card    *warps.HeldCard // that it makes the round's
	play    func() error
}

// mind is one fighter making one choice.
type mind struct {
	g     *warps.Game
	me    *warps.Character
	style style

	foes    []sighting         // the most inviting first
	friends []*warps.Character // itself first

	ground   *movement.Planner // nil with no position; it has all the Room that is left
	planners map[int]*movement.Planner
	stances  map[stanceKey]stance
	longing  longing

	main, free Choice // the best so far for the round's Action, and of what takes none
}

// Choose picks a fighter's next deed, and changes nothing. A careful one spends nothing that its player would miss.
func Choose(g *warps.Game, c *warps.Character, careful bool) Choice {
	m := mind{g: g, me: c, style: styleOf(c, careful)}
	if m.losesHeart() {
		return m.giveUp()
	}
	m.readMap()
	m.lookAround()
	m.weighWeapons()
	m.weighCards()
	m.weighItems()
	m.weighReliefs()
	m.weighPushes()
	m.weighClosing()
	m.weighFooting()
	m.weighSafety()
	if m.freeComesFirst() {
		return m.free
	}
	return m.main
}

// freeComesFirst keeps a small thing from ruling out the card that the round's Action needs.
func (m *mind) freeComesFirst() bool {
	clashes := m.free.card != nil && m.main.card != nil && m.free.card != m.main.card
	return m.free.play != nil && !clashes && (!m.free.addOn || m.main.attacks)
}

// trifle is the worth that a deed has to pass.
const trifle = 0.05

// longShot lifts a slight hope above a trifle. A feeble fighter who would not try even that would leave its fight with no end.
func longShot(worth float64) float64 {
	if worth <= 0 {
		return worth
	}
	return max(worth, trifle+worth/10)
}

// consider takes a choice that is better, if the rules allow it. They are asked last, since that is the slow part.
func (m *mind) consider(c Choice, check func() error) {
	best := &m.main
	if c.free {
		best = &m.free
	}
	if c.worth <= max(best.worth, trifle) || slices.Contains(m.g.RoundOf(m.me).Played, c.Name) {
		return
	}
	if check() == nil {
		*best = c
	}
}

// losesHeart lets an attack that is on its way land first, since the two happen at once.
func (m *mind) losesHeart() bool {
	c := m.me
	if !c.IsNPC() || c.NPCCard.Morale == "" || m.g.Shows(c, warps.Helpless) {
		return false
	}
	if slices.ContainsFunc(m.g.Attacks().Open(), func(a *warps.Attack) bool { return a.Involves(c) }) {
		return false
	}
	torso, _ := c.Vitals()
	wounds := c.Meter(torso, warps.Wound)
	critical := hurtOf(c) > woundedHurt || wounds.Now > 0 && wounds.Now*2 >= wounds.Max
	return c.NPCCard.Morale.Breaks(hurtOf(c) >= woundedHurt, critical)
}

func (m *mind) giveUp() Choice {
	flees, why := m.me.NPCCard.Morale.Flees(), "its morale has broken"
	if flees && m.g.Has(m.me, warps.Immobile|warps.Hobbled|warps.OwnActionsOnly) {
		flees, why = false, why+", and it can't run"
	}
	return Choice{Why: why, play: func() error { return giveUp(m.g, m.me, flees) }}
}

// meanOf is about a pool's successes on average. No Penalty takes a result below 0.
func meanOf(p warps.Pool) float64 {
	return max(0, float64(p.Dice()*(7-p.LeastFace()))/6+float64(p.Automatic()))
}

// mean is that of an amount which the fighter would roll.
func (m *mind) mean(amount terms.Check) float64 {
	return meanOf(warps.Pool{Mods: warps.ModsOf("", amount.RolledBy(m.me))})
}
