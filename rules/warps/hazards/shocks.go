package hazards

import (
	"slices"
	"strings"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/attacks"
	"warpbot/rules/warps/conditions"
	"warpbot/rules/warps/movement"
	"warpbot/rules/warps/places"
	"warpbot/rules/warps/terms"
)

// What happens and is over. Their words are stored.
const (
	Push      terms.Bane = "Push"
	Disarm    terms.Bane = "Disarm"
	Collision terms.Bane = "Collision"
)

const whereTheyEndUp = "Where they end up, and whether they meet something, which is a Collision."

var shocks = []warps.Condition{
	{
		Name: warps.State(terms.Bleed), Resist: terms.Notation("Fort"), NeedsDamage: true, Instant: bleed,
		Does: "It needs 1 damage dealt, and is resisted with Fort. Each point is Stamina while that leaves its victim short of Weak, and " +
			"then Torso damage with no Wound Effect. Take Bleed picks one of the two for good.",
	},
	{
		Name: warps.State(conditions.Knockdown), Resist: terms.Notation("Fort+Agl"), Forceful: true, Instant: knockDown,
		Does: "Any point that Fort+Agl does not resist leaves its victim Prone, and a climber falls. With no amount it can't be resisted.",
	},
	{
		Name: warps.State(Push), Forceful: true, Instant: shift(pushed), Reminder: whereTheyEndUp,
		OnMap: warps.OnMap{
			Does: "It goes straight away from its source, or within one Space the pusher's way. A wall or higher ground stops it, as a " +
				"Collision of 1D for each Space left, and lower ground is a fall.",
		},
		Does: "Its victim is moved away by its amount, less their Heavy. More than 1 Space adds Knockdown.",
	},
	{
		Name: "Pull", Forceful: true, Instant: shift(pulled), Reminder: whereTheyEndUp,
		OnMap: warps.OnMap{Does: "It goes straight toward its source, ends beside that, and otherwise is like a Push."},
		Does:  "Its victim is moved closer by its amount, less their Heavy. More than 1 Space adds Knockdown.",
	},
	{
		Name: warps.State(Disarm), Instant: disarm, Reminder: "In which direction it lands.",
		OnMap: warps.OnMap{Does: "A die picks the direction, and the bot names the Space."},
		Does:  "The weapon in use, or else another Held item, lands 3D Spaces off.",
	},
	{
		Name: warps.State(movement.Fall),
		Instant: func(g *warps.Game, c *warps.Character, d warps.Dose) error {
			return fall(g, c, d.Amount, g.View(c).Terrain().Water)
		},
		Does: "An Impact of 5D, and by its height in feet 1S up to 10, then 2S to 25, 3S to 50, 4S to 75, 5S to 100, 10S to 200, and 20S. " +
			"A success of Agl to land makes it one band less, and so does water.",
	},
	{
		Name: warps.State(Collision), Does: "An Impact with as many dice of damage as its amount.",
		Instant: func(g *warps.Game, c *warps.Character, d warps.Dose) error {
			return attacks.Crash(g, c, string(Collision), terms.Check{{Dice: d.Amount}})
		},
	},
}

// The ways to take Bleed, besides the usual one.
const (
	asStamina warps.Bleeding = "As Stamina"
	asDamage  warps.Bleeding = "As damage"
	asIsSafer                = "As is safer"
)

// bleed never takes as Stamina what would overfill the meter.
func bleed(g *warps.Game, c *warps.Character, d warps.Dose) error {
	stamina := min(d.Amount, max(0, c.Culture.FreeCon-len(c.Con)))
	switch c.Combat.Bleeds {
	case asStamina:
		stamina = min(d.Amount, c.Constitution().Room())
	case asDamage:
		stamina = 0
	}
	if err := g.GainCon(c, terms.Stamina, stamina); err != nil || stamina == d.Amount {
		return err
	}
	return g.Suffer(warps.Damaged{Who: c, Area: c.AreaOrTorso(""), Amount: d.Amount - stamina, Clean: true})
}

var bleedDeed = warps.Deed{
	Name: "Take Bleed", Typed: true, NeedsChoice: true, Does: "Say whether Bleed is Stamina or Torso damage to you from now on",
	Choices: func(warps.View) []string { return []string{string(asStamina), string(asDamage), asIsSafer} },
	Do: func(g *warps.Game, c *warps.Character, o warps.Order) error {
		way, err := rules.NewGlossary("way to take Bleed", asStamina, asDamage, asIsSafer).Find(o.Choice)
		if err != nil {
			return err
		}
		c.Combat.Bleeds = warps.Bleeding(way)
		g.Report(warps.Did{Who: c, What: "takes Bleed " + strings.Replace(way, "As", "as", 1) + " from now on"})
		return nil
	},
}

func knockDown(g *warps.Game, c *warps.Character, _ warps.Dose) error {
	switch {
	case c.Is(movement.Climbing):
		return movement.LoseGrip(g, c)
	case !c.Is(movement.Swimming):
		g.SetPosture(c, movement.Prone)
	}
	return nil
}

// InHand is the weapon in use, or else another Held item, or nil.
func InHand(c *warps.Character) *warps.Gear {
	held := slices.DeleteFunc(c.GearAt(warps.Held), c.IsLosing)
	if len(held) == 0 {
		return nil
	}
	return held[max(0, slices.Index(held, c.GearNamed(c.Wielded().Name)))]
}

func disarm(g *warps.Game, c *warps.Character, _ warps.Dose) error {
	gear := InHand(c)
	if gear == nil {
		g.Report(warps.Did{Who: c, What: "has nothing to drop"})
		return nil
	}
	g.Disarm(c, gear)
	spaces := g.RollAt(c, "Spaces that it flies", terms.Notation("3D"))
	if spot, placed := g.Spot(c); placed && g.IsWatched(c) {
		g.Report(warps.Did{Who: c, What: "sees it land at " + places.Scatter(g, spot.At, spaces).String()})
	}
	return nil
}
