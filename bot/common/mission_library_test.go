package common_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"warpbot/bot/bottest"
	"warpbot/bot/chat"
	"warpbot/bot/common/mission/store"
)

const millMission = `
missions:
  - name: Mill
    scenes:
      - {name: Yard, exits: [Loft, Stall]}
      - {name: Loft, loot: {items: [Zircon Seal]}, triggers: [{when: arrival, loot: {items: [Zircon Ring]}}], exits: [Yard]}
      - {name: Stall, cast: [{name: Pedlar}], shop: {npc: Pedlar, stock: [Zircon Lamp]}, exits: [Yard]}
`

const millItems = `items:
  - {name: Zircon Seal, price: 7, text: Quartzite}
  - {name: Zircon Ring, price: 8, text: Quartzite}
  - {name: Zircon Lamp, price: 9, text: Quartzite}
  - {name: Old Sack, text: Patched}`

// pried is all that a player finds of the library by trying.
func pried(tb *bottest.Table) string {
	var found strings.Builder
	lines := []string{
		"/library list kind:item", "/library list kind:item page:99", "/library show Zirco", "/library show Zircon Seel", "/rule Zirco",
		"/rule quartzite", "/gear add Zirco", "/gear add Zircon Seel", "/gear buy Zirco", "/log", "/sheet show",
	}
	for _, line := range lines {
		outcome := tb.Do(line)
		found.WriteString(outcome.Public + outcome.Private)
	}
	return found.String() + tb.Export("/library export")
}

func TestWhatIsNewWithAMissionIsSecretUntilItIsHandedOut(t *testing.T) {
	t.Parallel()
	for _, game := range secretiveGames {
		tb := kit.Table(t, game.setUp)
		tb.Must(":as gm")
		tb.Stock("items: [{name: Old Sack}]")
		tb.WriteFile("mill.yaml", millItems+millMission)
		tb.Says("/library import file:mill.yaml", "Secret[^\n]*Zircon Seal, Zircon Ring, Zircon Lamp\n")
		tb.Must(":press Import")
		tb.Stock(strings.ReplaceAll(millItems, "7", "70")) // a change keeps it secret
		if file := tb.Export("/library export name:Mill"); strings.Count(file, "Quartzite") != 3 {
			t.Errorf("the mission's file lacks its items:\n%s", file)
		}
		tb = tb.Moved()
		tb.Must("/mission start Mill gm:False party:"+game.player, ":as "+game.player)
		found := pried(tb)
		for _, secret := range []string{"Zircon Seal", "Zircon Ring", "Zircon Lamp", "Quartzite"} {
			if strings.Contains(found, secret) || !strings.Contains(found, "Patched") {
				t.Fatalf("a player finds %s, or not what was open:\n%s", secret, found)
			}
		}
		for _, option := range [][2]string{{"library show", "name"}, {"rule", "topic"}, {"gear buy", "item"}} {
			request := bottest.Request(chat.UserID(game.player), option[0], option[1], "Zirc")
			if choices := tb.Handle(t.Context(), bottest.Completing(request, option[1])).Choices; strings.Contains(fmt.Sprint(choices), "Zircon") {
				t.Errorf("/%s suggests %v", option[0], choices)
			}
		}
		tb.Must("/scene show", ":press Stall", ":press Trade with Pedlar")
		tb.Shows("/library show Zircon Lamp", "Quartzite")
		tb.Says("/library show Zircon Ring", "^refused")
		tb.Must("/scene show", ":press Yard", ":press Loft")
		tb.Shows("/library show Zircon Ring", "Quartzite")
	}
}

func TestAGMOpensASecretEntryOrAWholeFile(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warps/party")
	tb.Must(":as gm")
	tb.Stock("cards: [{name: Zircon Art, kind: Talent}]\naspects: [{name: Zircon Eye, kind: edge}]\n" + millItems + millMission)
	tb.Must(":as kell")
	tb.Says("/ability show Zircon Art", "^refused")
	tb.Must(":as gm", "/ability show Zircon Art", "/library show Zircon Art", ":press Open to players")
	tb.WriteFile("more.yaml", "items: [{name: Plain Cup}]"+millMission)
	tb.Must("/library import file:more.yaml", ":press Add them as open entries")
	tb.Must(":as kell", "/ability show Zircon Art", "/library show Plain Cup")
	tb.Says("/library show Zircon Eye", "^refused")
}

func TestSharingASchoolNamesNoSecretAbilityOfIt(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warpfield/party")
	tb.Must(":as gm")
	tb.Stock("schools: [{name: Millers}]\nabilities: [{name: Plain Grind, school: Millers}]")
	tb.Stock("abilities: [{name: Zircon Grind, school: Millers}]\n" + millItems + millMission)
	tb.Shows("/rule Millers", "Zircon Grind")
	if shared := tb.Must(":press Share").Public; strings.Contains(shared, "Zircon") || !strings.Contains(shared, "Plain Grind") {
		t.Errorf("the table is shown:\n%s", shared)
	}
}

