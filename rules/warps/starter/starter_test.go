package starter

import (
	"testing"

	"warpbot/rules/library"
	"warpbot/rules/warps"
	"warpbot/rules/warps/catalog"
	"warpbot/rules/warps/terms"
)

func TestReadyCharactersSpendExactlyWhatTheirCulturesGive(t *testing.T) {
	const goldPerCP = 5
	count := 0
	for _, r := range Library().Records {
		if r.Shelf != catalog.CharacterShelf.Kind() {
			continue
		}
		c := library.Open[warps.Character](r)
		points, worth := c.StatPoints, c.Gold+c.CP*goldPerCP
		for _, s := range terms.Stats {
			points += c.Stats[s] - c.Culture.Start[s]
			if c.Stats[s] > c.CreationMax(s) {
				t.Errorf("%s's %s is past the maximum", c.Name, s)
			}
		}
		for _, a := range c.Aspects {
			worth += map[warps.AspectKind]int{warps.Edge: a.CP, warps.Drawback: -a.CP}[a.Kind] * goldPerCP
		}
		for _, card := range c.Growth.Cards {
			worth += card.Marks * goldPerCP
		}
		for _, gear := range c.Gear {
			worth += gear.Price * gear.Count
		}
		if given := c.Culture.CP*goldPerCP + c.Background.Gold; points != c.Culture.StatPoints || worth != given {
			t.Errorf("%s has %d of %d Stat Points, and is worth %dG of %dG", c.Name, points, c.Culture.StatPoints, worth, given)
		}
		count++
	}
	if count == 0 {
		t.Error("there are none")
	}
}
