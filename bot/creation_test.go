package bot_test

import (
	"database/sql"
	"fmt"
	"strings"
	"testing"
)

func (tb *table) shows(line string, wanted ...string) {
	tb.t.Helper()
	outcome := tb.must(line)
	for _, want := range wanted {
		if shown := outcome.Public + outcome.Private; !strings.Contains(shown, want) {
			tb.t.Fatalf("%s does not show %q:\n%s", line, want, shown)
		}
	}
}

func TestCreationPagesAndSearchesALargeLibrary(t *testing.T) {
	t.Parallel()
	tb := newTable(t)
	entries := []string{`{"shelf":"school","name":"Abacus","school":{"name":"Abacus"}}`}
	for n := range 2500 {
		entries = append(entries,
			fmt.Sprintf(`{"shelf":"virtue","name":"Aa %04d","trait":{"name":"Aa %04[1]d"}}`, n),
			fmt.Sprintf(`{"shelf":"ability","name":"Sum %04d","ability":{"name":"Sum %04[1]d","school":"Abacus"}}`, n))
	}
	tb.shelve(entries...)
	tb.must("/sheet create Ivy", ":press Build one", ":press More", ":press Aa 0039", ":press Search Virtue", ":fill search:2499")
	tb.shows(":press Aa 2499", "Virtue: Aa 2499")
	tb.must(":press Next", ":press Next", ":press Sum 0000, Sum 0001, Sum 0002, More", ":press Sum 0001, Sum 0030")
	tb.shows(":press Join the party", "Sum 0001, Sum 0030")
}

func TestSheetsOutlastTheirLibraryEntries(t *testing.T) {
	t.Parallel()
	tb := newTable(t)
	tb.setUp("trait_library")
	tb.must("/sheet create Ivy hp:20 being:Cairn", "/state add Ivy state:Singled Out")
	db, err := sql.Open("sqlite", tb.path)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if _, err := db.Exec(`DELETE FROM records WHERE kind LIKE 'library:%'`); err != nil {
		t.Fatal(err)
	}
	tb.must("/sheet set being value:cairn")
	tb.shows("/damage Ivy amount:3 type:Slashing", "+2 Singled Out", "2 to Toughness")
	tb.shows("/state list Ivy", "+2 damage taken")
	tb.shows("/state remove Ivy state:singled", "Singled Out ends")
}