func TestASecretEntryTakesNoSampleFromThePlayers(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warpfield/party")
	tb.Must(":as gm", "/library starter show:False")
	tb.Stock(millItems + "\n  - {name: Stitch Foam, text: Quartzite}" + millMission)
	tb.Must("/library starter show:True", ":as ivy")
	for _, line := range []string{"/library show Stitch Foam", "/library show Stitch", "/rule Stitch Faom"} {
		if shown := tb.Must(line).Private; strings.Contains(shown, "Quartzite") || !strings.Contains(shown, "Stitch Foam") {
			t.Errorf("%s shows:\n%s", line, shown)
		}
	}
}

func TestABeatenFoeIsBackWhenItsMissionIsStartedAgain(t *testing.T) {
	t.Parallel()
	for _, game := range []struct{ setUp, npc, wound, blow string }{
		{"warpfield/party", "{name: Ogre, tier: Grunt}", "/damage target:Brute amount:1", "/damage target:Brute amount:999"},
		{"warpfield/party", "{name: Ogre, tier: Grunt}", "/damage target:Brute amount:1", "/state add target:Brute state:Dead"},
		{"warps/party", "{name: Ogre}", "/state add Brute state:Air Loss stacks:1", "/state add Brute state:Air Loss stacks:20"},
	} {
		tb := kit.Table(t, game.setUp)
		tb.Must(":as gm")
		tb.Stock("npcs: [" + game.npc + `]
missions:
  - name: Duel
    scenes:
      - {name: Ring, cast: [{name: Brute, npc: Ogre}], fight: [{npc: Ogre, name: Brute}], exits: [Home]}
      - {name: Home, ending: Tea.}`)
		sheet := func() string { return tb.Must("/sheet show character:Brute").Private }
		tb.Must("/mission start Duel")
		fresh := sheet()
		tb.Must(game.wound)
		wounded := sheet()
		tb.Must("/mission end", "/mission start Duel")
		if now := sheet(); now != wounded || now == fresh {
			t.Errorf("a foe who stands has lost their wounds:\n%s", now)
		}
		tb.Must(game.blow, "/mission end", "/mission start Duel")
		if now := sheet(); now != fresh {
			t.Errorf("after %s, the foe is\n%s\nand was\n%s", game.blow, now, fresh)
		}
		tb.Shows(":press Start fight", "Brute")
	}
}

func TestAFoeWhoDiedInOneMissionStaysDeadInAnother(t *testing.T) {
	t.Parallel()
	for _, setUp := range []string{"warpfield/party", "warps/party"} {
		tb := kit.Table(t, setUp)
		tb.Must(":as gm")
		tb.Stock(`npcs: [{name: Ogre}]
missions:
  - name: Duel
    scenes: [{name: Ring, cast: [{name: Brute, npc: Ogre}], fight: [{npc: Ogre, name: Brute}]}]
  - name: Sequel
    scenes: [{name: Lair, fight: [{npc: Ogre, name: Brute}], triggers: [{when: Brute falls, text: The throne is empty.}], ending: Peace.}]`)
		tb.Must("/mission start Duel", "/state add target:Brute state:Dead", "/mission end")
		for range 2 {
			tb.Says("/mission start Sequel gm:False", `Brute\W+is dead, and takes no part.*The throne is empty.*Peace`)
		}
		tb.Must("/mission start Duel")
		if told := tb.Must(":press Start fight").Public; strings.Contains(told, "is dead") || !strings.Contains(told, "Brute") {
			t.Errorf("played again, the first mission lacks its foe:\n%s", told)
		}
	}
}

func TestTheDeadNeitherTalkNorTrade(t *testing.T) {
	t.Parallel()
	for setUp, player := range map[string]string{"warpfield/party": "ivy", "warps/party": "kell"} {
		tb := kit.Table(t, setUp)
		tb.Must(":as gm")
		const inn = `[{name: Inn, shop: {npc: Brute, stock: [Odd Key for 3]}, cast: [{name: Brute, npc: Ogre, text: He grins., topics: [
      {name: Gossip, text: Well now.}, {name: Ask the way, text: Go north., reveal: Road}]}]}, {name: Road, ending: Away.}]`
		tb.Stock("npcs: [{name: Ogre}]\nmissions:\n  - {name: First, scenes: " + inn + "}\n  - {name: Sequel, scenes: " + inn + "}")
		tb.Must("/mission start First", "/state add target:Brute state:Dead")
		tb.Says("/scene show", `Gossip\W+they are dead`)
		tb.Must("/mission end")
		told := tb.Must("/mission start Sequel gm:False").Public
		if !strings.Contains(told, "is dead") || regexp.MustCompile("grins|Gossip|Trade").MatchString(told) {
			t.Errorf("the sequel has\n%s", told)
		}
		tb.Must(":as " + player)
		if told := tb.Must(":press Ask the way").Public; strings.Contains(told, "north") || !strings.Contains(told, "Road") {
			t.Errorf("the way on is\n%s", told)
		}
		tb.Must(":as gm", "/mission end")
		tb.Says("/mission start First gm:False", `He grins.*Gossip.*Trade with Brute`)
	}
}

