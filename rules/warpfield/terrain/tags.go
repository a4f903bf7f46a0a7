// Package terrain declares Warp Field's terrain tags and templates.
package terrain

import (
	"cmp"
	"slices"

	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/states"
)

const (
	difficult    wf.EffectID = "terrain:Difficult Terrain"
	unstable     wf.EffectID = "terrain:Unstable"
	obscured     wf.EffectID = "terrain:Obscured"
	irritating   wf.EffectID = "terrain:Irritating"
	toxic        wf.EffectID = "terrain:Toxic"
	burning      wf.EffectID = "terrain:Burning"
	freezing     wf.EffectID = "terrain:Freezing"
	frozenGround wf.EffectID = "terrain:Frozen Ground"
	crushing     wf.EffectID = "terrain:Crushing"
	dangerZone   wf.EffectID = "terrain:Danger Zone"
	hazard       wf.EffectID = "terrain:Hazard"
	lowCover     wf.EffectID = "terrain:Half Cover"
	highCover    wf.EffectID = "terrain:Three-Quarters Cover"
)

// Effects returns every declaration of the package.
func Effects() []wf.Effect {
	return slices.Concat(tags, cover(lowCover, wf.HalfCover, "Low Cover", 1), cover(highCover, wf.ThreeQuartersCover, "High Cover", 0))
}

var tags = []wf.Effect{
	{
		ID: "terrain:Acid", Does: "A move deals 1d4 damage for each 5 ft of it.",
		Did: func(h wf.Hook, d *wf.Deed) {
			if d.Kind == wf.MoveDeed && d.Number >= 5 {
				h.Harm(h.Holder, wf.Dice{Count: d.Number / 5, Sides: 4}, wf.Damage{})
			}
		},
	},
	{
		ID: difficult, Aliases: []string{"Difficult Ground"}, MaxStacks: wf.MaxTagStacks,
		Does:  "−1 SPD a stack, for movement only.",
		Stats: func(h wf.Hook, s *wf.Stats) { s.Rough += h.Stacks },
	},
	{
		ID:       unstable,
		Does:     "Failing Acrobatics or Scaling leaves the character Prone. A roll about forced movement has Disadvantage.",
		Reminder: "Failing here is a fall; the GM sets its damage by the drop.",
		Rolling: func(h wf.Hook, t *wf.Test) {
			if t.About == wf.ForcedMovement {
				h.Tilt(t, wf.Disadvantage)
			}
		},
		Rolled: func(h wf.Hook, t *wf.Test) {
			if t.Skill != "Acrobatics" && t.Skill != "Scaling" || t.Passed() {
				return
			}
			if t.DR != nil {
				h.Give(h.Holder, states.Prone, wf.Gain{})
			}
			h.Remind()
		},
	},
	{
		ID: obscured, Does: "+3 to Stealth. A ranged attack from it or into it has Disadvantage.",
		Rolling: func(h wf.Hook, t *wf.Test) {
			if t.Skill == "Stealth" {
				h.Add(t, 3)
			}
			spoilsShots(h, t)
		},
		Targeted: spoilsShots,
	},
	{
		ID: irritating, MaxStacks: wf.MaxTagStacks, Does: "−1 to maximum RP a stack.",
		Stats: func(h wf.Hook, s *wf.Stats) { s.RP.Max -= h.Stacks },
	},
	{
		ID: toxic, Does: "As its turn starts, an organic body rolls Resilience against DR 6 or gains a stack of Poisoned.",
		TurnStart: func(h wf.Hook) {
			if h.Holder.Body.Is(wf.Organic) && !h.Save(6, "", "Resilience") {
				h.Give(h.Holder, states.Poisoned, wf.Gain{})
			}
		},
	},
	{ID: burning, Does: "1d4 Pyro damage as the turn starts.", TurnStart: harms(4, "Pyro")},
	{
		ID: freezing, Does: "As the turn starts, d10 + END against DR 6, or Slowed.",
		TurnStart: func(h wf.Hook) {
			if !h.Try(wf.Test{Kind: wf.CheckRoll, Who: h.Holder, Attribute: wf.END, DR: new(6)}) {
				h.Give(h.Holder, states.Slowed, wf.Gain{})
			}
		},
	},
	{
		ID:       frozenGround,
		Does:     "A turn's first move costs 1 AP more. After each move, Acrobatics against DR 6, or Prone.",
		Reminder: "The fall slides on for half a move.",
		Planning: func(h wf.Hook, d *wf.Deed) {
			if _, member := h.Encounter().Find(h.Holder.ID); d.Kind == wf.MoveDeed && member != nil && member.Moves == 0 {
				h.Add(&d.AP, 1)
			}
		},
		Did: func(h wf.Hook, d *wf.Deed) {
			if d.Kind == wf.MoveDeed && !h.Save(wf.UsualDR, "", "Acrobatics") {
				h.Give(h.Holder, states.Prone, wf.Gain{})
				h.Remind()
			}
		},
	},
	{
		ID:       "terrain:Magnetic",
		Does:     "As its turn starts, a mechanical body rolls Athletics against DR 6 or is pulled 10 ft.",
		Reminder: "If that brings it against the magnet, the GM may make it Glitched.",
		TurnStart: func(h wf.Hook) {
			if h.Holder.Body.Is(wf.Mechanical) && !h.Save(wf.UsualDR, wf.ForcedMovement, "Athletics") &&
				h.Force(h.Holder, "pulled 10 ft toward the source") {
				h.Remind()
			}
		},
	},
	{ID: crushing, Does: "1d6 Bludgeoning damage as the turn starts.", TurnStart: harms(6, "Bludgeoning")},
	{
		ID: dangerZone, Does: "An attack that hits in spite of a reaction deals 1d6 more.",
		Taking: func(h wf.Hook, d *wf.Damage) {
			// Of pooled attacks, the first carries it.
			if t := d.Threat; t != nil && t.Reacted && d.Attack == t.Volley.Attacks[t.Blows[0].Attack] {
				h.AddDice(d, wf.Dice{Count: 1, Sides: 6})
			}
		},
	},
	{
		ID: hazard, Reminder: "Being pushed or knocked Prone here springs a trap of the GM's choice.",
		Pushed: func(h wf.Hook, _ *wf.Push) { h.Remind() },
		Gaining: func(h wf.Hook, gain *wf.Gain) {
			if gain.ID == states.Prone && gain.By != h.Holder.ID && gain.Barred == "" {
				h.Remind()
			}
		},
	},
}

