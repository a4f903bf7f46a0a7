package warps_test

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"warpbot/bot/bottest"
	"warpbot/bot/chat"
	"warpbot/rules/warps/loot"
)

func warpsTable(t *testing.T) *bottest.Table {
	t.Parallel()
	tb := kit.Table(t, "party")
	return tb
}

func TestWarpsSpreadsheetsAreReadAsPeopleFillThemIn(t *testing.T) {
	tb := warpsTable(t)
	tb.Must(":as gm")
	for name, text := range map[string]string{
		"items.csv":   "\ufeffName;E;Cost;DR;Absorb;Bypass;Covers\r\nCoat;2E;15 G;1;All;2S;torso, arms\r\nDart;0,2;1g;;;;\r\n",
		"regions.csv": "name,weather,settlements\nMoor,\"Rain, heavy and cold\nFog\",Oasis\n",
	} {
		tb.WriteFile(name, text)
		tb.Must("/library import file:"+name, ":press Import")
	}
	tb.WriteFile("npcs.csv", "Name,Difficulty,Strength,Agl,Gear\nOrc,Normal+,3,2,\"Coat, 5x Darts, Food x2\"\n")
	tb.Must("/library import file:npcs.csv", ":press Import")
	tb.Says("/library spawn Orc", `Normal\+.*Str 3 · Fort 1.*Agl 2`)
	tb.Says("/sheet show character:Orc page:gear",
		"Coat · 2E.*Torso, Main Arm, Off Arm · DR 1 · Absorb all · Bypass 2 · 15G.*Dart ×5 · 1E.*Food ×2")
	tb.Must(":dice 1")
	tb.Says("/warps region event Moor category:Weather", `Rain, heavy and cold.*d2 \(1\)`)
	tb.Says("/warps region event Moor category:Settlements", "Oasis, a Village")
	tb.WriteFile("twice.yaml", "{name: Ogre, str: 4, stats: {Str: 5}}")
	tb.Says("/sheet import file:twice.yaml", "^refused.*Str is given both")
}

func TestEveryFindButCoinsHasItsFigures(t *testing.T) {
	tb := warpsTable(t)
	tb.Must(":as gm")
	for _, tier := range loot.LootTiers() {
		for face, sides := 1, 1; face <= sides; face++ {
			tb.Must(fmt.Sprint(":dice ", face))
			find := tb.Do("/warps loot " + tier).Public
			sides, _ = strconv.Atoi(regexp.MustCompile(` d(\d+) `).FindStringSubmatch(find)[1])
			if !regexp.MustCompile(`(worth|Gold) \d`).MatchString(find) {
				t.Errorf("it has no price: %s", find)
			}
		}
	}
}

func TestSubjectsAreSuggestedFromModifiers(t *testing.T) {
	tb := warpsTable(t)
	tb.Must("/warps aspect add Otter properties:+2D to Swim, +1D to Sense Challenges, +1D to resist Cold")
	if got := fmt.Sprint(tb.Session.Suggest(t.Context(), "/check Str about:")); !strings.Contains(got, "Swim") ||
		strings.Contains(got, "Sense") || strings.Contains(got, "Cold") {
		t.Errorf("got %s", got)
	}
}

func TestTheRecapListsWarpsLevels(t *testing.T) {
	tb := warpsTable(t)
	tb.Must("/ability learn Fighter 1", "/ability learn Runner 1", ":as gm", "/npc create Lurker",
		"/ability learn Scout 1 character:Lurker", "/log")
	if got := tb.Export(":press Recap"); !strings.Contains(got, "**Kell** reached Level 1") || !strings.Contains(got, "1 level gained") {
		t.Errorf("got %s", got)
	}
}

func TestAWarpsSheetIsReplacedOnlyAfterAsking(t *testing.T) {
	tb := warpsTable(t)
	tb.WriteFile("kell.yaml", tb.Export("/sheet export"))
	tb.Must("/sheet set gold value:9")
	tb.Says("/sheet import file:kell.yaml", "Replace Kell's whole sheet.*Gold 0, was 9")
	tb.Says("/sheet show", "Gold 9")
	tb.Says(":press Replace", "Gold 0, was 9")
	tb.Must(":as mara")
	tb.Says("/sheet import file:kell.yaml", "^refused.*somebody's name")
	tb.WriteFile("npc.yaml", "{name: Ogre, difficulty: Dire}")
	tb.Says("/sheet import file:npc.yaml", "^refused.*only a GM")
	tb.Must(":as gm")
	tb.Says("/sheet import file:npc.yaml", `Ogre \(Dire\) is ready`)
}

