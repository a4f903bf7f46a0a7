package format

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"warpbot/proptest"
	"warpbot/rules"
	"warpbot/rules/document"
	"warpbot/rules/library"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content"
)

type tester interface {
	Helper()
	Fatalf(format string, args ...any)
}

func read(name string, data []byte, source library.Source) ([]*library.Record, error) {
	return Library.Read(library.File{Name: name, Data: data}, library.Reader{Source: source, GM: true})
}

func mustRead(t tester, name string, data []byte) []*library.Record {
	t.Helper()
	records, err := read(name, data, &library.Stack{})
	if err != nil {
		t.Fatalf("%v\n%s", err, data)
	}
	return records
}

func stackOf(records []*library.Record) *library.Stack {
	stack := &library.Stack{}
	for _, r := range records {
		_ = stack.Add(r) // they come from one file, so none is there twice
	}
	return stack
}

func entries(records []*library.Record) []string {
	return each(records, func(r *library.Record) string { return string(r.Entry) })
}

// checkReadsBack writes records in every way, and reads them again.
func checkReadsBack(t tester, records []*library.Record) {
	t.Helper()
	source := stackOf(records)
	check := func(name string, want []*library.Record, data []byte, err error, reading library.Source) {
		t.Helper()
		var got []*library.Record
		if err == nil {
			got, err = read(name, data, reading)
		}
		if diff := cmp.Diff(entries(want), entries(got)); err != nil || diff != "" {
			t.Fatalf("%s: %v\n%s\n%s", name, err, diff, data)
		}
		size := 500 // for the headings of a table
		for _, r := range want {
			size += r.Size
		}
		if len(data) > size {
			t.Fatalf("%s takes %d bytes, and was reckoned at %d", name, len(data), size)
		}
	}
	for _, as := range []document.Format{document.YAML, document.JSON} {
		data, err := Library.Write(as, records, source)
		check("library."+string(as), records, data, err, &library.Stack{})
	}
	for _, s := range Library.Shelves {
		if shelved := where(records, func(r *library.Record) bool { return r.Shelf == s.Kind }); !s.Sheets && len(shelved) > 0 {
			data, err := Library.WriteCSV(s, shelved, source)
			check(s.List+".csv", shelved, data, err, source)
		}
	}
	for _, r := range records {
		lines, err := Library.WriteForm(r, source)
		var got *library.Record
		if err == nil {
			got, err = Library.ReadForm(Library.Shelf(r.Shelf), lines, library.Reader{Source: source, GM: true})
		}
		if err != nil || string(got.Entry) != string(r.Entry) {
			t.Fatalf("the form of %s reads as %+v: %v\n%s", r.Entry, got, err, lines)
		}
	}
}

func TestAWholeSheetReadsBack(t *testing.T) {
	checkReadsBack(t, whole(t))
	checkReadsBack(t, mustRead(t, "sample.yaml", sample(t)))
}

