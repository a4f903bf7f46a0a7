package warps_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"warpbot/bot/bottest"
	"warpbot/bot/warps/session"
	"warpbot/rules/library"
	"warpbot/rules/warps"
	"warpbot/rules/warps/cards"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/catalog"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/starter"
	"warpbot/storage"
)

// patternTag starts the tag of a rule case that tests a pattern of cards, as in "card:Triggers".
const patternTag = "card:"

func TestEveryCardPatternHasACase(t *testing.T) {
	untested := lists.NamesOf(cards.Patterns, func(p warps.Entry) string { return p.Name })
	known := slices.Clone(untested)
	for _, c := range bottest.ReadCases(t, "*/testdata/rules/*.txt") {
		for _, tag := range c.Tags {
			name, isPattern := strings.CutPrefix(tag, patternTag)
			if isPattern && !slices.Contains(known, name) {
				t.Errorf("%s: there is no pattern %s", c.Title, name)
			}
			if isPattern {
				untested = lists.Without(untested, name)
			}
		}
	}
	for _, name := range untested {
		t.Errorf("no rule case is tagged %s%s", patternTag, name)
	}
}

func TestASpreadsheetGivesEachEntryARow(t *testing.T) {
	tb := warpsTable(t)
	tb.Must(":as gm")
	const header = "Name,Kind,Resource,Entry,Entry type,Entry cost,Entry target,Entry does\n"
	tb.WriteFile("mine.csv", header+"Stormcaller 1,Class,Charge 3,Gather,Free,,,gain 2 Charge\n"+
		",,,Clap,,2 Charge,foe,\"Dazed 2, Push 1\"\nStormcaller 1,,,Grounded,,,,DR 2 against Elec\nSailor,Talent,,,,,,\n")
	tb.Must("/library import file:mine.csv", ":press Import")
	tb.Says("/ability show Stormcaller 1", "Gather.*Free.*Clap.*2 Charge · Dazed 2, Push 1 · foe.*Grounded.*Passive · DR 2 against Elec")
	tb.Says("/ability show Sailor", "Talent")
	tb.WriteFile("slip.csv", header+"Bad,Class,,One,,,,heal 1\nBad,,,Two,,,,Dazd 2\n")
	tb.Says("/library import file:slip.csv", "^refused.*Row 3.*Two.*Did you mean Dazed")
	tb.WriteFile("both.csv", header+"Bad,Class,,One,,,,heal 1\nBad,Talent,,Two,,,,heal 2\n")
	tb.Says("/library import file:both.csv", "^refused.*Row 3.*a row above")
}

// sampleCards lists the starter library's that have entries.
func sampleCards() (all []*warps.Card) {
	for _, r := range starter.Library().Records {
		if r.Shelf != catalog.CardShelf.Kind() {
			continue
		}
		if card := library.Open[warps.Card](r); card.Entries != nil {
			all = append(all, card)
		}
	}
	return all
}

// dealCards gives each fighter some samples with their resources full, and returns the lines that use them.
func dealCards(t *rapid.T, tb *bottest.Table, fighters ...string) (moves []string) {
	const each = 3
	samples := sampleCards()
	for _, who := range fighters {
		for range each {
			card := samples[rapid.IntRange(0, len(samples)-1).Draw(t, "card")]
			tb.Must("/ability learn " + card.Name + " grant:True character:" + who)
			for _, r := range card.Resources {
				tb.Must(fmt.Sprintf("/sheet set %s pool value:%d character:%s", r.Name, r.Most, who))
			}
			names := lists.NamesOf(card.Entries, func(e cardspec.Entry) string { return e.Name })
			moves = append(moves, "/ability use {"+strings.Join(names, "|")+"} character:"+who+"{| target:WHO| target:WHO free:True}")
		}
	}
	return append(moves, "/act {End ability|Leave area|Enter area target:WHO|Break wall target:WHO} character:WHO")
}

func TestAnEntryCanBeWeighedWithoutUsingIt(t *testing.T) {
	tb := warpsTable(t)
	tb.SetUp("fight")
	tb.Must(":as gm", "/ability learn Kindler 1 grant:True character:Kell", "/ability learn Lampkeeper 1 grant:True character:Kell")
	err := tb.Store().Read(t.Context(), storage.GuildID(tb.Fight.Guild), func(tx *storage.Tx) error {
		g := session.GameIn(tx.In(storage.CampaignID(tb.Fight.Campaign))) // it has no dice to roll
		kell := g.Seen()[0]
		options := cards.Options(g, kell)
		labels := lists.NamesOf(options, func(o cards.Option) string { return o.Label })
		if !slices.Equal(labels, []string{"Flick of Embers", "Smoke in the Eyes", "Steady Now"}) { // Warm Light takes Oil
			t.Fatalf("Kell can use %v", labels)
		}
		foes := cards.Candidates(g, kell, options[0].Entry)
		outlook, err := cards.Foresee(g, kell, cards.Order{Option: options[0], Targets: foes})
		got := fmt.Sprint(foes[0].Name, outlook.Cost, outlook.Attack.Hit.Dice(), outlook.Attack.Damage.Dice())
		if got != "Thug[2 Stamina resisted by Int+Spirit] 3 2" || outlook.Purpose != cards.Attacks|cards.Hinders {
			t.Errorf("got %s, for %b", got, outlook.Purpose)
		}
		return err
	})
	if err != nil {
		t.Error(err)
	}
}

func TestTheLiveCardHasALineForEachTargetOfAnEntry(t *testing.T) {
	tb := warpsTable(t)
	tb.SetUp("fight")
	tb.Must(":as gm", "/npc create Lout", "/initiative add Lout", "/ability learn Lampkeeper 3 grant:True character:Mara",
		"/sheet set oil value:1 character:Mara", ":as mara", ":dice 5 5 1 1 1 5 1", "/ability use Unshutter")
	shown := tb.Card.Card.Body
	for _, part := range tb.Card.Card.Parts {
		shown += "\n" + part.Text
	}
	for _, want := range []string{"✨ Thug: +1 Terror · **Mara**'s Unshutter · **2 Successes**\n", "\n✨ Lout: +2 Terror\n"} {
		if !strings.Contains(shown, want) {
			t.Errorf("%q is not in\n%s", want, shown)
		}
	}
}
