package chase

import (
	"math"
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
)

const sprintSPD = 2

// Start begins a chase with the targets so many spaces ahead. The terrain ends after that many rounds, unless it is 0.
func Start(g *wf.Game, targets, pursuers []*wf.Character, spaces, rounds int) error {
	if record.In(g) != nil {
		return rules.Refuse("A chase is under way. Add to it with /chase join, or finish it with /chase end.")
	}
	ch := &Chase{Last: rounds}
	if err := ch.add(g, targets, Target, spaces); err != nil {
		return err
	}
	if err := ch.add(g, pursuers, Pursuer, 0); err != nil {
		return err
	}
	record.Set(g, ch)
	ch.beginRound(g)
	return nil
}

// add enters those who are aboard a vehicle as that vehicle, once.
func (ch *Chase) add(g *wf.Game, all []*wf.Character, role Role, at int) error {
	first := len(ch.Runners)
	for _, named := range all {
		c := carrier(g, named)
		switch stats, r := g.Stats(c), ch.Find(g, named); {
		case slices.Contains(ch.Runners[first:], r):
		case r != nil:
			return rules.Refuse("%s can be in the chase only once. Leave them out.", c.Name)
		case stats.Gone:
			return rules.Refuse("%s is past running. Leave them out.", c.Name)
		case len(ch.Runners) == MaxRunners:
			return rules.Refuse("A chase has %d runners at most. Let one stand for a group.", MaxRunners)
		default:
			g.Meet(c)
			ch.Runners = append(ch.Runners, &Runner{ID: c.ID, Role: role, At: at, RP: stats.RP.Max / 2})
		}
	}
	return nil
}

// Join adds runners so many spaces from the other side, or with nil, level with the last of their own.
func (ch *Chase) Join(g *wf.Game, all []*wf.Character, role Role, spaces *int) error {
	own, at := ch.Side(role), 0
	if rival, _ := ch.Rival(&Runner{Role: role, At: role.away() * math.MaxInt32}); rival != nil {
		at = rival.At
	}
	if spaces != nil {
		at += *spaces * role.away()
	} else if len(own) > 0 {
		at = slices.MinFunc(own, byPlace).At
	}
	if err := ch.add(g, all, role, at); err != nil {
		return err
	}
	ch.report(g)
	return nil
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
	return ch.change(g, all, func(r *Runner) { ch.shift(r, spaces) })
}

// Leave takes runners out.
func (ch *Chase) Leave(g *wf.Game, all []*wf.Character) error { return ch.change(g, all, ch.remove) }

func (ch *Chase) remove(r *Runner) {
	ch.Runners = slices.DeleteFunc(ch.Runners, func(other *Runner) bool { return other == r })
}

func (ch *Chase) change(g *wf.Game, all []*wf.Character, do func(*Runner)) error {
	for _, c := range all {
		r, err := ch.runner(g, c)
		if err != nil {
			return err
		}
		do(r)
	}
	ch.report(g)
	return nil
}

// speed is the spaces that a runner covers in a round. What slows its Move slows this too.
func (r *Runner) speed(g *wf.Game) int {
	stats := g.Stats(carrier(g, g.Character(r.ID)))
	if stats.Senseless {
		return 0
	}
	spd := max(0, stats.Of(wf.SPD)-stats.Rough)
	if slices.Contains(r.Done, Sprint) {
		spd += sprintSPD
	}
	pace := wf.Plain(spd)
	pace.Factors = stats.Stride.Factors
	return pace.Total()
}

// Next plays the Movement Phase, and begins the next round.
func (ch *Chase) Next(g *wf.Game) {
	for _, r := range slices.Concat(ch.Side(Target), ch.Side(Pursuer)) { // targets first, since pursuers stop at them
		ch.shift(r, r.speed(g))
	}
	if ch.Round == ch.Last {
		ch.end(g, TerrainEnded)
		return
	}
	for _, r := range ch.Runners {
		stats := g.Stats(g.Character(r.ID))
		r.RP, r.Spent, r.Done = min(max(0, stats.AP.Max-r.Spent[r.ID]), stats.RP.Max), nil, nil
	}
	ch.beginRound(g)
}

func (ch *Chase) beginRound(g *wf.Game) {
	ch.Round, ch.Token, ch.Trouble = ch.Round+1, g.NewToken(), nil
	for _, r := range ch.Side(Target) {
		r.Held++ // the report takes it back from those who are not Close
	}
	ch.report(g)
}

// End stops the chase.
func (ch *Chase) End(g *wf.Game) {
	if slices.ContainsFunc(ch.Runners, (*Runner).Caught) {
		ch.end(g, CaughtUp)
	} else {
		ch.end(g, CalledOff)
	}
}
