package starter

import (
	"slices"
	"testing"

	"warpbot/rules/library"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/blueprint"
	"warpbot/rules/warpfield/content"
	"warpbot/rules/warpfield/sheets"
	"warpbot/rules/warpfield/tiers"
)

func shelved(shelf wf.Shelf) (entries []*wf.Entry) {
	stack := Library()
	for _, r := range stack.Records {
		if r.Shelf == library.Kind(shelf) {
			entries = append(entries, library.Open[wf.Entry](r))
		}
	}
	return entries
}

// count is how many entries of a shelf have each key.
func count[K comparable](shelf wf.Shelf, key func(*wf.Entry) K) map[K]int {
	counts := map[K]int{}
	for _, e := range shelved(shelf) {
		counts[key(e)]++
	}
	return counts
}

func wantEach[K comparable](t *testing.T, counts map[K]int, keys, each int) {
	t.Helper()
	if len(counts) != keys {
		t.Errorf("want %d sorts, got %v", keys, counts)
	}
	for key, n := range counts {
		if n < each {
			t.Errorf("want %d of %v, got %d", each, key, n)
		}
	}
}

func TestThereIsSomeOfEverything(t *testing.T) {
	for shelf, want := range map[wf.Shelf]int{
		wf.StateShelf: 1, wf.BeingShelf: 4, wf.SchoolShelf: 4, wf.VirtueShelf: 5, wf.FlawShelf: 4, wf.AbilityShelf: 24,
		wf.WeaponShelf: 22, wf.ArmorShelf: 6, wf.CharacterShelf: 4, wf.NPCShelf: 13,
	} {
		if got := len(shelved(shelf)); got != want {
			t.Errorf("%s: want %d, got %d", shelf, want, got)
		}
	}
	if got := len(shelved(wf.ItemShelf)); got < 12 { // other files may add materials
		t.Errorf("want a dozen items, got %d", got)
	}
	wantEach(t, count(wf.WeaponShelf, func(e *wf.Entry) wf.WeaponType { return e.Weapon.Type }), len(wf.WeaponTypes()), 1)
	wantEach(t, count(wf.ArmorShelf, func(e *wf.Entry) string { return string(e.Armor.Class) }), 6, 1)
	wantEach(t, count(wf.NPCShelf, func(e *wf.Entry) tiers.Tier { return e.Character.Tier }), 4, 3)
	wantEach(t, count(wf.NPCShelf, func(e *wf.Entry) table.Role { return e.Character.Role }), 6, 1)
	wantEach(t, count(wf.AbilityShelf, func(e *wf.Entry) string { return e.Ability.School }), 4, 6)
	wantEach(t, count(wf.AbilityShelf, func(e *wf.Entry) wf.AbilityCategory { return e.Ability.Category }), 5, 1)
	wantEach(t, count(wf.AbilityShelf, func(e *wf.Entry) string { return string(e.Ability.Trial()) }), 4, 1)
}

func TestEachSchoolShowsTheRulesOff(t *testing.T) {
	abilities := shelved(wf.AbilityShelf)
	for _, school := range shelved(wf.SchoolShelf) {
		for what, is := range map[string]func(*wf.Ability) bool{
			"Signature":        func(a *wf.Ability) bool { return a.Signature },
			"Recharge":         func(a *wf.Ability) bool { return a.Recharge != wf.Recharge{} },
			"practice version": func(a *wf.Ability) bool { return a.Practice != nil },
		} {
			if !slices.ContainsFunc(abilities, func(e *wf.Entry) bool { return e.Ability.School == school.Name && is(e.Ability) }) {
				t.Errorf("%s has no %s", school.Name, what)
			}
		}
	}
	if !slices.ContainsFunc(abilities, func(e *wf.Entry) bool { return e.Ability.RP > 0 }) {
		t.Error("no ability is a reaction")
	}
}

func TestGearHasAPriceAndAStyleAGoal(t *testing.T) {
	for _, e := range slices.Concat(shelved(wf.WeaponShelf), shelved(wf.ArmorShelf), shelved(wf.ItemShelf)) {
		if style := e.Weapon != nil && e.Weapon.IsStyle(); style && e.Weapon.Goal == "" || !style && e.Kit().Price == 0 {
			t.Errorf("there is no way to get %s", e.Name)
		}
	}
}

func TestReadyCharactersAreLegal(t *testing.T) {
	for _, e := range shelved(wf.CharacterShelf) {
		c, skillPoints, potentials := e.Character, 0, 0
		for _, p := range c.Skills {
			skillPoints += p.Level
			if p.Potential {
				potentials++
			}
		}
		got := content.Book.StatsApart(c).Pressure
		if got != sheets.StartingPressure || skillPoints != blueprint.StartingSkillPoints || potentials != 1 {
			t.Errorf("%s has Pressure %d, %d skill points and %d Potentials", c.Name, got, skillPoints, potentials)
		}
		if c.Traits.Being == nil || c.Traits.School == nil || len(c.Traits.Virtues) != 1 || len(c.Traits.Flaws) != 1 {
			t.Fatalf("%s names a trait that the library lacks", c.Name)
		}
		for _, a := range wf.Attributes {
			most := c.Traits.Maximums().Of(a)
			if level := c.Attribute(a); most > 0 && level > most || level < 2 && slices.Contains(c.Traits.School.Bonus, a) {
				t.Errorf("%s can't have %s %d", c.Name, a, level)
			}
		}
		if len(c.Proficiencies) != 1 || c.Proficiencies[c.Arms[0].Type].Level != 2 || len(c.Goals) != wf.MaxGoals {
			t.Errorf("%s has the proficiencies %v and the Goals %v", c.Name, c.Proficiencies, c.Goals)
		}
		ofAnotherSchool := func(k *wf.Known) bool { return k.School != c.School }
		if len(c.Abilities) != blueprint.StartingAbilities || slices.ContainsFunc(c.Abilities, ofAnotherSchool) {
			t.Errorf("%s of %s has %v", c.Name, c.School, c.AbilityNames())
		}
	}
}
