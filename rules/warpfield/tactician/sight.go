package tactician

import (
	"cmp"
	"slices"

	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
)

// sighting is what anyone in the fight can tell of a combatant. Choices are weighed by this alone.
type sighting struct {
	sheet *wf.Character // for naming it to the rules, and never for reading

	guard    int // what an attack roll has to exceed
	gp       int
	hurt     float64 // the share of its HP that it has lost, as its health word suggests
	down     bool
	pressure int // 0 if it is concealed
	states   []*wf.State
	aimedAt  table.CharacterID // whom it last attacked
	zone     *wf.Zone
	distance wf.Distance // from the one who looks, on a map

	appeal float64 // as a target; 1 is the usual
	why    string  // it has that appeal
}

func (s sighting) has(id wf.EffectID) bool {
	return slices.ContainsFunc(s.states, func(state *wf.State) bool { return state.ID == id })
}

// standInFor is a blank sheet with what shows of a foe, for the rules to work out modifiers against. It lasts until the next is asked for.
func (m *mind) standInFor(s sighting) *wf.Character {
	c, seen := s.sheet, &m.standIn
	*seen = wf.Character{
		ID: c.ID, Name: c.Name, Player: c.Player, Side: c.Side, Met: true, Body: wf.Organic, Size: wf.Medium, HP: 1, GP: s.gp,
	}
	for _, state := range s.states {
		if state.ID.Kind() == wf.StateKind {
			seen.States = append(seen.States, &wf.State{ID: state.ID, Stacks: state.Stacks})
		}
	}
	return seen
}

func lostShare(health amounts.Health) float64 {
	switch health {
	case "Unhurt":
		return 0
	case "Hurt":
		return 0.25
	case "Wounded":
		return 0.6
	case "Critical":
		return 0.85
	}
	return 1
}

// lookAround sorts those whom it can see into friends and foes. One who is down minds only itself.
func (m *mind) lookAround() {
	if m.me.HP == 0 {
		m.friends = append(m.friends, m.sight(m.member, m.g.Presence(m.member)))
		return
	}
	for _, member := range m.g.Encounter().Combatants() {
		if member.Hidden {
			continue
		}
		presence := m.g.Presence(member)
		if presence.Gone {
			continue
		}
		seen := m.sight(member, presence)
		switch {
		case presence.Side == m.me.Side:
			m.friends = append(m.friends, seen)
		case (!seen.down || m.style.finishes) && m.exposed(seen):
			m.foes = append(m.foes, seen)
		}
	}
	for i := range m.foes {
		m.sizeUp(&m.foes[i])
	}
	slices.SortStableFunc(m.foes, func(a, b sighting) int { return cmp.Compare(b.draw(), a.draw()) })
}

func (m *mind) sight(member *wf.Combatant, presence wf.Presence) sighting {
	c := m.g.Load(member.ID)
	seen := sighting{
		sheet: c, guard: c.GP, gp: c.GP, hurt: lostShare(presence.Health), down: presence.Health == "", states: c.States, zone: m.g.ZoneOf(c),
	}
	if m.onMap && c != m.me {
		seen.distance = m.g.Measure(m.me, c, nil)
	}
	if c.Maneuvers() {
		seen.guard = *m.g.Stats(c).HD
	}
	if !c.Concealed {
		seen.pressure = presence.Pressure
	}
	if member.Last != nil && len(member.Last.Targets) > 0 {
		seen.aimedAt = member.Last.Targets[0]
	}
	return seen
}

// exposed reports whether a foe is neither unseen, under the party's fog, nor aboard a vehicle that is still fighting on its side.
func (m *mind) exposed(foe sighting) bool {
	if slices.ContainsFunc(foe.states, func(state *wf.State) bool { return m.g.Book.Effect(state.ID).Unseen }) {
		return false
	}
	if foe.distance.Apart && m.me.Side == wf.PartySide && !m.g.Watched(foe.sheet) {
		return false
	}
	_, ride := m.g.Encounter().Find(foe.sheet.Piloting.Aboard)
	if ride == nil || ride.Hidden {
		return true
	}
	presence := m.g.Presence(ride)
	return presence.Health == "" || presence.Side != foe.sheet.Side
}

// sizeUp says how much it wants this foe. GP comes back each turn and HP does not, so it pays to keep to one who is hurt.
func (m *mind) sizeUp(foe *sighting) {
	foe.appeal, foe.why = 1+0.6*m.style.weak*foe.hurt, "the easiest to hit"
	switch {
	case len(m.foes) == 1:
		foe.why = "the only foe that it can go for"
	case foe.hurt > 0 && m.style.weak > 1:
		foe.why = "the weakest"
	case foe.hurt > 0 && m.style.weak > 0:
		foe.why = "hurt already"
	case foe.guard == 0:
		foe.why = "their guard is down"
	}
	attacksFriend := slices.ContainsFunc(m.friends, func(friend sighting) bool {
		return friend.sheet.ID == foe.aimedAt && friend.sheet != m.me
	})
	switch {
	case foe.down:
		foe.appeal, foe.why = 3, "it finishes those who are down"
	case m.style.guards && attacksFriend:
		foe.appeal, foe.why = 2*foe.appeal, "they attacked its ally"
	case m.style.challenges && !slices.ContainsFunc(m.foes, func(other sighting) bool { return other.pressure > foe.pressure }):
		foe.appeal, foe.why = 4, "the strongest"
	}
}

// draw ranks a foe by a usual attack on it.
func (s sighting) draw() float64 { return s.appeal * hitChance(2, s.guard) * harm(5, s) }

// stake is what a point of damage to a foe is worth. A role's liking for one decides whom it attacks, and only so far whether it does.
func (s sighting) stake() float64 { return min(s.appeal, 1.5) }

// hitChance is that of a d10 with a bonus.
func hitChance(bonus float64, guard int) float64 {
	if guard == 0 {
		return 1
	}
	return min(max((10+bonus-float64(guard))/10, 0), 1)
}

// harm is what so much damage is worth. What GP takes counts for less, since it only opens the way.
func harm(damage float64, foe sighting) float64 { return damage - 0.3*min(damage, float64(foe.gp)) }

func meanOfDice(d amounts.Dice) float64 { return float64(d.Count*(d.Sides+1))/2 + float64(d.Bonus) }

func meanOfFormula(f amounts.Formula) (mean float64) {
	for _, d := range f {
		mean += meanOfDice(d)
	}
	return mean
}

func meanOfParts(parts []amounts.Part) (mean float64) {
	for _, part := range parts {
		mean += meanOfDice(part.Dice)
	}
	return mean
}
