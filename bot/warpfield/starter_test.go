package warpfield_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"warpbot/bot/bottest"
	"warpbot/rules/library"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/inventory"
	"warpbot/rules/warpfield/starter"
	"warpbot/rules/warpfield/tiers"
)

func samples(shelf warpfield.Shelf) (entries []*warpfield.Entry) {
	for _, r := range starter.Library().Records {
		if r.Shelf == library.Kind(shelf) {
			entries = append(entries, library.Open[warpfield.Entry](r))
		}
	}
	return entries
}

// tierBudgets is the book's least and most Pressure, abilities, weapon points and skill points.
var tierBudgets = map[tiers.Tier][4][2]int{
	tiers.Grunt:   {{0, 20}, {1, 3}, {2, 2}, {2, 2}},
	tiers.Soldier: {{21, 39}, {3, 5}, {2, 3}, {5, 5}},
	tiers.Elite:   {{40, 59}, {5, 8}, {3, 5}, {6, 9}},
	tiers.Boss:    {{60, math.MaxInt}, {8, math.MaxInt}, {5, math.MaxInt}, {10, math.MaxInt}},
}

func checkBudgets(t bottest.T, g *warpfield.Game, c *warpfield.Character) {
	spent := [4]int{g.Stats(c).Pressure, len(c.Abilities)}
	for _, p := range c.Proficiencies {
		spent[2] += p.Level
	}
	for _, p := range c.Skills {
		spent[3] += p.Level
	}
	for i, budget := range tierBudgets[c.Tier] {
		if spent[i] < budget[0] || spent[i] > budget[1] {
			t.Fatalf("%s spends %v, and a %s has %v", c.Name, spent, c.Tier, tierBudgets[c.Tier])
		}
	}
	if c.Signature() != nil && c.Tier != tiers.Elite && c.Tier != tiers.Boss {
		t.Fatalf("%s, a %s, has a Signature", c.Name, c.Tier)
	}
}

func checkReadyToFight(t bottest.T, g *warpfield.Game, c *warpfield.Character) {
	stats, slots := g.Stats(c), inventory.Burden(g, c)
	if stats.HP.Now != stats.HP.Max || stats.GP.Now != stats.GP.Max || c.SP < c.FullSP() || slots.Now > slots.Max {
		t.Fatalf("%s has HP %v, GP %v, SP %d and Slots %v", c.Name, stats.HP, stats.GP, c.SP, slots)
	}
	if w, err := c.Weapon(c.Wielding); err != nil || c.Proficiencies[w.Type].Level == 0 {
		t.Fatalf("%s wields nothing that it is trained in", c.Name)
	}
	if slices.ContainsFunc(c.Abilities, func(k *warpfield.Known) bool { return k.AP > stats.AP.Max }) {
		t.Fatalf("%s can't pay for all of %v", c.Name, c.AbilityNames())
	}
}

func TestGeneratedNPCsKeepToTheirTier(t *testing.T) {
	tb, made := kit.Table(t), 0
	tb.Must("/initiative start", "/library starter show:False")
	bottest.CheckProperty(t, func(t *rapid.T) {
		made++
		name := fmt.Sprint(rapid.StringMatching(`[A-Z][a-z]{2,9}`).Draw(t, "name"), " ", made)
		for tier, typical := range map[tiers.Tier]int{tiers.Grunt: 2, tiers.Soldier: 5, tiers.Elite: 8, tiers.Boss: 11} {
			role := rapid.SampledFrom([]string{"", "role:rusher", "role:sniper", "role:support", "role:tank"}).Draw(t, "role")
			tb.Must(fmt.Sprintf("/npc create name:%s tier:%s hp:37 %s", name, tier, role))
			s := snapshotOf(tb)
			g, c := s.game(), s.named(name)
			checkBudgets(t, g, c)
			checkReadyToFight(t, g, c)
			stats := g.Stats(c)
			even := stats.GP.Max == typical && !slices.ContainsFunc(stats.Scores[:], func(level int) bool { return level != typical })
			if c.Tier != tier || stats.HP.Max != 37 || even != (role == "") {
				t.Fatalf("a %s %s has %+v", tier, role, stats)
			}
			tb.Must("/npc delete " + name)
		}
	})
}

func TestStarterCharactersAreReadyToFight(t *testing.T) {
	tb := kit.Table(t)
	tb.Must("/initiative start")
	for _, e := range samples(warpfield.NPCShelf) {
		tb.Must("/library spawn " + e.Name)
	}
	for _, e := range samples(warpfield.CharacterShelf) {
		tb.Must("/sheet create name:"+e.Name, ":press "+e.Name, ":press Join the party")
	}
	s := snapshotOf(tb)
	if len(s.characters) != 17 {
		t.Fatalf("want 13 enemies and 4 PCs, got %d in all", len(s.characters))
	}
	for _, c := range s.characters {
		checkReadyToFight(t, s.game(), c)
		if c.IsNPC() {
			checkBudgets(t, s.game(), c)
		}
	}
}

// sampleUse gives Ivy an entry, and uses it on Rook if it takes a target.
func sampleUse(e *warpfield.Entry) (gain, use string) {
	aimed := func(command string, power warpfield.Power) string {
		if power.Self {
			return command + e.Name
		}
		return command + e.Name + " target:Rook"
	}
	switch {
	case e.Ability != nil:
		return "/ability learn " + e.Name, aimed("/ability use ", e.Ability.Power)
	case e.Weapon != nil && e.Weapon.IsStyle():
		return "/style learn " + e.Name, "/attack Rook weapon:" + e.Name
	case e.Weapon != nil:
		return "/gear buy " + e.Name, "/attack Rook weapon:" + e.Name
	case e.Item != nil && e.Item.Consumable:
		return "/gear buy " + e.Name, aimed("/gear use ", e.Item.Power)
	}
	return "/gear buy " + e.Name, "/sheet show page:gear"
}

func TestEveryStarterEntryCanBeUsed(t *testing.T) {
	for _, shelf := range []warpfield.Shelf{warpfield.AbilityShelf, warpfield.WeaponShelf, warpfield.ArmorShelf, warpfield.ItemShelf} {
		t.Run(string(shelf), func(t *testing.T) {
			t.Parallel()
			tb := kit.Table(t)
			tb.Must("/sheet create name:Rook end:1 hp:999", "/sheet set field:reactions value:never")
			for _, e := range samples(shelf) {
				gain, use := sampleUse(e)
				tb.Must("/sheet create name:Ivy str:4 agi:4 end:4 int:3 spd:3 cha:3 hp:30", "/gear money 500")
				if e.Weapon != nil && e.Weapon.IsStyle() {
					tb.Must("/style recognize character:Ivy style:" + e.Name)
				}
				if told := tb.Must(gain, use); !strings.Contains(told.Public+told.Private, e.Name) {
					t.Errorf("%s does not name it: %+v", use, told)
				}
				tb.Must("/sheet delete Ivy")
			}
		})
	}
}
