package turns

import (
	"cmp"
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/remedy"
	"warpbot/rules/warpfield/scene"
	"warpbot/rules/warpfield/sheets"
)

var errFull = rules.Refuse("An encounter holds %d combatants at most. Take some out with %s.", wf.MaxCombatants, remedy.RemoveCombatant)

// Arrival says how a character enters an encounter.
type Arrival struct {
	wf.Situation
	Copies int    // NPCs: this many numbered copies come instead
	Group  string // NPCs: share this group's roll and turn
	Hidden bool   // NPCs: stay out of the open order
}

// Join rolls initiative and takes a place in the order.
func Join(g *wf.Game, c *wf.Character, arrival Arrival) error {
	e, err := g.Running()
	if err != nil {
		return err
	}
	if len(e.Combatants())+max(arrival.Copies, len(withCrew(g, c))) > wf.MaxCombatants {
		return errFull
	}
	if group := e.GroupSlot(arrival.Group); group != nil && group.Hidden() && !arrival.Hidden {
		return rules.Refuse("%s is hidden, and one more in the open would show its name. Add hidden:True, or name another group.", group.Group)
	}
	arriving := []*wf.Character{c}
	switch {
	case arrival.Copies > 1 || arrival.Copies == 1 && e.Has(c.ID):
		arriving, err = numberedCopies(g, c, arrival.Copies, arrival.Hidden)
		if err != nil {
			return err
		}
	case e.Has(c.ID) && c.IsNPC():
		return rules.Refuse("%s is in the encounter already. For another like it, use %s with count:1.", c.Name, remedy.AddCombatant)
	case e.Has(c.ID):
		return rules.Refuse("%s is in the encounter already. See the order with %s.", c.Name, remedy.ShowOrder)
	}
	if arriving[0] == c {
		arriving = withCrew(g, c)
	}
	if e.Shared {
		joinSharing(g, arriving, arrival.Hidden)
		return nil
	}
	if arrival.Group != "" || slices.Contains(arriving, c) {
		enter(g, e, arriving, arrival)
		return nil
	}
	for _, one := range arriving {
		enter(g, e, []*wf.Character{one}, arrival)
	}
	return nil
}

// enter rolls initiative for those who arrive together, and gives them one slot.
func enter(g *wf.Game, e *wf.Encounter, arriving []*wf.Character, arrival Arrival) {
	joined := Joined{Who: arriving, Slot: e.GroupSlot(arrival.Group), Round: e.Round}
	test := wf.Test{Kind: wf.InitiativeRoll, Who: arriving[0], Attribute: wf.SPD, Situation: arrival.Situation}
	if joined.Slot == nil {
		rally := rallyFor(g, test.Who)
		if rally.Value() > 0 {
			test.Parts = []amounts.Part{rally}
		}
		g.RollSilently(&test, &amounts.Throws{})
		joined.Roll = &test.Roll
		joined.Slot = &wf.Slot{Group: arrival.Group, Initiative: test.Roll.Total(), Speed: g.Stats(test.Who).Of(wf.SPD), Rally: rally.Value()}
	}
	for _, c := range arriving {
		joined.Slot.Members = append(joined.Slot.Members, combatantFor(e, c, arrival.Hidden))
		g.ResetPools(g.Character(c.ID)) // a new copy comes into play here
		stats := g.Stats(c)
		c.RP = firstRP(g, c)
		if g.Surprised(c) {
			c.RP /= 2
		}
		c.RP = min(c.RP, stats.RP.Max)
		if !arrival.Hidden {
			g.Meet(c)
		}
	}
	g.Report(joined)
	rallyEarlier(g, e, joined.Slot.Members[len(joined.Slot.Members)-len(arriving)])
	if joined.Roll != nil {
		place(g, e, joined.Slot)
		g.AfterRoll(&test)
	}
	for _, c := range arriving {
		_, member := e.Find(c.ID)
		member.Joined = e.Round
		if joined.Slot.Done || joined.Slot.Acting {
			member.Joined++
		}
		scene.Enter(g, c)
	}
}

// Joined is characters taking one place in the order.
type Joined struct {
	wf.Event
	Who   []*wf.Character
	Slot  *wf.Slot
	Roll  *wf.Roll // nil when they join a group that has its place
	Round int      // in which they came
}

func numberedCopies(g *wf.Game, original *wf.Character, count int, hidden bool) (extras []*wf.Character, err error) {
	first := 1
	if hidden {
		first = table.FirstHiddenNumber
	}
	for range count {
		c, err := sheets.AdmitCopy(g, original, g.Roster().Numbered(original.Name, first, extras...))
		if err != nil {
			return nil, err
		}
		c.Extra = true
		extras = append(extras, c)
	}
	return extras, nil
}

// Reveal puts a hidden combatant in the open order.
func Reveal(g *wf.Game, c *wf.Character) error {
	_, _, member, err := g.PlaceOf(c)
	if err != nil {
		return err
	}
	if !member.Hidden {
		return rules.Refuse("%s is in plain sight already.", c.Name)
	}
	g.Meet(c)
	return nil
}

// withCrew is who joins an encounter along with a character: a vehicle and its pilot come together.
func withCrew(g *wf.Game, c *wf.Character) []*wf.Character {
	v := cmp.Or(g.Driven(c), c)
	if pilot := g.Pilot(v); pilot != nil && !g.Encounter().Has(v.ID) && !g.Encounter().Has(pilot.ID) {
		return []*wf.Character{v, pilot}
	}
	return []*wf.Character{c}
}

// Lead puts a character first in another's place in the order, which names the turn after it.
func Lead(g *wf.Game, c, beside *wf.Character) error {
	e := g.Encounter()
	slot, other := e.Find(beside.ID)
	old, member := e.Find(c.ID)
	switch {
	case old == nil && len(e.Combatants()) >= wf.MaxCombatants:
		return errFull
	case old == nil:
		member = combatantFor(e, c, false)
		g.ResetPools(c)
	case old != slot && e.OnTurn(c.ID):
		return rules.Refuse("It is %s's own turn. End that first.", c.Name)
	default:
		old.Members = slices.DeleteFunc(old.Members, func(m *wf.Combatant) bool { return m == member })
		e.Order = slices.DeleteFunc(e.Order, func(s *wf.Slot) bool { return len(s.Members) == 0 })
	}
	slot.Members, slot.Card = slices.Insert(slot.Members, 0, member), g.NewToken()
	if other.Opened != nil {
		member.Opened = new(*other.Opened)
	}
	g.Meet(c)
	g.Meet(beside)
	return nil
}

// firstRP is First Round RP before any surprise: half of AGI, which for a mech is its pilot's. A pilot keeps none.
func firstRP(g *wf.Game, c *wf.Character) int {
	if g.Proxy(c) != c {
		return 0
	}
	if pilot := g.Pilot(c); pilot != nil && c.Vehicle.IsMech() {
		c = pilot
	}
	return g.Stats(c).Of(wf.AGI) / 2
}

// Rouse gives back the First Round RP that the holder lost by joining the fight surprised.
func Rouse(h wf.Hook) {
	full := firstRP(h.Game, h.Holder)
	if lost := full - full/2; lost > 0 {
		h.Raise(wf.RPPool, amounts.Plain(lost))
	}
}
