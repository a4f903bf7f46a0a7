// Package terrain declares Warp Field's terrain tags and templates.
package terrain

import (
	"slices"

	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/content/states"
	"warpbot/rules/warpfield/scene"
)

const (
	unstable   wf.EffectID = "terrain:Unstable"
	irritating wf.EffectID = "terrain:Irritating"
	toxic      wf.EffectID = "terrain:Toxic"
	freezing   wf.EffectID = "terrain:Freezing"
	crushing   wf.EffectID = "terrain:Crushing"
	dangerZone wf.EffectID = "terrain:Danger Zone"
	hazard     wf.EffectID = "terrain:Hazard"
)

// The tags that other chapters name.
const (
	Difficult    wf.EffectID = "terrain:Difficult Terrain"
	Obscured     wf.EffectID = "terrain:Obscured"
	Burning      wf.EffectID = "terrain:Burning"
	FrozenGround wf.EffectID = "terrain:Frozen Ground"
	Water        wf.EffectID = "terrain:Water"
	Flammable    wf.EffectID = "terrain:Flammable"
	MetalWalls   wf.EffectID = "terrain:Metal Walls"
)

// Effects returns every declaration of the package.
func Effects() []wf.Effect { return slices.Concat(tags, covering, areaCover, doors, surroundings) }

