package format_test

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"warpbot/rules"
	"warpbot/rules/document"
	"warpbot/rules/library"
	"warpbot/rules/mission"
	"warpbot/rules/mission/format"
)

// words knows all but what starts with "Bad".
type words struct{}

func known(typed string) error {
	if strings.HasPrefix(typed, "Bad") {
		return rules.Refuse("“%s” is unknown.", typed)
	}
	return nil
}

func (words) Skill(typed string) error     { return known(typed) }
func (words) Damage(typed string) error    { return known(typed) }
func (words) Healing(typed string) error   { return known(typed) }
func (words) State(typed string) error     { return known(typed) }
func (words) NPC(typed string) error       { return known(typed) }
func (words) Item(typed string) error      { return known(typed) }
func (words) Stock(typed string) error     { return known(typed) }
func (words) MapKind(typed string) error   { return known(typed) }
func (words) Paint(typed string) error     { return known(typed) }
func (words) Tag(typed string) error       { return known(typed) }
func (words) FieldStep(typed string) error { return known(typed) }
func (words) Moment(typed string) error    { return known(typed) }
func (words) Map(*mission.Scene) error     { return nil }
func (words) Flow() error                  { return nil }
func (words) Field(*mission.Field) error   { return nil }

func (words) Generated(*mission.Scene) ([]string, error) { return []string{"Trail"}, nil }

var game = &library.Game{
	Name: "Test", Codec: func(library.Reader) *document.Codec { return document.New() },
	Shelves: format.Shelves(func(library.Reader) mission.Words { return words{} }),
}

func read(text string) ([]*library.Record, error) {
	return game.Read(library.File{Name: "file.yaml", Data: []byte(text)}, library.Reader{Source: &library.Stack{}, GM: true})
}

func mustRead(t *testing.T, text string) []*library.Record {
	t.Helper()
	records, err := read(text)
	if err != nil {
		t.Fatal(err)
	}
	return records
}

// faulty has a fault on each line that ends in a comment, which is a part of what its refusal says.
const faulty = `missions:
  - name: Faulty
    countdowns:
      - {name: Tide, from: 3, every: often} # scene, round
    triggers:
      - {when: Tode runs out} # Did you mean Tide?
    scenes:
      - name: One
        picture: Nothing # no picture called
        checks:
          - name: Look
            skill: Bad Skill # Bad Skill
            dr: 5
            needs: {clue: no such words} # No clue
            success:
              reveal:
                - Two
                - Tow Path # no scene called “Tow Path”
            failure:
              damage: Bad Damage # Bad Damage
              time: soon # no length of time
              field: locate # has no field
          - {name: look, skill: Any, dr: 1} # another check
        choices:
          - {name: Leave, go: Two, ending: Done} # can't also
          - {name: Hide, needs: {unless: seen}} # makes the mark
          - {name: Beg, needs: {standing: 1}} # whose Standing
        fight:
          - {npc: Guard, at: C4} # no map
      - name: Two
        cast:
          - {text: A shadow} # needs a name
        map:
          size: 4x4
          paint:
            A1: Wall
            E5: Wall # off the map
            B2: Bad Paint # Bad Paint
        fight:
          - {npc: Bad Guy} # Bad Guy
          - {npc: Guard, at: Roof} # no zone here
        triggers:
          - {when: Gurad falls} # Did you mean Guard?
          - {when: Bad moon} # no moment
        exits: [Three] # no scene called “Three”
      - name: one # another scene
`

func TestEveryFaultIsNamedByItsLine(t *testing.T) { checkFaults(t, faulty) }

func checkFaults(t *testing.T, file string) {
	t.Helper()
	_, err := read(file)
	if err == nil {
		t.Fatal("it was read")
	}
	faults, wanted := strings.Split(err.Error(), "\n"), 0
	for i, line := range strings.Split(file, "\n") {
		_, want, marked := strings.Cut(line, " # ")
		if !marked {
			continue
		}
		wanted++
		if !slices.ContainsFunc(faults, func(f string) bool {
			return strings.HasPrefix(f, fmt.Sprintf("Line %d,", i+1)) && strings.Contains(f, want)
		}) {
			t.Errorf("no fault at line %d says %q", i+1, want)
		}
	}
	lineOf := func(fault string) int {
		number, _ := strconv.Atoi(strings.Trim(strings.Fields(fault)[1], ",:"))
		return number
	}
	if !slices.IsSortedFunc(faults, func(a, b string) int { return lineOf(a) - lineOf(b) }) {
		t.Error("they are not in the order of the file")
	}
	if len(faults) != wanted || t.Failed() {
		t.Errorf("want %d faults, got:\n%v", wanted, err)
	}
}

func TestOneFaultOfAnEntryHidesNoOther(t *testing.T) {
	_, err := read(`missions:
  - name: Faulty
    scenes:
      - name: One
        colour: red
        checks:
          - name: Look
            dc: 5
            skill: [Any, Other]
        surprised: nobody`)
	faults := strings.Split(fmt.Sprint(err), "\n")
	for i, line := range []int{5, 8, 9, 10} {
		if len(faults) != 4 || !strings.HasPrefix(faults[i], fmt.Sprintf("Line %d,", line)) {
			t.Fatalf("want a fault at each of the lines 5, 8, 9 and 10, got:\n%v", err)
		}
	}
}

