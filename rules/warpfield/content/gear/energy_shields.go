package gear

import (
	"fmt"
	"strings"

	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/inventory"
	"warpbot/rules/warpfield/scene"
)

const rechargeShield wf.ActName = "Recharge shield"

var energyShield = wf.Effect{
	ID: wf.EnergyShield, Order: 4,
	Does: "Its charge is Barrier while it is on, and is the first Barrier to be lost. " +
		"Worn, it recharges by its regen, its recharge time or its charge item; with none of those, " +
		"with any rest and whenever the clock passes a full hour. Its burst hits an attacker in range.",
	Reminder: "Its burst hits everyone else in range too.",
	OnMap:    wf.OnMap{Does: "Its burst hits everyone else in range."},
	OnDamage: wf.OnDamage{Took: drain},
	OnTurn:   wf.OnTurn{TurnStart: func(h wf.Hook) { recharge(h, 1) }},
	OnDowntime: wf.OnDowntime{
		Elapsing: func(h wf.Hook, lapse *wf.Lapse) { recharge(h, lapse.Rounds) },
		Rested: func(h wf.Hook, _ *wf.Rest) {
			if h.Armor.Hourly() {
				inventory.Refill(h, h.Armor)
			}
		},
		Waited: func(h wf.Hook, span *wf.Span) {
			if h.Armor.Hourly() && span.To/table.Hour > span.From/table.Hour {
				inventory.Refill(h, h.Armor)
			}
			if inventory.Drained(h.Holder, h.Armor) > 0 {
				h.KeepTime()
			}
		},
	},
	Acts: []wf.Act{{
		Name: rechargeShield, Help: "1 AP from Quick Access, or 2 AP from your pack: use up its charge item",
		Open: func(h wf.View) bool {
			return h.Holder.Item(h.Armor.Charge) != nil && inventory.Drained(h.Holder, h.Armor) > 0
		},
		Plan: planCharge, Do: spendCharge,
	}},
}

func drain(h wf.Hook, d *wf.Damage) {
	shield := h.Armor
	if d.Barrier == 0 || shield.Left().Now == 0 {
		return
	}
	shield.Used = min(shield.Used+d.Barrier, shield.Capacity)
	shield.Used = inventory.Drained(h.Holder, shield)
	shield.Recharged = 0
	h.KeepTime()
	if shield.Left().Now > 0 {
		return
	}
	if shield.Burst != nil {
		burst(h, d)
	}
	if h.Holder.Item(shield.Charge) != nil {
		h.Offer(rechargeShield)
	}
}

func burst(h wf.Hook, hit *wf.Damage) {
	shield := h.Armor
	amount := strings.TrimSpace(fmt.Sprint(shield.Burst, " ", shield.BurstType))
	h.Say(fmt.Sprintf("It bursts: %s to everyone else within %d ft.", amount, shield.BurstFeet()))
	var throws amounts.Throws
	eachWithin(h, hit, shield.BurstFeet(), func(c *wf.Character) {
		d := wf.Damage{To: c, Type: shield.BurstType, Source: h.Name()}
		for _, dice := range shield.Burst {
			h.AddDice(&d, dice)
		}
		h.Inflict(&d, &throws)
	})
}

// eachWithin acts on everyone whom the map has within so many feet of the holder. With no map, that can only be a hit's attacker.
func eachWithin(h wf.Hook, hit *wf.Damage, feet int, do func(*wf.Character)) {
	switch {
	case h.Mapped(h.Holder):
		scene.EachNear(h.Game, h.Holder, feet, do)
	case struckFromWithin(hit, feet) && !h.Gone(hit.From):
		do(hit.From)
	}
}

// struckFromWithin reports whether a hit's attacker is known to stand within so many feet of its target.
func struckFromWithin(d *wf.Damage, feet int) bool {
	switch {
	case d.Attack == nil || d.From == nil || d.From == d.To:
		return false
	case d.Attack.Distance != nil:
		return *d.Attack.Distance <= feet
	}
	return !d.Attack.Weapon.Ranged() && d.Attack.Weapon.Reach() <= feet
}

func recharge(h wf.Hook, rounds int) {
	shield := h.Armor
	if inventory.Drained(h.Holder, shield) == 0 {
		return
	}
	points := shield.Regen * rounds
	if shield.RechargeTime > 0 {
		shield.Recharged += rounds
		if shield.Recharged >= int(shield.RechargeTime)*wf.RoundsPerMinute {
			points = shield.Capacity
		}
	}
	inventory.Energize(h, shield, points)
}

func planCharge(h wf.View, d *wf.Deed) error {
	d.AP = amounts.Plain(h.Holder.Item(h.Armor.Charge).UseAP())
	return nil
}

func spendCharge(h wf.Hook, _ *wf.Deed) error {
	inventory.Consume(h.Game, h.Holder, []wf.Material{{Name: h.Armor.Charge, Count: 1}}, "", func() {})
	inventory.Energize(h, h.Armor, h.Armor.Capacity)
	return nil
}
