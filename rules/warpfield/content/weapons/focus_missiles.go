package weapons

import (
	"cmp"
	"fmt"
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/content/states"
	"warpbot/rules/warpfield/scene"
)

const (
	boomerang wf.WeaponType = "Boomerang"
	bow       wf.WeaponType = "Bow"
	launcher  wf.WeaponType = "Launcher"

	ricochet      wf.Mode     = "Ricochet"
	relocate      wf.ActName  = "Relocate"
	splitShot     wf.EffectID = "mark:Split shot"
	mostZones                 = 6
	ricochetFeet              = 10
	collisionFeet             = 10
)

const zonesSplit wf.Number[int] = "the zones that the shot was split among"

var missileFocuses = []wf.Effect{
	{Of: boomerang, Level: 1, Does: "It is Returning.", Fitting: wf.Fitting{Grants: grants(returning)}},
	{Of: boomerang, Level: 3, Does: "A miss still takes 1 GP.", OnAttack: wf.OnAttack{Missed: chip}},
	{
		// It counts the turn's throws, and for each target the last throw that reached them.
		Of: boomerang, Level: 5, Reminder: "With mode:Ricochet, attack any others within 10 ft of the target, once each, for nothing.",
		OnMap: wf.OnMap{Does: "It offers a Ricochet when other foes are within 10 ft of the target. Aimed at one of them, that takes them all."},
		OnAttack: wf.OnAttack{Gathering: func(h wf.View, g *wf.Gathering) {
			if g.Attack.Mode == ricochet {
				g.Pick(func(foe *wf.Character) bool { return rebounds(h, foe) })
			}
		}},
		OnDeed: wf.OnDeed{Did: func(h wf.Hook, d *wf.Deed) {
			if d.Kind != wf.AttackDeed {
				return
			}
			if d.Attack.Mode != ricochet {
				h.SetCount(wf.PerTurn, h.Counted(wf.PerTurn)+1)
				h.Hint()
				markRebounds(h, d)
			}
			for _, target := range d.Targets {
				h.For(target).SetCount(wf.PerTurn, h.Counted(wf.PerTurn))
			}
		}},
		Modes: []wf.AttackMode{{
			Name: ricochet, Help: "Free after an attack: others within 10 ft of its target", Arm: onEach, Plan: planRicochet,
			Open: func(h wf.View) bool { return h.Encounter() == nil || h.Counted(wf.PerTurn) > 0 },
		}},
	},

	{
		Of: bow, Level: 1, Reminder: "The shot gives nothing away: still Hidden.",
		OnDamage: wf.OnDamage{Dealt: func(h wf.Hook, d *wf.Damage) {
			if d.Felled && d.Attack.Unseen {
				h.Hint()
			}
		}},
	},
	{
		Of: bow, Level: 3, Does: "A kill gives a free move of half the Move, that turn.",
		OnDamage: wf.OnDamage{Dealt: func(h wf.Hook, d *wf.Damage) {
			if h.Gone(d.To) && h.Encounter().Has(h.Holder.ID) {
				h.SetCount(wf.PerTurn, h.Counted(wf.PerTurn)+1)
				h.Tell(fmt.Sprintf("You may move %d ft for free.", h.Stats(h.Holder).Move/2))
				h.Offer(relocate)
			}
		}},
		Acts: []wf.Act{{
			Name: relocate, Help: "Free after a kill with a Bow: half your Move", Kind: wf.MoveDeed, Plan: planRelocate,
			Open: func(h wf.View) bool { return h.Counted(wf.PerTurn) > 0 },
			Do: func(h wf.Hook, d *wf.Deed) error {
				h.SetCount(wf.PerTurn, h.Counted(wf.PerTurn)-1)
				scene.Travel(h, d, wf.Walking)
				return nil
			},
		}},
	},
	{Of: bow, Level: 5, Does: "It has Brace.", Fitting: wf.Fitting{Grants: grants(brace)}},

	{
		Of: launcher, Level: 1, Does: "Several targets share one blast. A hit throws the target Airborne, by half the blast's radius.",
		Reminder: "Whoever is thrown into something takes 1d6 Bludgeoning.",
		OnMap: wf.OnMap{
			Does: "The throw is straight away from the blast's centre. One that ends against something deals 1d6 for each 10 ft of it.",
		},
		OnAttack: wf.OnAttack{Arming: func(_ wf.View, a *wf.Attack) { a.Area, a.Pushes = a.Area || a.Targets > 1, radius(a)/2 }},
		OnDamage: wf.OnDamage{Dealt: fling},
		Acts:     []wf.Act{offeredAct("Collide", "Free: 1d6 to someone whom the blast threw into something", collide)},
	},
	{
		Of: launcher, Level: 3,
		Does: "Those whom the spare option names have Resistance to it, one for each level. Without that, " +
			"the first allies among the targets do.",
		OnAttack: wf.OnAttack{Arming: func(h wf.View, a *wf.Attack) { a.Spares = h.Level() }},
		OnDeed: wf.OnDeed{Planning: func(h wf.View, d *wf.Deed) {
			if d.Kind != wf.AttackDeed || len(d.Targets) == 1 || d.Attack.Spared != nil {
				return
			}
			for _, target := range d.Targets {
				if target.Side == h.Holder.Side && len(d.Attack.Spared) < h.Level() {
					d.Attack.Spared = append(d.Attack.Spared, target.ID)
				}
			}
		}},
	},
	{
		Of: launcher, Level: 5,
		Does: "After a Split, each attack is one zone, with its share of the damage and radius. Only the first costs AP and a shot.",
		OnAttack: wf.OnAttack{Arming: func(h wf.View, a *wf.Attack) {
			if shot := h.Holder.State(splitShot); shot != nil {
				a.Zones = zonesSplit.Of(shot)
				if a.Extent.Shape == wf.Circle {
					a.Extent.Feet = radius(a)
				}
				if shot.Stacks < zonesSplit.Of(shot) {
					a.Weapon.Capacity, a.Weapon.Ammunition = 0, ""
				}
			}
		}},
		OnDeed: wf.OnDeed{
			Planning: func(h wf.View, d *wf.Deed) {
				if d.Kind == wf.AttackDeed && d.Attack.Zones > stacksOf(h.Holder, splitShot) {
					waive(h, d)
				}
			},
			Did: func(h wf.Hook, d *wf.Deed) {
				if d.Kind == wf.AttackDeed {
					h.Take(h.Holder, splitShot, 1)
				}
			},
		},
		OnDamage: wf.OnDamage{Dealing: func(h wf.View, d *wf.Damage) {
			if d.Attack.Zones > 0 {
				h.Divide(d, d.Attack.Zones)
			}
		}},
		Acts: []wf.Act{{
			Name: "Split", Help: "Free: share the next shot between zones, 2 or the amount", Do: split,
			Open: func(h wf.View) bool { return !h.Holder.Has(splitShot) },
			Plan: func(_ wf.View, d *wf.Deed) error {
				d.Number = cmp.Or(d.Number, 2)
				if d.Number < 2 || d.Number > mostZones {
					return rules.Refuse("A shot splits into 2 to %d zones. Give that as the amount.", mostZones)
				}
				return nil
			},
		}},
	},
	{
		ID:      splitShot,
		Does:    "Each stack is a zone of a Launcher's shot that has yet to be resolved. It ends with the turn.",
		Holding: wf.Holding{Remembers: zonesSplit, MaxStacks: mostZones, Lasts: *wf.UntilNextTurn()},
		OnTurn:  wf.OnTurn{TurnEnd: wf.Hook.End},
	},
}

