package diseases

import (
	"cmp"
	"fmt"
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/clock"
	"warpbot/rules/warpfield/content/states"
	"warpbot/rules/warpfield/remedy"
)

const (
	vampiric = "Vampiric Affliction"

	feedingRequirement wf.EffectID = "symptom:Feeding Requirement"
	radiantInstability wf.EffectID = "symptom:Radiant Instability"
	radiantCatastrophe wf.EffectID = "symptom:Radiant Catastrophe"
	sunlit             wf.EffectID = "state:Sunlit"
	sunlight           wf.EffectID = "terrain:Sunlight"
	ravenous           wf.EffectID = "mark:Ravenous"

	prey    wf.Circumstance = "wounded or frightened"
	noTrust wf.Circumstance = "no trust"

	feed wf.ActName    = "Feed"
	pyro wf.DamageType = "Pyro"

	// Craving is how long a vampire goes without blood before it tires.
	Craving = 12 * table.Hour
	// satedFor lets a feeding count for a long rest that moves the clock.
	satedFor = 8 * table.Hour
	hungerDR = 8
	surgeAP  = 2
)

// Vampiric is the book's disease, which every campaign has.
func Vampiric() wf.Disease {
	return wf.Disease{
		Name: vampiric, Types: []wf.DiseaseType{"Biological", "Anomalous"}, Transmission: "Blood contact, a bite or a ritual", DR: 8,
		Judged: "The end of a long rest, after melee damage to a living organic body, falling below half HP, " +
			"inflicting Bleeding or a day without feeding",
		Stages: []wf.DiseaseStage{{Name: "Latent Hunger"}, {Name: "Predatory Awakening"}, {Name: "Aberrant Ascension"}, {Name: "Loss of Self"}},
	}
}

// symptoms run in the book's order.
func symptoms() (all []wf.Effect) {
	for i, stage := range [][]wf.Effect{latentHunger, predatoryAwakening, aberrantAscension, {frenzy}} {
		for _, e := range stage {
			e.Disease, e.Stage, e.Order = vampiric, wf.Stage(i+1), len(all)
			all = append(all, e)
		}
	}
	return all
}

func course(h wf.View) *wf.Affliction { return h.Holder.Affliction(vampiric) }

// stir has a vampire's next long rest end with a roll.
func stir(c *wf.Character, why string) {
	if a := c.Affliction(vampiric); a != nil {
		a.Stirred = cmp.Or(a.Stirred, why)
	}
}

// drawsBlood counts damage that Barrier, GP or Toughness has taken too, since that is dealt all the same.
func drawsBlood(d *wf.Damage) bool {
	return d.Total() > 0 && d.To != d.From && d.To.Body.Is(wf.Organic) && d.Attack != nil && !d.Attack.Weapon.Ranged()
}

func isBlooded(c *wf.Character) bool { return c.Body.Is(wf.Organic) }

