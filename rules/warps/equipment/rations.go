package equipment

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/catalog"
	"warpbot/rules/warps/challenges"
	"warpbot/rules/warps/constitution"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/terms"
)

// The rations, by their names on a sheet.
const (
	Food  = "Food"
	Drink = "Drink"
)

// Consumed is rations leaving a pack.
type Consumed struct {
	warps.Event
	Who         *warps.Character
	Ration      string
	Count, Left int
}

// Consume takes up to so many of a ration, and says how many there were.
func Consume(g *warps.Game, c *warps.Character, ration string, wanted int) int {
	gear := c.GearNamed(ration)
	if gear == nil || wanted == 0 {
		return 0
	}
	taken, _ := c.PartWith(gear, min(wanted, gear.Count)) // it refuses only more than there is
	g.Report(Consumed{Who: c, Ration: ration, Count: taken.Count, Left: gear.Count})
	return taken.Count
}

// WhatMeets names what meets each need.
var WhatMeets = map[terms.ConPoint]string{terms.Hunger: Food, terms.Thirst: Drink}

// eatSpare turns a point of Hunger or Thirst into Fatigue, if the item is a ration or Rummage that goes down well.
func eatSpare(g *warps.Game, c *warps.Character, item *warps.Item) (err error) {
	rummage := slices.IndexFunc(rummages, func(r Rummage) bool { return terms.SameName(item.Name, r.Item()) })
	need := terms.Hunger
	switch {
	case item.Removes != nil:
		return nil
	case terms.SameName(item.Name, Drink):
		need = terms.Thirst
	case !terms.SameName(item.Name, Food) && rummage < 0:
		return nil
	}
	if c.Count(need) == 0 && (!c.IsNPC() || g.ByGM) { // an NPC's meter is the GM's to know
		return rules.Refuse("%s has no %s, and the day's own %s is taken as it ends. Keep this one.", c.Name, need, item.Name)
	}
	fed := true
	if rummage >= 0 {
		fed, err = stomach(g, c, rummages[rummage])
	}
	if fed {
		g.TurnCon(c, need, terms.Fatigue, 1)
	}
	return err
}

// Rummage is a kind of doubtful food that foraging finds.
type Rummage string

// The kinds of Rummage.
const (
	Meager     Rummage = "Meager"
	Disgusting Rummage = "Disgusting"
	Mystery    Rummage = "Mystery"
)

// rummages has them from the safest.
var rummages = []Rummage{Meager, Mystery, Disgusting}

var rummageNames = rules.NewGlossary("kind of Rummage", rummages...)

// Glossary implements rules.Term.
func (Rummage) Glossary() *rules.Glossary { return rummageNames }

// Item is its name on a sheet.
func (r Rummage) Item() string { return string(r) + " Rummage" }

// Rations names the items that days use up.
var Rations = append([]string{Food, Drink}, lists.NamesOf(rummages, Rummage.Item)...)

// CountOf says how many of an item the character has.
func CountOf(c *warps.Character, name string) int {
	if gear := c.GearNamed(name); gear != nil {
		return gear.Count
	}
	return 0
}

// Restock adds rations to a sheet, or with a negative count takes away as many as there are. It reports nothing.
func Restock(g *warps.Game, c *warps.Character, ration string, count int) (err error) {
	held := c.GearNamed(ration)
	switch {
	case count < 0 && held != nil:
		_, err = c.PartWith(held, min(-count, held.Count))
	case count > 0:
		item := ItemNamed(g, c, ration)
		if held == nil && catalog.ShelvedItem(g.Library(), ration) == nil {
			item.Bulk = 1
		}
		_, err = c.Receive(warps.Gear{Item: item, Count: count})
	}
	return err
}

// RummageOf is the safest kind that the character has, or "".
func RummageOf(c *warps.Character) Rummage {
	for _, kind := range rummages {
		if CountOf(c, kind.Item()) > 0 {
			return kind
		}
	}
	return ""
}

// EatRummage takes one out of the pack, and says whether it was as good as a Food.
func EatRummage(g *warps.Game, c *warps.Character, kind Rummage) (fed bool, err error) {
	Consume(g, c, kind.Item(), 1)
	return stomach(g, c, kind)
}

func stomach(g *warps.Game, c *warps.Character, kind Rummage) (fed bool, err error) {
	t := warps.Test{Who: c, Check: terms.Check{{Stat: terms.Endr}}, Kind: warps.ResistCheck, Name: kind.Item(), About: []string{"Rummage"}}
	if kind == Mystery {
		return true, riskMystery(g, t)
	}
	if kind == Disgusting {
		t.Check = terms.Notation("Endr/Spirit")
	}
	fed, err = challenges.Pass(g, t, 1)
	if err != nil || fed || kind == Meager {
		return fed, err
	}
	return false, g.GainCon(c, terms.Illness, g.RollAt(c, "Illness", terms.Check{{Dice: 1}}))
}

func riskMystery(g *warps.Game, t warps.Test) error {
	switch harm := g.RollAt(t.Who, t.Name, terms.Check{{Dice: 4}}); {
	case harm >= 3:
		return constitution.Resist(g, t, 3, terms.Illness)
	case harm == 2:
		return constitution.Resist(g, t, 1, terms.Illness)
	}
	return nil
}
