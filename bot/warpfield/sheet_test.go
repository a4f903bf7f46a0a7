package warpfield_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"warpbot/rules/table"
)

func TestCreationTakesByNameWhatItsMenusCannotHold(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t)
	entries := []string{`{"shelf":"school","name":"Abacus","school":{"name":"Abacus"}}`}
	for n := range 2500 {
		entries = append(entries,
			fmt.Sprintf(`{"shelf":"virtue","name":"Aa %04d","trait":{"name":"Aa %04[1]d"}}`, n),
			fmt.Sprintf(`{"shelf":"ability","name":"Sum %04d","ability":{"name":"Sum %04[1]d","school":"Abacus"}}`, n))
	}
	shelve(tb, entries...)
	tb.Must("/sheet create Ivy", ":press Build one", ":press Who they are")
	tb.Says(":fill other:Aa", "refused: ")
	tb.Shows(":fill other:2499", "Virtue: Aa 2499")
	tb.Shows(":press Who they are", "✓ Aa 2499")
	tb.Must(":press Gear and abilities", ":fill ability:Sum 0001 other:Sum 0030")
	tb.Shows(":press Join the party", "Sum 0001, Sum 0030")
}

func TestSheetsOutlastTheirLibraryEntries(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "trait_library")
	tb.Must("/sheet create Ivy hp:20 being:Cairn", "/state add Ivy state:Singled Out")
	tb.Exec(`DELETE FROM records WHERE kind LIKE 'library:%'`)
	tb.Must("/sheet set being value:cairn")
	tb.Shows("/damage Ivy amount:3 type:Slashing", "+2 Singled Out", "2 to Toughness")
	tb.Shows("/state list Ivy", "+2 damage taken")
	tb.Shows("/state remove Ivy state:singled", "Singled Out ends")
}

func TestAPlayersFileOnlyRecognizesAStyle(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "wren.yaml")
	sheet := "{name: Wren, str: 3, agi: 4, end: 2, int: 4, spd: 4, cha: 4, weapons: [Falling Stair Style]}"
	if err := os.WriteFile(path, []byte(sheet), 0o600); err != nil {
		t.Fatal(err)
	}
	tb := kit.Table(t)
	wantStyle := func(want string) {
		t.Helper()
		if got := tb.Do("/style list").Private; !strings.Contains(got, "Falling Stair Style · "+want) {
			t.Fatalf("want it %s, got %s", want, got)
		}
	}
	replace := func() {
		tb.Must("/sheet import file:" + path)
		tb.Must(":press Replace")
	}
	tb.Must(":as wren")
	tb.Must("/sheet import file:" + path)
	wantStyle("Recognized")
	replace()
	wantStyle("Recognized")
	tb.Must(":as gm")
	tb.Must("/style learn Falling character:Wren")
	tb.Must(":as wren")
	replace()
	wantStyle("Learned")
}

func TestADeletedNPCMakesRoomAmongStandings(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "party")
	tb.Must("/npc standing npc:Sentry character:Ivy value:1")
	for i := range table.MaxStandings - 1 {
		tb.Must(fmt.Sprintf("/npc standing faction:Guild %d character:Ivy value:1", i))
	}
	const oneMore = "/npc standing faction:Wardens character:Ivy value:1"
	if tb.Do(oneMore).OK {
		t.Fatal("a Standing past the limit was kept")
	}
	tb.Must("/npc standing")
	tb.Must("/npc delete Sentry")
	tb.Must(oneMore)
}
