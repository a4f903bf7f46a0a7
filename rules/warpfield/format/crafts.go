package format

import (
	"warpbot/rules"
	wf "warpbot/rules/warpfield"
)

type ownRecipe struct{ wf.Recipe }

type ownImplant struct{ wf.Implant }

func (own ownImplant) stored() (*wf.Implant, error) {
	if own.Type == wf.WeaponMod {
		return nil, rules.Refuse("%s is a weapon mod. Put it among a weapon's mods.", own.Name)
	}
	return &own.Implant, nil
}

// checkBodySlots leaves the number of implants alone, since a GM may pass that limit.
func checkBodySlots(c *wf.Character) error {
	filled := map[wf.BodySlot]int{}
	for _, implant := range c.Implants {
		filled[implant.Slot]++
		if implant.Type == wf.Prosthetic && filled[implant.Slot] > implant.Slot.Count() {
			return rules.Refuse("There is no free %s slot for %s: a body has %d. Take a prosthetic out of the implants.",
				implant.Slot, implant.Name, implant.Slot.Count())
		}
	}
	return nil
}
