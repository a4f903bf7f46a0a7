package bot_test

import (
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"testing"

	"warpbot/bot/bottest"
	"warpbot/bot/chat"
)

// released is a table on a database that the first release wrote. Ivy has a Saber, a Vest and
// Inspired, and her attack of 9 waits on Sentry, who has HP 31, GP 4 and Bleeding ×2.
func released(t *testing.T) *bottest.Table { return tableOn(t, "schema-1.db.gz") }

// Every later version must open these files as they are. Add to them, and never replace one.
func tableOn(t *testing.T, fixture string) *bottest.Table {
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
	if err != nil {
		t.Fatal(err)
	}
	return kit.TableOn(t, data)
}

func TestAReleasedDatabaseOpensWholePlaysOnAndUndoes(t *testing.T) {
	t.Parallel()
	tb := released(t)
	tb.Says("/sheet show character:Ivy", `HP 24/24.*Inspired`)
	tb.Says("/sheet show character:Ivy page:gear", `Saber.*Vest`)
	tb.Says("/sheet show character:Ivy page:skills", `Stealth \+2 \(14/200\)`)
	tb.Says("/sheet show character:Sentry", `HP 31/31.*Bleeding ×2`)
	tb.WriteFile("Sentry.yaml", tb.Export("/sheet export character:Sentry"))
	tb.Says("/library import file:Sentry.yaml", "NPCs: Sentry")

	tb.Must(":dice 7")
	tb.Says("/initiative next", "waiting|Settle")
	tb.Must("/sheet set reactions value:never character:Sentry", ":press Settle")
	tb.Says("/sheet show character:Sentry", `HP 26/31`) // 7 less GP 4, and then 2 of Bleeding

	for tb.Undo().OK {
	}
	tb.Says("/sheet show character:Ivy", "^refused: There is nobody")
	tb.Says("/initiative show", "^refused")
}

func TestADatabaseOfBothGamesOpensWholePlaysOnAndUndoes(t *testing.T) {
	t.Parallel()
	tb := tableOn(t, "schema-6.db.gz").Timed()
	// An import refuses a kind of record or a field that this version would drop.
	importsWhole := func() { kit.Table(t).Says("/campaign import "+tb.FileFrom("/campaign export"), "is imported") }

	tb.Says("/sheet show character:Ivy page:gear", `Time is up, so the bot answers for Rook.*Saber · Sword \+0 · 1d8 Slashing`)
	importsWhole()
	tb.Says("/ability list character:Ivy", `Hum · 0 AP · Recharge 6`)
	tb.Says("/field show", `gravity is halved.*A virus.*collapses in 6 hours`)
	tb.Says("/task list", `Mainframe.*3 of DR 50 · 6 attempts left`)
	tb.Says("/campaign rule", `One prompt a volley.*after 1 minute`)
	tb.Says("/terrain show", `Ledge`)
	tb.Says("/vehicle show Rig", `HP 30/30.*Pilot: Ivy.*Cannon`)
	tb.Says("/disease show Rook", `Vampiric Affliction, Stage I\b`)
	tb.Says("/library spawn Sentry name:Second Sentry", `Second Sentry`)
	tb.Says("/log character:Diver", `Perfect Break! Ivy`)
	tb.Must(":as ivy")
	tb.Says("/macro list", `Fire Ball 2d6\+INT`)

	tb.Must(":as gm", ":in arthia")
	importsWhole()
	tb.Says("/sheet show character:Kell page:growth", `Runner 1 · Athletics Talent · 1/4 marks`)
	tb.Says("/sheet show character:Mara", `Elf · Forest \(Sense\).*Agl 3 · Dex 3 · Sense 3.*Gold 3`)
	tb.Says("/campaign time", `Day 2 of Month 1`)
	tb.Says("/task list", `Gate.*0 of 6 needed`)
	tb.Says("/initiative show", `Thug · Unarmed · Strike 4S`)
	tb.Says("/initiative settle", `Kell · Dodge`)

	for channel, hero := range map[string]string{"arthia": "Kell", "general": "Ivy"} {
		tb.Must(":in " + channel)
		for tb.Undo().OK {
		}
		tb.Says("/sheet show character:"+hero, "^refused: There is nobody")
	}
}

// Every later version must open these files as they are. Add to them, and never replace one.
func TestExportsOfEarlierVersionsOpen(t *testing.T) {
	t.Parallel()
	fixture := func(name string) *bottest.Table {
		tb := kit.Table(t)
		path, _ := filepath.Abs(filepath.Join("testdata", "exports", name))
		tb.Says("/campaign import "+path, "is imported.*/sheet give")
		return tb
	}
	tb := fixture("v1-warp-field.warpbot")
	tb.Says("/library export", "with 1 entry")
	tb.Says("/task list", "Safe")
	tb.Says("/initiative show", "Round 1.*Ivy.*Rook.*Sentry")
	tb.Says("/undo", "nothing for you to undo")
	tb.Says("/initiative settle", "Rook")
	tb.Says("/undo", "undid 1 action")
	tb.Must(":as ivy")
	tb.Says("/sheet show", "Ivy.*HP 24/24")

	tb = fixture("v1-warps.warpbot")
	tb.Says("/campaign show", "Arthia · WARPS")
	tb.Must(":as kell")
	tb.Says("/sheet show", "Kell")
}

