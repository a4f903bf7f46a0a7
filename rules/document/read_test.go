package document

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
)

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "name,ap,damage\nÉpée,3,5-6\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("name\tap\tdamage\r\nÉpée\t3\t5-6\r\n")
	want := []ability{{Name: "Épée", AP: 3, Outcome: Outcome{Damage: formula{"5-6"}}}}
	for name, file := range map[string]string{
		"clean":           clean,
		"BOM and CRLF":    "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"UTF-16 and tabs": utf16,
		"sep":             "sep=;\nname;ap;damage\nÉpée;3,0;5-6\n",
		"semicolons":      "Name;AP Cost;DAMAGE\nÉpée;3;5-6\n",
		"empties":         ",,,,\nname,ap,damage,slots,,\n\n,,,,\nÉpée,3,5-6,-,,\n,,,,\n",
		"total":           clean + "Subtotal,3,\n,,\nGrand Total:,\"1,203\",\n",
		"total aside":     "damage,ap,name\n5-6,3,Épée\nTOTAL,3,\n",
		"title":           "Campaign: Night Shift\nSaved,today\n\n" + clean,
		"cells":           "name , ap_cost , damage\n\u00a0Épée\u00a0, 3.0, '5-6\n",
		"YAML":            "# mine\n---\n- Name: Épée\n  ap-cost: 03\n  damage: 5-6\n  slots: null\n---\n",
		"pasted YAML":     "- name: “Épée”\n\u00a0\u00a0ap: +3\n  damage: ‘5-6’\n",
		"late accent":     strings.Repeat("# filler\n", 5000) + "- {name: Épée, ap: 3, damage: 5-6}",
		"lone entry":      "name: Épée\nap: 3\ndamage: 5-6",
		"fenced":          "```csv\n" + clean + "```\n",
		"tabs":            "-\n\tname: Épée\n\tap: ３\n\tdamage: 5-6",
		"JSON":            `[{"name": "\u00c9pée", "ap": 3.0, "damage": "5-6", "slots": null}]`,
		"last comma":      `[{"name": "Épée", "ap": "3", "damage": "5-6",},]`,
	} {
		got, err := read[[]ability](file)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestValuesAreReadAsTyped(t *testing.T) {
	for _, name := range []string{"no", "1d6", "5-6", "+2", "010", "null", "~", "1e3", "2024-01-02", "3.0"} {
		if got, err := read[ability]("name: " + name); err != nil || got.Name != name {
			t.Errorf("%s became %q, %v", name, got.Name, err)
		}
	}
	for _, name := range []string{"'Tis", `5" blade`} {
		if got, err := read[[]ability]("name,ap\n" + name + ",1"); err != nil || got[0].Name != name {
			t.Errorf("%s became %v, %v", name, got, err)
		}
	}
}

func TestAnEntryCanBeCalledTotal(t *testing.T) {
	written, err := writeCSV([][]string{{"name", "ap"}, {"Cut", "1"}, {"Total", "1"}})
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range []string{string(written), "name,ap,damage\nCut,1,\nTotal,1,1d6", "name,ap\nCut,1\nTotal,", "name,ap\nTotal,1"} {
		if got, err := read[[]ability](file); err != nil || got[len(got)-1].Name != "Total" {
			t.Errorf("%q became %v, %v", file, got, err)
		}
	}
}

func TestAliasesAndMerges(t *testing.T) {
	got, err := read[[]ability]("- &cut {name: Cut, ap: 2, passive: &both [a, b]}\n- {<<: *cut, Name: Slash}\n- {name: Stab, passive: *both}")
	both := []modifier{{"a"}, {"b"}}
	want := []ability{{Name: "Cut", AP: 2, Passive: both}, {Name: "Slash", AP: 2, Passive: both}, {Name: "Stab", Passive: both}}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestFormsAsTyped(t *testing.T) {
	var got ability
	err := codec.ReadForm(`
Name:  *Drone #2: "Bob"
 Cost :2
slots:
quick: X
passive: [sic] +2 (melee, ranged); -1 AP
text: First.

Note: second.
\ap: third
maximums:
- strength: 8
- sixth sense 6
practice:
  damage: +2
damage: 1d6`, &got)
	want := ability{
		Name: `*Drone #2: "Bob"`, AP: 2, Quick: true, Passive: []modifier{{"[sic] +2 (melee, ranged)"}, {"-1 AP"}},
		Text: "First.\n\nNote: second.\nap: third", Maximums: map[attribute]int{"STR": 8, "Sixth Sense": 6},
		Practice: &Outcome{Damage: formula{"+2"}}, Outcome: Outcome{Damage: formula{"1d6"}},
	}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestLookingBeforeDecoding(t *testing.T) {
	root, err := Parse("a.yaml", []byte("Game: WARPS\nabilities:\n  - name: Cut\n  - name: Stab\n"))
	if err != nil {
		t.Fatal(err)
	}
	second := root.Get("abilities").Items()[1]
	got := []string{root.Get("game").Text(), second.Get("name").Text(), second.Refuse("No.").Error(), root.Get("a").Get("b").Text()}
	if diff := cmp.Diff([]string{"WARPS", "Stab", "Line 4: No.", ""}, got); diff != "" || root.IsList() {
		t.Error(diff)
	}
}

func TestChecksFinishInnerStructsFirst(t *testing.T) {
	finishing := New(Phrase(parseFormula), Phrase(func(string) (modifier, error) { return modifier{}, nil }),
		Check(func(o *Outcome) error { o.Push++; return nil }),
		Check(func(a *ability) error { a.Loaded = a.Push + a.Practice.Push; return nil }))
	var got ability
	if err := finishing.ReadForm("name: Cut\npractice push: 2", &got); err != nil || got.Loaded != 4 {
		t.Error(got.Loaded, err)
	}
}

func TestRoomForTenThousandEntriesOfThirtyFields(t *testing.T) {
	entry := "- name: a\n" + strings.Repeat("  field: a, b\n", 29)
	if root, err := Parse("a.yaml", []byte(strings.Repeat(entry, 10_000))); err != nil || len(root.Items()) != 10_000 {
		t.Error(err)
	}
}