var awkward = []string{
	"Rope", "=SUM(A1)", "+1", "@home", "-", "5-6", "yes", "null", "a, b; c", `say "hi"`, "it’s", "Zoë", "刀", "🗡️", "name: x", "# no",
	"[x]", "{y}", `\`, "'Tis", "*", "x2",
}

func names(kind wf.Kind, choice string) []string {
	return each(content.Book.OfKind(kind), func(e *wf.Effect) string {
		if e.Choose != nil && e.Usual == "" {
			return e.ID.Name() + " " + choice
		}
		return e.ID.Name()
	})
}

// phrases has values for the fields that Describe can't tell them for.
func phrases(s *library.Shelf, field string) []string {
	switch words := strings.Fields(field); words[len(words)-1] {
	case "passive":
		return []string{"+1 STR", "-2 Stealth", "Advantage on Perception", "resist Pyro"}
	case "recharge":
		return []string{"5-6", "8"}
	case "states", "cures", "own-states":
		return []string{"Ablaze x2", "Slowed for 2 rounds", "Rotting", "Rotting x3 for 1 round"}
	case "class":
		return names(wf.ArmorKind, "")
	case "upgrades":
		return []string{"Flight", "Mastery Sword"}
	case "properties":
		if s.Kind == library.Kind(wf.ArmorShelf) {
			return names(wf.LiningKind, "Pyro")
		}
		return names(wf.PropertyKind, "Pyro")
	}
	return []string{"1d8", "2d6+3", "1d4 + 1d6 - 1", "5"}
}

// drawEntry sets a few of a shelf's fields, whatever those are.
func drawEntry(t *rapid.T, s *library.Shelf, fields []document.Field) map[string]any {
	pick := func(from []string) string { return rapid.SampledFrom(from).Draw(t, "word") }
	entry := map[string]any{}
	for _, f := range fields {
		if !f.Required && (f.Fields != nil || rapid.IntRange(0, 5).Draw(t, f.Name) < 5) {
			continue
		}
		var value any
		switch {
		case f.Fields != nil:
			value = drawEntry(t, s, f.Fields)
		case strings.HasPrefix(f.Takes, "pairs"):
			value = map[string]int{pick(f.Words): rapid.IntRange(1, 3).Draw(t, "level")}
		case f.Words != nil:
			value = pick(f.Words)
		case strings.Contains(f.Takes, "phrase"):
			value = pick(phrases(s, f.Name))
		case strings.Contains(f.Takes, "number"):
			value = rapid.IntRange(1, 9).Draw(t, "number")
		case strings.Contains(f.Takes, "lines"):
			value = pick(awkward) + "\n" + pick(awkward)
		case strings.Contains(f.Takes, "text"):
			value = pick(awkward) + pick([]string{"", " " + pick(awkward)})
		default:
			value = true
		}
		entry[f.Name] = value
		if strings.HasPrefix(f.Takes, "a list") {
			entry[f.Name] = []any{value}
		}
	}
	return entry
}

func TestExportThenImportGivesTheSameLibrary(t *testing.T) {
	accepted := map[library.Kind]int{}
	proptest.CheckCases(t, 20, func(t *rapid.T) {
		states := mustRead(t, "", []byte("states: [{name: Rotting, max-stacks: 3}]"))
		stack := &library.Stack{}
		if rapid.Bool().Draw(t, "the state is still there") {
			stack = stackOf(states)
		}
		for _, s := range ownShelves {
			for range 3 {
				data, _ := json.Marshal(map[string]any{s.List: []any{drawEntry(t, s, Library.Fields(s))}})
				if records, err := read("drawn.json", data, stackOf(states)); err == nil && stack.Add(records[0]) == nil {
					accepted[s.Kind]++
				}
			}
		}
		if stack.Records != nil {
			checkReadsBack(t, stack.Records)
		}
	})
	for _, s := range ownShelves {
		if accepted[s.Kind] == 0 {
			t.Errorf("no %s was ever legal, so none was tested", s.Kind)
		}
	}
}

func checkRefusal(t *testing.T, err error) {
	if _, refused := errors.AsType[*rules.Refusal](err); !refused {
		t.Fatalf("a fault, not a refusal: %v", err)
	}
}

// Whatever is imported is refused, or can be exported and imported again.
func FuzzImport(f *testing.F) {
	f.Add("library.yaml", sample(f))
	f.Add("weapons.csv", []byte("name,type,damage,damage-type\nPike,Spear,1d8,Piercing\n"))
	f.Add("", []byte("kind;name;passive\nvirtue;Oxen;+1 STR\nitem;Chalk;\n"))
	for _, as := range []document.Format{document.YAML, document.JSON} {
		data, _ := Library.Write(as, whole(f), &library.Stack{})
		f.Add(fmt.Sprint("whole.", as), data)
	}
	f.Fuzz(func(t *testing.T, name string, data []byte) {
		records, err := read(name, data, &library.Stack{})
		if err != nil {
			checkRefusal(t, err)
			return
		}
		written, err := Library.Write(document.YAML, records, stackOf(records))
		if again := mustRead(t, "", written); err != nil || len(again) != len(records) {
			t.Fatalf("%d entries came back as %d: %v", len(records), len(again), err)
		}
	})
}

func FuzzForm(f *testing.F) {
	for _, r := range append(whole(f), mustRead(f, "", sample(f))...) {
		lines, _ := Library.WriteForm(r, &library.Stack{})
		f.Add(string(r.Shelf), lines)
	}
	f.Fuzz(func(t *testing.T, kind, lines string) {
		if s := Library.Shelf(library.Kind(kind)); s != nil {
			if _, err := Library.ReadForm(s, lines, library.Reader{Source: &library.Stack{}}); err != nil {
				checkRefusal(t, err)
			}
		}
	})
}
