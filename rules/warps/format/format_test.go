package format_test

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"warpbot/proptest"
	"warpbot/rules/document"
	"warpbot/rules/library"
	"warpbot/rules/mission"
	"warpbot/rules/warps"
	"warpbot/rules/warps/format"
	"warpbot/rules/warps/starter"
)

func read(text string) ([]*library.Record, error) {
	return format.Library.Read(library.File{Name: "file", Data: []byte(text)}, library.Reader{Source: starter.Library(), GM: true})
}

// anyLibrary is a file in which each <a|b> is drawn, and each WORDS is a text that is awkward to write.
func anyLibrary(t *rapid.T) string {
	const perks = `mods: [<|+1D to Climb|"-2S[Armor] to Stealth", 6 Only to Dex>], stats: {Dex: <0|1|-2>}, morale: <0|-1>, text: WORDS`
	text := strings.ReplaceAll(`
cultures: [{name: Orc, stat points: <0|5>, start: {Str: <0|4>}, barred: [WORDS], backgrounds: [{name: Raider, gold: <0|9>, PERKS}], PERKS,
  areas: [<|{name: Blob, hit: 2, wound: 9, vital: yes}, {name: Eye, shares: blob, faces: [1, 2]}>]}]
cards: [{name: Monk <1|2>, kind: <Class|Talent|Doctrine>, tallies: <0|3>, study: <null|Rare>, check: <null|Int+1S>,
  effects: [<|1S each Push, 0S exactly Fall>], PERKS}]
aspects: [{name: Odd, kind: <Edge|Drawback|Trauma>, cp: <0|4>, needs: {Int: <0|2>}, PERKS}]
items: [{name: Thing, e: <0|1/5|3>, damage: <null|Str+2D>, dr against: {Fire: <0|2>}, holds: <0|4>, PERKS}]
characters: [{name: Grok, culture: Orc, background: <null|Raider>, aspects: [Odd],
  gear: [<Thing|Bow, Knife>, {name: Dust, e: 0, count: <1|7>}],
  cards: [{name: Way of the Hearth, marks: <0|2|6>, favor: <0|3>, initiated: <yes|no>}], con: [<|Hunger, Terror>], states: [<|KO>],
  lp: <0|4>, goal: WORDS}]
npcs: [{name: Ogre, difficulty: <null|Dire>, stats: {Str: <0|12>}, damage: {Legs: {wound: <0|3>}}, gear: [{name: Club, wear: <0|5>}],
  tactics: WORDS}]
regions: [{name: Moor, weather: [WORDS, <|"- a, b"|"[c]"|"weather: d">], aid: [WORDS, Type of help, WORDS],
  settlements: [<|Oasis|{name: Ford, text: "a, b"}>]}]`, "PERKS", perks)
	awkward := []string{`""`, `"no"`, `"=1+1"`, `"a: b, #c"`, `"“é” \\ [x]"`, `"007"`}
	text = strings.ReplaceAll(text, "WORDS", "<"+strings.Join(awkward, "|")+">")
	for {
		before, rest, found := strings.Cut(text, "<")
		if !found {
			return text
		}
		choices, after, _ := strings.Cut(rest, ">")
		text = before + rapid.SampledFrom(strings.Split(choices, "|")).Draw(t, "choice") + after
	}
}

func checkRoundTrips(t rapid.TB, records []*library.Record) {
	t.Helper()
	for _, want := range records {
		reader := library.Reader{Source: &library.Stack{}, GM: true}
		if want.Shelf == mission.Shelf { // it holds no copies of the entries that it names
			reader.Source = starter.Library()
		}
		s, one := format.Library.Shelf(want.Shelf), []*library.Record{want}
		check := func(written []byte, err error, got ...*library.Record) {
			if err != nil || !bytes.Equal(got[0].Entry, want.Entry) {
				t.Fatalf("%s\nwas written as\n%s\nand came back as %s, %v", want.Entry, written, firstEntry(got), err)
			}
		}
		for _, as := range []document.Format{document.YAML, document.JSON, document.CSV} {
			data, err := format.Library.Write(document.YAML, one, reader)
			switch {
			case as == document.JSON:
				data, err = format.Library.Write(as, one, reader)
			case as == document.CSV && !s.Sheets:
				data, err = format.Library.WriteCSV(s, one, reader)
			}
			got, readErr := format.Library.Read(library.File{Name: s.List + "." + string(as), Data: data}, reader)
			check(data, errors.Join(err, readErr), got...)
		}
		form, err := format.Library.WriteForm(want, reader)
		got, readErr := format.Library.ReadForm(s, form, reader)
		check([]byte(form), errors.Join(err, readErr), got)
	}
}