// A tag with a number in it counts that once for each stack.
var tags = []wf.Effect{
	{
		ID:       "terrain:Acid",
		Does:     "1d4 damage a stack for each 5 ft moved through it on the ground, by choice or by force.",
		Reminder: "A move into it or out of it counts 5 ft, unless the through option says more.",
		OnMap:    wf.OnMap{Does: "It counts each cell that is entered."},
		Peril:    wf.Peril{Step: 3},
		Holding:  wf.Holding{MaxStacks: wf.MaxTagStacks},
		OnMove: wf.OnMove{Moved: func(h wf.Hook, m *wf.Movement) {
			dice := m.FeetIn(h.Zone) / wf.Step * h.Stacks
			if m.Path != nil {
				dice = m.Met(h.Effect.ID)
			}
			if !m.OnGround() || dice == 0 {
				return
			}
			h.Harm(h.Holder, amounts.Dice{Count: dice, Sides: 4}, wf.Damage{})
			if m.Path == nil && m.Through == 0 && m.FeetIn(h.Zone) < m.Feet {
				h.Remind()
			}
		}},
	},
	{
		ID: Difficult, Aliases: []string{"Difficult Ground"},
		Does:    "−1 SPD a stack, for a move that starts or ends in it.",
		OnMap:   wf.OnMap{Does: "It takes 5 ft a stack off each Move that enters one of its cells."},
		Holding: wf.Holding{MaxStacks: wf.MaxTagStacks},
		Stats:   func(h wf.View, s *wf.Stats) { s.Rough += h.Stacks },
	},
	{
		ID:       unstable,
		Does:     "Failing Acrobatics or Scaling leaves the character Prone. A roll against forced movement has Disadvantage.",
		Reminder: "Failing here is a fall; the GM sets its damage by the drop.",
		OnMap:    wf.OnMap{Does: "Whoever fails at the edge of raised ground falls off it."},
		OnRoll: wf.OnRoll{
			Rolling: func(h wf.View, t *wf.Test) {
				if t.Concerns(wf.ForcedMovement) {
					h.Tilt(t, wf.Disadvantage)
				}
			},
			Rolled: func(h wf.Hook, t *wf.Test) {
				if t.Skill != wf.Acrobatics && t.Skill != wf.Scaling || t.Succeeded() {
					return
				}
				if t.Failed() {
					h.Give(h.Holder, states.Prone, wf.Gain{})
					tumble(h)
				}
				h.Remind()
			},
		},
	},
	{
		ID: Obscured, Does: "+3 a stack to Stealth. A ranged attack from it or into it has Disadvantage.",
		Holding: wf.Holding{MaxStacks: wf.MaxTagStacks},
		OnRoll: wf.OnRoll{
			Rolling: func(h wf.View, t *wf.Test) {
				if t.Skill == wf.Stealth {
					h.Add(t, 3*h.Stacks)
				}
				spoilsShots(h, t)
			},
			Targeted: spoilsShots,
		},
	},
	{
		ID: irritating, Does: "−1 to maximum RP a stack.",
		Holding: wf.Holding{MaxStacks: wf.MaxTagStacks},
		Stats:   func(h wf.View, s *wf.Stats) { s.RP.Max -= h.Stacks },
	},
	{
		ID:      toxic,
		Does:    "As its turn starts, an organic body rolls Resilience against DR 6, or gains a stack of Poisoned for each of the tag's.",
		Peril:   wf.Peril{Stay: 2},
		Holding: wf.Holding{MaxStacks: wf.MaxTagStacks},
		OnTurn: wf.OnTurn{TurnStart: func(h wf.Hook) {
			if h.Holder.Body.Is(wf.Organic) && !h.Save(wf.UsualDR, "", wf.Resilience) {
				h.Give(h.Holder, states.Poisoned, wf.Gain{State: wf.State{Stacks: h.Stacks}})
			}
		}},
	},
	{
		ID: Burning, Does: "1d4 Pyro damage a stack as the turn starts.",
		Peril:   wf.Peril{Stay: 4},
		Holding: wf.Holding{MaxStacks: wf.MaxTagStacks},
		OnTurn:  wf.OnTurn{TurnStart: harms(4, "Pyro")},
	},
	{
		ID: freezing, Does: "As the turn starts, d10 + END against DR 6, or Slowed until it leaves the zone.",
		Peril: wf.Peril{Stay: 1},
		OnTurn: wf.OnTurn{TurnStart: func(h wf.Hook) {
			if !h.Try(wf.Test{Kind: wf.CheckRoll, Who: h.Holder, Attribute: wf.END, DR: new(wf.UsualDR)}) {
				h.Give(h.Holder, states.Slowed, wf.Gain{State: wf.State{Source: h.Name()}})
			}
		}},
		OnMove: wf.OnMove{Exited: func(h wf.Hook) { h.Withdraw(states.Slowed, h.Name()) }},
	},
	{
		ID:    "rule:Out of the cold",
		Does:  "The Slowed that Freezing gives ends on leaving the zone.",
		OnMap: wf.OnMap{Does: "If the GM has moved the token or painted the zone over, it ends as the next turn starts."},
		OnTurn: wf.OnTurn{TurnStart: func(h wf.Hook) {
			if h.Holder.Has(states.Slowed) && h.Mapped(h.Holder) && h.ZoneOf(h.Holder).StacksOf(freezing) == 0 {
				h.As(h.Holder, freezing.Name()).Withdraw(states.Slowed, freezing.Name())
			}
		}},
	},
	{
		ID: FrozenGround,
		Does: "A turn's first move from it or onto it costs 1 AP more a stack. Stopping on it takes Acrobatics against DR 6, " +
			"or the character falls Prone and slides on for half its Move.",
		OnMap:   wf.OnMap{Does: "The slide goes on the way of the last step, into whatever is there."},
		Peril:   wf.Peril{Stay: 1},
		Holding: wf.Holding{MaxStacks: wf.MaxTagStacks},
		OnDeed: wf.OnDeed{
			Planning: func(h wf.View, d *wf.Deed) {
				_, member := h.Encounter().Find(h.Holder.ID)
				if d.Kind == wf.MoveDeed && !d.Aloft && member != nil && member.Moves == 0 && h.Counted(wf.PerTurn) == 0 {
					h.Add(&d.AP, h.Stacks)
				}
			},
			Did: func(h wf.Hook, d *wf.Deed) {
				if d.Kind == wf.MoveDeed && !d.Aloft { // Moves leaves out one that has taken it nowhere, such as a Sprint
					h.SetCount(wf.PerTurn, 1)
				}
			},
		},
		OnMove: wf.OnMove{Moved: skid},
	},
	{
		ID:       "terrain:Magnetic",
		Does:     "As its turn starts, a mechanical body rolls Athletics against DR 6 or is pulled 10 ft a stack.",
		Reminder: "If that brings it against the magnet, the GM may make it Glitched.",
		Holding:  wf.Holding{MaxStacks: wf.MaxTagStacks},
		OnMap: wf.OnMap{
			Does: "The magnet is at the middle of the cells that have the tag, and the pull ends beside it. " +
				"Whoever is held there rolls Resilience against DR 6, or is Glitched until its next turn ends.",
		},
		OnTurn: wf.OnTurn{TurnStart: attract},
	},
	{
		ID: crushing, Does: "1d6 Bludgeoning damage a stack as the turn starts.",
		Peril:   wf.Peril{Stay: 4},
		Holding: wf.Holding{MaxStacks: wf.MaxTagStacks},
		OnTurn:  wf.OnTurn{TurnStart: harms(6, "Bludgeoning")},
	},
	{
		ID:      dangerZone,
		Does:    "An attack that hits in spite of a reaction's roll deals 1d6 more a stack. A failed Evade in a chase costs as much.",
		Holding: wf.Holding{MaxStacks: wf.MaxTagStacks},
		OnDamage: wf.OnDamage{Taking: func(h wf.View, d *wf.Damage) {
			// Of pooled attacks, the first carries it.
			if t := d.Threat; t != nil && t.Gambled && d.Attack == t.Attack() {
				h.AddDice(d, amounts.Dice{Count: h.Stacks, Sides: 6})
			}
		}},
	},
	{
		ID: hazard, Reminder: "Being pushed or knocked Prone here springs a trap of the GM's choice.",
		OnMap: wf.OnMap{Does: "It goes off for a push from, through or onto its cells.", Reminder: "That springs a trap of the GM's choice."},
		Peril: wf.Peril{Pushed: 4},
		OnMove: wf.OnMove{Moved: func(h wf.Hook, m *wf.Movement) {
			if m.Forced() {
				h.Remind()
			}
		}},
		OnState: wf.OnState{Gaining: func(h wf.Hook, gain *wf.Gain) {
			if gain.ID == states.Prone && gain.By != h.Holder.ID && gain.Barred == "" {
				h.Remind()
			}
		}},
	},
	{
		ID: "terrain:Low Gravity", Does: "Triples what can be lifted, dragged and carried, or cancels high gravity. The tag is ours.",
		Stats: func(_ wf.View, s *wf.Stats) { s.Gravity = s.Gravity.With(wf.LowGravity) },
	},
	{
		ID: "terrain:High Gravity", Does: "Halves what can be lifted, dragged and carried, or cancels low gravity. The tag is ours.",
		Stats: func(_ wf.View, s *wf.Stats) { s.Gravity = s.Gravity.With(wf.HighGravity) },
	},
	{
		ID: Water, Aliases: []string{"Shallow Water"}, Does: "Whoever is here is Wet, and stands in water. The tag is ours.",
		Stats:  states.StandsInWater,
		OnMove: wf.OnMove{Entered: soak},
		OnTurn: wf.OnTurn{TurnStart: soak},
	},
}

