package turns

import (
	"cmp"
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/remedy"
)

// place puts a new slot ahead of the first that it beats, which leaves jumps and
// moves as they are. If that place has passed, it waits for the next round.
func place(g *wf.Game, e *wf.Encounter, slot *wf.Slot) {
	at := slices.IndexFunc(e.Order, func(other *wf.Slot) bool { return beats(g, slot, other) })
	if at < 0 {
		at = len(e.Order)
	}
	slot.Done = at <= slices.Index(e.Order, e.Current()) || e.Extra != nil && at < len(e.Order) && e.Order[at].Done
	slot.Done = slot.Done || slices.Contains(e.Excused, slot.Members[0].ID)
	e.Order = slices.Insert(e.Order, at, slot)
}

// beats compares initiative, then SPD, then roll-offs. A slot keeps its
// roll-offs, so that three who tie end in one consistent order.
func beats(g *wf.Game, newcomer, other *wf.Slot) bool {
	order := cmp.Or(cmp.Compare(newcomer.Initiative, other.Initiative), cmp.Compare(newcomer.Speed, other.Speed))
	if order != 0 {
		return order > 0
	}
	pair := [2]*wf.Slot{other, newcomer}
	rolls := 0
	for ; order == 0; rolls++ {
		for _, slot := range pair {
			if len(slot.RollOffs) == rolls {
				slot.RollOffs = append(slot.RollOffs, g.Die(10))
			}
		}
		order = cmp.Compare(newcomer.RollOffs[rolls], other.RollOffs[rolls])
	}
	g.Report(RolledOff{Slots: eachAsItStands(pair[:]), Faces: [2][]int{other.RollOffs[:rolls], newcomer.RollOffs[:rolls]}})
	return order > 0
}

// Jump swaps a combatant with the one below, for the rest of the encounter.
// Whoever is in the open jumps past the next one in the open, since anything
// else would give a hidden NPC away.
func Jump(g *wf.Game, c *wf.Character) error {
	e, slot, _, err := g.PlaceOf(c)
	if err != nil {
		return err
	}
	if e.Shared {
		return errNoOrder
	}
	if e.Extra != nil && e.OnTurn(c.ID) {
		return rules.Refuse("An extra turn is taken at once, so %s can't jump now.", c.Name)
	}
	if err := checkOwnWill(g, slot); err != nil {
		return err
	}
	from := slices.Index(e.Order, slot)
	swappable := func(below *wf.Slot) bool { return canTakeTurn(g, below) && (slot.Hidden() || !below.Hidden()) }
	step := slices.IndexFunc(e.Order[from+1:], swappable)
	if step < 0 {
		return rules.Refuse("%s is last in the order already, so there is nobody to swap with.", c.Name)
	}
	passed := e.Order[from+1 : from+2+step]
	yields := slot.Acting && slices.ContainsFunc(passed, func(s *wf.Slot) bool { return !s.Done })
	reorder(g, e, slot, from+1+step)
	if !yields {
		return nil
	}
	if err := putOffTurn(g, slot); err != nil {
		return err
	}
	PassTurn(g, e)
	return nil
}

// MoveTo puts a combatant at a place in the order, counted from 1. The turn under way goes on.
func MoveTo(g *wf.Game, c *wf.Character, position int) error {
	e, slot, _, err := g.PlaceOf(c)
	if err != nil {
		return err
	}
	if e.Shared {
		return errNoOrder
	}
	if position > len(e.Order) {
		return rules.Refuse("The order has places 1 to %d. %s numbers them.", len(e.Order), remedy.ShowOrder)
	}
	reorder(g, e, slot, position-1)
	return nil
}

func reorder(g *wf.Game, e *wf.Encounter, slot *wf.Slot, to int) {
	from := slices.Index(e.Order, slot)
	e.Order = slices.Insert(slices.Delete(e.Order, from, from+1), to, slot)
	g.Report(Reordered{Slot: asItStands(slot), Above: eachAsItStands(e.Order[:to])})
}

// asItStands is a copy for a fact. By the time that is told, its members may have left, or the fight may be over.
func asItStands(slot *wf.Slot) *wf.Slot {
	copied := *slot
	copied.Members = slices.Clone(slot.Members)
	return &copied
}

func eachAsItStands(slots []*wf.Slot) (copies []*wf.Slot) {
	for _, slot := range slots {
		copies = append(copies, asItStands(slot))
	}
	return copies
}

// Remove takes a combatant out. If it was its turn, that passes with no End Phase.
func Remove(g *wf.Game, c *wf.Character) error {
	e, _, _, err := g.PlaceOf(c)
	if err != nil {
		return err
	}
	if err := actions.CheckNothingWaits(g); err != nil {
		return err
	}
	if TakeOut(g, c) {
		PassTurn(g, e)
	}
	return nil
}

// TakeOut removes a combatant, and reports whether the turn under way has to pass.
func TakeOut(g *wf.Game, c *wf.Character) bool {
	e := g.Encounter()
	slot, member := e.Find(c.ID)
	leaveFight(g, c)
	keepCounts(e, member)
	g.Report(Left{Who: c, Hidden: member.Hidden})
	if g.Gone(c) {
		if e.Corpses == nil {
			e.Corpses = map[table.CharacterID]int{}
		}
		e.Corpses[c.ID] = max(e.Round, 1)
	}
	if slot.Done {
		e.Excused = rules.AppendNew(e.Excused, c.ID)
	}
	hadTurn := e.OnTurn(c.ID) && len(e.Current().Members) == 1
	slot.Members = slices.DeleteFunc(slot.Members, func(m *wf.Combatant) bool { return m == member })
	e.Order = slices.DeleteFunc(e.Order, func(s *wf.Slot) bool { return len(s.Members) == 0 })
	e.Team = slices.DeleteFunc(e.Team, func(id table.CharacterID) bool { return id == c.ID })
	if hadTurn {
		e.Extra = nil
	}
	return hadTurn
}

// RolledOff is a tie in initiative being broken.
type RolledOff struct {
	wf.Event
	Slots []*wf.Slot
	Faces [2][]int
}

// Reordered is a slot taking another place.
type Reordered struct {
	wf.Event
	Slot  *wf.Slot
	Above []*wf.Slot
}

// Left is a combatant leaving the order.
type Left struct {
	wf.Event
	Who    *wf.Character
	Hidden bool
}

// keepCounts remembers those of a combatant who is leaving.
func keepCounts(e *wf.Encounter, member *wf.Combatant) {
	if len(member.Counts) == 0 {
		return
	}
	if e.Departed == nil {
		e.Departed = map[table.CharacterID][]wf.Count{}
	}
	e.Departed[member.ID] = member.Counts
}
