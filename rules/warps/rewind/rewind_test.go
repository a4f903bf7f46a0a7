package rewind_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"warpbot/rules/table"
	"warpbot/rules/warps/rewind"
)

type meter struct{ Harm, Wound int }

type sheet struct {
	Name, Place string
	Will        int
	States      []string
	Meters      map[string]meter
}

func TestTakingBackAChangeLeavesWhatHasChangedSince(t *testing.T) {
	before := sheet{Name: "Kell", Place: "A1", Will: 1, States: []string{"Downed"}, Meters: map[string]meter{"Arm": {1, 0}, "Leg": {2, 0}}}
	after := sheet{Name: "Kell", Place: "A2", Will: 3, States: []string{"KO"}, Meters: map[string]meter{"Arm": {2, 1}, "Torso": {3, 0}}}
	change, changed := rewind.Between(table.CopyOf(before), table.CopyOf(after))
	if !changed || change.Before.Name != "" {
		t.Fatalf("the change is %+v", change)
	}
	for _, c := range []struct{ now, want sheet }{
		{after, before},
		{
			sheet{Name: "Mara", Place: "A3", Will: 1, States: []string{"KO", "Prone"}, Meters: map[string]meter{"Arm": {2, 2}, "Head": {0, 1}}},
			sheet{
				Name: "Mara", Place: "A3", States: []string{"Prone", "Downed"},
				Meters: map[string]meter{"Arm": {1, 1}, "Leg": {2, 0}, "Head": {0, 1}},
			},
		},
	} {
		table.CopyOf(change).TakeBack(&c.now)
		if diff := cmp.Diff(c.want, c.now); diff != "" {
			t.Error(diff)
		}
	}
	if _, changed := rewind.Between(table.CopyOf(before), table.CopyOf(before)); changed {
		t.Error("a sheet differs from itself")
	}
}
