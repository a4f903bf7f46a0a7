package weapons

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/grid"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/scene"
)

// This file has the moves that Focus effects give on the map, and what they make of the wielder's own.

const (
	shift       wf.ActName = "Shift"
	swingAround wf.ActName = "Swing round"
	sweep       wf.Mode    = "Sweep"
)

// reachOf is that of the hook's weapon between attacks.
func reachOf(h wf.View) int {
	if has(h, reach) && !h.Weapon.Ranged() {
		return h.Weapon.Reach() + reachStep
	}
	return h.Weapon.Reach()
}

// openShift counts a step that is owed, for the target who can't react to it.
func openShift(h wf.Hook, d *wf.Deed) {
	if d.Kind != wf.AttackDeed {
		return
	}
	h.Hint()
	if d.Target != nil && h.Mapped(h.Holder) && h.Encounter().Has(h.Holder.ID) {
		forgetShift(h)
		h.For(d.Target).SetCount(wf.PerChance, 1)
		h.Mention(shift, nil)
	}
}

func forgetShift(h wf.Hook) {
	for _, id := range h.CountedFor(wf.PerChance) {
		h.For(&wf.Character{ID: id}).SetCount(wf.PerChance, 0) // it may have been deleted
	}
}

var shiftAct = wf.Act{
	Name: shift, Help: "Free after an attack with a Spear, on a map: step 5 ft", InHand: true,
	Open: func(h wf.View) bool { return h.CountedFor(wf.PerChance) != nil },
	Plan: func(h wf.View, d *wf.Deed) error {
		d.OutOfTurn = !h.Encounter().MayAct(h.Holder.ID)
		return d.Span(min(wf.Step, h.Stats(h.Holder).Move))
	},
	Do: func(h wf.Hook, d *wf.Deed) error {
		target := h.Character(h.CountedFor(wf.PerChance)[0])
		forgetShift(h)
		scene.Displace(h.Game, wf.Movement{Who: d.Who, Gait: wf.Walking, Feet: d.Number, Route: d.Route, AwayFrom: target})
		return nil
	},
}

// farSide is the cell opposite the holder's from a target, at the same distance. It reports false if the holder can't end there.
func farSide(h wf.View, target *wf.Character) (grid.Cell, bool) {
	own, holderOnMap := h.Ground().Find(h.Holder.ID)
	other, targetOnMap := h.BodyOf(target)
	if !holderOnMap || !targetOnMap || h.Stats(h.Holder).Move == 0 {
		return grid.Cell{}, false
	}
	board := h.Ground().Board()
	gap := board.Gap(own.Body(), other)
	for _, cell := range board.Beyond(own.At, other.At, gap+own.Size+other.Size) {
		body := grid.Body{At: cell, Size: own.Size}
		if board.Gap(body, other) == gap {
			return cell, scene.CanLand(h.Reader, h.Holder, cell) && board.InSight(body, other)
		}
	}
	return grid.Cell{}, false
}

func offerSwing(h wf.Hook, d *wf.Damage) {
	h.Hint()
	if _, free := farSide(h.View, d.To); free && h.InSight(d.To) && h.Encounter().Has(h.Holder.ID) {
		h.For(d.To).SetCount(wf.PerTurn, 1)
		h.Mention(swingAround, d.To)
	}
}

