package chase

import (
	"cmp"
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/remedy"
	"warpbot/rules/warpfield/turns"
)

// This file has who is in a chase.

// carrier is a character's ride, or else the character.
func carrier(g wf.Reader, c *wf.Character) *wf.Character { return cmp.Or(g.Ride(c), c) }

// crew is a character, and with a vehicle all aboard it.
func crew(g *wf.Game, c *wf.Character) []*wf.Character {
	if c.Vehicle == nil {
		return []*wf.Character{c}
	}
	return append([]*wf.Character{c}, g.Riders(c)...)
}

func (ch *Chase) withID(id table.CharacterID) *Runner {
	if at := slices.IndexFunc(ch.Runners, func(r *Runner) bool { return r.ID == id }); at >= 0 {
		return ch.Runners[at]
	}
	return nil
}

// Find returns a character's part in the chase, which may be that of their ride, or nil.
func (ch *Chase) Find(g wf.Reader, c *wf.Character) *Runner {
	return cmp.Or(ch.withID(c.ID), ch.withID(carrier(g, c).ID))
}

// placeOf is the runner that a character is level with, or nil. It holds even if seats have changed since the last muster.
func (ch *Chase) placeOf(g wf.Reader, c *wf.Character) *Runner {
	if r := cmp.Or(ch.withID(carrier(g, c).ID), ch.withID(c.ID)); r != nil {
		return r
	}
	for _, r := range ch.Runners {
		if slices.Contains(r.Aboard, c.ID) || c.Vehicle != nil && slices.Contains(c.Vehicle.Riders, r.ID) {
			return r
		}
	}
	return nil
}

func (ch *Chase) runner(g *wf.Game, c *wf.Character) (*Runner, error) {
	if r := ch.Find(g, c); r != nil {
		return r, nil
	}
	return nil, rules.Refuse("%s is not in the chase. %s has who is, and a GM adds others with %s.",
		c.Name, remedy.ShowChase, remedy.JoinChase)
}

// muster brings the runners up to date with what other commands have done: who got off, who got on, and who is out.
func (ch *Chase) muster(g *wf.Game) {
	for _, r := range slices.Clone(ch.Runners) {
		ch.setDownRiders(g, r)
	}
	ch.Runners = slices.DeleteFunc(ch.Runners, func(r *Runner) bool { return isOut(g, g.Character(r.ID)) })
	for _, r := range slices.Clone(ch.Runners) {
		ch.seat(g, r)
	}
	for _, r := range ch.Runners {
		r.Aboard = nil
		for _, rider := range crew(g, g.Character(r.ID))[1:] {
			r.Aboard = append(r.Aboard, rider.ID)
		}
	}
}

func isOut(g *wf.Game, c *wf.Character) bool {
	return c == nil || g.Gone(c) || ownsEncounter(g) && !g.Encounter().Has(c.ID)
}

// setDownRiders has those who have left a vehicle, or its wreck, run on from where it is. The track names nobody who is unseen.
func (ch *Chase) setDownRiders(g *wf.Game, r *Runner) {
	for _, c := range g.Characters(r.Aboard) {
		if !isOut(g, c) && g.InSight(c) && ch.Find(g, c) == nil && len(ch.Runners) < MaxRunners {
			ch.Runners = append(ch.Runners, &Runner{ID: c.ID, Role: r.Role, At: r.At, Held: r.Held})
		}
	}
}

// seat has a runner who has boarded a vehicle go on as that vehicle. One who has boarded the other side's stays a runner.
func (ch *Chase) seat(g *wf.Game, r *Runner) {
	ride := g.Ride(g.Character(r.ID))
	if ride == nil || isOut(g, ride) || !g.InSight(ride) {
		return
	}
	switch other := ch.withID(ride.ID); {
	case other == nil:
		r.ID = ride.ID
	case other.Role == r.Role:
		ch.remove(r)
	}
}

func (ch *Chase) remove(r *Runner) {
	ch.Runners = slices.DeleteFunc(ch.Runners, func(other *Runner) bool { return other == r })
}

// everyone is the runners, with all aboard them.
func (ch *Chase) everyone(g *wf.Game) (all []*wf.Character) {
	for _, r := range ch.Runners {
		for _, c := range crew(g, g.Character(r.ID)) {
			all = rules.AppendNew(all, c)
		}
	}
	return all
}