func fling(h wf.Hook, d *wf.Damage) {
	push := wf.Push{Way: wf.Flung, Feet: radius(d.Attack) / 2, From: wf.SourceAt(d.Attack.Centre)}
	flight, onMap := scene.Foresee(h.Game, h.Holder, d.To, push)
	if h.Gone(d.To) || !scene.Force(h, d.To, push) {
		return
	}
	h.Give(d.To, states.Airborne, wf.Gain{})
	switch { // no blast throws anyone 20 ft, for a second die
	case onMap && flight.Blocked && flight.Feet >= collisionFeet:
		collide(h, d.To)
	case !onMap && push.Feet >= collisionFeet:
		offerOn(h, "Collide", d.To)
	}
}

func collide(h wf.Hook, target *wf.Character) {
	h.Harm(target, amounts.Dice{Count: 1, Sides: 6}, wf.Damage{Type: "Bludgeoning", Cause: wf.Collision})
}

// inRebound counts, for each who stood near the target of a throw on the map, which of the turn's throws that was.
func inRebound(h wf.View, c *wf.Character) wf.View { return h.As(h.Holder, string(ricochet)).For(c) }

func rebounds(h wf.View, c *wf.Character) bool {
	return inRebound(h, c).Counted(wf.PerTurn) == h.Counted(wf.PerTurn)
}

func markRebounds(h wf.Hook, d *wf.Deed) {
	if d.Target == nil || !h.Encounter().Has(h.Holder.ID) {
		return
	}
	offered := false
	for _, c := range scene.KnownNear(h.Game, h.Holder, d.Target, ricochetFeet) {
		h.Hook(inRebound(h.View, c)).SetCount(wf.PerTurn, h.Counted(wf.PerTurn))
		if !offered && c.Side != h.Holder.Side && c.HP > 0 && h.Watched(c) && !slices.Contains(d.Targets, c) {
			h.OfferAttack(ricochet, c)
			offered = true
		}
	}
}

func planRicochet(h wf.View, d *wf.Deed) error {
	for _, target := range d.Targets {
		if throws := h.Counted(wf.PerTurn); throws > 0 && h.For(target).Counted(wf.PerTurn) == throws {
			return rules.Refuse("That throw has reached %s already. Pick others.", target.Name)
		}
		if d.Attack.Mapped && !rebounds(h, target) {
			return rules.Refuse("%s was not within %d ft of that throw's target. Pick others.", target.Name, ricochetFeet)
		}
	}
	waive(h, d)
	return nil
}

func planRelocate(h wf.View, d *wf.Deed) error {
	most := h.Stats(h.Holder).Move / 2
	d.Number, d.OutOfTurn = cmp.Or(d.Number, most), !h.Encounter().MayAct(h.Holder.ID)
	if most == 0 || d.Number > most {
		return rules.Refuse("%s can relocate by %d ft at most, half their Move.", h.Holder.Name, most)
	}
	return d.Span(most)
}

func split(h wf.Hook, d *wf.Deed) error {
	h.Give(h.Holder, splitShot, wf.Gain{State: wf.State{Stacks: d.Number, Memory: zonesSplit.Is(d.Number)}})
	return nil
}
