package skills

import (
	"cmp"
	"fmt"
	"unicode/utf8"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content/states"
	"warpbot/rules/warpfield/inventory"
	"warpbot/rules/warpfield/remedy"
	"warpbot/rules/warpfield/scene"
)

const (
	craftedItem wf.Circumstance = "crafted item"
	trap        wf.Circumstance = "trap"

	reinforced wf.EffectID = "mark:Reinforced"
	hijacked   wf.EffectID = "mark:Hijacked"

	stunConnected wf.ActName = "Stun connected"
	swerve        wf.ActName = "Swerve"
	malfunction   wf.ActName = "Malfunction"
)

const reinforcement wf.Number[int] = "the Toughness that is left"

var technical = []wf.Effect{
	{
		Of: wf.Crafting, Level: 1, Does: "A makeshift item takes no slot, and has as many uses as the Crafting level.",
		Acts: []wf.Act{{
			Name: "Makeshift item", Help: "1 AP: make one from what is at hand; name it in the choice option", AP: 1,
			Plan: func(_ wf.View, d *wf.Deed) error {
				if most := table.MaxName - len(makeshiftPrefix); utf8.RuneCountInString(d.Choice) > most {
					return rules.Refuse("A makeshift item's name takes %d characters at most. Shorten it.", most)
				}
				return nil
			},
			Do: makeshift,
		}},
	},
	{
		Of: wf.Crafting, Level: 3, Does: "Crafting, modding and repairs take half the time.",
		Reminder: "The work takes half the usual time.",
		OnRoll:   wf.OnRoll{Rolled: hintsAtAbout},
	},
	{
		Of: wf.Crafting, Level: 5, About: []wf.Circumstance{craftedItem},
		Does:     "What it crafts is a Masterwork. +2 to its rolls about a crafted item.",
		Reminder: "What you make gives +2 when used as intended: add about:crafted item, or mod:2.",
		OnRoll: wf.OnRoll{
			Rolling: func(h wf.View, t *wf.Test) {
				if t.About == craftedItem {
					h.Add(t, 2)
				}
			},
			Rolled: hintsAtAbout,
		},
	},

	{
		Of: wf.Engineering, Level: 1,
		Does: "A vehicle that is the target gains the Engineering level in Toughness, once at each level. The new bonus replaces the old.",
		Acts: []wf.Act{{
			Name: "Reinforce object", Help: "1 hour: add your Engineering to a vehicle's or object's Toughness", Peaceful: true, Open: atPeace,
			Plan: planReinforcing, Do: reinforce,
		}},
	},
	{
		Of: wf.Engineering, Level: 3, Does: "A hit on a mechanical body adds the Engineering level to its damage.",
		OnDamage: wf.OnDamage{Exploiting: func(h wf.View, d *wf.Damage) {
			if d.To.Body.Is(wf.Mechanical) && !d.Resisted {
				h.Add(d, h.Level())
			}
		}},
	},
	{
		Of: wf.Engineering, Level: 5,
		Acts: []wf.Act{{
			Name: "Reinforce body", Help: "1 hour: add your Engineering to a mechanical character's Toughness", Peaceful: true, Open: atPeace,
			NeedsTarget: true,
			Plan: func(h wf.View, d *wf.Deed) error {
				if d.Target.Has(reinforced) {
					return rules.Refuse("%s is Reinforced already. It can be done again once that has worn away.", d.Target.Name)
				}
				return onMachine(h, d)
			},
			Do: func(h wf.Hook, d *wf.Deed) error {
				h.Give(d.Target, reinforced, wf.Gain{State: wf.State{Memory: reinforcement.Is(h.Level())}})
				return nil
			},
		}},
	},
	{
		ID: reinforced, Does: "Toughness is higher by the engineer's level, less 1 each time that damage gets past GP.",
		Holding: wf.Holding{Remembers: reinforcement, Outlasts: true},
		Stats:   func(h wf.View, s *wf.Stats) { s.Toughness += reinforcement.Of(h.State) },
		OnState: wf.OnState{Began: noteToughness},
		OnDamage: wf.OnDamage{Took: func(h wf.Hook, d *wf.Damage) {
			if d.Toughness+d.Through == 0 {
				return
			}
			reinforcement.Add(h.State, -1)
			if reinforcement.Of(h.State) == 0 {
				h.End()
			}
			noteToughness(h)
		}},
	},

	{
		Of: wf.Sabotage, Level: 1, About: []wf.Circumstance{trap},
		Does: "After a failed Sabotage roll, says whether a trap goes off: only on a natural 1.",
		OnRoll: wf.OnRoll{Resolved: func(h wf.Hook, t *wf.Test) {
			if !tried(h, t) || !t.Failed() {
				return
			}
			which, fate := "If that was a trap, it", "does not go off."
			if t.About == trap {
				which = "The trap"
			}
			if t.Roll.Face() == 1 {
				fate = "goes off: the die shows 1."
			}
			h.Tell(which + " " + fate)
		}},
	},
	{
		Of: wf.Sabotage, Level: 3, Reminder: "It also takes out one connected system within 30 ft.",
		OnMap: wf.OnMap{Does: "It names the machines that are within those 30 ft.", Reminder: "It also takes out one connected system."},
		OnRoll: wf.OnRoll{Resolved: func(h wf.Hook, t *wf.Test) {
			if !t.Failed() && tried(h, t) {
				h.Hint()
				scene.NameMachines(h, connectedFeet)
			}
		}},
	},
	{
		Of: wf.Sabotage, Level: 5, Reminder: "The system is down for 1 minute. Systems and machines connected to it are Stunned for 1 round.",
		Acts: []wf.Act{
			{
				Name: "Overload", Help: "2 AP: shut down a system that you control, and stun a connected target", AP: 2, Plan: onMachine,
				Do: func(h wf.Hook, d *wf.Deed) error {
					h.Hint()
					if fighting(h.View) {
						h.SetCount(wf.PerTurn, 1)
						h.Offer(stunConnected)
					}
					return stun(h, d)
				},
			},
			{
				Name: stunConnected, Help: "Free, in the turn of an Overload: a further mechanical target", Anytime: true, NeedsTarget: true,
				Open: func(h wf.View) bool { return h.Counted(wf.PerTurn) > 0 }, Plan: onMachine, Do: stun,
			},
		},
	},

	{
		Of: wf.Piloting, Level: 1, Limit: oncePerTurn,
		Reminder: "Turns sharply or avoids a crash with no check, unless the obstacle is extreme.",
		OnRoll:   wf.OnRoll{Rolled: offersAfterRoll(swerve)},
		Acts: []wf.Act{{
			Name: swerve, Help: "Free: a sharp turn, or a crash avoided, with no check", Anytime: true, Limited: true, Do: declares,
		}},
	},
	// The vehicles package applies these two, since they act on the vehicle.
	{
		Of: wf.Piloting, Level: 3,
		Does: "A trained pilot adds the Piloting level once more to a vehicle's Evasion, and to a Response Roll with stunt:True.",
	},
	{Of: wf.Piloting, Level: 5, Does: "The vehicle that it pilots has +5 Speed, Handling and Efficiency."},

	{
		Of: wf.Technology, Level: 1, Limit: oncePerRound, Reminder: "The device acts up: harmless, but distracting.",
		OnRoll: wf.OnRoll{Rolled: offersAfterRoll(malfunction)},
		OnDeed: wf.OnDeed{Did: func(h wf.Hook, d *wf.Deed) {
			if d.Name == "Interact" && h.Ready() {
				h.Offer(malfunction)
			}
		}},
		Acts: []wf.Act{{
			Name: malfunction, Help: "Free: a device that you handle makes a distraction", Anytime: true, Limited: true, Do: declares,
		}},
	},
	{
		Of: wf.Technology, Level: 3, Reminder: "It has to be a turret, a drone or a small automated system.",
		Acts: []wf.Act{{
			Name: "Take control", Help: "1 AP: win a Technology contest to run a small machine for 1 minute", AP: 1, NeedsTarget: true,
			Skilled: true,
			Plan: func(h wf.View, d *wf.Deed) error {
				if err := onAnother(h, d); err != nil {
					return err
				}
				return onMachine(h, d)
			},
			Do: func(h wf.Hook, d *wf.Deed) error {
				if h.Oppose(wf.Attempt{Who: h.Holder, Skill: wf.Technology}, wf.Attempt{Who: d.Target, Skill: wf.Technology}) == h.Holder {
					h.Give(d.Target, hijacked, givenBy(h))
					h.Hint()
				}
				return nil
			},
		}},
	},
	{
		ID:       hijacked,
		Reminder: "Whoever took control of it chooses this turn's actions.",
		Holding:  wf.Holding{Tethered: true, Lasts: *wf.Rounds(wf.RoundsPerMinute)},
		OnTurn:   wf.OnTurn{TurnStart: wf.Hook.Remind},
	},
	{
		Of: wf.Technology, Level: 5, Reminder: "No digital trace is left, and most sensors, alarms and security AI see nothing.",
		OnRoll: wf.OnRoll{Rolled: hintsAfterRoll},
	},
}

