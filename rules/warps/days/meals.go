package days

import (
	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/equipment"
	"warpbot/rules/warps/terms"
)

// Supplies is what the party must take from its own packs.
type Supplies string

// The Supplies.
const (
	Provided Supplies = "Provided"
	OwnFood  Supplies = "Own Food"
	OwnAll   Supplies = "Own Food and Drink"
)

// Water is how bad the water at hand is, if it is not clean.
type Water string

var (
	supplies    = rules.NewGlossary("supplies", Provided, OwnFood, OwnAll)
	waters      = rules.NewGlossary("water", "Dirty", "Foul")
	illnessDice = map[Water]int{"Dirty": 1, "Foul": 2} // for each Drink
)

// Glossary implements rules.Term.
func (Supplies) Glossary() *rules.Glossary { return supplies }

// Glossary implements rules.Term.
func (Water) Glossary() *rules.Glossary { return waters }

// Diet is what the party eats and drinks.
type Diet struct {
	Supplies Supplies
	Short    bool // a third of a Food stands in for each whole one
	Water    Water
}

// meal is the rations that one character gets in a day. On short rations, the food is in thirds.
type meal struct{ food, drink int }

const thirdsInAFood = 3

// serve takes the day's rations out of the packs, and returns a meal for each of the party.
func (d Diet) serve(g *warps.Game, party []*warps.Character) []meal {
	food, drink := newLarder(party, terms.Hunger), newLarder(party, terms.Thirst)
	switch {
	case d.Supplies == Provided:
		food.provide()
	case d.Short:
		food.shareThirds(g)
	default:
		food.share(g)
	}
	if d.Supplies == OwnAll || d.Water != "" {
		drink.share(g)
	} else {
		drink.provide()
	}
	meals := make([]meal, len(party))
	for i := range party {
		meals[i] = meal{food: food.served[i], drink: drink.served[i]}
	}
	return meals
}

func (d Diet) eat(g *warps.Game, c *warps.Character, served int) error {
	daily := c.Culture.Needs[terms.Hunger]
	if d.Short && served >= daily {
		return goWithout(g, c, terms.Hunger, daily, warps.ModsOf("short rations", terms.Check{{Dice: 1}}))
	}
	if d.Short {
		served = 0
	}
	for served < daily && equipment.RummageOf(c) != "" && !g.Has(c, warps.Lifeless) {
		fed, err := equipment.EatRummage(g, c, equipment.RummageOf(c))
		if err != nil {
			return err
		}
		if fed {
			served++
		}
	}
	return nourish(g, c, terms.Hunger, served)
}

func (d Diet) drink(g *warps.Game, c *warps.Character, served int) error {
	lacking := c.Culture.Needs[terms.Thirst] - served
	if d.Water == "" || lacking <= 0 {
		return nourish(g, c, terms.Thirst, served)
	}
	illness := g.RollAt(c, string(d.Water)+" water", terms.Check{{Dice: lacking * illnessDice[d.Water]}})
	return g.GainCon(c, terms.Illness, illness)
}

// nourish meets a need: each ration prevents a point, or turns one that is on the meter into Fatigue.
func nourish(g *warps.Game, c *warps.Character, need terms.ConPoint, rations int) error {
	spare := rations - c.Culture.Needs[need]
	switch {
	case spare < 0:
		return goWithout(g, c, need, -spare, nil)
	case spare > 0:
		g.TurnCon(c, need, terms.Fatigue, spare)
	}
	return nil
}

func goWithout(g *warps.Game, c *warps.Character, need terms.ConPoint, points int, help []warps.Mod) error {
	t := warps.Test{Who: c, Check: terms.Check{{Stat: terms.Endr}}, Name: "No " + equipment.WhatMeets[need], Extra: help}
	if help != nil {
		t.Name = "Little " + equipment.WhatMeets[need]
	}
	return withstand(g, t, points, need)
}
