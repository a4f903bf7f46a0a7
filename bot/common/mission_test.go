package common_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"
	"time"

	"warpbot/bot/bottest"
	"warpbot/bot/chat"
	"warpbot/rules/mission"
	"warpbot/rules/mission/run"
)

func lockTable(t bottest.T) *bottest.Table {
	return kit.Table(t, "warpfield/party", "common/mission/lock")
}

const preparedMissions = `SELECT group_concat(body, '' ORDER BY id) FROM records WHERE kind = 'library:mission'`

func TestPlayNeverChangesThePreparedMissionAndMovesWithItsCampaign(t *testing.T) {
	t.Parallel()
	tb := lockTable(t)
	before := tb.Query(preparedMissions)
	tb.Must("/mission start A Short Walk", "/mission start The Night Lock gm:False",
		":as ivy", ":dice 9", ":press Study the gate", ":press The Barge")
	other := tb.Moved()
	other.Must(":as rook", "/scene show")
	other.Shows(":press The Barge", "The deck is slick", "Round 1")
	if other.Query(preparedMissions) != before {
		t.Error("play has changed the library")
	}
}

func TestAVoteCanBeSettledWithoutThoseWhoHaveLeft(t *testing.T) {
	t.Parallel()
	tb := lockTable(t).Timed()
	tb.Must("/mission start The Night Lock gm:False", ":as ivy", ":press The Chandlery")
	tb.Wait((run.VoteMinutes - 1) * time.Minute)
	tb.Says(":press The Chandlery", "refused: Your vote is in")
	tb.Wait(time.Minute)
	tb.Shows(":press The Chandlery", "Rook sits out", "Rope hangs")
	tb.Shows(":press The Towpath", "The water climbs") // no later vote waits for them
}

func TestStandingReachesThoseWhoAreNotThereAndDoesNotGiveThemAway(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warpfield/party")
	tb.Stock(`
npcs: [{name: Miller, tier: Grunt}, {name: Monk, tier: Grunt}]
missions:
  - name: Gossip
    scenes:
      - name: Yard
        triggers: [{when: arrival, standing: [{npc: Miller, by: -1}, {npc: Brother Ash, by: 2}]}]
        exits: [Loft]
      - {name: Loft, cast: [{name: Brother Ash, npc: Monk}]}`)
	told := tb.Must("/mission start Gossip").Public + tb.Must(":as ivy", "/journal show").Private
	if strings.Contains(told, "Miller") || strings.Contains(told, "Ash") {
		t.Errorf("a player has learnt a name:\n%s", told)
	}
	tb.Must(":as gm")
	tb.Shows("/npc standing character:Ivy", "Ivy with Miller", "Ivy with Brother Ash")
}

func TestOutcomesThatLeadOnAndOnStopAtTheirDepth(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warpfield/party")
	const scenes = run.MaxDepth + 3
	file := "missions:\n  - name: Circle\n    scenes:\n"
	for i := range scenes {
		file += fmt.Sprintf("      - {name: Room %d, triggers: [{when: arrival, go: Room %d}]}\n", i, (i+1)%scenes)
	}
	tb.Stock(file)
	tb.Says("/mission start Circle", fmt.Sprintf("Room %d\n.*%[1]d times in a row.*Desk · Room %[1]d", run.MaxDepth))
	tb.Must(":as ivy")
	tb.Says("/check Stealth", "Room 11.*Room 12.*Room 0")
	if again := tb.Must("/check Stealth"); strings.Contains(again.Public, "Room") {
		t.Errorf("a trigger has fired twice:\n%s", again.Public)
	}
}

func TestAMissionTravelsAsOneFileWithItsPictureAndItsNPCs(t *testing.T) {
	t.Parallel()
	tb := lockTable(t)
	tb.WriteFile("fog.png", clearPNG(t, 64, 48))
	tb.Must("/mission edit The Night Lock", ":press The Towpath", ":press Add a picture")
	tb.Shows(":fill file:fog.png alt:Fog on the water", "The picture is saved")
	tb.Must(":press All scenes")
	shared := tb.Export(":press Get it as a file")
	if strings.Contains(shared, "Ambush") {
		t.Error("another mission has come along")
	}

	other := kit.Table(t, "warpfield/party")
	other.Stock(shared)
	other.Must("/mission start The Night Lock")
	if files := other.Last.Messages[0].Files; len(files) != 1 || files[0].Description != "Fog on the water" {
		t.Errorf("the scene's card has %+v", files)
	}
	other.Must("/scene go The Barge")
	other.Shows(":press Start fight", "Lock Drone")
}

func TestASavedMapsImageTravelsInItsMissionsFile(t *testing.T) {
	t.Parallel()
	const images = `SELECT count(*) FROM records WHERE kind = 'map:image'`
	tb := kit.Table(t, "warpfield/party")
	tb.WriteFile("floor.png", clearPNG(t, 400, 300))
	tb.Must("/map import file:floor.png columns:8", "/scene save name:The Floor mission:Floors")
	shared := tb.Export("/library export name:Floors")

	other := kit.Table(t, "warpfield/party")
	other.Stock(shared)
	other.Must("/mission start Floors")
	if kept := other.Query(images); kept != "1" {
		t.Errorf("the map has %s images", kept)
	}
}

func clearPNG(t *testing.T, width, height int) string {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewNRGBA(image.Rect(0, 0, width, height))); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

