package bot_test

import (
	"compress/gzip"
	"errors"
	"io"
	"os"
	"testing"
)

// released is a table on a database that the first release wrote. Ivy has a Saber, a Vest and
// Inspired, and her attack of 9 waits on Sentry, who has HP 31, GP 4 and Bleeding ×2.
func released(t *testing.T) *table {
	tb := newTable(t)
	packed, err := os.Open("testdata/released.db.gz")
	if err != nil {
		t.Fatal(err)
	}
	defer packed.Close()
	unpacking, err := gzip.NewReader(packed)
	if err != nil {
		t.Fatal(err)
	}
	data, err := io.ReadAll(unpacking)
	tb.path += ".released"
	if err := errors.Join(err, os.WriteFile(tb.path, data, 0o600)); err != nil {
		t.Fatal(err)
	}
	tb.restart()
	return tb
}

func TestAReleasedDatabaseOpensWholePlaysOnAndUndoes(t *testing.T) {
	t.Parallel()
	tb := released(t)
	tb.says("/sheet show character:Ivy", `HP 24/24.*Inspired`)
	tb.says("/sheet show character:Ivy page:gear", `Saber.*Vest`)
	tb.says("/sheet show character:Ivy page:skills", `Stealth \+2 \(14/200\)`)
	tb.says("/sheet show character:Sentry", `HP 31/31.*Bleeding ×2`)
	tb.write("Sentry.yaml", tb.export("/sheet export character:Sentry"))
	tb.says("/library import file:Sentry.yaml", "NPCs: Sentry")

	tb.must(":dice 7")
	tb.says("/initiative next", "waiting|Settle")
	tb.must("/sheet set reactions value:never character:Sentry", ":press Settle")
	tb.says("/sheet show character:Sentry", `HP 26/31`) // 7 less GP 4, and then 2 of Bleeding

	for tb.undo().OK {
	}
	tb.says("/sheet show character:Ivy", "^refused: There is nobody")
	tb.says("/initiative show", "^refused")
}