func firstEntry(records []*library.Record) []byte {
	if len(records) == 0 || records[0] == nil {
		return nil
	}
	return records[0].Entry
}

func TestAnyLibraryComesBackFromEveryFormat(t *testing.T) {
	checkRoundTrips(t, starter.Library().Records)
	proptest.CheckCases(t, 30, func(t *rapid.T) {
		records, err := read(anyLibrary(t))
		if err != nil {
			t.Fatal(err)
		}
		checkRoundTrips(t, records)
	})
}

// A stored field that no file holds would be lost by an export and an import.
func TestEveryStoredFieldIsInTheFormatOrLeftOutOnPurpose(t *testing.T) {
	leftOut := []string{"ID", "Player", "Borrower", "Met", "Will", "Latest", "Combat", "Routine", "Presence", "Bare", "Standings"}
	inSheet := []string{
		"Name", "Culture", "Background", "Stats", "StatPoints", "CP", "Aspects", "Gear", "Gold", "Growth", "NPCCard",
		"Con", "MoraleSpent", "Damage", "States", "Reactions", "Cards", "Marks", "Initiated", "Favor",
	}
	var walk func(typ reflect.Type)
	walk = func(typ reflect.Type) {
		switch {
		case typ.Implements(reflect.TypeFor[fmt.Stringer]()): // it is written as a phrase
		case slices.Contains([]reflect.Kind{reflect.Pointer, reflect.Slice, reflect.Map}, typ.Kind()):
			walk(typ.Elem())
		case typ.Kind() == reflect.Struct:
			for f := range typ.Fields() {
				if f.Anonymous || f.Tag.Get("doc") != "" || slices.Contains(inSheet, f.Name) {
					walk(f.Type)
				} else if !slices.Contains(leftOut, f.Name) {
					t.Errorf("%v.%s needs a doc tag, or a place in sheet.go", typ, f.Name)
				}
			}
		}
	}
	walk(reflect.TypeFor[warps.Character]())
}

func TestBrokenEntriesAreRefused(t *testing.T) {
	for text, want := range map[string]string{

		"game: Warp Field\nitems: [{name: A}]": "for the game “Warp Field”, and this campaign plays WARPS",

		"cultures: [{name: A, areas: [{name: B, shares: C}]}]":                           "can't share",
		"cultures: [{name: A, areas: [{name: B, faces: [7]}]}]":                          "from 1 to 6",
		"cultures: [{name: A, areas: [{name: B}, {name: b}]}]":                           "there twice",
		"cards: [{name: A, kind: Class, type: Crafts}]":                                  "type of Class",
		"cards: [{name: A, kind: Class, after: a}]":                                      "after itself",
		"cards: [{name: A, kind: Talent, favor cost: 1}]":                                "Only a Doctrine",
		"items: [{name: '?!'}]":                                                          "letter or a digit",
		"npcs: [{name: A, culture: Dwarv}]":                                              "Did you mean Dwarf",
		"npcs: [{name: A, background: Lava}]":                                            "Human Background",
		"npcs: [{name: A, cards: [Runner 1, Runner 1]}]":                                 "there twice",
		"npcs: [{name: A, aspects: [Sharp Eyes, Broad Back, Stout Heart, Long Stride]}]": "3 Edges",
		"npcs: [{name: A, gear: [{name: Rope, in: Sack}]}]":                              "can't be in Sack",
		"npcs: [{name: A, damage: {Legs: {harm: 3}}}]":                                   "2 boxes of Harm",
		"npcs: [{name: A, states: [Ablaze]}]":                                            "Ablaze",
	} {
		if _, err := read(text); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: want %s, got %v", text, want, err)
		}
	}
}

func TestACardsOwnKindFindsItsShelf(t *testing.T) {
	records, err := read("name,kind\nMonk 2,class\nKeen,edge")
	if err != nil || len(records) != 2 {
		t.Fatal(records, err)
	}
	card, aspect := library.Open[warps.Card](records[0]), library.Open[warps.Aspect](records[1])
	if card.Kind != warps.Class || card.After != "Monk 1" || aspect.Kind != warps.Edge {
		t.Errorf("got %+v and %+v", card, aspect)
	}
}
