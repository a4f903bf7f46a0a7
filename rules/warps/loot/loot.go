package loot

import (
	"cmp"
	"slices"
	"strings"

	"warpbot/rules"
	"warpbot/rules/library"
	"warpbot/rules/table"
	"warpbot/rules/trade"
	"warpbot/rules/warps"
	"warpbot/rules/warps/catalog"
	"warpbot/rules/warps/equipment"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/terms"
	"warpbot/rules/warps/wares"
)

// LootTier is a table of finds, from F to S+++.
type LootTier string

// LootTiers lists them from the poorest.
func LootTiers() []string {
	return lists.NamesOf(lootTables, func(t lootTable) string { return string(t.name) })
}

// ParseLootTier uses no glossary, which would not see the signs.
func ParseLootTier(typed string) (LootTier, error) {
	name := strings.NewReplacer(" ", "", "PLUS", "+", "TIER", "").Replace(strings.ToUpper(rules.Tidy(typed)))
	if !slices.Contains(LootTiers(), name) {
		return "", rules.Refuse("There is no loot tier “%s”. Pick %s.", typed, strings.Join(LootTiers(), ", "))
	}
	return LootTier(name), nil
}

// Find is an entry of a loot tier.
type Find struct {
	Text    string `json:"text"`           // such as "5x Arrows"
	Small   bool   `json:"small,omitzero"` // each is a fifth of a slot, unless the library knows better
	Claimed bool   `json:"claimed,omitzero"`
}

func (tier LootTier) finds() (all []Find) {
	t := lootTables[slices.Index(LootTiers(), string(tier))]
	for _, group := range []string{t.treasure, t.weapons, t.armor, t.arrows, t.other} {
		for text := range strings.SplitSeq(group, ", ") {
			if text != "" {
				all = append(all, Find{Text: text, Small: group == t.treasure || group == t.arrows || text == "Bolt"})
			}
		}
	}
	return all
}

func (f Find) counted() (name string, count int) {
	name, count = terms.Counted(f.Text)
	if count > 1 {
		name = strings.TrimSuffix(name, "s")
	}
	return name, count
}

// coinWorth is ours. By it, the heaps of coins in one tier are worth about the same.
var coinWorth = map[string]int{"Copper Coin": 1, "Silver Coin": 5, "Gold Coin": 10}

// Gold is what coins are worth, and 0 for anything else.
func (f Find) Gold() int {
	name, count := f.counted()
	return coinWorth[name] * count
}

// Draw picks one of a tier's entries, each as likely as the next.
func Draw(g *warps.Game, tier LootTier) (Find, warps.Die) { return warps.DrawOne(g, tier.finds()) }

// Hoard is the find as loot: gold, or so many of the library's item, or else of a plain one.
func (f Find) Hoard(source library.Source) trade.Hoard {
	if f.Gold() > 0 {
		return trade.Hoard{Money: f.Gold()}
	}
	item, count := f.item(source)
	return trade.Hoard{Lots: []trade.Lot{{Thing: wares.New(item), Count: count}}}
}

func (f Find) item(source library.Source) (item warps.Item, count int) {
	name, count := f.counted()
	plain := warps.Item{Name: name, Bulk: terms.OneE}
	if f.Small || count > 1 {
		plain.Bulk = 1
	}
	return *cmp.Or(catalog.ShelvedItem(source, name), equipment.OfQuality(source, name), &plain), count
}

// finds has what earlier releases rolled, whose buttons are still in channels.
var finds = table.Pile[Find]{Kind: "warps:find"}

// Claim hands such a find to a character, once.
func Claim(g *warps.Game, c *warps.Character, ticket table.Ticket) error {
	find := finds.Find(g, ticket)
	switch {
	case find == nil:
		return rules.Refuse("That find was undone, or is older than the latest %d. %s puts it on a sheet.", table.PileSize, remedy.AddGear)
	case find.Claimed:
		return rules.Refuse("That find has been taken already. %s passes it on.", remedy.GiveGear)
	}
	find.Claimed = true
	if find.Gold() > 0 {
		return equipment.Earn(g, c, find.Gold())
	}
	item, count := find.item(g.Library())
	return equipment.Acquire(g, c, item, count, false)
}
