package states

import (
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/amounts"
)

// bodily is the harm that comes from wounds and lost senses.
var bodily = []wf.Effect{
	{
		ID: Bleeding, Aliases: []string{"Bleed"},
		Does:    "1 damage a stack, straight to HP, as the turn starts. Regaining HP ends it. Regen cancels it stack for stack.",
		Holding: wf.Holding{MaxStacks: wf.MaxStacks, Only: wf.Organic},
		OnTurn: wf.OnTurn{TurnStart: func(h wf.Hook) {
			h.Harm(h.Holder, amounts.Dice{Bonus: h.Stacks}, wf.Damage{SkipsBarrier: true, SkipsGP: true, Tick: true})
		}},
		OnState:   wf.OnState{Gaining: cancels(Regen)},
		OnHealing: wf.OnHealing{Healed: endsOnHealing},
		Acts: []wf.Act{{
			Name: "Staunch", Help: "1 AP: a Medicine check against the stacks ends Bleeding", AP: 1, OnOthers: true, Touches: true,
			Skilled: true, Relief: 2,
			Do: func(h wf.Hook, d *wf.Deed) error {
				if h.Check(wf.Attempt{Who: d.Who, Skill: wf.Medicine}, &h.Stacks, false) {
					h.End()
				}
				return nil
			},
		}},
	},
	{
		ID: "state:Blinded", Aliases: []string{"Blind"},
		Does:     "−5 to its attacks, and +5 to attacks on it. A roll about sight fails. No ability tagged sight, and no calling a Team Up.",
		Reminder: "Whatever needs sight fails; it can still find others by sound.",
		Holding:  wf.Holding{Disables: wf.SightTag, AtControls: true},
		Stats:    func(_ wf.View, s *wf.Stats) { s.Sightless = true },
		OnDeed: wf.OnDeed{
			Planning: func(h wf.View, d *wf.Deed) {
				if d.Kind == wf.FlowDeed && d.Name == actions.TeamUpDeed {
					h.Bar(d, "a Team Up is with an ally whom you can see.")
				}
			},
			Did: remindsIfUntagged,
		},
		OnRoll: wf.OnRoll{
			Rolling: func(h wf.View, t *wf.Test) {
				if t.Is(wf.AttackRoll) {
					h.Add(t, -5)
				}
				failsAbout(h, t, wf.Sight)
			},
			Targeted: func(h wf.View, t *wf.Test) { h.Add(t, 5) },
			Rolled:   remindsOnPerception,
		},
	},
	{
		ID: Deafened, Aliases: []string{"Deaf"},
		Does:     "A roll about hearing fails. No ability tagged hearing. While it is Blinded too, allies can't spend Flow on it.",
		Reminder: "Whatever needs hearing fails, and allies' Flow helps only while they are in its sight.",
		OnMap:    wf.OnMap{Does: "An ally whom it can't see can't spend Flow on it.", Reminder: "Whatever needs hearing fails."},
		Holding:  wf.Holding{Disables: wf.HearingTag, AtControls: true},
		OnDeed: wf.OnDeed{
			Approached: func(h wf.View, d *wf.Deed) {
				if d.Kind == wf.FlowDeed && h.Stats(h.Holder).Sightless {
					h.Bar(d, h.Holder.Name+" can neither hear nor see an ally.")
				}
				if d.Kind == wf.FlowDeed && !h.Sees(h.Holder, d.Who) {
					h.Bar(d, h.Holder.Name+" can neither hear nor see "+d.Who.Name+".")
				}
			},
			Underwent: remindsOn(wf.FlowDeed),
		},
		OnRoll: wf.OnRoll{Rolling: func(h wf.View, t *wf.Test) { failsAbout(h, t, wf.Hearing) }, Rolled: remindsOnPerception},
	},
	{
		ID:        "state:Hamstrung",
		Does:      "No ability tagged movement. Ends on regaining HP, or as its next turn ends.",
		Reminder:  "An ability that needs or gives movement does not work.",
		Holding:   wf.Holding{Disables: wf.MovementTag, Lasts: *wf.Rounds(1)},
		OnDeed:    wf.OnDeed{Did: remindsIfUntagged},
		OnHealing: wf.OnHealing{Healed: endsOnHealing},
	},
	{
		ID: Paralyzed, Aliases: []string{"Paralysed"},
		Does:    "No actions, moves or reactions. As each of its turns ends, the better of Athletics and Resilience against DR 5 ends it.",
		Holding: wf.Holding{Only: wf.Organic},
		Stats:   stopsMovement,
		OnDeed:  wf.OnDeed{Planning: cannotAct},
		OnTurn: wf.OnTurn{TurnEnd: func(h wf.Hook) {
			if h.Save(5, "", wf.Resilience, wf.Athletics) {
				h.End()
			}
		}},
	},
	{
		ID: Poisoned, Aliases: []string{"Poison"},
		Does:    "A reaction costs 1 RP more. Healing gives 1 HP less a stack. Any rest ends it.",
		Holding: wf.Holding{MaxStacks: 5, Only: wf.Organic, AtControls: true},
		OnDeed: wf.OnDeed{Planning: func(h wf.View, d *wf.Deed) {
			if d.RP.Total() > 0 {
				h.Add(&d.RP, 1)
			}
		}},
		OnHealing:  wf.OnHealing{Healing: func(h wf.View, healing *wf.Healing) { h.Add(healing, -h.Stacks) }},
		OnDowntime: wf.OnDowntime{Rested: func(h wf.Hook, _ *wf.Rest) { h.End() }},
	},
	{ID: Stunned, Does: "No actions or reactions.", OnDeed: wf.OnDeed{Planning: cannotAct}},
	{
		ID: Unconscious, Does: "No actions or reactions. It anchors nobody, and its Pressure weighs on nobody.",
		Stats:   func(_ wf.View, s *wf.Stats) { s.Senseless = true },
		OnState: wf.OnState{Began: stall},
		OnDeed:  wf.OnDeed{Planning: cannotAct},
	},
}

// cancels spends the holder's stacks on those of another state as they come.
func cancels(other wf.EffectID) func(wf.Hook, *wf.Gain) {
	return func(h wf.Hook, gain *wf.Gain) {
		if spent := min(h.Stacks, gain.Stacks); gain.ID == other && spent > 0 {
			gain.Stacks -= spent
			h.Shed(spent)
		}
	}
}

func endsOnHealing(h wf.Hook, healing *wf.Healing) {
	if healing.Regained > 0 {
		h.End()
	}
}

func failsAbout(h wf.View, t *wf.Test, sense wf.Circumstance) {
	if t.Concerns(sense) {
		t.Fails = h.Name()
	}
}

func remindsOnPerception(h wf.Hook, t *wf.Test) {
	if t.Skill == wf.Perception && t.About == "" {
		h.Remind()
	}
}

// remindsIfUntagged leaves to the table an ability of which nobody has said what it depends on.
func remindsIfUntagged(h wf.Hook, d *wf.Deed) {
	if d.Kind == wf.AbilityDeed && d.Tags() == nil {
		h.Remind()
	}
}

func remindsOn(kind wf.DeedKind) func(wf.Hook, *wf.Deed) {
	return func(h wf.Hook, d *wf.Deed) {
		if d.Kind == kind {
			h.Remind()
		}
	}
}