// onMachine lets a deed with no target pass.
func onMachine(_ wf.View, d *wf.Deed) error {
	if d.Target != nil && !d.Target.Body.Is(wf.Mechanical) {
		return rules.Refuse("%s works only on a mechanical body. Pick another target; a GM sets one with %s.", d.Name, remedy.SetBody)
	}
	return nil
}

func stun(h wf.Hook, d *wf.Deed) error {
	if d.Target != nil && !h.Gone(d.Target) {
		h.Give(d.Target, states.Stunned, wf.Gain{State: wf.State{By: h.Holder.ID}, Lasts: wf.Rounds(1)})
	}
	return nil
}

func planReinforcing(h wf.View, d *wf.Deed) error {
	switch {
	case d.Target == nil:
	case d.Target.Vehicle == nil:
		return rules.Refuse("%s is no vehicle. For an object, leave out the target.", d.Target.Name)
	case d.Target.Vehicle.Reinforced >= h.Level():
		return rules.Refuse("%s is reinforced already. Doing it again takes a higher level of Engineering.", d.Target.Name)
	}
	return nil
}

func reinforce(h wf.Hook, d *wf.Deed) error {
	if v := d.Target; v != nil {
		v.Toughness, v.Vehicle.Reinforced = v.Toughness+h.Level()-v.Vehicle.Reinforced, h.Level()
		noteToughness(h.On(v))
	}
	h.Tell(fmt.Sprintf("After 1 hour it has %+d Toughness for good. Doing it again takes a higher level.", h.Level()))
	return nil
}

func noteToughness(h wf.Hook) {
	h.Note(fmt.Sprintf("%s: Toughness %d", h.Holder.Name, h.Stats(h.Holder).Toughness))
}

// makeshiftPrefix keeps such an item from taking the place of a real one.
const makeshiftPrefix = "Makeshift "

func makeshift(h wf.Hook, d *wf.Deed) error {
	return inventory.GiveItem(h.Game, h.Holder, wf.Item{
		Name: makeshiftPrefix + cmp.Or(d.Choice, "item"), Consumable: true,
		Kit: wf.Kit{Slots: new(0), Text: "It breaks after its last use."},
	}, h.Level())
}

// connectedFeet is how far sabotage carries to a second system.
const connectedFeet = 30
