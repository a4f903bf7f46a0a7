package states

import (
	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/parse"
	"warpbot/rules/warpfield/scene"
)

// This file has the Ascension upgrades that act on everyone in an area. With no map, they offer an action for each character
// in it. They remember how often they have gone off, and have Kept whom they have reached.

const pulseFeet = 10

const splashReminder = "Everyone within 5 ft of the target takes 1d8: splash each of them."

const timesSetOff wf.Number[int] = "how often it has gone off this turn"

var areaUpgrades = []wf.Effect{
	{
		ID: "upgrade:Burst Strike", Choose: parse.ChooseElement,
		Does:     "After a hit, 1d8 of the chosen element can be dealt to each character near the target.",
		Reminder: splashReminder,
		OnMap:    wf.OnMap{Does: "It deals that to everyone within 5 ft of the target, but for the attacker."},
		Holding:  wf.Holding{Remembers: timesSetOff},
		OnDamage: wf.OnDamage{Dealt: func(h wf.Hook, d *wf.Damage) {
			if !d.Attack.Rolls() || !h.Mapped(h.Holder) {
				return
			}
			if !h.Mapped(d.To) && h.Touches(d, d.To) {
				offerSplash(h)
			}
			scene.EachNear(h.Game, d.To, wf.Step, func(c *wf.Character) {
				if c.ID != h.Holder.ID && h.Touches(d, c) {
					splash(h, c)
				}
			})
		}},
		OnAttack: wf.OnAttack{Attacked: func(h wf.Hook, a *wf.Attack) {
			if a.Landed && a.Rolls() && !h.Mapped(h.Holder) {
				offerSplash(h)
			}
		}},
		OnTurn: wf.OnTurn{TurnStart: closeOffer, TurnEnd: closeOffer},
		Acts: []wf.Act{{
			Name: "Splash", Help: "Free, after a hit: 1d8 to someone within 5 ft of its target", Anytime: true, NeedsTarget: true,
			Open: offerIsOpen,
			Do: func(h wf.Hook, d *wf.Deed) error {
				if err := reach(h, d); err != nil {
					return err
				}
				splash(h, d.Target)
				return nil
			},
		}},
	},
	{
		ID:       "upgrade:Graviton Pulse",
		Does:     "Each enemy that it pulls must win a contest of d10 + AGI against it, or is moved.",
		Reminder: "Every enemy within 10 ft must resist: pull each of them.",
		OnMap:    wf.OnMap{Does: "As its turn starts, it pulls at each enemy within 10 ft who is not beside it already."},
		Holding:  wf.Holding{Remembers: timesSetOff},
		OnTurn: wf.OnTurn{
			TurnStart: func(h wf.Hook) {
				if h.Mapped(h.Holder) {
					pulse(h)
					return
				}
				timesSetOff.Set(h.State, 1)
				h.State.Kept = nil
				h.Remind()
				h.Offer("Pull")
			},
			TurnEnd: closeOffer,
		},
		Acts: []wf.Act{{
			Name: "Pull", Help: "Free, as the turn starts: an enemy within 10 ft rolls AGI or comes 5 ft closer", Anytime: true, NeedsTarget: true,
			Open: func(h wf.View) bool { return offerIsOpen(h) && h.Encounter().OnTurn(h.Holder.ID) },
			Do: func(h wf.Hook, d *wf.Deed) error {
				if d.Target.Side == h.Holder.Side {
					return rules.Refuse("%s pulls only enemies, and %s is not one.", h.Name(), d.Target.Name)
				}
				if err := reach(h, d); err != nil {
					return err
				}
				pull(h, d.Target)
				return nil
			},
		}},
	},
}

// offerSplash leaves it to the table who is near the target, where no map says.
func offerSplash(h wf.Hook) {
	timesSetOff.Add(h.State, 1)
	h.Say(splashReminder)
	h.Offer("Splash")
}

func splash(h wf.Hook, c *wf.Character) {
	d := wf.Damage{Type: wf.DamageType(h.State.Choice)}
	if h.Holder.Has(DeathsDoor) {
		d.Factors = []amounts.Factor{{Source: DeathsDoor.Name(), Times: 1, Over: 2}}
	}
	h.Harm(c, amounts.Dice{Count: 1, Sides: 8}, d)
}

func pulse(h wf.Hook) {
	scene.EachNear(h.Game, h.Holder, pulseFeet, func(c *wf.Character) {
		if c.Side != h.Holder.Side && scene.Parts(h.Game, h.Holder, c, wf.Step) {
			pull(h, c)
		}
	})
}

func pull(h wf.Hook, c *wf.Character) {
	if !holdsGround(h, c) {
		scene.Force(h, c, wf.Push{Way: wf.Closer, Feet: wf.Step})
	}
}

// holdsGround is a contest of AGI. Against someone unseen the holder's side of it is rolled out of sight too.
func holdsGround(h wf.Hook, c *wf.Character) bool {
	forced := wf.Situation{About: wf.ForcedMovement}
	if h.InSight(c) {
		return h.Oppose(wf.Attempt{Who: h.Holder, Attribute: wf.AGI}, wf.Attempt{Who: c, Attribute: wf.AGI, Situation: forced}) == c
	}
	toBeat := h.Die(10) + h.Stats(h.Holder).Of(wf.AGI)
	return h.On(c).Try(wf.Test{Kind: wf.CheckRoll, Who: c, Attribute: wf.AGI, DR: new(toBeat + 1), Situation: forced})
}

func offerIsOpen(h wf.View) bool { return timesSetOff.Of(h.State) > 0 }

func closeOffer(h wf.Hook) {
	timesSetOff.Set(h.State, 0)
	h.State.Kept = nil
}

// reach lets an upgrade act on the deed's target, once for each time that it went off.
func reach(h wf.Hook, d *wf.Deed) error {
	reached := 0
	for _, kept := range h.State.Kept {
		if kept.By == d.Target.ID {
			reached++
		}
	}
	if reached >= timesSetOff.Of(h.State) {
		return rules.Refuse("%s has reached %s already. Pick someone else.", h.Name(), d.Target.Name)
	}
	h.State.Kept = append(h.State.Kept, &wf.State{By: d.Target.ID})
	return nil
}
