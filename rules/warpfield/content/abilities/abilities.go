// Package abilities declares the rules of abilities: Recharge, SP, combinations, learning and Ascending.
package abilities

import (
	"fmt"
	"slices"

	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/learning"
)

// Effects returns every declaration of the package.
func Effects() []wf.Effect {
	return []wf.Effect{use, tags, recharge, signature, combinations, practice, ascending}
}

var use = wf.Effect{
	ID: "rule:Abilities", Order: -1,
	Does: "Using one shows its text, and is a use of its governing attribute. One that is lost to Fatigue can't be used.",
	OnDeed: wf.OnDeed{
		Planning: func(h wf.View, d *wf.Deed) {
			for _, known := range named(d) {
				if known.Lost {
					h.Bar(d, known.Name+" is lost to Fatigue. It comes back with rest.")
				}
			}
		},
		Did: func(h wf.Hook, d *wf.Deed) {
			for _, known := range used(d) {
				actions.Describe(h, known.Ability)
				if known.Attribute != "" {
					h.Train(known.Attribute)
				}
			}
		},
	},
}

// used lists the abilities on the doer's sheet that a deed uses.
func used(d *wf.Deed) []*wf.Known {
	if d.OnPaper() {
		return nil
	}
	return named(d)
}

// named is used, with the namesake of an ability on paper.
func named(d *wf.Deed) (all []*wf.Known) {
	if d.Kind != wf.AbilityDeed {
		return nil
	}
	for _, part := range d.Ability.Each() {
		if known := d.Who.Ability(part.Name); known != nil {
			all = append(all, known)
		}
	}
	return all
}

var recharge = wf.Effect{
	ID: "rule:Recharge",
	Does: "An ability with a Recharge waits once it is used. Each turn, the one that has waited longest gets a roll. " +
		"A short rest brings back that one, and a long rest all.",
	OnDeed: wf.OnDeed{
		Planning: func(h wf.View, d *wf.Deed) {
			for _, known := range used(d) {
				if known.Waiting > 0 {
					h.Bar(d, fmt.Sprintf("%s is recharging. It takes a roll of %v as a turn starts, or a rest.", known.Name, known.Recharge))
				}
			}
		},
		Did: func(h wf.Hook, d *wf.Deed) {
			for _, known := range used(d) {
				if known.Recharge.Sides > 0 {
					actions.LineUp(h.Holder, known, false)
					h.Note(fmt.Sprintf("%s is recharging (%v)", known.Name, known.Recharge))
				}
			}
		},
	},
	OnTurn: wf.OnTurn{Recharging: func(h wf.Hook) { actions.RollRecharge(h, 0) }},
	OnDowntime: wf.OnDowntime{Rested: func(h wf.Hook, rest *wf.Rest) {
		RechargeAfter(h.Game, h.Holder, rest)
	}},
	Acts: []wf.Act{{
		Name: "Recharge next", Help: "Free: pick the ability that gets your next Recharge roll", Anytime: true, OnSheet: true,
		Open: func(h wf.View) bool { return len(h.Holder.Recharging()) > 1 },
		Choices: func(h wf.View) (names []string) {
			for _, known := range h.Holder.Recharging() {
				names = append(names, known.Name)
			}
			return names
		},
		Do: func(h wf.Hook, d *wf.Deed) error {
			actions.LineUp(h.Holder, h.Holder.Ability(d.Choice), true)
			h.Tell(d.Choice + " is next.")
			return nil
		},
	}},
}

// RechargeAfter brings back the ability that has waited longest, or after a long rest all of them.
func RechargeAfter(g *wf.Game, c *wf.Character, rest *wf.Rest) {
	line := c.Recharging()
	if !rest.Long {
		line = line[:min(len(line), 1)]
	}
	learning.Recharge(g, c, line...)
}

var signature = wf.Effect{
	ID:   "rule:SP",
	Does: "An ability's SP is paid in or out of a fight. A long rest brings SP up to the sum of the SP costs on the sheet.",
	OnDeed: wf.OnDeed{
		Planning: func(h wf.View, d *wf.Deed) {
			if cost := spCost(d); cost > h.Holder.SP {
				h.Bar(d, fmt.Sprintf("%s takes %d, and there is SP %d. A long rest brings it back.", d.Name, cost, h.Holder.SP))
			}
		},
		Did: func(h wf.Hook, d *wf.Deed) {
			if cost := spCost(d); cost > 0 {
				h.Holder.SP -= cost
				h.Note(fmt.Sprintf("%s costs %d SP · SP %d", d.Name, cost, h.Holder.SP))
			}
		},
	},
	OnDowntime: wf.OnDowntime{Rested: func(h wf.Hook, rest *wf.Rest) {
		if short := h.Holder.FullSP() - h.Holder.SP; rest.Long && short > 0 {
			h.As(h.Holder, "a long rest").Raise(wf.SPPool, amounts.Plain(short))
		}
	}},
}

func spCost(d *wf.Deed) int {
	if d.Kind != wf.AbilityDeed || d.Free {
		return 0
	}
	return d.Ability.SP
}

var combinations = wf.Effect{
	ID: "rule:Combinations",
	Does: "A character keeps as many as their INT. Using one pays the summed cost and makes each part. " +
		"One that is made in a fight takes no slot, and ends with it.",
	OnTurn: wf.OnTurn{FightOver: func(h wf.Hook) {
		h.Holder.Combinations = slices.DeleteFunc(h.Holder.Combinations, func(c *wf.Combination) bool { return c.Improvised })
	}},
}

var practice = wf.Effect{
	ID: "rule:Practice",
	Does: "An ability that is being learned works as its practice version. " +
		"Each use counts 1 toward learning it or toward its next level, or 2 as a Goal. A GM counts a goal that is a feat.",
	OnDeed: wf.OnDeed{Did: func(h wf.Hook, d *wf.Deed) {
		for _, known := range used(d) {
			if known.Feat() != "" {
				continue
			}
			uses := 1
			if learning.WorksToward(h.Holder, known) {
				uses = 2
			}
			learning.Practise(h.Game, h.Holder, known, uses)
		}
	}},
}
