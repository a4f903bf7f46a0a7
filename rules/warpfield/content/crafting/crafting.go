// Package crafting has the rules of crafting, modding, wear and repair.
package crafting

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/clock"
	"warpbot/rules/warpfield/remedy"
)

const (
	benchWork   wf.Circumstance = "bench work"
	craftedItem wf.Circumstance = "crafted item"
)

var (
	quickHands = wf.Focus(wf.Crafting, 3)
	mastery    = wf.Focus(wf.Crafting, 5)
)

// Effects returns every declaration of the package.
func Effects() []wf.Effect {
	return slices.Concat([]wf.Effect{wear, masterwork}, upgrades, negatives(wf.PropertyKind), negatives(wf.LiningKind))
}

var masterwork = wf.Effect{
	ID: "rule:Masterwork",
	Does: "Gear made with Crafting Focus 5 gives anyone +2: to attack with a weapon or an item, to Defend in armor, " +
		"and to a roll about a crafted item.",
	OnRoll: wf.OnRoll{
		Rolling: func(h wf.View, t *wf.Test) {
			carried := func(i *wf.Item) bool { return i != nil && i.Masterwork && i.Stash == "" }
			attacks := t.Is(wf.AttackRoll) && t.Weapon != nil && t.Ability == nil && (t.Weapon.Masterwork || carried(h.Holder.Item(t.Weapon.Name)))
			// A master has that +2 from the Focus itself.
			if attacks || t.About == craftedItem && slices.ContainsFunc(h.Holder.Items, carried) && !h.Under(h.Holder, mastery) {
				h.Add(t, 2)
			}
		},
		Defending: func(h wf.View, d *wf.Defence) {
			if slices.ContainsFunc(h.Holder.Armor, func(a *wf.Armor) bool { return a.Masterwork && h.Holder.HasOn(a) }) {
				h.Add(d, 2)
			}
		},
	},
}

// Worked is the time that something has taken. The clock is the GM's to move.
type Worked struct {
	wf.Event
	Who    *wf.Character
	Work   string
	Time   table.Minute
	Halved bool
}

// TakeTime tells how long a crafting task takes a character.
func TakeTime(g *wf.Game, c *wf.Character, work string, usual table.Minute) {
	worked := Worked{Who: c, Work: work, Time: usual, Halved: g.Under(c, quickHands)}
	if worked.Halved {
		worked.Time = max(usual/2, 1)
	}
	g.Report(worked)
}

// checkOnBench refuses what can't be worked on: anything but a weapon or armor that is carried.
func checkOnBench(b wf.Belonging) error {
	switch {
	case b.Upkeep() == nil:
		return rules.Refuse("That is for weapons and armor, and not for items or Unarmed. Pick something other than %s.", b.Name)
	case b.Stash != "":
		return rules.Refuse("%s is stored in %s. Get it with %s first.", b.Name, b.Stash, remedy.TakeGear)
	}
	return nil
}

// CheckCanWork refuses work in a fight, or by someone who can't act. A vehicle's gear is worked on by whoever is at hand.
func CheckCanWork(g *wf.Game, c *wf.Character, what string) error {
	if err := clock.CheckPeace(g, what); err != nil {
		return err
	}
	if hindrance := g.Hindrance(c); hindrance != "" && c.Vehicle == nil {
		return rules.Refuse("%s is in no state to %s (%s).", c.Name, what, hindrance)
	}
	return nil
}
