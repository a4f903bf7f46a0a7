package common_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestAnImportKnowsTheZonesOfATemplate(t *testing.T) {
	t.Parallel()
	const file = `npcs: [{name: Ogre}]
missions:
  - name: Woods
    triggers: [{when: %[1]s entered, text: Anywhere.}]
    scenes:
      - name: Glade
        map: {size: 20x15, template: Forest, seed: 1, party: %[1]s}
        fight: [{npc: Ogre, at: %[1]s}]
        triggers: [{when: %[1]s entered, text: Here.}]`
	// The template has two names for its one road, and the seed picks one.
	games := []struct{ setUp, road, unused string }{{"warpfield/party", "Old Road", "Trail"}, {"warps/party", "Trail", "Old Road"}}
	for _, game := range games {
		tb := kit.Table(t, game.setUp)
		tb.Must(":as gm")
		for _, zone := range []string{"Nowhere", game.unused} {
			tb.WriteFile("woods.yaml", fmt.Sprintf(file, zone))
			tb.Says("/library import file:woods.yaml", `Warning\W+Woods: The map of “Glade” has no zone called “`+zone+`”.*`+game.road)
		}
		tb.Must(":press Import") // so a file that was exported with such a slip still opens
		tb.WriteFile("woods.yaml", fmt.Sprintf(file, strings.ToLower(game.road)))
		told := tb.Must("/library import file:woods.yaml").Private
		if strings.Contains(told, "no zone") || !strings.Contains(told, "“Glade” has no exit and no ending") {
			t.Errorf("the import says\n%s", told)
		}
		tb.Stock(fmt.Sprintf(file, strings.ToLower(game.road)))
		tb.Says("/mission start Woods", `Here\..*Anywhere\.`)
	}
}

func TestATemplatesZonesCountTowardsTheLimitOnImport(t *testing.T) {
	t.Parallel()
	var zones []string
	for i := range 30 {
		zones = append(zones, fmt.Sprintf("{name: Plot %d, at: A%d}", i+1, i+1))
	}
	tb := kit.Table(t, "warpfield/party")
	tb.WriteFile("plots.yaml", `missions:
  - name: Plots
    scenes:
      - name: Glade
        map: {size: 30x30, template: Forest, paint: {B1: Water, B2: Difficult, B3: Obscured, B4: Unstable, B5: Low Gravity, B6: High Gravity}}
        zones: [`+strings.Join(zones, ", ")+`]`)
	if told := tb.Must("/library import file:plots.yaml").Private; !strings.Contains(told, "40 zones at most") {
		t.Errorf("the import says\n%s", told)
	}
}