// The first release wrote this database. Ivy flees 2 spaces ahead of Rook, who has spent 2 AP on a Sprint.
// There is a zone that nobody has entered, and a prepared Field whose 3 hours had begun to run.
func TestAStoredChaseFieldAndZonePlayOn(t *testing.T) {
	t.Parallel()
	tb := tableOn(t, "schema-6-chase.db.gz")
	tb.Must(":as rook")
	tb.Says("/terrain show", "Ledge")
	tb.Says("/chase show", "Ivy · Near · 2 spaces ahead")
	tb.Must(":dice 1 9")
	tb.Says("/chase act Cut Off", "AP 0/5 · RP 1/2")
	tb.Must(":as gm")
	tb.Says("/chase next", "Round 2.*1 space ahead.*Rook · HP 40/40 · GP 5/5 · AP 5/5 · RP 0/2")
	kit.Table(t).Says("/campaign import "+tb.FileFrom("/campaign export"), "is imported")
	tb.Must("/chase end", "/campaign time hours:9", "/field generate ahead:True")
	tb.Says("/field enter field:Field 1", "collapses in 3 hours")
}

// The last release with no live card wrote this database. In Warp Field, Ivy has two Critical Dice, and Sentry's
// attack of 9 waits on Rook. In WARPS, Thug's Strike of 6 Successes waits on Kell.
func TestFightsFromBeforeTheLiveCardPlayOnFromTheirOldButtons(t *testing.T) {
	t.Parallel()
	tb := tableOn(t, "schema-8.db.gz")
	press := bottest.Pressing("rook", chat.Button{ID: "react:01a2ce4d-edae-7666-a6bb-b755e5018cfe:0:Take it"})
	press.Source.Public, press.Faces = true, []int{7}
	if reply := tb.Handle(t.Context(), press); reply.Refused || reply.Live == nil || reply.Live.Quiet {
		t.Fatalf("got %+v", reply)
	}
	bottest.Contains(t, tb.WholeCard(), "Ivy's turn", "Hit for 7** · Sentry → Rook", "HP 38/40", "Roll all")

	tb.Must(":in arthia", ":as kell")
	tb.Says("/initiative show", `Incoming: Kell.*Strike 6S`)
	tb.Must(":dice 1 1 1 1 1 1")
	tb.Says(":press Dodge", `Dodge · 0 Successes`)

	tb.Must(":as gm")
	for channel, hero := range map[string]string{"arthia": "Kell", "general": "Ivy"} {
		tb.Must(":in " + channel)
		kit.Table(t).Says("/campaign import "+tb.FileFrom("/campaign export"), "is imported")
		for tb.Undo().OK {
		}
		tb.Says("/sheet show character:"+hero, "^refused: There is nobody")
	}
}

// A release whose rules did not read the map wrote this database. A wall with a closed door parts Ivy, at B2, from Sentry.
func TestAMapThatWasOnlyAPictureIsPlayedOn(t *testing.T) {
	t.Parallel()
	tb := tableOn(t, "schema-9-map.db.gz")
	tb.Says("/map show", `Ivy\W+B2.*Sentry\W+K4.*Sump`)
	tb.Says("/attack Sentry character:Ivy", "^refused: Ivy can't see Sentry")
	tb.Says("/move to:F4 character:Ivy", "Ivy.*moves 25 ft to F4")
	kit.Table(t).Says("/campaign import "+tb.FileFrom("/campaign export"), "is imported")
	for tb.Undo().OK {
	}
	tb.Says("/map show", "^refused: There is no map")
}

// The first release with missions wrote this database and this export. The Night Lock is played with no GM, and it is Ivy's turn
// in a fight on its map. A Short Walk is paused, loot waits, and Ivy has a clue and a secret note.
func TestAMissionInMidFightPlaysOnFromADatabaseAndFromAnExport(t *testing.T) {
	t.Parallel()
	imported := kit.Table(t)
	path, _ := filepath.Abs(filepath.Join("testdata", "exports", "v1-mission.warpbot"))
	imported.Says("/campaign import "+path, "is imported")
	for _, tb := range []*bottest.Table{tableOn(t, "schema-9-mission.db.gz"), imported} {
		tb.Says("/mission list", `A Short Walk · paused`)
		tb.Must(":as ivy")
		tb.Says("/mission show", `Flood\W+5/6.*The Barge.*1 clue found · played with no GM`)
		tb.Says("/map show", `Ivy\W+B2.*Lock Drone\W+J8`)
		tb.Says("/journal show", `jammed from inside.*Nan is lying.*Old Nan`)
		tb.Says("/loot show", `Money 40.*Brass Key`)
		tb.Says("/initiative show", `Round 1.*Ivy's turn`)
		tb.Says(":press Flee", `The Towpath.*\[The Pump House\]`)
	}
}