var swingAct = wf.Act{
	Name: swingAround, Help: "Free, on a map: swing to the far side of someone whom the whip has just hit", Anytime: true, InHand: true,
	NeedsTarget: true,
	Open:        func(h wf.View) bool { return h.CountedFor(wf.PerTurn) != nil },
	Plan: func(h wf.View, d *wf.Deed) error {
		if h.For(d.Target).Counted(wf.PerTurn) == 0 {
			return rules.Refuse("The whip has not just hit %s. Pick the one that it has.", d.Target.Name)
		}
		if _, free := farSide(h, d.Target); !free || scene.Parts(h.Reader, h.Holder, d.Target, reachOf(h)) {
			return rules.Refuse("%s can't swing to the far side of %s from there.", h.Holder.Name, d.Target.Name)
		}
		return nil
	},
	Do: func(h wf.Hook, d *wf.Deed) error {
		h.For(d.Target).SetCount(wf.PerTurn, 0)
		at, _ := farSide(h.View, d.Target)
		path := scene.ShortOfOthers(h.Game, h.Holder, []grid.Cell{at})
		if len(path) == 0 {
			h.Say("Something is in the way.")
			return nil
		}
		start, _ := h.BodyOf(h.Holder)
		drop := scene.DropBetween(h.Game, start, grid.Body{At: at, Size: start.Size})
		scene.Displace(h.Game, wf.Movement{Who: h.Holder, Gait: wf.Jumping, Route: wf.Route{Path: path}, Quiet: true, Drop: drop})
		return nil
	},
}

// A Halberd counts, for each foe whom its wielder has passed this turn, the side that they were on.
const (
	onTheLeft = iota + 1
	onTheRight
)

// notePassed follows a move of the wielder's own.
func notePassed(h wf.Hook, m *wf.Movement) {
	if !m.OwnEffort() || !h.Ready() || h.Holder.AP < wf.AttackAP {
		return
	}
	h.Hint()
	if m.Path == nil {
		return
	}
	var passed *wf.Character
	for _, foe := range scene.KnownNear(h.Game, h.Holder, h.Holder, m.Feet+reachOf(h.View)) {
		if side := sidePassed(h.View, m, foe); side != 0 && foe.Side != h.Holder.Side && foe.HP > 0 && h.Watched(foe) {
			h.For(foe).SetCount(wf.PerTurn, side)
			passed = foe
		}
	}
	if passed != nil && !m.Midway {
		h.OfferAttack(sweep, passed)
	}
}

// sidePassed is 0 unless a step of the move has begun or ended within reach of a foe who was off to one side.
func sidePassed(h wf.View, m *wf.Movement, foe *wf.Character) int {
	board := h.Ground().Board()
	other, _ := h.BodyOf(foe)
	inReach := func(at grid.Cell) bool {
		body := grid.Body{At: at, Size: m.Start.Size}
		return h.FeetFrom(body, foe) <= reachOf(h) && board.InSight(body, other)
	}
	from := m.Start.At
	for _, to := range m.Path {
		a, b, c := board.Centre(from), board.Centre(to), board.Centre(other.At)
		turn := (b.X-a.X)*(c.Y-a.Y) - (b.Y-a.Y)*(c.X-a.X)
		switch {
		case turn == 0 || !inReach(from) && !inReach(to):
		case turn < 0:
			return onTheLeft
		default:
			return onTheRight
		}
		from = to
	}
	return 0
}

// sideOf is the side on which the holder has passed someone this turn, or 0.
func sideOf(h wf.View, id table.CharacterID) int {
	if !slices.Contains(h.CountedFor(wf.PerTurn), id) {
		return 0
	}
	return h.For(h.Character(id)).Counted(wf.PerTurn)
}

// armSweep strikes from where the target was passed.
func armSweep(h wf.View, a *wf.Attack) error {
	a.OnEach = true
	if !a.Mapped || !h.Encounter().Has(h.Holder.ID) {
		return nil
	}
	if sideOf(h, a.Aimed) == 0 {
		return rules.Refuse("A Sweep takes those whom %s has passed this turn, within reach. Pick one of them.", h.Holder.Name)
	}
	a.Distance = new(wf.MeleeReach)
	return nil
}

func gatherSwept(h wf.View, g *wf.Gathering) {
	if g.Attack.Mode == sweep {
		g.Most = h.Level() - 1
		g.Pick(func(foe *wf.Character) bool { return sideOf(h, foe.ID) == sideOf(h, g.First.ID) })
	}
}
