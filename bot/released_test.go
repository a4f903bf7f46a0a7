package bot_test

import (
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// released is a table on a database that the first release wrote. Ivy has a Saber, a Vest and
// Inspired, and her attack of 9 waits on Sentry, who has HP 31, GP 4 and Bleeding ×2.
func released(t *testing.T) *table { return tableOn(t, "schema-1.db.gz") }

// Every later version must open these files as they are. Add to them, and never replace one.
func tableOn(t *testing.T, fixture string) *table {
	tb := newTable(t)
	packed, err := os.Open(filepath.Join("testdata", "databases", fixture))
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

func TestADatabaseOfBothGamesOpensWholePlaysOnAndUndoes(t *testing.T) {
	t.Parallel()
	tb := &timedTable{tableOn(t, "schema-6.db.gz"), time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)}
	tb.wind()
	// An import refuses a kind of record or a field that this version would drop.
	importsWhole := func() { newTable(t).says("/campaign import "+tb.fileFrom("/campaign export"), "is imported") }

	tb.says("/sheet show character:Ivy page:gear", `Time is up, so the bot answers for Rook.*Saber · Sword \+0 · 1d8 Slashing`)
	importsWhole()
	tb.says("/ability list character:Ivy", `Hum · 0 AP · Recharge 6`)
	tb.says("/field show", `gravity is halved.*A virus.*collapses in 6 hours`)
	tb.says("/task list", `Mainframe.*3 of DR 50 · 6 attempts left`)
	tb.says("/campaign rule", `One prompt a volley.*after 1 minute`)
	tb.says("/terrain show", `Ledge`)
	tb.says("/vehicle show Rig", `HP 30/30.*Pilot: Ivy.*Cannon`)
	tb.says("/disease show Rook", `Vampiric Affliction, Stage I\b`)
	tb.says("/library spawn Sentry name:Second Sentry", `Second Sentry`)
	tb.says("/log character:Diver", `Perfect Break! Ivy`)
	tb.must(":as ivy")
	tb.says("/macro list", `Fire Ball 2d6\+INT`)

	tb.must(":as gm", ":in arthia")
	importsWhole()
	tb.says("/sheet show character:Kell page:growth", `Runner 1 · Athletics Talent · 1/4 marks`)
	tb.says("/sheet show character:Mara", `Elf · Forest \(Sense\).*Agl 3 · Dex 3 · Sense 3.*Gold 3`)
	tb.says("/campaign time", `Day 2 of Month 1`)
	tb.says("/task list", `Gate.*0 of 6 needed`)
	tb.says("/initiative show", `Thug · Unarmed · Strike 4S`)
	tb.says("/initiative settle", `Kell · Dodge`)

	for channel, hero := range map[string]string{"arthia": "Kell", "general": "Ivy"} {
		tb.must(":in " + channel)
		for tb.undo().OK {
		}
		tb.says("/sheet show character:"+hero, "^refused: There is nobody")
	}
}
