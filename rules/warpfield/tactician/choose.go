// Package tactician plays a combatant's turn: an NPC's, an absent player's, or anyone's in a forecast.
// It weighs what the rules declare, names no ability or item, and rolls no die to choose.
package tactician

import (
	"slices"
	"sync"

	"warpbot/rules/grid"
	"warpbot/rules/walks"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/routes"
)

// Kind sorts choices by how they are played.
type Kind int

// The kinds of choice.
const (
	EndTurn Kind = iota
	Attack
	UseAbility
	UseItem
	TakeAct
	Walk
	SpendCritical
	Flee
	Yield
)

// Choice is the next thing that a combatant does.
type Choice struct {
	Kind    Kind
	Name    string // of the weapon, ability, item or action
	Targets []*wf.Character
	Zone    *wf.Zone // where a move ends
	Why     string   // a clause for the GM

	times int // for an attack: how many in a row, as one volley
	ap    int
	worth float64 // in HP dealt or saved

	at      *grid.Cell      // that an area is aimed at, in place of the first target
	planner *routes.Planner // for a walk
	way     walks.Way
}

// rate is what choices are compared by. What is free counts as half an AP.
func (c Choice) rate() float64 { return c.worth / max(float64(c.ap), 0.5) }

// mostDeeds ends a turn that effects keep giving free deeds to.
const mostDeeds = 40

// mind is one combatant making one choice.
type mind struct {
	g      *wf.Game
	me     *wf.Character
	member *wf.Combatant
	stats  wf.Stats
	style  style

	foes    []sighting // the most inviting first
	friends []sighting // itself among them

	reserve int // the AP that it would like to end the turn with
	best    Choice
	standIn wf.Character // see standInFor

	onMap  bool
	fare   int             // the AP that it needs to get out of danger before the turn ends
	routes *routes.Planner // made when it is first needed
}

// spareMinds keeps their lists too, since a forecast makes a choice a hundred thousand times.
var spareMinds = sync.Pool{New: func() any { return new(mind) }}

// Choose picks the next deed of a combatant whose turn it is. It changes nothing.
func Choose(g *wf.Game, c *wf.Character) Choice {
	_, member := g.Encounter().Find(c.ID)
	switch {
	case member == nil || len(member.Played) >= mostDeeds:
		return Choice{}
	case member.Hidden:
		return Choice{Why: "it stays hidden until you act with it"}
	}
	m := spareMinds.Get().(*mind)
	defer spareMinds.Put(m)
	*m = mind{g: g, me: c, member: member, stats: g.Stats(c), style: styleOf(g, c), friends: m.friends[:0], foes: m.foes[:0]}
	if m.stats.Gone || m.stats.Idle {
		return Choice{}
	}
	_, m.onMap = g.Ground().Find(c.ID)
	if m.losesHeart() && !g.Unable(c) {
		return m.giveUp()
	}
	if c.Critical.Dice > 0 {
		return Choice{Kind: SpendCritical}
	}
	m.lookAround()
	m.reserve = m.wantedRP()
	m.weighReliefs()
	m.weighAbilities()
	m.weighItems()
	m.weighWeapons()
	if m.onMap {
		m.weighWalks()
	} else {
		m.weighMoves()
	}
	if m.best.Kind == EndTurn {
		m.best.Why = m.whyStop()
	}
	m.best.times = m.repeats(m.best)
	return m.best
}

// repeats is how often it would choose the same attack on one foe, so that the foe can answer them all at once.
func (m *mind) repeats(c Choice) int {
	if c.Kind != Attack || c.ap == 0 || len(c.Targets) != 1 || c.at != nil {
		return 1
	}
	spare := m.me.AP - m.reserve
	if c.rate() > rpWorth {
		spare = m.me.AP
	}
	spare = min(spare, m.me.AP-m.fare)
	return max(min(spare/c.ap, mostDeeds-len(m.member.Played)), 1)
}

// beats reports whether a choice is better than the best so far, and than keeping its AP as RP.
func (m *mind) beats(c Choice) bool {
	const trifle = 0.05
	if c.ap > m.me.AP || c.rate() <= max(m.best.rate(), trifle) {
		return false
	}
	if c.ap == 0 {
		return true
	}
	return m.me.AP-c.ap >= m.reserve || c.rate() > rpWorth
}

// consider takes a choice that is better, if the rules allow it. They are asked last, since that is the slow part.
// Only an attack is chosen again in a turn when it costs nothing.
func (m *mind) consider(c Choice, preview func() (ap int, err error)) {
	if !m.beats(c) {
		return
	}
	ap, err := preview()
	c.ap = ap
	if err == nil && m.beats(c) && (ap > 0 || !m.did(c.Name)) {
		m.best = c
	}
}

func (m *mind) did(name string) bool { return slices.Contains(m.member.Played, name) }

// rpWorth is about what a reaction saves, in HP.
const rpWorth = 2.5

// wantedRP is what it keeps back when it expects to be attacked. That is never so much that it can't attack.
func (m *mind) wantedRP() int {
	threatened := slices.ContainsFunc(m.foes, func(foe sighting) bool { return foe.aimedAt == m.me.ID })
	if m.me.Reactions == wf.NeverReactions || len(m.foes) == 0 || !threatened && !m.style.wary {
		return 0
	}
	share := int(m.style.reserve * float64(m.stats.AP.Max))
	return max(0, min(share, m.stats.RP.Max, m.member.Spent+m.me.AP-wf.AttackAP))
}

func (m *mind) whyStop() string {
	switch {
	case m.me.HP == 0:
		return "it is down"
	case len(m.foes) == 0:
		return "it sees no foe standing"
	case m.me.AP > 0 && m.me.AP <= m.reserve:
		return "it keeps RP back to defend itself"
	case len(m.member.Played) == 0:
		return "nothing that it can do would help"
	}
	return ""
}

func (m *mind) losesHeart() bool {
	hp := m.stats.HP
	return m.me.IsNPC() && hp.Now > 0 && m.me.Morale.Breaks(hp.Now*2 <= hp.Max, hp.Now*4 <= hp.Max)
}

func (m *mind) giveUp() Choice {
	switch {
	case !m.me.Morale.Flees():
		return Choice{Kind: Yield, Why: "its morale has broken"}
	case m.stats.Move == 0:
		return Choice{Kind: Yield, Why: "its morale has broken, and it can't run"}
	case m.onMap:
		return m.runAway()
	}
	return Choice{Kind: Flee, Why: "its morale has broken"}
}
