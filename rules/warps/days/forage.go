package days

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/editing"
	"warpbot/rules/warps/equipment"
	"warpbot/rules/warps/regions"
	"warpbot/rules/warps/terms"
)

const (
	forageName  warps.ActName = "Forage"
	shelterName warps.ActName = "Find Shelter"

	forageSequel  warps.Sequel = "forage"
	rummageSequel warps.Sequel = "rummage"
	shelterSequel warps.Sequel = "shelter"

	onlyRummage       = "Rummage only"
	successesForAFood = 2
)

var errInCombat = rules.Refuse("That takes minutes, so it has to wait until the combat is over.")

func outOfCombat(v warps.View) bool { return !v.InCombat() }

var forageDeed = warps.Deed{
	Name: forageName, Type: terms.InterimAction, Rare: true, Does: "Resist 1 Fatigue, then Sense+Endr: 2S a Food, 1S a Rummage",
	Can: outOfCombat, Unable: errInCombat,
	Choices: func(warps.View) []string { return []string{"", onlyRummage} },
	Do:      forage,
}

func forage(g *warps.Game, c *warps.Character, o warps.Order) error {
	ground := regions.Underfoot(g)
	stakes, settle := warps.Stakes{Sequel: forageSequel, Ref: string(ground.Rummage())}, forageFollowUp.Then
	if o.Choice != "" {
		if err := o.CheckChoice("forage", onlyRummage); err != nil {
			return err
		}
		stakes.Sequel, settle = rummageSequel, rummageFollowUp.Then
	}
	fatigue := 1 + c.Routine.Foraged
	if !c.IsNPC() {
		c.Routine.Foraged++
	}
	if err := toil(g, c, forageName, fatigue); err != nil || g.Has(c, warps.Helpless) {
		return err
	}
	t := warps.Test{
		Who: c, Check: terms.Notation("Sense+Endr"), Kind: warps.Kind(forageName), Name: string(forageName),
		Extra: append(warps.ModsOf("the land", ground.Modifier()), o.Mods()...),
	}
	a, err := g.Attempt(t, stakes)
	if err != nil {
		return err
	}
	return settle(g, c, a, 0)
}

// toil is the Fatigue of searching the land.
func toil(g *warps.Game, c *warps.Character, search warps.ActName, fatigue int) error {
	return withstand(g, warps.Test{Who: c, Check: terms.Check{{Stat: terms.Endr}}, Name: "Effort to " + string(search)}, fatigue,
		terms.Fatigue)
}

var (
	forageFollowUp = warps.FollowUp{Sequel: forageSequel, Then: func(g *warps.Game, c *warps.Character, a *warps.Attempt, was int) error {
		now := a.Result()
		return gather(g, c, a, now/successesForAFood-was/successesForAFood, now%successesForAFood-was%successesForAFood)
	}}
	rummageFollowUp = warps.FollowUp{Sequel: rummageSequel, Then: func(g *warps.Game, c *warps.Character, a *warps.Attempt, was int) error {
		return gather(g, c, a, 0, a.Result()-was)
	}}
)

// gather packs what was found. A bettered Check can trade its odd Rummage in.
func gather(g *warps.Game, c *warps.Character, a *warps.Attempt, food, rummage int) error {
	g.Report(warps.Checked{Who: c, Attempt: a})
	if food == 0 && rummage == 0 {
		return nil
	}
	return editing.Track(g, c, func() error {
		if err := equipment.Restock(g, c, equipment.Food, food); err != nil {
			return err
		}
		return equipment.Restock(g, c, equipment.Rummage(a.Ref).Item(), rummage)
	})
}

var shelterDeed = warps.Deed{
	Name: shelterName, Type: terms.InterimAction, Rare: true,
	Does: "Resist 1 Fatigue, then Sense+Int: 2S gives the party +1D against Exposure",
	Can:  outOfCombat, Unable: errInCombat,
	Do: findShelter,
}

func findShelter(g *warps.Game, c *warps.Character, o warps.Order) error {
	if err := toil(g, c, shelterName, 1); err != nil || g.Has(c, warps.Helpless) {
		return err
	}
	t := warps.Test{Who: c, Check: terms.Notation("Sense+Int"), Kind: warps.Kind(shelterName), Name: string(shelterName), Extra: o.Mods()}
	a, err := g.Attempt(t, warps.Stakes{Sequel: shelterSequel, Needed: new(2)})
	if err != nil {
		return err
	}
	return settleShelter(g, c, a, 0)
}

func settleShelter(g *warps.Game, c *warps.Character, a *warps.Attempt, _ int) error {
	g.Report(warps.Checked{Who: c, Attempt: a})
	if a.Result() >= *a.Needed {
		c.Routine.Sheltered = true
		g.Report(warps.Did{Who: c, What: "finds a shelter for today: +1D against Exposure, and a place for a fire"})
	}
	return nil
}

var shelterFollowUp = warps.FollowUp{
	Sequel: shelterSequel,
	Open: func(v warps.View, _ warps.Outcome) bool {
		today := v.Sheet().Routine
		return slices.Contains(today.Done, shelterName) && !today.Sheltered
	},
	Then: settleShelter,
}