func TestAMapThatCouldNotBeLaidOutIsRefusedOnImport(t *testing.T) {
	t.Parallel()
	for _, setUp := range []string{"warpfield/party", "warps/party"} {
		tb := kit.Table(t, setUp)
		tb.WriteFile("maps.yaml", `missions:
  - name: Maps
    scenes:
      - {name: Wall, map: {size: 4x4, walls: [0 0 999000 0]}}
      - {name: Door, map: {size: 4x4, doors: [0 0 9000 0]}}
      - {name: Small, map: {size: 3x3, template: Forest}}
      - {name: Crowded, map: {size: 4x4, doors: [`+strings.Repeat("0 0 1000 0, ", 21)+`]}}
      - {name: Twice, map: {size: 4x4, paint: {E5: Wall}}}`)
		tb.Must(":as gm")
		told := tb.Do("/library import file:maps.yaml").Private
		want := `Line 4.*off the map.*\nLine 5.*off the map.*\nLine 6.*template needs.*\nLine 7.*20 doors at most.*\nLine 8.*E5.*$`
		if !regexp.MustCompile(want).MatchString(told) {
			t.Errorf("the faults are\n%s", told)
		}
	}
}

func TestOneImportNamesTheFaultsOfAMissionAndOfWhatComesWithIt(t *testing.T) {
	t.Parallel()
	for _, setUp := range []string{"warpfield/party", "warps/party"} {
		tb := kit.Table(t, setUp)
		tb.WriteFile("faulty.yaml", `items: [{name: Lamp, price: dear}]
npcs:
  - {name: Ogre, role: baker}
missions:
  - name: Faulty
    players: many
    scenes:
      - {name: Ring, fight: [{npc: Ogre}], loot: {items: [Lamp x2]}}
      - {name: Pit, fight: [{npc: Nobody}]}`)
		told := tb.Must(":as gm").Private + tb.Do("/library import file:faulty.yaml").Private
		if lines := regexp.MustCompile(`Line \d+`).FindAllString(told, -1); fmt.Sprint(lines) != "[Line 1 Line 3 Line 6 Line 9]" {
			t.Errorf("the faults are\n%s", told)
		}
	}
}

func TestTheDeskAndTheCardTurnToEveryTopicAndWay(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warpfield/party")
	var people, rooms, scenes []string
	for person := range 3 {
		var topics []string
		for topic := range 10 {
			topics = append(topics, fmt.Sprintf("{name: Ask %d%d, text: Answer %[1]d%d.}", person, topic))
		}
		people = append(people, fmt.Sprintf("{name: P%d, topics: [%s]}", person, strings.Join(topics, ", ")))
	}
	var triggers []string
	for trigger := range 7 {
		rooms = nil
		for room := range 5 {
			rooms = append(rooms, fmt.Sprintf("Room %d%d", trigger, room))
			scenes = append(scenes, fmt.Sprintf("{name: %s, ending: Out of %[1]s.}", rooms[room]))
		}
		triggers = append(triggers, fmt.Sprintf("{when: arrival, reveal: [%s]}", strings.Join(rooms, ", ")))
	}
	tb.Stock(fmt.Sprintf("missions: [{name: Fair, scenes: [{name: Green, cast: [%s], triggers: [%s]}, %s]}]",
		strings.Join(people, ", "), strings.Join(triggers, ", "), strings.Join(scenes, ", ")))
	tb.Must("/mission start Fair", "/scene show", ":press More, from Ask 24 · P2")
	tb.Shows(":press Ask 29 · P2", "Answer 29.")
	tb.Must("/scene show", ":press More, from Room 54")
	tb.Shows(":press Room 64", "Out of Room 64.")

	tb.Must("/mission start Fair gm:False", ":as ivy", ":press More, from Ask 24 · P2")
	tb.Shows(":press Ask 29 · P2", "Answer 29.", "More, from Ask 24")
	tb.Must("/scene show", ":press More, from Room 44")
	tb.Shows(":press Room 64", "waiting for Rook", "More, from Room 53")
	tb.Must(":as rook", ":press More, from Ask 24 · P2", ":press More, from Room 34")
	tb.Shows(":press Room 64", "Out of Room 64.")
}

