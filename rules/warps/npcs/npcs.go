// Package npcs makes and copies NPCs, and shapes their Hit Boxes.
package npcs

import (
	"cmp"
	"maps"

	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/terms"
)

// Pattern returns the character as the library keeps them: fresh, and nobody's.
func Pattern(c *warps.Character, name string) (fresh *warps.Character, err error) {
	fresh = table.CopyOf(c)
	fresh.ID, fresh.Player, fresh.Borrower, fresh.Met, fresh.Standings = "", "", "", false, nil
	refresh(fresh, c)
	if !c.IsNPC() { // every player can read a ready character
		fresh.Goal, fresh.Complications, fresh.Notes = "", "", ""
	}
	fresh.Name, err = warps.CleanName(cmp.Or(name, c.Name))
	return fresh, err
}

// Spawn brings one of the library's NPCs into play, under its own name if that is free.
func Spawn(g *warps.Game, pattern *warps.Character, name string) (*warps.Character, error) {
	if name == "" {
		name = g.Roster().FreeName(pattern.Name)
	}
	return Copy(g, pattern, name)
}

// Draft is an NPC that is not in the campaign until it is admitted. The Stats that are left out are its Culture's starting ones.
func Draft(g *warps.Game, name string, culture warps.Culture, difficulty warps.Difficulty, stats terms.Scores) (*warps.Character, error) {
	c, err := g.NewSheet(name, culture)
	if err != nil {
		return nil, err
	}
	maps.Copy(c.Stats, stats)
	c.NPCCard.Difficulty = cmp.Or(difficulty, warps.Normal)
	return c, nil
}

// Copy makes a fresh, unmet NPC like another. With no name it gets the next free number.
func Copy(g *warps.Game, original *warps.Character, name string) (*warps.Character, error) {
	c, err := g.Roster().Copy(original, name)
	if err != nil {
		return nil, err
	}
	refresh(c, original)
	return c, g.Admit(c)
}

// refresh takes off a copy what play has done to its original, and puts what that has dropped back in its hands.
func refresh(c, original *warps.Character) {
	c.Plight = warps.Plight{}
	for _, gear := range c.Gear {
		gear.Renew()
	}
	c.PickUp(original.Combat.Dropped)
}
