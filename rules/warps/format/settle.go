package format

import (
	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/terms"
)

// Settle completes a sheet that has been read, and refuses one that play could not have made.
// Gear that has no Place is packed, or put to use if it can be.
func Settle(c *warps.Character) (err error) {
	c.Name, err = warps.CleanName(c.Name)
	if err != nil {
		return err
	}
	stats := terms.Scores{}
	for _, s := range terms.Stats {
		value, given := c.Stats[s]
		stats[s] = value
		if !given {
			stats[s] = c.Culture.Start[s]
		}
	}
	c.Stats, c.Culture.Backgrounds, c.Culture.Subcultures = stats, nil, nil
	for kind, most := range warps.MostAspects {
		if len(c.AspectsOf(kind)) > most {
			return rules.Refuse("A character has 3 Edges, 4 Drawbacks, 2 Traumas, 1 Insanity and 1 Ailment at most. Leave some Aspects out.")
		}
	}
	if err := warps.CheckDistinct("Aspect", c.AspectNames()); err != nil {
		return err
	}
	if err := warps.CheckDistinct("Ability Card", c.CardNames()); err != nil {
		return err
	}
	if err := settleGear(c); err != nil {
		return err
	}
	return settlePlight(c)
}

func settleGear(c *warps.Character) error {
	listed := c.Gear
	c.Gear = nil
	for _, gear := range listed {
		gear.Count = max(1, gear.Count)
		if gear.In != "" {
			gear.Place = warps.Carried
		}
		if gear.Place == warps.Worn {
			_ = c.Tailor(&gear.Item) // an NPC may have lost the area since it dressed
		}
		if gear.Place != "" {
			c.Gear = append(c.Gear, gear)
			continue
		}
		first, err := c.Receive(*gear)
		if err != nil {
			return err
		}
		c.PutToUse(first)
	}
	for _, gear := range c.Gear {
		if gear.In == "" {
			continue
		}
		carrier := c.GearNamed(gear.In)
		if carrier == nil || carrier.Holds == 0 || gear.Holds > 0 {
			return rules.Refuse("%s can't be in %s. Name a carrier of this sheet's, or leave “in” out.", gear.Name, gear.In)
		}
		gear.In = carrier.Name
	}
	return warps.CheckDistinct("item", c.GearNames())
}

func settlePlight(c *warps.Character) error {
	taken := c.Damage
	c.Damage = nil
	for name, damage := range taken {
		a, err := c.Area(string(name))
		if err != nil {
			return err
		}
		for _, phase := range warps.Phases {
			filled := *damage.In(phase)
			if filled > c.Meter(a, phase).Max {
				return rules.Refuse("%s has %d boxes of %s, not %d.", a.Name, c.Meter(a, phase).Max, phase, filled)
			}
			if filled > 0 {
				c.SetMeter(a, phase, filled)
			}
		}
	}
	return warps.CheckDistinct("state", lists.Words(c.States))
}