func TestGeneratingLeavesOnlyFoesThatAreUsedOrEdited(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warps/party")
	const (
		foes   = `SELECT count(*) FROM records WHERE kind = 'library:npc'`
		unused = foes + ` AND NOT EXISTS (SELECT 1 FROM records AS m
			WHERE m.kind = 'library:mission' AND instr(m.body, '"' || records.name || '"'))`
	)
	tb.Must(":as gm", "/mission generate seed:1 length:short", ":press Another instead", ":press Another instead")
	if tb.Query(unused) != "0" || tb.Query(foes) == "0" {
		t.Errorf("%s of %s foes are unused", tb.Query(unused), tb.Query(foes))
	}
	name := tb.Query(`SELECT name FROM records WHERE kind = 'library:mission'`)
	before := tb.Query(foes)
	tb.Must("/mission start "+name, "/mission pause", "/library delete kind:mission name:"+name)
	if tb.Query(foes) != before {
		t.Error("a paused mission has lost its foes")
	}
	tb.Must("/undo", "/mission end name:"+name)
	tb.Stock("npcs: [{name: " + tb.Query(`SELECT min(name) FROM records WHERE kind = 'library:npc'`) + "}]")
	tb.Must("/library delete kind:mission name:" + name)
	if left := tb.Query(foes); left != "1" {
		t.Errorf("%s foes are left, and one was edited", left)
	}
}

func TestAGeneratedFoeGoesWhenItsMissionNoLongerNamesIt(t *testing.T) {
	t.Parallel()
	const foes = `SELECT group_concat(name, ' ' ORDER BY name) FROM records WHERE kind = 'library:npc'`
	tb := kit.Table(t, "warps/party")
	tb.Must(":as gm")
	tb.Stock(`npcs: [{name: Ant}, {name: Bee}, {name: Cat}, {name: Dog}]
missions:
  - {name: Zoo, scenes: [{name: Cage, fight: [{npc: Ant}, {npc: Bee}, {npc: Cat}, {npc: Dog}]}]}
  - {name: Farm, scenes: [{name: Barn, fight: [{npc: Cat}]}]}`)
	tb.Exec(`UPDATE records SET body = '{"spare":true,' || substr(body, 2) WHERE kind = 'library:npc'`) // as if generated
	tb.Restart()
	tb.Must("/mission start Zoo", ":press Edit this scene", ":press Remove the foe Ant", "/mission end")
	if left := tb.Query(foes); left != "Bee Cat Dog" {
		t.Errorf("after an edit, the library has %s", left)
	}
	tb.Stock("missions: [{name: Zoo, scenes: [{name: Cage, fight: [{npc: Dog}]}]}]")
	if left := tb.Query(foes); left != "Cat Dog" {
		t.Errorf("after an import, the library has %s", left)
	}
}

func TestPlayersCannotFillTheLibraryWithPausedMissions(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warps/party")
	tb.Must(":as gm", "/mission allow players:True")
	for i := range store.MostOfPlayers - 1 { // these stand for generated ones, which take too long to make
		tb.Stock(fmt.Sprintf("missions: [{name: Walk %d, open: yes, scenes: [{name: Gate, exits: [Home]}, {name: Home, ending: Tea.}]}]", i))
		tb.Must(fmt.Sprintf("/mission start Walk %d gm:False", i), "/mission pause")
	}
	tb.Exec(`UPDATE records SET body = '{"spare":true,' || substr(body, 2) WHERE kind = 'library:mission'`)
	tb.Restart()
	tb.Must(":as kell", "/mission generate seed:1 length:short", ":press Start with no GM", "/mission pause")
	tb.Says("/mission generate length:short", "^refused: Players have generated and paused 10")
	tb.Must("/mission start Walk 3", "/mission end", "/mission generate length:short")
	if kept := tb.Query(`SELECT count(*) FROM records WHERE kind = 'library:mission'`); kept != fmt.Sprint(store.MostOfPlayers) {
		t.Errorf("the library has %s missions", kept)
	}
}

func TestAnUploadFromTheGMsPanelIsRefusedOnceItsGMPlaysAlong(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warpfield/party", "common/mission/lock")
	tb.WriteFile("more.yaml", "npcs: [{name: Ogre}]")
	tb.Must("/play", ":press NPCs", ":press Upload a library", "/mission start The Night Lock gm:False")
	if told := tb.Try(":fill file:more.yaml"); told.OK || !strings.Contains(told.Private, "count as a player") {
		t.Errorf("the upload gave %+v", told)
	}
}