var latentHunger = []wf.Effect{
	{
		ID:   "symptom:Progression",
		Does: "A long rest ends with the roll against the next stage, if one of the four triggers has come since the last.",
		OnDamage: wf.OnDamage{
			Dealt: func(h wf.Hook, d *wf.Damage) {
				if drawsBlood(d) {
					stir(h.Holder, "melee damage")
				}
			},
			Took: func(h wf.Hook, d *wf.Damage) {
				if d.HP > 0 && belowHalf(h, h.Holder.HP) {
					stir(h.Holder, string(wf.BelowHalfHP))
				}
			},
		},
		OnHealing: wf.OnHealing{Healed: func(h wf.Hook, healing *wf.Healing) {
			if a, rest := course(h.View), healing.Rest; rest != nil && rest.Long && a.Stirred != "" {
				why := a.Stirred
				a.Stirred = ""
				progress(h.Game, h.Holder, a, why, wf.Situation{})
			}
		}},
	},
	{
		ID: "symptom:Predatory Feedback", Does: "+2 to melee attacks on whoever is Bleeding.",
		OnRoll: wf.OnRoll{Aiming: func(h wf.View, t *wf.Test) {
			if t.Is(wf.AttackRoll) && t.Melee() && t.Against.Has(states.Bleeding) {
				h.Add(t, 2)
			}
		}},
	},
	{
		ID: "symptom:Sharpened Instincts", About: []wf.Circumstance{prey},
		Does:     "+2 to Perception aimed at someone hurt or Frightened.",
		Reminder: "To find the wounded or frightened, add about:wounded for +2.",
		OnRoll: wf.OnRoll{
			Rolling: func(h wf.View, t *wf.Test) {
				if t.Skill == wf.Perception && (t.About == prey || t.Against != nil && isPrey(h, t.Against)) {
					h.Add(t, 2)
				}
			},
			Rolled: hintsOn(wf.Perception),
		},
	},
	{
		ID: "symptom:Solar Allergy", Does: "1d4 Pyro damage as a turn starts or ends, if Sunlit or in a zone with Sunlight.",
		OnTurn: wf.OnTurn{TurnStart: burn, TurnEnd: burn},
	},
	{
		ID: "symptom:Blood Craving", Does: "A PC gains a level of Fatigue for each 12 hours without feeding.",
		OnDowntime: wf.OnDowntime{Waited: hunger},
		OnTurn:     wf.OnTurn{FightOver: func(h wf.Hook) { course(h.View).Sated = false }},
		OnHealing: wf.OnHealing{Healed: func(h wf.Hook, healing *wf.Healing) {
			course(h.View).Sated = course(h.View).Sated && healing.Rest == nil
		}},
		Acts: []wf.Act{{
			Name: feed, Help: "2 AP: the blood of a living organic body restarts the 12 hours", AP: 2, Touches: true,
			Plan: func(h wf.View, d *wf.Deed) error {
				d.Aimed = true
				if victim := d.Target; victim != nil && (victim == h.Holder || h.Gone(victim) || !victim.Body.Is(wf.Organic)) {
					return rules.Refuse("%s can't feed on %s. It takes the blood of another living, organic body.", h.Holder.Name, victim.Name)
				}
				return nil
			},
			Do: func(h wf.Hook, _ *wf.Deed) error {
				course(h.View).Unfed, course(h.View).Sated = 0, h.Encounter() == nil
				h.Tell(fmt.Sprintf("Fed for %v.", Craving))
				return nil
			},
		}},
	},
}

func isPrey(h wf.View, c *wf.Character) bool {
	return h.InView(c) && (c.Has(states.Frightened) || c.HP < h.Stats(c).HP.Max)
}

// hintsOn reminds of an about option that a roll of these skills has left out.
func hintsOn(skills ...wf.Skill) func(wf.Hook, *wf.Test) {
	return func(h wf.Hook, t *wf.Test) {
		if t.Chosen && t.About == "" && slices.Contains(skills, t.Skill) {
			h.Hint()
		}
	}
}

func burn(h wf.Hook) {
	c := h.Holder
	if !c.Has(sunlit) && !h.Under(c, sunlight) {
		return
	}
	dice, ignites := amounts.Dice{Count: 1, Sides: 4}, h.Under(c, radiantInstability)
	if h.Under(c, radiantCatastrophe) {
		dice.Sides = 10
	} else if ignites {
		dice.Sides = 6
	}
	sun := discreet(h, sunlight.Name())
	sun.Harm(c, dice, wf.Damage{Type: pyro, Tick: ignites}) // as a Tick it adds no second stack
	if ignites && !h.Gone(c) {
		sun.Give(c, states.Ablaze, wf.Gain{})
	}
}

func hunger(h wf.Hook, span *wf.Span) {
	a := course(h.View)
	if h.Holder.IsNPC() {
		return
	}
	if span.Slept && span.Length() > clock.Downtime {
		a.Unfed, a.Sated = 0, true
		h.Say("Has fed as usual in the downtime.")
		return
	}
	before := a.Unfed / Craving
	a.Unfed += span.Length()
	a.Sated = a.Sated && a.Unfed <= satedFor
	if a.Unfed >= table.Day {
		stir(h.Holder, "a day without feeding")
	}
	if times := a.Unfed/Craving - before; times > 0 {
		toil := wf.Toil{Levels: 1, Times: int(times), Why: fmt.Sprintf("%s: %v without feeding", h.Name(), a.Unfed)}
		if h.Under(h.Holder, feedingRequirement) {
			toil.Levels = 3
		}
		h.Tire(toil)
		h.Offer(feed)
	}
}