func TestASheetFileKeepsAmountsTimeLeftAndInjuries(t *testing.T) {
	tb := warpsTable(t)
	tb.Must(":as gm", "/state add Kell state:Frozen stacks:3", "/state add Kell state:Blind lasts:8 days",
		"/sheet set legs-injuries value:Infection character:Kell")
	tb.WriteFile("frozen.yaml", tb.Export("/sheet export character:Kell"))
	tb.Must("/warps breather character:Kell")
	tb.WriteFile("thawed.yaml", tb.Export("/sheet export character:Kell"))
	tb.Must("/sheet set states value:none character:Kell", "/sheet set legs-injuries value:none character:Kell")
	tb.Must("/sheet import file:frozen.yaml", ":press Replace")
	tb.Says("/sheet show character:Kell", `Frozen 3, Blind \(8 days\), Infection \(Legs\)`)
	tb.Must("/sheet import file:thawed.yaml", ":press Replace")
	tb.Says("/sheet show character:Kell", `Blind \(11510 minutes\)`)
}

func TestACardFileNamesEachFaultByLine(t *testing.T) {
	tb := warpsTable(t)
	tb.Must(":as gm")
	tb.WriteFile("cards.yaml", `cards:
  - name: One
    kind: Class
    entries:
      - {name: A, does: Bleeed 2}
      - {name: B, does: heal 1}
      - {name: C, when: sneezing}
  - {name: Two, kind: Hobby}
`)
	tb.Says("/library import cards.yaml", "^refused.*Line 5.*Bleeed.*Line 7.*sneezing.*Line 8.*Hobby")
}

func TestAnImportedCultureMakesCharacters(t *testing.T) {
	tb := warpsTable(t)
	tb.Must(":as gm")
	tb.Stock("cultures: [{name: Orc, stat points: 2, cp: 9, start: {Str: 2}, maximums: {Str: 4}, capacity: 14}]")
	tb.Says("/warps create Grok culture:orc str:4", "Str 4 · Fort 0.*Capacity 0/18.*Pace 3.*9 CP")
	tb.Must("/library delete Orc")
	tb.Says("/warps damage Grok area:Torso amount:4", "Harm 3/3.*Wound 1/4")
}

func TestAnyPlayedWarpsSheetComesBackFromItsFile(t *testing.T) {
	t.Parallel()
	bottest.CheckProperty(t, func(t *rapid.T) {
		tb := kit.Table(t, "party")
		tb.Must(":as gm")
		for range 25 {
			tb.Do(bottest.DrawLine(t, anyWarpsMove, "{Kell|Kell|Mara}"))
		}
		if !tb.Do("/sheet export character:Kell").OK { // he has been deleted
			return
		}
		want := tb.Export("/sheet export character:Kell")
		tb.WriteFile("kell.yaml", want)
		tb.Must(":in elsewhere", "/campaign create name:Second game:WARPS", "/sheet import file:kell.yaml")
		if got := tb.Export("/sheet export"); got != want {
			t.Fatalf("%s\ncame back as\n%s", want, got)
		}
	})
}

func TestTheButtonOfAFindFromAnEarlierReleaseWorksOnce(t *testing.T) {
	tb := warpsTable(t)
	tb.Exec(`INSERT INTO records (guild, campaign, kind, id, name, name_key, owner, secret, size, body)
		SELECT guild, campaign, 'warps:find 0', '', '', '', '', 0, 0, '{"ticket":"0-old","entry":{"text":"5x Arrows","small":true}}'
		FROM records WHERE name = 'Kell'`)
	tb.Restart()
	takeIt := chat.Button{ID: "w-claim:0-old:"}
	tb.Expect(bottest.Pressing("kell", takeIt), "×5")
	tb.Expect(bottest.Pressing("mara", takeIt), "taken already")
}

func TestASheetThatIsNotClimbingTakesAClimberOffTheWall(t *testing.T) {
	tb := warpsTable(t)
	tb.WriteFile("kell.yaml", tb.Export("/sheet export"))
	for range 2 {
		tb.Must("/state add Kell state:Climbing", ":dice 5 1 1 1", "/act Climb")
		tb.Says(":press Up 1", "has climbed to 5 feet")
		tb.Must("/sheet import file:kell.yaml", ":press Replace")
	}
}
