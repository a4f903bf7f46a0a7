package format

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"warpbot/rules/library"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content"
	"warpbot/rules/warpfield/roster"
)

// fate is what becomes of a stored field that no file holds, when a file replaces the sheet.
type fate int

const (
	kept fate = iota // it is the campaign's, and Game.Replace keeps it
	ends             // it is of a fight, or of a moment
)

// leftOut is the stored fields that are deliberately no part of a file.
var leftOut = map[string]fate{
	"Character.ID": kept, "Character.Player": kept, "Loan.Borrower": kept, "Character.Met": kept, "Character.Concealed": kept,
	"Character.Routine": kept, "Character.Counts": kept, // or an import would be a way around the limits by rest and day
	"Character.Sustaining": kept, "State.Shares": kept, // a file has the sum of a state's sources
	"Character.CriticalPicks": kept,
	"Character.Standings":     kept, // they name NPCs, who may be secret
	"PilotRecord.Aboard":      kept, "PilotRecord.Mech": kept,
	"Vehicle.Pilot": kept, "Vehicle.Riders": kept, "Vehicle.Trapped": kept, "Vehicle.Abandoned": ends,

	"Character.Extra": ends, "Character.Critical": ends, "Combination.Improvised": ends, "Ability.Parts": ends,
	"Weapon.Bled": ends, "Weapon.Hurled": ends, "Weapon.Unfocused": ends,
	"Weapon.Thrown": ends, "Weapon.OneThrown": ends, "Weapon.Fell": ends, "Upkeep.WornIn": ends, "Vehicle.Shortfall": ends,
	"State.By": ends, "State.Kept": ends, "Duration.UntilTurn": ends, "Duration.Counting": ends,
	"State.Damage": ends, "State.Pending": ends, "Duration.UntilTurnOf": ends,
}

// whole is the entries that between them set every field.
func whole(t testing.TB) (all []*library.Record) {
	paths, err := filepath.Glob("testdata/whole*.yaml")
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, mustRead(t, filepath.Base(path), data)...)
	}
	return all
}

// walk visits the stored fields under a type, until visit says to go no deeper.
func walk(t reflect.Type, seen map[reflect.Type]bool, visit func(name string, f reflect.StructField) bool) {
	for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice || t.Kind() == reflect.Map {
		t = t.Elem()
	}
	if t.Kind() != reflect.Struct || seen[t] {
		return
	}
	seen[t] = true
	for f := range t.Fields() {
		if f.IsExported() && (f.Anonymous || visit(t.Name()+"."+f.Name, f)) {
			walk(f.Type, seen, visit)
		}
	}
}

// noteSet collects the fields that are not zero somewhere in a value.
func noteSet(v reflect.Value, set map[string]bool) {
	switch v.Kind() {
	case reflect.Pointer:
		noteSet(v.Elem(), set)
	case reflect.Slice, reflect.Map:
		for _, entry := range v.Seq2() {
			noteSet(entry, set)
		}
	case reflect.Struct:
		for f, value := range v.Fields() {
			if f.IsExported() && !value.IsZero() {
				set[v.Type().Name()+"."+f.Name] = true
				noteSet(value, set)
			}
		}
	default:
	}
}

// isWrittenOut reports whether a type is a struct with fields of its own in a file, unlike a phrase.
func isWrittenOut(t reflect.Type) (found bool) {
	walk(t, map[reflect.Type]bool{}, func(_ string, f reflect.StructField) bool {
		found = found || f.Tag.Get("doc") != ""
		return false
	})
	return found
}

func isPlaceholder(t reflect.Type) bool {
	for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice {
		t = t.Elem()
	}
	return t.Kind() == reflect.Struct && t.NumField() == 0
}

// With TestAWholeSheetReadsBack, this shows that a field which whole.yaml sets is exported too.
func TestEveryStoredFieldIsInAFileOrLeftOut(t *testing.T) {
	set, met := map[string]bool{}, map[string]bool{}
	for _, r := range whole(t) {
		noteSet(reflect.ValueOf(library.Open[wf.Entry](r).Character), set)
	}
	walk(reflect.TypeFor[wf.Character](), map[reflect.Type]bool{}, func(name string, f reflect.StructField) bool {
		_, out := leftOut[name]
		met[name] = true
		switch {
		case out:
			return false
		case f.Tag.Get("doc") != "":
			return isWrittenOut(f.Type)
		case !set[name] && !isPlaceholder(f.Type):
			t.Errorf("%s is stored, but no file holds it. Add it to the sheet and to testdata/whole.yaml, or to leftOut", name)
			return false
		}
		return true
	})
	for name := range leftOut {
		if !met[name] || set[name] {
			t.Errorf("%s is listed as left out, but it is gone, or a file sets it", name)
		}
	}
}

// lone is a campaign with no fight and nobody else in it.
type lone struct{ wf.World }

func (lone) Encounter() *wf.Encounter      { return nil }
func (lone) Kept(string, reflect.Type) any { return nil }
func (lone) Terrain() *wf.Terrain          { return nil }
func (lone) Clock() wf.Clock               { return wf.Clock{} }

// fill makes a value that is not zero, if its type has one.
func fill(v reflect.Value) {
	switch v.Kind() {
	case reflect.String:
		v.SetString("x")
	case reflect.Bool:
		v.SetBool(true)
	case reflect.Int:
		v.SetInt(1)
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		if v.Index(0).Kind() == reflect.Pointer {
			fill(v.Index(0))
		}
	case reflect.Struct:
		if v.NumField() > 0 {
			fill(v.Field(0))
		}
	default:
	}
}

func TestReplacingASheetKeepsWhatIsTheCampaigns(t *testing.T) {
	r := mustRead(t, "", []byte("characters: [{name: Wren, hp: 9}]"))[0]
	for name, fate := range leftOut {
		field, ofCharacter := strings.CutPrefix(name, "Character.")
		if !ofCharacter || fate != kept {
			continue
		}
		old := library.Open[wf.Entry](r).Character
		value := reflect.ValueOf(old).Elem().FieldByName(field)
		fill(value)
		want := value.Interface()
		g := &wf.Game{World: lone{}, Book: content.Book, ByGM: true}
		if err := roster.Replace(g, old, library.Open[wf.Entry](r).Character); err != nil || !reflect.DeepEqual(value.Interface(), want) {
			t.Errorf("%s is %v, not %v (%v)", name, value, want, err)
		}
	}
}
