package actions

import (
	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/equipment"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/terms"
)

func announce(what string) func(*warps.Game, *warps.Character, warps.Order) error {
	return func(g *warps.Game, c *warps.Character, o warps.Order) error {
		g.Report(warps.Did{Who: c, What: what, Targets: o.Targets})
		return nil
	}
}

var errNoRounds = rules.Refuse("That is for a round of a fight. A GM begins one with %s, then %s.", remedy.StartFight, remedy.NextRound)

// PassAct is the Deed of taking no Action.
const PassAct warps.ActName = "Pass"

var passDeed = warps.Deed{
	Name: PassAct, Rare: true, Does: "Take no Action this round",
	Can:    func(v warps.View) bool { return v.InRounds() && v.HasChoice() && !v.Round().Passed },
	Unable: rules.Refuse("There is no Action to pass up now."),
	Do: func(g *warps.Game, c *warps.Character, o warps.Order) error {
		g.RoundOf(c).Passed = true
		g.Report(warps.Acted{Who: c})
		return announce("passes")(g, c, o)
	},
}

var wieldDeed = warps.Deed{
	Name: "Wield", Does: "Attack with this from now on",
	Choices: func(v warps.View) []string { return lists.Without(v.WeaponNames(), v.Sheet().Wielded().Name) },
	Do: func(g *warps.Game, c *warps.Character, o warps.Order) error {
		weapon, err := c.FindWeapon(o.Choice)
		if err != nil {
			return err
		}
		g.Report(Took{Who: c, Name: weapon.Name})
		return equipment.Wield(g, c, weapon.Name)
	},
}

var getOutDeed = warps.Deed{
	Name: "Get out", Rare: true, NeedsChoice: true, Does: "Active: from a carrier, or off the ground",
	Choices: worthGettingOut,
	Do:      func(g *warps.Game, c *warps.Character, o warps.Order) error { return equipment.GetOut(g, c, o.Choice) },
}

// worthGettingOut lists what is Carried, and of use in a fight.
func worthGettingOut(v warps.View) (names []string) {
	if !v.CanAct() {
		return nil
	}
	for _, gear := range v.Sheet().GearAt(warps.Carried) {
		useful := gear.IsWeapon() || gear.Block != nil || gear.Heals > 0 || gear.Removes != nil
		if useful && !gear.IsWorn() {
			names = append(names, gear.Name)
		}
	}
	return names
}

var flankDeed = warps.Deed{
	Name: "Flank", Does: "+2D to Hit this round, with an ally on the far side", Reminder: "Whether an ally is there.",
	OnMap: warps.OnMap{
		Does: "A Strike has it unasked when an ally has the target in reach too: from the opposite side, " +
			"or one of the two from inside its Space.",
	},
	Choices: func(v warps.View) []string {
		if v.IsOnMap() {
			return nil
		}
		return []string{""}
	},
	Can:    func(v warps.View) bool { return v.InRounds() && v.CanAct() && !v.Round().Flanking },
	Unable: rules.Refuse("%s It is needed once, before attacking.", errNoRounds),
	Do: func(g *warps.Game, c *warps.Character, o warps.Order) error {
		g.RoundOf(c).Flanking = true
		return announce("is flanking: +2D to Hit this round")(g, c, o)
	},
}

var pickCardDeed = warps.Deed{
	Name: "Pick card", Rare: true, NeedsChoice: true, Does: "Keep to one Ability Card, which then helps your defences too",
	Can:     warps.View.InRounds,
	Unable:  errNoRounds,
	Choices: warps.View.CardsToPick,
	Do: func(g *warps.Game, c *warps.Character, o warps.Order) error {
		card, err := lists.Pick("Ability Card of "+c.Name+"'s", o.Choice, c.Growth.Cards, func(card *warps.HeldCard) string { return card.Name })
		if err != nil {
			return err
		}
		g.Report(Took{Who: c, Name: card.Name})
		return g.Turn(c).PickCard(card)
	},
}

var useItemDeed = warps.Deed{
	Name: "Use item", NeedsChoice: true, Does: "Active: one of a stack is used up",
	Choices: func(v warps.View) (names []string) {
		if !v.CanAct() {
			return nil
		}
		for _, gear := range v.Sheet().Gear {
			if gear.Stacks() && !gear.IsWeapon() && gear.Ammunition == "" && (gear.Place == warps.Held || gear.Place == warps.Readied) {
				names = append(names, gear.Name)
			}
		}
		return names
	},
	Do: func(g *warps.Game, c *warps.Character, o warps.Order) error {
		gear, err := c.FindGear(o.Choice)
		if err != nil {
			return err
		}
		return equipment.UseGear(g, c, c, gear, false)
	},
}

var activeDeed = warps.Deed{
	Name: "Active Action", Rare: true, Type: terms.ActiveAction, Does: "Anything else that leaves you mobile",
	Do: announce("takes an Active Action"),
}

var fullDeed = warps.Deed{
	Name: "Full Action", Rare: true, Type: terms.FullAction, Does: "Anything else that takes all your focus",
	Do: announce("takes a Full Action, and can't defend this round"),
}

// Took is a weapon or an Ability Card being picked for use.
type Took struct {
	warps.Event
	Who  *warps.Character
	Name string
}
