package states

import (
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
)

// TimeOfDeath is what Dead remembers. Time that passes off the clock moves it back.
const TimeOfDeath wf.Number[table.Minute] = "the clock's minute of death"

const hitsTaken wf.Number[int] = "the hits that it has taken there"

// mortal is 0 HP, and what comes after.
var mortal = []wf.Effect{
	{
		ID:   "rule:Zero HP",
		Does: "At 0 HP a character is at Death's Door. Any HP end that, and a GM who sets them also raises the dead.",
		OnDamage: wf.OnDamage{HPMoved: func(h wf.Hook) {
			switch c := h.Holder; {
			case c.Vehicle != nil && c.HP == 0: // it is destroyed instead
			case c.HP > 0:
				h.Clear(c, Dead)
				h.Clear(c, DeathsDoor)
			case !c.Has(Dead) && !c.Has(DeathsDoor):
				h.Give(c, DeathsDoor, wf.Gain{})
			}
		}},
	},
	{
		ID: DeathsDoor,
		Does: "Deals half damage, and has −5 to attack and ability rolls. " +
			"Each later hit, tick or fall that gets past GP and Toughness is counted, and a d10 below the count kills. " +
			"Adding it sets HP to 0; removing it sets 1.",
		Holding: wf.Holding{Remembers: hitsTaken, AtControls: true},
		OnState: wf.OnState{
			Began: func(h wf.Hook) {
				h.Holder.HP = 0
				h.State.SetDuration(wf.Duration{})
				h.Clear(h.Holder, Dead)
			},
			Ended: func(h wf.Hook) {
				if !h.Holder.Has(Dead) {
					h.Holder.HP = max(h.Holder.HP, 1)
				}
			},
		},
		OnDamage: wf.OnDamage{
			Dealing: func(h wf.View, d *wf.Damage) { h.Divide(d, 2) },
			Took: func(h wf.Hook, d *wf.Damage) {
				if d.Through == 0 {
					return
				}
				hitsTaken.Add(h.State, 1)
				if !h.Try(wf.Test{Kind: wf.SurvivalRoll, Who: h.Holder, DR: new(hitsTaken.Of(h.State))}) {
					h.Give(h.Holder, Dead, wf.Gain{})
				}
			},
		},
		OnRoll: wf.OnRoll{Rolling: func(h wf.View, t *wf.Test) {
			if t.Is(wf.AttackRoll, wf.AbilityRoll) {
				h.Add(t, -5)
			}
		}},
	},
	{
		ID:      Dead,
		Does:    "Has no turns, and can't act, be attacked or be healed. A GM who removes it leaves the character at Death's Door.",
		Holding: wf.Holding{Remembers: TimeOfDeath, GMOnly: true},
		Removes: func(wf.View) bool { return true },
		OnState: wf.OnState{
			Began: func(h wf.Hook) {
				h.Holder.HP, h.Holder.AP, h.Holder.RP, h.Holder.Critical = 0, 0, 0, wf.Critical{}
				h.State.SetDuration(wf.Duration{})
				h.Clear(h.Holder, DeathsDoor)
				TimeOfDeath.Set(h.State, h.Clock().Now)
				if h.Encounter() != nil {
					h.SetCount(wf.PerEncounter, h.Encounter().Round)
				}
				plummet(h)
			},
			Ended: func(h wf.Hook) {
				if h.Holder.HP == 0 && !h.Holder.Has(DeathsDoor) {
					h.Give(h.Holder, DeathsDoor, wf.Gain{})
				}
			},
			Gaining: func(h wf.Hook, gain *wf.Gain) {
				if gain.ID == DeathsDoor && !h.ByGM {
					gain.Barred = h.Name()
				}
			},
		},
		OnTurn: wf.OnTurn{FightOver: func(h wf.Hook) { TimeOfDeath.Add(h.State, -table.Minute(minutesOfFight(h.View))) }},
		OnDowntime: wf.OnDowntime{Elapsing: func(h wf.Hook, lapse *wf.Lapse) {
			TimeOfDeath.Add(h.State, -table.Minute(lapse.Rounds/wf.RoundsPerMinute))
		}},
		OnDeed: wf.OnDeed{Planning: cannotAct},
	},
}

// MinutesDead is how long ago a Dead character died, by the clock and by the rounds fought since.
func MinutesDead(g wf.Reader, c *wf.Character) int {
	return int(g.Clock().Now-TimeOfDeath.Of(c.State(Dead))) + minutesOfFight(g.Held(c, c.State(Dead)))
}

func minutesOfFight(h wf.View) int {
	if !h.Encounter().Has(h.Holder.ID) {
		return h.Encounter().RoundsWithout(h.Holder.ID) / wf.RoundsPerMinute
	}
	return (h.Encounter().Round - h.Counted(wf.PerEncounter)) / wf.RoundsPerMinute
}
