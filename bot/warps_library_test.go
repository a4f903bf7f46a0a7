package bot_test

import (
	"testing"

	"pgregory.net/rapid"
)

func warpsTable(t *testing.T) *table {
	t.Parallel()
	tb := newTable(t)
	tb.setUp("warps_party")
	return tb
}

func TestEachGameRefusesTheOthersFiles(t *testing.T) {
	tb := warpsTable(t)
	tb.write("kell.yaml", tb.export("/sheet export"))
	tb.must(":as gm", ":in elsewhere", "/sheet create Ayla str:3")
	tb.write("ayla.yaml", tb.export("/sheet export"))
	for _, command := range []string{"/sheet import", "/library import"} {
		tb.says(command+" file:kell.yaml", "^refused.*for the game “WARPS”, and this campaign plays Warp Field")
	}
	tb.must("/campaign create name:Second game:WARPS")
	for _, command := range []string{"/sheet import", "/library import"} {
		tb.says(command+" file:ayla.yaml", "^refused.*for the game “Warp Field”, and this campaign plays WARPS")
	}
	tb.says("/sheet import file:kell.yaml", "Kell joins the party.*Capacity 0/17")
}

func TestAWarpsSheetIsReplacedOnlyAfterAsking(t *testing.T) {
	tb := warpsTable(t)
	tb.write("kell.yaml", tb.export("/sheet export"))
	tb.must("/sheet set gold value:9")
	tb.says("/sheet import file:kell.yaml", "Replace Kell's whole sheet.*Gold 0, was 9")
	tb.says("/sheet show", "Gold 9")
	tb.says(":press Replace", "Gold 0, was 9")
	tb.must(":as mara")
	tb.says("/sheet import file:kell.yaml", "^refused.*somebody's name")
	tb.write("npc.yaml", "{name: Ogre, difficulty: Dire}")
	tb.says("/sheet import file:npc.yaml", "^refused.*only a GM")
	tb.must(":as gm")
	tb.says("/sheet import file:npc.yaml", `Ogre \(Dire\) is ready`)
}

func TestAnImportedCultureMakesCharacters(t *testing.T) {
	tb := warpsTable(t)
	tb.must(":as gm")
	tb.stock("cultures: [{name: Orc, stat points: 2, cp: 9, start: {Str: 2}, maximums: {Str: 4}, capacity: 14}]")
	tb.says("/warps create Grok culture:orc str:4", "Str 4 · Fort 0.*Capacity 0/18.*Pace 3.*9 CP")
	tb.must("/library delete Orc")
	tb.says("/warps damage Grok area:Torso amount:4", "Harm 3/3.*Wound 1/4")
}

func TestAnyPlayedWarpsSheetComesBackFromItsFile(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		tb := newTable(t)
		tb.setUp("warps_party")
		tb.must(":as gm")
		for range 25 {
			tb.do(drawLine(t, anyWarpsMove, "{Kell|Kell|Mara}"))
		}
		if !tb.do("/sheet export character:Kell").OK { // he has been deleted
			return
		}
		want := tb.export("/sheet export character:Kell")
		tb.write("kell.yaml", want)
		tb.must(":in elsewhere", "/campaign create name:Second game:WARPS", "/sheet import file:kell.yaml")
		if got := tb.export("/sheet export"); got != want {
			t.Fatalf("%s\ncame back as\n%s", want, got)
		}
	})
}
