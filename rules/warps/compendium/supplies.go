package compendium

import (
	"warpbot/rules/warps"
	"warpbot/rules/warps/terms"
)

// PublishedSupplies returns its items for life between fights. The Repair Kit's E is ours.
func PublishedSupplies() []warps.Item {
	return []warps.Item{
		{Name: "First Aid Kit", Bulk: 2 * terms.OneE, Price: 10, Uses: 5, Perks: warps.Perks{Text: "To Dress, Treat or Staunch Wounds."}},
		{Name: "Repair Kit", Bulk: terms.OneE, Price: 5, Perks: warps.Perks{Text: "To mend the Dmg of weapons and armor."}},
	}
}
