package field

import (
	"reflect"
	"testing"

	wf "warpbot/rules/warpfield"
)

// only is a campaign with nothing in it but a Field.
type only struct {
	wf.World
	field *Field
}

func (o only) Kept(string, reflect.Type) any { return o.field }

func TestGravityActsInsideAndCancelsOut(t *testing.T) {
	for _, c := range []struct {
		inside bool
		first  int
		shifts []int
		want   wf.Gravity
	}{
		{true, halvedGravity, nil, wf.LowGravity},
		{true, doubledGravity, []int{doubledGravity}, wf.HighGravity},
		{true, delay, []int{halvedGravity}, wf.LowGravity},
		{true, halvedGravity, []int{doubledGravity}, 0},
		{false, halvedGravity, nil, 0},
	} {
		f := &Field{Inside: c.inside, Lines: map[Table]Line{Distortion: {Face: c.first}}, Shifts: c.shifts}
		var stats wf.Stats
		effects[0].Stats(wf.View{Reader: &wf.Game{World: only{field: f}}}, &stats)
		if stats.Gravity != c.want {
			t.Errorf("%+v gave gravity %d", c, stats.Gravity)
		}
	}
}
