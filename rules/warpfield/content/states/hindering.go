package states

import (
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
)

// hindering is what holds a character down, back or up in the air.
var hindering = []wf.Effect{
	{
		ID:       Airborne,
		Does:     "Can't move without Flight. Ranged attacks on it have +2. A roll about an area effect fails. It lands as its next turn starts.",
		Reminder: "Only flying or teleporting moves it, and it fails contests against area effects.",
		OnMap:    wf.OnMap{Does: "It stays over its cell, unless it flies, teleports or is moved by force."},
		Holding:  wf.Holding{Lasts: *wf.UntilNextTurn()},
		Stats: func(h wf.View, s *wf.Stats) {
			if !upgraded(h.Holder, flight) {
				stopsMovement(h, s)
			}
		},
		OnState: wf.OnState{Began: wf.Hook.Remind, Ended: comeDown},
		OnRoll: wf.OnRoll{
			Rolling: func(h wf.View, t *wf.Test) { failsAbout(h, t, wf.AreaEffect) },
			Targeted: func(h wf.View, t *wf.Test) {
				if t.Ranged() {
					h.Add(t, 2)
				}
			},
		},
	},
	{
		ID:      "state:Disoriented",
		Does:    "Movement is halved. −2 to attacks, checks and contests.",
		Holding: wf.Holding{AtControls: true},
		Stats:   halvesMovement,
		OnRoll: wf.OnRoll{Rolling: func(h wf.View, t *wf.Test) {
			if t.Is(wf.AttackRoll, wf.CheckRoll, wf.ContestRoll) {
				h.Add(t, -2)
			}
		}},
	},
	{
		ID:      Grappled,
		Does:    "Movement is 0. −2 to attacks. Each grappler is escaped from alone.",
		Holding: wf.Holding{Tethered: true},
		Stats:   stopsMovement,
		OnRoll: wf.OnRoll{Rolling: func(h wf.View, t *wf.Test) {
			if t.Is(wf.AttackRoll) {
				h.Add(t, -2)
			}
		}},
		Acts: []wf.Act{{
			Name: "Escape", Help: "1 AP: Athletics or Acrobatics must beat the grappler's Athletics", AP: 1, Skilled: true, Relief: 3,
			Do: func(h wf.Hook, d *wf.Deed) error {
				grappler := h.State.Sources()[0].By
				if d.Target != nil && h.State.From(d.Target.ID) {
					grappler = d.Target.ID
				}
				if escapes(h, h.Character(grappler)) {
					h.EndSources(h.Holder, Grappled, func(share wf.Share) bool { return share.By == grappler })
				}
				return nil
			},
		}},
	},
	{
		ID: Prone,
		Does: "Movement is a quarter. Melee attacks on it have +2, and roll damage twice for the higher. " +
			"−2 to a roll about an area effect.",
		Stats: func(h wf.View, s *wf.Stats) {
			if !s.Supple {
				h.Divide(&s.Stride, 4)
			}
		},
		OnState: wf.OnState{Began: func(h wf.Hook) { h.Clear(h.Holder, Crouching) }},
		OnRoll: wf.OnRoll{
			Targeted: func(h wf.View, t *wf.Test) {
				if t.Melee() {
					h.Add(t, 2)
				}
			},
			Rolling: func(h wf.View, t *wf.Test) {
				if t.About == wf.AreaEffect {
					h.Add(t, -2)
				}
			},
		},
		OnDamage: wf.OnDamage{Taking: func(h wf.View, d *wf.Damage) {
			if d.Attack != nil && !d.Attack.Weapon.Ranged() {
				d.Twice = h.Name()
			}
		}},
		Acts: []wf.Act{{Name: Stand, Aliases: []string{"Stand up"}, Help: "1 AP: ends Prone", AP: 1, Relief: 6, Do: ends}},
	},
	{
		ID:      Restrained,
		Does:    "Movement is 0, and it can't Evade.",
		Holding: wf.Holding{Tethered: true},
		Stats:   stopsMovement,
		OnDeed: wf.OnDeed{Planning: func(h wf.View, d *wf.Deed) {
			if d.Name == string(Evade) {
				h.Bar(d, "no Evade.")
			}
		}},
	},
	{ID: Slowed, Does: "Movement is halved.", Holding: wf.Holding{Tethered: true}, Stats: halvesMovement},
	{
		ID:      Staggered,
		Does:    "1 AP less on its next turn.",
		Holding: wf.Holding{Lasts: *wf.Rounds(1)},
		OnTurn:  wf.OnTurn{Refilling: func(h wf.View, ap *amounts.Amount) { h.Add(ap, -1) }},
	},
}

// Launched is the source of being Restrained until one lands.
const Launched = "Launch"

// Stand is the action that ends Prone.
const Stand wf.ActName = "Stand"

// escapes rolls against the usual DR when the grappler is no character.
func escapes(h wf.Hook, grappler *wf.Character) bool {
	attempt := wf.Attempt{Who: h.Holder, Skill: h.Holder.BestSkill(wf.Athletics, wf.Acrobatics)}
	if grappler == nil || grappler == h.Holder {
		return h.Check(attempt, new(wf.UsualDR), false)
	}
	return h.Gone(grappler) || h.Oppose(attempt, wf.Attempt{Who: grappler, Skill: wf.Athletics}) == h.Holder
}