// FailReaction deals a Danger Zone's damage for a failed reaction that has no attack to add it to.
func FailReaction(g *wf.Game, c *wf.Character) {
	if stacks := g.ZoneOf(c).StacksOf(dangerZone); stacks > 0 {
		g.As(c, dangerZone.Name()).Harm(c, amounts.Dice{Count: stacks, Sides: 6}, wf.Damage{})
	}
}

func soak(h wf.Hook) {
	if !h.Holder.Has(states.Wet) {
		h.Give(h.Holder, states.Wet, wf.Gain{})
	}
}

// skid is the roll to stop on ice. The slide that follows a failure calls for no other.
func skid(h wf.Hook, m *wf.Movement) {
	lands := m.OnGround() || m.Gait == wf.Jumping
	if !lands || m.Midway || m.To != h.Zone || m.Gait == wf.Sliding || h.Gone(h.Holder) {
		return
	}
	slide := h.Stats(h.Holder).Move / 2
	if h.Save(wf.UsualDR, "", wf.Acrobatics) {
		return
	}
	h.Give(h.Holder, states.Prone, wf.Gain{})
	if slide > 0 {
		scene.Force(h, h.Holder, wf.Push{Way: wf.Onward, Feet: slide, From: cameFrom(m)})
	}
}

func spoilsShots(h wf.View, t *wf.Test) {
	if t.Ranged() {
		h.Tilt(t, wf.Disadvantage)
	}
}

func harms(sides int, kind wf.DamageType) func(wf.Hook) {
	return func(h wf.Hook) { h.Harm(h.Holder, amounts.Dice{Count: h.Stacks, Sides: sides}, wf.Damage{Type: kind}) }
}
