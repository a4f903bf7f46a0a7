package warps

import "warpbot/rules"

// This file takes in sheets that were written elsewhere: in a file, or in the library.

// Settle completes a sheet that has been read, and refuses one that play could not have made.
// Gear that has no Place is packed, or put to use if it can be.
func (c *Character) Settle() (err error) {
	c.Name, err = CleanName(c.Name)
	if err != nil {
		return err
	}
	stats := Scores{}
	for _, s := range Stats {
		value, given := c.Stats[s]
		stats[s] = value
		if !given {
			stats[s] = c.Culture.Start[s]
		}
	}
	c.Stats, c.Culture.Backgrounds, c.Culture.Subcultures = stats, nil, nil
	for kind, most := range MostAspects {
		if len(c.AspectsOf(kind)) > most {
			return rules.Refuse("A character has 3 Edges, 4 Drawbacks, 2 Traumas, 1 Insanity and 1 Ailment at most. Leave some Aspects out.")
		}
	}
	if err := CheckDistinct("Aspect", c.AspectNames()); err != nil {
		return err
	}
	if err := CheckDistinct("Ability Card", c.CardNames()); err != nil {
		return err
	}
	if err := c.settleGear(); err != nil {
		return err
	}
	return c.settlePlight()
}

func (c *Character) settleGear() error {
	listed := c.Gear
	c.Gear = nil
	for _, gear := range listed {
		gear.Count = max(1, gear.Count)
		if gear.In != "" {
			gear.Place = Carried
		}
		if gear.Place == Worn {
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
	return CheckDistinct("item", c.GearNames())
}

// PutToUse holds or wears what is made for it, as far as hands and Body Areas allow.
func (c *Character) PutToUse(gear *Gear) {
	if !gear.Stacks() && gear.Uses == 0 && c.PutGear(gear, gear.PlaceOfUse()) != nil && gear.CanBeReadied() {
		gear.Place, gear.In = Readied, ""
	}
}

func (c *Character) settlePlight() error {
	taken := c.Damage
	c.Damage = nil
	for name, damage := range taken {
		a, err := c.Area(string(name))
		if err != nil {
			return err
		}
		for _, phase := range Phases {
			filled := *damage.In(phase)
			if filled > c.Meter(a, phase).Max {
				return rules.Refuse("%s has %d boxes of %s, not %d.", a.Name, c.Meter(a, phase).Max, phase, filled)
			}
			if filled > 0 {
				c.SetMeter(a, phase, filled)
			}
		}
	}
	return CheckDistinct("state", Words(c.States))
}