// A form that is sent back as it opened must leave its part as it was, or editing one field would lose another.
func TestEveryFormOfTheEditorKeepsWhatItDoesNotChange(t *testing.T) {
	t.Parallel()
	tb := lockTable(t)
	before, forms := tb.Query(preparedMissions), 0
	for _, scene := range []string{"", "The Towpath", "The Barge", "The Chandlery"} {
		tb.Must("/mission edit The Night Lock")
		page := tb.Last.Messages[0]
		if scene != "" {
			tb.Must(":press " + scene)
			page = *tb.Last.Update
		}
		for _, button := range bottest.ButtonsOn(page) {
			if !slices.Contains([]string{"Change", "Brief", "Text"}, strings.Fields(button.Label)[0]) {
				continue
			}
			form := tb.Handle(t.Context(), bottest.Pressing("gm", button)).Form
			submit := bottest.Pressing("gm", chat.Button{ID: form.ID})
			submit.Kind = chat.Submit
			for _, field := range form.Fields {
				submit.Options = append(submit.Options, field.Opening()...)
			}
			if reply := tb.Handle(t.Context(), submit); reply.Refused || tb.Query(preparedMissions) != before {
				t.Fatalf("%s, sent as %+v, gave %+v", button.Label, submit.Options, reply.Messages[0])
			}
			forms++
		}
	}
	if forms < 20 {
		t.Errorf("only %d forms were tried", forms)
	}
}

// crowded is a mission whose first scene has the most of everything, in the longest texts.
func crowded() string {
	prose := func(length int) string { return `"` + strings.Repeat("*_ ", length/3) + `"` }
	many := func(count int, format string) string {
		var items []string
		for i := range count {
			items = append(items, strings.ReplaceAll(format, "#", fmt.Sprint(i)))
		}
		return "[" + strings.Join(items, ", ") + "]"
	}
	name := strings.Repeat("n", 55) + "#"
	return fmt.Sprintf(`missions:
  - name: Crowded
    brief: %s
    notes: %[1]s
    countdowns: %s
    scenes:
      - {name: Hall, text: %[1]s, notes: %[1]s, checks: %[3]s, choices: %s, cast: %s, triggers: %s}`,
		prose(1500), many(10, "{name: C#, from: 9}"),
		many(10, "{name: "+name+", skill: Lore, dr: 1, success: {text: "+prose(1000)+"}}"), many(10, "{name: "+name+", text: Done}"),
		many(5, "{name: P#, text: "+prose(300)+", topics: "+many(10, "{name: "+name+", text: Yes}")+"}"),
		many(20, "{when: arrival, loot: {money: 1}, handout: {name: H#}}"))
}

// The table itself fails a test for any reply that Discord would reject.
func TestTheFullestSceneFitsDiscord(t *testing.T) {
	t.Parallel()
	for _, gm := range []string{"True", "False"} {
		tb := kit.Table(t, "warpfield/party")
		tb.Stock(crowded())
		tb.Must("/mission edit Crowded", ":press Hall", "/mission start Crowded gm:"+gm)
		if len(tb.Last.Messages) > 6 {
			t.Errorf("the start takes %d messages", len(tb.Last.Messages))
		}
		tb.Must("/scene show", "/mission show", ":as ivy", "/scene show", ":dice 9", ":press nnn")
		tb.Shows("/loot show", "20")
	}
}

func TestALibraryHoldsSoManyMissions(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t)
	file := "missions:\n"
	for i := range mission.MaxMissions {
		file += fmt.Sprintf("  - {name: Errand %d, scenes: [{name: Home, ending: Done}]}\n", i)
	}
	tb.Stock(file)
	tb.Shows("/mission list", "More, from Errand")
	tb.Must("/mission edit One Too Many")
	tb.Says(":fill brief:No room.", "refused: .*200 missions at most")
}

func TestForgettingWhoeverStartedAMissionLeavesItPlayable(t *testing.T) {
	t.Parallel()
	tb := lockTable(t)
	tb.Must(":as ivy", "/mission start A Short Walk", ":press Ask for the desk", ":press Show me", ":press Home")
	tb.Must("/privacy forget", ":press Forget me")
	if kept := tb.Query(`SELECT count(*) FROM records WHERE instr(body, '"ivy"')`); kept != "0" {
		t.Errorf("%s records still have her id", kept)
	}
	tb.Must(":as rook", "/scene show")
	tb.Shows(":press Home", "Tea.")
}

// ring is a mission whose scenes each have a check, and lead to the next.
func ring(scenes int) string {
	file := "missions:\n  - name: Ring\n    triggers: [{when: 999 clues, ending: Enough.}]\n    scenes:\n"
	for i := range scenes {
		file += fmt.Sprintf(`      - name: Room %d
        text: %s
        notes: %[2]s
        checks: [{name: Look, skill: Perception, dr: 6, success: {text: Dust.}, failure: {text: Nothing.}}]
        exits: [Room %d]
`, i, strings.Repeat("The walls are damp. ", 20), (i+1)%scenes)
	}
	return file
}

// BenchmarkMissionPress times the press of an exit, with a GM and with none. In 200 scenes it should cost at most 1.3 times what
// it does in 20.
func BenchmarkMissionPress(b *testing.B) {
	for _, presser := range []chat.UserID{"gm", "ivy"} {
		for _, scenes := range []int{20, 200} {
			tb := kit.TableOnNewFile(b)
			tb.SetUp("warpfield/party")
			tb.Stock(ring(scenes))
			tb.Must(fmt.Sprint("/mission start Ring party:Ivy gm:", presser == "gm"))
			room := 0
			b.Run(fmt.Sprint(presser, "/", scenes, " scenes"), func(b *testing.B) {
				for b.Loop() {
					room = (room + 1) % scenes
					tb.Last = tb.Router().Handle(b.Context(), bottest.Pressing(presser, tb.Button(fmt.Sprint("Room ", room))))
				}
			})
		}
	}
}