// add enters those who are aboard a vehicle as that vehicle, once.
func (ch *Chase) add(g *wf.Game, all []*wf.Character, role Role, at int) error {
	first := len(ch.Runners)
	for _, named := range all {
		c := carrier(g, named)
		switch r := ch.Find(g, named); {
		case slices.Contains(ch.Runners[first:], r):
		case r != nil:
			return rules.Refuse("%s can be in the chase only once. Leave them out.", c.Name)
		case g.Gone(c):
			return rules.Refuse("%s is past running. Leave them out.", c.Name)
		case len(ch.Runners) == MaxRunners:
			return rules.Refuse("A chase has %d runners at most. Let one stand for a group.", MaxRunners)
		default:
			g.Meet(c)
			ch.Runners = append(ch.Runners, &Runner{ID: c.ID, Role: role, At: at})
		}
	}
	return nil
}

// enlist puts everyone in the chase's own encounter. A rider whom the table has not met stays hidden.
func (ch *Chase) enlist(g *wf.Game) error {
	if !ownsEncounter(g) {
		return nil
	}
	all := ch.everyone(g)
	if err := turns.CheckRoomFor(g.Encounter(), all); err != nil {
		return err
	}
	turns.Share(g, all)
	return nil
}

// Join adds runners so many spaces from the other side, or with nil, level with the last of their own.
func (ch *Chase) Join(g *wf.Game, all []*wf.Character, role Role, spaces *int) error {
	own, at := ch.Side(role), ch.facing(role)
	if spaces != nil {
		at += *spaces * role.away()
	} else if len(own) > 0 {
		at = slices.MinFunc(own, byPlace).At
	}
	if err := ch.add(g, all, role, at); err != nil {
		return err
	}
	if err := ch.enlist(g); err != nil {
		return err
	}
	return ch.reportDecree(g)
}

// facing is the place of the other side that a newcomer's gap counts from: its foremost pursuer, or its hindmost target.
func (ch *Chase) facing(role Role) int {
	targets, pursuers := ch.Side(Target), ch.Side(Pursuer)
	switch {
	case role == Target && len(pursuers) > 0:
		return slices.MaxFunc(pursuers, byPlace).At
	case role == Pursuer && len(targets) > 0:
		return slices.MinFunc(targets, byPlace).At
	}
	return 0
}

// away is the direction along the track that opens the gap.
func (role Role) away() int {
	if role == Pursuer {
		return -1
	}
	return 1
}

// Move puts runners forward or back by decree.
func (ch *Chase) Move(g *wf.Game, all []*wf.Character, spaces int) error {
	runners, err := ch.runners(g, all)
	if err != nil {
		return err
	}
	for _, r := range runners {
		ch.shift(r, spaces)
	}
	return ch.reportDecree(g)
}

// Leave takes runners out.
func (ch *Chase) Leave(g *wf.Game, all []*wf.Character) error {
	runners, err := ch.runners(g, all)
	if err != nil {
		return err
	}
	for _, r := range runners {
		if err := ch.dismiss(g, r); err != nil {
			return err
		}
	}
	return ch.report(g)
}

// dismiss takes a runner out of the chase, and with its crew out of the chase's own encounter if that goes on.
func (ch *Chase) dismiss(g *wf.Game, r *Runner) error {
	ch.remove(r)
	if !ownsEncounter(g) || len(ch.Side(r.Role)) == 0 {
		return nil
	}
	for _, c := range crew(g, g.Character(r.ID)) {
		if !g.Encounter().Has(c.ID) {
			continue
		}
		if err := turns.Remove(g, c); err != nil {
			return err
		}
	}
	return nil
}

// runners lists the parts of these characters, each once.
func (ch *Chase) runners(g *wf.Game, all []*wf.Character) (runners []*Runner, err error) {
	for _, c := range all {
		r, err := ch.runner(g, c)
		if err != nil {
			return nil, err
		}
		runners = rules.AppendNew(runners, r)
	}
	return runners, nil
}

// reportDecree is report where the GM has changed the track, which may take back a chance to escape.
func (ch *Chase) reportDecree(g *wf.Game) error {
	for _, r := range ch.Side(Target) {
		r.Clear = r.Clear && ch.position(r) == Far
	}
	return ch.report(g)
}

func (ch *Chase) position(r *Runner) Position {
	_, gap := ch.Rival(r)
	return PositionAt(gap)
}
