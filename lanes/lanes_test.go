package lanes

import (
	"context"
	"errors"
	"testing"
)

func TestAFullLaneHoldsUpOnlyItsOwnKey(t *testing.T) {
	turns := New[string](1)
	leave, err := turns.Enter(t.Context(), "a")
	if err != nil {
		t.Fatal(err)
	}
	impatient, giveUp := context.WithCancel(t.Context())
	giveUp()
	done := errors.New("the work was done")
	work := func() error { return done }

	if err := turns.Run(impatient, "a", work); !errors.Is(err, context.Canceled) {
		t.Errorf("in the full lane: %v", err)
	}
	if err := turns.Run(t.Context(), "b", work); !errors.Is(err, done) {
		t.Errorf("in another lane: %v", err)
	}
	leave()
	if err := turns.Run(t.Context(), "a", work); !errors.Is(err, done) {
		t.Errorf("in the lane once it is free: %v", err)
	}
	if len(turns.byKey) != 0 {
		t.Errorf("%d lanes are remembered, though nobody uses them", len(turns.byKey))
	}
}
