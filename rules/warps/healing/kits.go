package healing

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/terms"
)

// The items that nursing uses up.
const (
	firstAidKit = "First Aid Kit"
	bandages    = "Bandages"
)

type (
	// Supplied is uses of a kit being spent.
	Supplied struct {
		warps.Event
		Who         *warps.Character
		Item        string
		Count, Left int
	}
	// Excused is a GM letting a character do without something that the rules ask for.
	Excused struct {
		warps.Event
		Who  *warps.Character
		From string
	}
)

// DoWithout refuses a player what a character lacks the means for. A GM may go on, in the open.
func DoWithout(g *warps.Game, c *warps.Character, means string, refusal error) error {
	if !g.ByGM {
		return refusal
	}
	g.Report(Excused{Who: c, From: means})
	return nil
}

// Kits lists the character's items of a name, with the numbered copies.
func Kits(c *warps.Character, name string) []*warps.Gear {
	return slices.DeleteFunc(slices.Clone(c.Gear), func(gear *warps.Gear) bool {
		return !terms.SameName(table.Unnumbered(gear.Name), name) || gear.Broken()
	})
}

// usesLeft counts one use for each of a stack that has no Uses of its own.
func usesLeft(c *warps.Character, name string) (left int) {
	for _, kit := range Kits(c, name) {
		left += max(1, kit.Uses*kit.Count-kit.Used, kit.Count)
	}
	return left
}

// supply spends uses of the first of these items that the nurse has enough of, or else the patient.
func supply(g *warps.Game, nurse, patient *warps.Character, uses int, items ...string) error {
	owners := []*warps.Character{nurse}
	if !patient.IsNPC() { // what an NPC has is the GM's to know
		owners = append(owners, patient)
	}
	for _, owner := range owners {
		for _, item := range items {
			if usesLeft(owner, item) >= uses {
				return spendUses(g, owner, item, uses)
			}
		}
	}
	refusal := rules.Refuse("%s has too little for that: it takes %d of the uses of %s. %s gets more, or a GM can do it for them.",
		nurse.Name, uses, rules.Either(items), remedy.BuyGear)
	return DoWithout(g, nurse, "a "+firstAidKit, refusal)
}

func spendUses(g *warps.Game, c *warps.Character, item string, uses int) error {
	for range uses {
		kit := Kits(c, item)[0]
		kit.Used++
		if kit.Used < kit.Uses {
			continue
		}
		kit.Used = 0
		if _, err := c.PartWith(kit, 1); err != nil {
			return err
		}
	}
	g.Report(Supplied{Who: c, Item: item, Count: uses, Left: usesLeft(c, item)})
	return nil
}
