package weapons

import (
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/scene"
)

const (
	halberd wf.WeaponType = "Halberd"
	spear   wf.WeaponType = "Spear"
	whip    wf.WeaponType = "Whip"
)

// longFocuses are those of the weapons that fight for ground.
var longFocuses = []wf.Effect{
	{
		Of: halberd, Level: 1,
		Does: "An ally's attack on a foe waits while it decides whether to strike first for 1 RP. " +
			"If it passes, the rest of that turn does not wait. Nor do attacks wait for one whose reactions are not asked for.",
		Reminder: "If your ally's target is within reach, you may attack as a reaction.",
		OnMap:    wf.OnMap{Does: "It waits only for a target within reach."},
		OnSeeing: wf.OnSeeing{SawDeed: forestall},
	},
	{
		Of: halberd, Level: 3, Limit: oncePerTurn, Reminder: "For 2 AP, mode:Sweep attacks those whom you passed on one side.",
		OnMap:    wf.OnMap{Does: "It offers a Sweep after a move past a foe, and takes the others who were passed on the same side."},
		OnMove:   wf.OnMove{Moved: notePassed},
		OnAttack: wf.OnAttack{Gathering: gatherSwept},
		Modes: []wf.AttackMode{{
			Name: sweep, Help: "2 AP after a move: those passed on one side, one for each level", Limited: true, Arm: armSweep, Plan: planSweep,
		}},
	},
	{
		Of: halberd, Level: 5, Reminder: "A foe who starts their turn within reach loses 2 GP.",
		OnMap: wf.OnMap{Does: "A foe who starts their turn within reach loses 2 GP."},
		OnSeeing: wf.OnSeeing{SawTurn: func(h wf.Hook, foe *wf.Character) {
			if foe.Side == h.Holder.Side || foe.GP == 0 || h.Stats(h.Holder).Senseless {
				return
			}
			switch d := h.Measure(h.Holder, foe, nil); {
			case d.Mapped && d.Within(reachOf(h.View)):
				menace(h, foe)
			case !d.Mapped && !d.Apart:
				offerOn(h, "Menace", foe)
			}
		}},
		Acts: []wf.Act{offeredAct("Menace", "Free: a foe who starts their turn within reach loses 2 GP", menace)},
	},

	{
		Of: spear, Level: 1, Does: "A plunging attack adds the level to its roll twice.",
		OnRoll: wf.OnRoll{Rolling: func(h wf.View, t *wf.Test) {
			if t.Attack != nil && t.Attack.Mode == wf.Plunging {
				h.Add(t, h.Level())
			}
		}},
	},
	{
		Of: spear, Level: 3, Reminder: "You may step 5 ft, and the target can't react to it.",
		OnMap:  wf.OnMap{Does: "After an attack it has a free step of 5 ft, which the target can't react to."},
		OnDeed: wf.OnDeed{Did: openShift},
		Acts:   []wf.Act{shiftAct},
	},
	{
		Of: spear, Level: 5, Does: "It is Thrown, and a throw takes any number of targets at no penalty.",
		Reminder: "A throw can target everyone in a line.",
		Fitting:  wf.Fitting{Grants: grants(thrown)},
		OnMap:    wf.OnMap{Does: "A throw at one target takes the other foes on that line, as far as it carries."},
		OnAttack: wf.OnAttack{
			Arming:    func(_ wf.View, a *wf.Attack) { a.Sweeping = a.Sweeping || a.Weapon.Hurled },
			Gathering: skewer,
		},
		OnDeed: wf.OnDeed{Did: func(h wf.Hook, d *wf.Deed) {
			if h.Weapon.Hurled {
				remindOnAttack(h, d)
			}
		}},
	},

	{
		Of: whip, Level: 1, Reminder: "You may pull the target toward you, by up to the whip's reach.",
		OnMap: wf.OnMap{Does: "It offers to pull a target who is not beside it already, straight toward it."},
		OnDamage: wf.OnDamage{Dealt: func(h wf.Hook, d *wf.Damage) {
			if !scene.Reaches(h.Game, h.Holder, d.To, wf.Step) {
				offerOn(h, "Pull", d.To)
			}
		}},
		Acts: []wf.Act{offeredAct("Pull", "Free: pull someone whom the whip has just hit", func(h wf.Hook, target *wf.Character) {
			scene.Force(h, target, wf.Push{Way: wf.Closer, Feet: reachOf(h.View)})
		})},
	},
	{
		Of: whip, Level: 3,
		Reminder: "You may swing round to the target's far side, as far from it as before. Nobody can react to that.",
		OnMap:    wf.OnMap{Does: "After a hit it offers that swing, if there is room on the far side."},
		OnDamage: wf.OnDamage{Dealt: offerSwing},
		Acts:     []wf.Act{swingAct},
	},
	{Of: whip, Level: 5, Does: "It ignores cover.", OnAttack: wf.OnAttack{Arming: ignoreCover}},
}

func menace(h wf.Hook, foe *wf.Character) { h.Lower(foe, wf.GPPool, amounts.Dice{Bonus: 2}) }

func skewer(h wf.View, g *wf.Gathering) {
	if g.Attack.Weapon.Hurled {
		line := scene.AreaOn(h.Reader, h.Holder, wf.Extent{Shape: wf.Line, Feet: throwFeet(h)}, g.First)
		g.Pick(func(foe *wf.Character) bool { return slices.Contains(line.Caught, foe) })
	}
}

func forestall(h wf.Hook, d *wf.Deed) {
	if !d.Is(wf.AttackDeed, wf.AbilityDeed) || d.Who.Side != h.Holder.Side || d.OutOfTurn || d.Attack != nil && d.Attack.FollowUp > 0 {
		return
	}
	for _, target := range d.Targets {
		if actions.Provoke(h, wf.AsReaction, target) && !actions.Forestall(h, d) {
			h.Hint()
			h.OfferAttack(wf.AsReaction, target)
		}
	}
}

func planSweep(h wf.View, d *wf.Deed) error {
	switch _, member := h.Encounter().Find(h.Holder.ID); {
	case member != nil && member.Moves == 0 && !d.Free:
		return rules.Refuse("A Sweep comes with a move. Move first.")
	case d.Attack.Named > h.Level():
		return rules.Refuse("A Sweep takes %d targets at most. Name fewer.", h.Level())
	}
	return nil
}