func TestAFaultInTheWritingHidesNoUnknownName(t *testing.T) {
	checkFaults(t, `pictures:
  - {name: Smudge, jpeg: aGVsbG8=} # no JPEG
missions:
  - name: Faulty
    players: many # whole number
    scenes:
      - name: One
        colour: red # no field called
        picture: Smudge
        checks:
          - name: Look
            dr: hard # whole number
            skill: Bad Skill # Bad Skill
          - {skill: Any, dr: 1} # is missing
        map: {size: 4x4}
        fight:
          - npc: Bad Guy # Bad Guy
            count: 99 # 1 to 20
            at: E5 # off the map
        loot: [Bad Item] # This takes
        exits: [Too] # no scene called
      - name: Two
        map: {fog: yes} # is missing
        loot: Bad Item # Bad Item
  - name: Other
    scenes: [{name: One, exits: [Two]}] # no scene called
`)
}

func TestAnOutcomeOrLootCanBePlainText(t *testing.T) {
	records := mustRead(t, `missions:
  - name: Plain
    scenes:
      - name: One
        checks:
          - name: Sneak
            skill: Any
            dr: 1
            success: You slip by, unseen.
        loot: 50 gold, Knife`)
	scene := library.Open[mission.Mission](records[0]).Scenes[0]
	if scene.Checks[0].Success.Text != "You slip by, unseen." || !slices.Equal(scene.Loot.Items, []string{"50 gold", "Knife"}) {
		t.Errorf("got %q and %q", scene.Checks[0].Success.Text, scene.Loot.Items)
	}
}

func chain(name string, scenes int, exit string) string {
	text := "  - name: " + name + "\n    scenes:\n"
	for i := range scenes {
		text += fmt.Sprintf("      - {name: S%d, exits: [%s]}\n", i, exit)
	}
	return text
}

func TestLimits(t *testing.T) {
	mustRead(t, "missions:\n"+chain("Long", mission.MaxScenes, "S0"))
	var many strings.Builder
	for i := range mission.MaxMissions + 1 {
		many.WriteString(chain(fmt.Sprint("M", i), 1, "S0"))
	}
	for want, text := range map[string]string{
		fmt.Sprint("at most ", mission.MaxScenes, " entries"): chain("Long", mission.MaxScenes+1, "S0"),
		fmt.Sprint(mission.MaxMissions, " missions at most"):  many.String(),
		"needs a scene": "  - name: Empty\n",
	} {
		if _, err := read("missions:\n" + text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
	_, err := read("missions:\n" + chain("Lost", 100, "Nowhere"))
	if lines := strings.Count(fmt.Sprint(err), "\n") + 1; lines != format.MostFaults {
		t.Errorf("%d faults are named", lines)
	}
}

func TestWarnings(t *testing.T) {
	records := mustRead(t, `missions:
  - name: Odd
    triggers: [{when: 2 clues, go: Finale}]
    scenes:
      - {name: Start, checks: [{name: Dig, skill: Any, dr: 1, success: {reveal: Pit}}]}
      - {name: Pit}
      - {name: Island, exits: [Start]}
      - {name: Finale, ending: Done}`)
	got := format.Warnings(library.Open[mission.Mission](records[0]))
	if len(got) != 2 || !strings.Contains(got[0], "“Pit” has no exit") || !strings.Contains(got[1], "“Island” can't be reached") {
		t.Errorf("got %q", got)
	}
}

func TestAnUnknownLookIsAWarning(t *testing.T) {
	for look, want := range map[string]int{"forrest": 1, "Red Rock": 0, "": 0} {
		records := mustRead(t, "missions: [{name: M, scenes: [{name: S, ending: Done, map: {size: 4x4, look: '"+look+"'}}]}]")
		if got := format.Warnings(library.Open[mission.Mission](records[0])); len(got) != want {
			t.Errorf("%q: got %q", look, got)
		}
	}
}

func TestThePagesExampleComesBackFromEveryFormat(t *testing.T) {
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(string(text), "\nmissions:\n")
	example, _, _ = strings.Cut(example, "```")
	var file bytes.Buffer
	if err := jpeg.Encode(&file, image.NewGray(image.Rect(0, 0, 40, 30)), nil); err != nil {
		t.Fatal(err)
	}
	picture, err := game.Record(mission.PictureShelf, mission.NewPicture("Dark", "Nothing at all", file.Bytes()))
	if err != nil {
		t.Fatal(err)
	}
	records := append([]*library.Record{picture}, mustRead(t, "missions:\n"+example)...)
	for _, as := range []document.Format{document.YAML, document.JSON} {
		written, err := game.Write(as, records, &library.Stack{})
		if err != nil {
			t.Fatal(err)
		}
		for i, again := range mustRead(t, string(written)) {
			if !bytes.Equal(again.Entry, records[i].Entry) {
				t.Errorf("from %s, got %s, want %s", as, again.Entry, records[i].Entry)
			}
		}
	}
}

func TestAPictureHasToBeOne(t *testing.T) {
	for data, want := range map[string]string{"not base64!": "not base64", "aGVsbG8=": "no JPEG"} {
		if _, err := read("pictures: [{name: P, jpeg: " + data + "}]"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", data, err)
		}
	}
}

func TestAFileOfHugeMapsHasOnlyItsFirstLaidOut(t *testing.T) {
	file := "missions:\n"
	for i := range 20 {
		file += "  - {name: M" + strconv.Itoa(i) + ", scenes: [{name: S, map: {size: 100x100, template: Forest, party: Nowhere}}]}\n"
	}
	gm := library.Reader{Source: &library.Stack{}, GM: true}
	contents, err := game.ReadWithRemarks(library.File{Name: "file.yaml", Data: []byte(file)}, gm)
	if err != nil || strings.Count(strings.Join(contents.Warnings, "\n"), "no zone called “Nowhere”") != 10 {
		t.Errorf("got %q, %v", contents.Warnings, err)
	}
}