var predatoryAwakening = []wf.Effect{
	{
		ID: "symptom:Sanguine Regeneration", Does: "Melee damage to a living organic body heals 1d4 HP.",
		OnDamage: wf.OnDamage{Dealt: func(h wf.Hook, d *wf.Damage) {
			if drawsBlood(d) {
				healing, blood := wf.Healing{To: h.Holder, Symptom: true}, discreet(h, "")
				healing.Source = blood.Name()
				blood.AddDice(&healing, amounts.Dice{Count: 1, Sides: 4})
				h.ApplyHealing(&healing, &amounts.Throws{})
			}
		}},
	},
	adaptation("symptom:Dark Adaptation", "dim light", wf.STR, wf.END),
	maxExtend("symptom:Attribute Max Extend"),
	{
		ID: "symptom:Social Degradation", About: []wf.Circumstance{noTrust},
		Does:     "−3 to Persuasion, Leadership and Insight, but for a roll to resist something.",
		Reminder: "If it needs neither trust nor empathy, add about:no trust to leave out the −3.",
		OnRoll: wf.OnRoll{
			Rolling: func(h wf.View, t *wf.Test) {
				resisting := t.Is(wf.CheckRoll) && !t.Chosen
				if slices.Contains(trustSkills, t.Skill) && t.About != noTrust && !resisting {
					h.Add(t, -3)
				}
			},
			Rolled: hintsOn(trustSkills...),
		},
	},
	{ID: feedingRequirement, Does: "Blood Craving gives 3 levels of Fatigue."},
	{ID: radiantInstability, Does: "Solar Allergy deals 1d6, and always adds a stack of Ablaze."},
}

var trustSkills = []wf.Skill{wf.Persuasion, wf.Leadership, wf.Insight}

func adaptation(id wf.EffectID, seesIn string, first, second wf.Attribute) wf.Effect {
	return wf.Effect{
		ID: id, Does: fmt.Sprintf("+2 %s and +2 %s.", first, second), Reminder: "Sees in " + seesIn + " as in bright light.",
		Attributes: func(_ wf.View, s *wf.Scores) {
			s.Add(first, 2)
			s.Add(second, 2)
		},
		OnRoll: wf.OnRoll{Rolled: hintsOn(wf.Perception)},
	}
}

func maxExtend(id wf.EffectID) wf.Effect {
	return wf.Effect{
		ID: id, Does: "+3 to every attribute's maximum.",
		Stats: func(_ wf.View, s *wf.Stats) {
			for _, a := range wf.Attributes {
				if s.Maximums.Of(a) > 0 {
					s.Maximums.Add(a, 3)
				}
			}
		},
	}
}

