// Package vehicles has the rules of vehicles, mechs and Sync.
package vehicles

import (
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/remedy"
)

// Effects returns every declaration of the package.
func Effects() []wf.Effect {
	return slices.Concat(driving, riding, equipping, ramming, wrecking, mechs, syncing)
}

const (
	usualPenalty = 5 // outside a vehicle's terrain class
	masteryBonus = 5 // of Piloting Focus 5
)

// ResponseRoll is a vehicle's d10 for a maneuver.
const ResponseRoll wf.RollKind = "Response Roll"

var driving = []wf.Effect{
	{
		ID: "rule:Vehicles", Order: -2, // the numbers that other effects then bend
		Does: "A vehicle's Speed is its SPD. Its AP is Efficiency and its RP Handling, each plus the pilot's Piloting. " +
			"It has no GP, Pressure or Fatigue, and does nothing without a pilot who can act.",
		Attributes: rigged(func(h wf.View, r Rig, s *wf.Scores) {
			s.Add(wf.SPD, r.Mastery)
			if !r.IsMech() {
				s.Add(wf.AGI, r.handling()+r.Level-h.Holder.Attribute(wf.AGI)) // which gives it its RP, First Round RP included
			}
		}),
		Removes: func(h wf.View) bool { return h.Holder.Vehicle != nil && h.Holder.HP == 0 },
		Stats: rigged(func(h wf.View, r Rig, s *wf.Stats) {
			s.Idle = !manned(h.Reader, h.Holder, r)
			s.Senseless = s.Idle
			if !r.IsMech() {
				s.AP.Max, s.GP.Max = r.Efficiency+r.Mastery-r.Loss+r.Level, 0
				s.Pressure, s.Sheltered = 0, r.Driver == nil
			}
			s.Slots += cargoSlots
		}),
		OnDeed: wf.OnDeed{
			Planning: rigged(func(h wf.View, r Rig, d *wf.Deed) {
				switch {
				case h.Holder.HP == 0:
					h.As(h.Holder, Destroyed.Name()).Bar(d, "a GM can restore it by setting its HP.")
				case r.Driver != nil && h.Unable(r.Driver):
					h.Bar(d, "its pilot can't act.")
				case !manned(h.Reader, h.Holder, r):
					h.BarWith(d, "nobody is at its controls. Take them with %s.", remedy.BoardVehicle)
				}
			}),
		},
		OnDowntime: wf.OnDowntime{Tiring: rigged(func(h wf.View, _ Rig, s *wf.Strain) { h.Multiply(s, 0) })},
		OnTurn: wf.OnTurn{FightOver: func(h wf.Hook) {
			if v := h.Holder.Vehicle; v != nil {
				v.Abandoned = false
			}
		}},
	},
	{
		ID: "rule:Handling Defense",
		Does: "An attack on a vehicle must exceed its Handling, plus Piloting on trained terrain, unless it hits by itself, as a Laser does. " +
			"That is never worn down, soaks no damage, and allows no Perfect Break.",
		Stats: rigged(func(_ wf.View, r Rig, s *wf.Stats) {
			if !r.IsMech() {
				s.HD = new(max(0, r.handling()+r.Bonus()))
			}
		}),
	},
	{
		ID:   "rule:Response Roll",
		Does: "d10 plus Handling against a DR. A vehicle Evades with one.",
		OnRoll: wf.OnRoll{
			Rolling: rigged(func(h wf.View, r Rig, t *wf.Test) {
				evades := t.Is(wf.EvasionRoll) && !r.IsMech()
				if evades || t.Is(ResponseRoll) {
					r.addHandling(h, t)
				}
				if evades {
					r.addStunt(h, t)
				}
			}),
		},
	},
	{
		ID: "rule:Trained terrain",
		Does: "A trained pilot adds Piloting to every roll of a vehicle, and to a mech's attacks, Defend, Evasion and Response Rolls. " +
			"An untrained one adds it to no roll, a Piloting check included. The pilot's Fatigue counts.",
		OnRoll: wf.OnRoll{
			Rolling: func(h wf.View, t *wf.Test) {
				if v := h.Driven(h.Holder); v != nil && t.Skill == wf.Piloting && !RigOf(h.Reader, v).Trained {
					h.As(h.Holder, "untrained").Add(t, -max(0, wf.Piloting.Of(h.Holder).Level))
				}
				rigged(addPilot)(h, t)
			},
			Defending: rigged(func(h wf.View, r Rig, d *wf.Defence) { h.As(h.Holder, string(wf.Piloting)).Add(d, r.Bonus()) }),
		},
	},
	{
		ID: "rule:Flying vehicles", Order: -1,
		Does: "An Air or Space vehicle in its own terrain moves off the ground, " +
			"so Acid, Difficult Terrain and Frozen Ground leave it alone.",
		Stats:  func(h wf.View, s *wf.Stats) { s.Surefooted = s.Surefooted || h.Holder.Flies() },
		OnDeed: wf.OnDeed{Planning: func(h wf.View, d *wf.Deed) { d.Aloft = d.Aloft || d.Is(wf.MoveDeed) && h.Holder.Flies() }},
	},
	{
		ID: "rule:Terrain class", Order: 9, // halving comes after the bonuses
		Does: "Outside its terrain class a vehicle has half its Speed, and 5 less Efficiency and Handling. " +
			"With no Handling left it has no reactions.",
		Attributes: rigged(func(_ wf.View, r Rig, s *wf.Scores) {
			if r.Outside() {
				speed := s.Of(wf.SPD)
				s.Add(wf.SPD, speed/2-speed)
			}
		}),
		OnDeed: wf.OnDeed{
			Planning: rigged(func(h wf.View, r Rig, d *wf.Deed) {
				if d.Kind == wf.ReactionDeed && r.stalled() {
					h.Bar(d, stalledWhy)
				}
			}),
		},
	},
}