func spoilsShots(h wf.Hook, t *wf.Test) {
	if t.Ranged() {
		h.Tilt(t, wf.Disadvantage)
	}
}

func harms(sides int, kind wf.DamageType) func(wf.Hook) {
	return func(h wf.Hook) { h.Harm(h.Holder, wf.Dice{Count: 1, Sides: sides}, wf.Damage{Type: kind}) }
}

func behind(degree wf.Cover) wf.EffectID { return wf.MarkKind.ID("In " + string(degree) + " cover") }

// inCover is false once the holder is out of the zone where it took cover, by whatever means.
func inCover(h wf.Hook) bool {
	mark, zone := cmp.Or(h.Holder.State(behind(wf.HalfCover)), h.Holder.State(behind(wf.ThreeQuartersCover))), h.ZoneOf(h.Holder)
	return mark != nil && zone != nil && zone.Name == mark.Choice
}

// cover declares a tag, and the mark of someone who has taken its cover.
func cover(tag wf.EffectID, degree wf.Cover, alias string, order int) []wf.Effect {
	return []wf.Effect{{
		ID: tag, Aliases: []string{alias}, Order: order, // the better cover's action comes first
		Does:     "Whoever is here can move behind it.",
		Reminder: "There is " + string(degree) + " cover here. If it is in the way, the attack takes the cover option.",
		Underwent: func(h wf.Hook, d *wf.Deed) {
			if d.Kind == wf.AttackDeed && !inCover(h) {
				h.Remind()
			}
		},
		Acts: []wf.Act{{
			Name: "Take cover", Help: "1 AP: cover against ranged attacks, until you move", AP: 1,
			Open: func(h wf.Hook) bool { return !inCover(h) },
			Do: func(h wf.Hook, _ *wf.Deed) error {
				h.Clear(h.Holder, behind(wf.HalfCover))
				h.Clear(h.Holder, behind(wf.ThreeQuartersCover))
				h.Give(h.Holder, behind(degree), wf.Gain{State: wf.State{Choice: h.ZoneOf(h.Holder).Name}})
				return nil
			},
		}},
	}, {
		ID: behind(degree), Does: "Ranged attacks on it are made against that cover, until it moves or is pushed.",
		Targeted: func(h wf.Hook, t *wf.Test) {
			if t.Ranged() && inCover(h) && t.Cover != wf.ThreeQuartersCover {
				if t.Cover = degree; h.Holder.Has(states.Crouching) {
					t.Cover = wf.ThreeQuartersCover
				}
			}
		},
		TurnStart: func(h wf.Hook) {
			if !inCover(h) {
				h.End()
			}
		},
		Pushed: func(h wf.Hook, _ *wf.Push) { h.End() },
		Did: func(h wf.Hook, d *wf.Deed) {
			if d.Kind == wf.MoveDeed {
				h.End()
			}
		},
	}}
}
