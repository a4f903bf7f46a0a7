package warpfield

import (
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"warpbot/proptest"
	"warpbot/rules/warpfield/amounts"
)

func TestRaisingAnAbilityKeepsWhatItsLevelsLeaveOut(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		pushes := rapid.SliceOfN(rapid.IntRange(0, 3), 0, 9).Draw(t, "pushes")
		a := Ability{Name: "Shove", AP: 2, Power: Power{Outcome: Outcome{Push: 5}}}
		for _, push := range pushes {
			a.Levels = append(a.Levels, AbilityLevel{Outcome: Outcome{Push: push}})
		}
		level := rapid.IntRange(1, 12).Draw(t, "level")
		reached, want := min(level, len(pushes)+1), 5
		for _, push := range pushes[:reached-1] {
			if push > 0 {
				want = push
			}
		}
		got := a.RaisedTo(level)
		if got.LevelNow() != reached || got.Push != want || got.AP != 2 || got.LevelNow()+len(got.Levels) != len(pushes)+1 {
			t.Fatalf("want level %d with push %d, got %+v", reached, want, got)
		}
	})
}

func TestALevelCanChangeEveryPartOfAnOutcome(t *testing.T) {
	dice, states := amounts.Formula{{Count: 1, Sides: 4}}, []Infliction{{Stacks: 1}}
	whole := Outcome{
		Damage: dice, DamageType: "Pyro", Healing: dice, Guard: dice, Barrier: dice,
		States: states, Cures: states, OwnStates: states, Push: 5, Ascend: &Ascension{},
	}
	for _, merged := range []Outcome{whole.over(Outcome{}), Outcome{}.over(whole)} {
		for field, value := range reflect.ValueOf(merged).Fields() {
			if value.IsZero() {
				t.Errorf("%s is lost", field.Name)
			}
		}
	}
}