// cargoSlots keeps a hold full of gear from encumbering a vehicle.
const cargoSlots = 100

func manned(g wf.Reader, v *wf.Character, r Rig) bool {
	if r.Driver != nil {
		return !g.Gone(r.Driver)
	}
	return v.IsNPC() && !r.Abandoned
}

func addPilot(h wf.View, r Rig, t *wf.Test) {
	counted := t.Skill == wf.Piloting && r.Driver == nil // a nameless crew's is on the sheet that rolls
	if !counted && (!r.IsMech() || t.Is(wf.EvasionRoll, ResponseRoll) || t.Is(wf.AttackRoll) && t.Ability == nil) {
		h.As(h.Holder, string(wf.Piloting)).Add(t, r.Bonus())
	}
	if r.Driver != nil && !t.Is(wf.InitiativeRoll) {
		h.As(h.Holder, "Fatigue").Add(t, -r.Driver.Fatigue)
	}
}

// Meant is the vehicle itself, or the one that a character is aboard.
func Meant(g *wf.Game, c *wf.Character) (*wf.Character, error) {
	if c.Vehicle != nil {
		return c, nil
	}
	if v := g.Ride(c); v != nil {
		return v, nil
	}
	return nil, rules.Refuse("%s is no vehicle, and is aboard none. Name one from %s, or use %s.",
		c.Name, remedy.ListVehicles, remedy.BoardVehicle)
}

// Respond makes a Response Roll for a vehicle, or for the one that a character pilots. It is a use of the pilot's Piloting.
func Respond(g *wf.Game, c *wf.Character, dr *int, stunt bool, situation wf.Situation) (*wf.Test, error) {
	v, err := Meant(g, c)
	if err != nil {
		return nil, err
	}
	r, h := RigOf(g, v), g.As(v, "")
	switch {
	case c != v && c != r.Driver:
		return nil, rules.Refuse("%s is a passenger, and a Response Roll is the pilot's.", c.Name)
	case g.Unable(v):
		return nil, rules.Refuse("%s can't maneuver: it has to be in working order, with a pilot who can act.", v.Name)
	case r.stalled():
		return nil, rules.Refuse("%s can't do that: %s", v.Name, stalledWhy)
	}
	g.Meet(v)
	test := wf.Test{Kind: ResponseRoll, Who: v, DR: dr, Situation: situation, Chosen: true}
	if stunt {
		r.addStunt(h.View, &test)
	}
	made := h.Make(test)
	if r.Driver != nil {
		countCheck(g, r.Driver, wf.Piloting, *made)
	}
	return made, nil
}

// Changed is a vehicle whose numbers have moved.
type Changed struct {
	wf.Event
	Who *wf.Character
}

// Refit changes a vehicle's stat block, or its terrain.
func Refit(g *wf.Game, v *wf.Character, change func(*wf.Vehicle)) error {
	reshape(g, v, func() { change(v.Vehicle) })
	if aboard := len(g.Riders(v)); aboard > v.Vehicle.Capacity {
		return rules.Refuse("%s has %d aboard. Some have to leave before its Capacity can be less.", v.Name, aboard)
	}
	g.Report(Changed{Who: v})
	return v.Vehicle.Check()
}

// reshape keeps a mech's damage as it is while Sync moves its END, and its GP full between fights.
func reshape(g *wf.Game, v *wf.Character, change func()) {
	was := g.Stats(v)
	g.Reshape(v, change)
	now := g.Stats(v)
	damage := max(0, was.HP.Max-was.HP.Now)
	if damage > 0 {
		damage += v.Vehicle.Shortfall
	}
	v.Vehicle.Shortfall = 0
	if v.HP > 0 {
		v.HP = max(1, now.HP.Max-damage)
		v.Vehicle.Shortfall = damage - (now.HP.Max - v.HP)
	}
	if !g.Encounter().Has(v.ID) {
		v.GP = now.GP.Max
	}
}

// countCheck counts a use of a skill for a roll that was made on the character's behalf.
func countCheck(g *wf.Game, c *wf.Character, skill wf.Skill, t wf.Test) {
	t.Who, t.Skill = c, skill
	t.CountUses(g)
}
