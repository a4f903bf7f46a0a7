package sheets

import (
	"math"

	wf "warpbot/rules/warpfield"
)

// Refresh leaves a character unhurt, with no states and no Critical Dice.
func Refresh(g *wf.Game, c *wf.Character) {
	c.States, c.Sustaining, c.Critical = nil, nil, wf.Critical{}
	c.HP = g.Stats(c).HP.Max
	g.ResetPools(c)
}

// AdmitCopy adds a fresh copy of a character to the campaign, and reports nothing.
func AdmitCopy(g *wf.Game, original *wf.Character, name string) (*wf.Character, error) {
	c, err := g.Roster().Copy(RestedCopy(original, original.Name), name)
	if err != nil {
		return nil, err
	}
	c.Barrier, c.Fatigue = max(c.Barrier, original.Barrier), original.Fatigue // a GM may have made them a part of the stat block
	Refresh(g, c)
	return c, g.Roster().Admit(c)
}

// RestedCopy is the character under another name, with nothing spent and nothing on it. A PC's notes, which
// are private, are left out. A pool may stand above its maximum.
func RestedCopy(c *wf.Character, name string) *wf.Character {
	rested := *c
	rested.Name, rested.States, rested.Abilities, rested.Away = name, nil, nil, false
	rested.HP, rested.GP, rested.AP, rested.RP, rested.Barrier, rested.Fatigue = math.MaxInt, math.MaxInt, 0, 0, 0, 0
	rested.Arms, rested.Armor, rested.Counts, rested.Piloting.Aboard = nil, nil, nil, ""
	for _, w := range c.Arms {
		if w.Bound {
			continue
		}
		full := w.AsGear().Copy(w.Name, 1)
		full.Weapon.Reset()
		full.Weapon.LoadFully()
		rested.AddGear(full)
	}
	for _, a := range c.Armor {
		whole := a.AsGear().Copy(a.Name, 1)
		whole.Armor.Used = 0
		if a.On {
			rested.PutOn(whole.Armor)
		}
		rested.AddGear(whole)
	}
	for _, known := range c.Abilities {
		if !known.Lent || known.Learning {
			rested.Abilities = append(rested.Abilities, &wf.Known{Ability: known.Ability, Learning: known.Learning, Uses: known.Uses})
		}
	}
	rested.SP = max(c.SP, rested.FullSP())
	if !c.IsNPC() {
		rested.Notes = ""
	}
	return &rested
}
