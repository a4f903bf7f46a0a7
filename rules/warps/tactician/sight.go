package tactician

import (
	"cmp"
	"slices"

	"warpbot/rules/warps"
	"warpbot/rules/warps/terms"
)

// This file is all that the tactician reads of a foe: its Hit Box, its states, its Health as a word, and what it has been seen to do.

// sighting is a foe, and how inviting it is.
type sighting struct {
	who    *warps.Character
	appeal float64
	why    string
}

// woundedHurt is the hurtOf someone whose worst is a Wound.
const woundedHurt = 0.5

// hurtOf is Health as a share, from 0 for the Unhurt to 1 for the Critical.
func hurtOf(c *warps.Character) (hurt float64) {
	for i, phase := range warps.Phases {
		if slices.ContainsFunc(c.Culture.Areas, func(a warps.Area) bool { return c.Meter(a, phase).Now > 0 }) {
			hurt = float64(i+1) / float64(len(warps.Phases))
		}
	}
	return hurt
}

func (m *mind) lookAround() {
	m.friends = []*warps.Character{m.me}
	var foes []*warps.Character
	place := 0 // among its side
	for _, c := range m.g.Seen() {
		switch {
		case c == m.me:
			place = len(m.friends) - 1
		case m.g.Shows(c, warps.Lifeless):
		case m.isFriend(c):
			m.friends = append(m.friends, c)
		case m.mayGoFor(c) && m.knowsOf(c):
			foes = append(foes, c)
		}
	}
	thisRound := m.g.Attacks().Matching(func(warps.Progress) bool { return true })
	for i := range foes { // each starts from another, so that a side shares out foes who are alike
		m.foes = append(m.foes, m.sizeUp(foes[(place+i)%len(foes)], thisRound))
	}
	slices.SortStableFunc(m.foes, func(a, b sighting) int { return cmp.Compare(b.appeal, a.appeal) })
	if len(m.foes) == 1 {
		m.foes[0].why = "the only foe that it can go for"
	}
}

func (m *mind) isFriend(c *warps.Character) bool { return c.IsNPC() == m.me.IsNPC() }

func (m *mind) mayGoFor(foe *warps.Character) bool {
	return (m.style.finishes || !m.g.Shows(foe, warps.Helpless)) && !slices.Contains(m.g.RoundOf(m.me).HeldBack, foe.ID)
}

// sizeUp adds up the reasons to go for a foe, and keeps the words of the weightiest.
func (m *mind) sizeUp(foe *warps.Character, thisRound []*warps.Attack) sighting {
	s, weightiest := sighting{who: foe, why: "no better target"}, 0.0
	add := func(weight float64, why string) {
		s.appeal += weight
		if weight > weightiest {
			weightiest, s.why = weight, why
		}
	}
	add(m.style.weak*hurtOf(foe), "they are hurt already")
	if !m.g.CanDefend(foe) {
		add(0.3, "they can't defend")
	}
	if m.style.challenges || m.style.guards {
		dealt := float64(m.g.TallyOf(foe.ID).Damage)
		add(2*dealt/(dealt+10), "they have dealt much damage")
	}
	for _, a := range thisRound {
		switch {
		case a.By == foe.ID && a.Target == m.me.ID:
			add(0.2, "they attacked it")
		case a.By == foe.ID && m.style.guards:
			add(1, "they attacked an ally")
		case a.Target == foe.ID && a.IsOpen(): // that blow may be enough
			s.appeal -= 0.2
		}
	}
	return s
}

// mostCaught is how many an area is taken to catch where nobody has a position.
const mostCaught = 2

// likeliest lists up to so many foes.
func (m *mind) likeliest(most int) (foes []*warps.Character) {
	for _, foe := range m.foes[:min(len(m.foes), most)] {
		foes = append(foes, foe.who)
	}
	return foes
}

// ordinaryDodge is the chance of each number of successes on 2D, which it takes any foe to defend with.
var ordinaryDodge = []float64{4.0 / 9, 4.0 / 9, 1.0 / 9}

// chanceToTell is that of a Hit landing, with a blow to a limb counted as half of one to the Vitals.
func (m *mind) chanceToTell(hit warps.Pool, delivery terms.Delivery, foe *warps.Character) (chance float64) {
	stops := ordinaryDodge
	if delivery.Spreads() || !m.g.CanDefend(foe) {
		stops = []float64{1}
	}
	for successes, ofHit := range hit.Odds() {
		for stopped, ofStop := range stops {
			chance += ofHit * ofStop * tells(successes-stopped, foe)
		}
	}
	return chance
}

func tells(left int, foe *warps.Character) (share float64) {
	for _, area := range foe.Culture.Areas {
		switch {
		case left < max(1, area.Hit):
		case area.Vital:
			return 1
		default:
			share = 0.5
		}
	}
	return share
}
