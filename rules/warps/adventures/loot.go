package adventures

import (
	"warpbot/rules/dice"
	"warpbot/rules/mission/generate"
	"warpbot/rules/warps"
	"warpbot/rules/warps/loot"
)

// finds has the tier of each word for loot.
var finds = []struct {
	word string
	tier loot.LootTier
}{
	{"scrap", "E"}, {"find", "D"}, {"spoils", "C"}, {"hoard short", "B"}, {"hoard medium", "A"}, {"hoard long", "A+"},
}

// lootTable is draws from the book's tiers. It leaves out coins, since the plot has its own.
func lootTable() generate.Table {
	const rows = 12
	t, g := generate.Table{Name: "Loot"}, &warps.Game{Dice: dice.NewSeeded(1)}
	for range rows {
		words := map[string]string{}
		for _, f := range finds {
			for words[f.word] == "" {
				if found, _ := loot.Draw(g, f.tier); found.Gold() == 0 {
					words[f.word] = found.Text
				}
			}
		}
		t.Rows = append(t.Rows, generate.Row{Name: "{hoard {length}}, {spoils} and {find}", Words: words})
	}
	return t
}