var aberrantAscension = []wf.Effect{
	{
		ID: "symptom:Predator's Supremacy", Does: "Resistance to all damage but Piercing and Pyro.",
		Stats: func(_ wf.View, s *wf.Stats) {
			s.Resist = append(s.Resist, "", "Bludgeoning", "Slashing", "Cryo", "Voltaic", "Shade", "Toxic", "Sonic", "Laser") // "" is untyped
		},
	},
	{
		ID:   "symptom:Blood Surge",
		Does: "Bringing a living organic body to 0 HP ends all Fatigue, and gives 2 AP. Out of turn they are kept for its next turn.",
		OnDamage: wf.OnDamage{Felled: func(h wf.Hook, d *wf.Damage) {
			if !isBlooded(d.To) {
				return
			}
			if h.Encounter().OnTurn(h.Holder.ID) {
				h.Raise(wf.APPool, amounts.Plain(surgeAP))
			} else if h.Encounter().Has(h.Holder.ID) {
				h.SetCount(wf.PerEncounter, h.Counted(wf.PerEncounter)+surgeAP)
				h.Tell(fmt.Sprintf("%d AP are kept for the next turn.", h.Counted(wf.PerEncounter)))
			}
			h.Tire(wf.Toil{Levels: -wf.MaxFatigue})
		}},
		OnTurn: wf.OnTurn{Recharging: func(h wf.Hook) { // the first phase after AP are refilled
			if kept := h.Counted(wf.PerEncounter); kept > 0 && !h.Surprised(h.Holder) {
				h.SetCount(wf.PerEncounter, 0)
				h.Raise(wf.APPool, amounts.Plain(kept))
			}
		}},
	},
	adaptation("symptom:Dark Adaptation 2", "darkness", wf.AGI, wf.SPD),
	maxExtend("symptom:Attribute Max Extend 2"),
	{
		ID:       "symptom:Healing Rejection",
		Does:     "Regains HP only from a rest that follows a feeding, from its symptoms, and from Regen that an ability gave.",
		Reminder: "Feed before a rest for it to heal. For another vampiric effect, set the HP by hand.",
		Stats:    func(_ wf.View, s *wf.Stats) { s.HealsByAbilityOnly = true },
		OnHealing: wf.OnHealing{
			Healing: func(h wf.View, healing *wf.Healing) {
				if !nourishes(h, healing) {
					h.Multiply(healing, 0)
				}
			},
			Healed: func(h wf.Hook, healing *wf.Healing) {
				if healing.Parts != nil && healing.Total() == 0 && healing.Source != states.Regen.Name() {
					h.TellHow("Feed before a rest for it to heal. For another vampiric effect, set the HP with %s.", remedy.SetValue)
				}
			},
		},
	},
	{
		ID:       "symptom:Compulsive Hunger",
		Does:     "Bringing a living organic body to 0 HP calls for Resilience against DR 8, or it is Ravenous.",
		Reminder: "Its next action must be an attack on the nearest living creature.",
		OnMap:    wf.OnMap{Does: "It names the nearest living creature, and bars an attack with a weapon on any other."},
		OnDamage: wf.OnDamage{Felled: func(h wf.Hook, d *wf.Damage) {
			if !isBlooded(d.To) || frenzied(h) || resists(h, hungerDR, wf.Test{}) {
				return
			}
			pointToPrey(h)
			if h.Encounter().Has(h.Holder.ID) {
				discreet(h, "").Give(h.Holder, ravenous, wf.Gain{})
			}
		}},
	},
	{
		ID: radiantCatastrophe, Does: "Solar Allergy deals 1d10. Vulnerable to Pyro.",
		Stats: func(_ wf.View, s *wf.Stats) { s.Vulnerable = append(s.Vulnerable, pyro) },
	},
}

// nourishes lets Regen through, which has left out its other sources already.
func nourishes(h wf.View, healing *wf.Healing) bool {
	regen := healing.From == nil && healing.Source == states.Regen.Name()
	return regen || healing.Symptom || healing.Rest != nil && course(h).Sated
}

// vampiricAids is what the symptoms read and leave.
var vampiricAids = []wf.Effect{
	{ID: sunlit, Aliases: []string{"Sunlight"}, Does: "In direct sunlight: a marker for Solar Allergy, with no effect of its own."},
	{ID: sunlight, Aliases: []string{"Sunlit", "Direct Sunlight"}, Does: "A marker for Solar Allergy, with no effect of its own."},
	{
		ID: ravenous, Does: "It can only move and react, until it has attacked.",
		OnDeed: wf.OnDeed{
			Planning: func(h wf.View, d *wf.Deed) {
				if !d.Free && !d.Moves() && !d.Is(wf.ReactionDeed) && !offensive(h, d) {
					h.Bar(d, "the next action must be an attack on the nearest living creature.")
				}
				keepToPrey(h, d)
			},
			Did: func(h wf.Hook, d *wf.Deed) {
				if offensive(h.View, d) {
					h.End()
				}
			},
		},
	},
}
