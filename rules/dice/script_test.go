package dice_test

import (
	"errors"
	"strconv"
	"strings"
	"testing"

	"warpbot/rules"
	"warpbot/rules/dice"
)

// script is dice that fall as written, and fail the test on any other draw.
type script struct {
	t     *testing.T
	faces []string
}

func (s *script) Between(low, high int) int {
	s.t.Helper()
	if len(s.faces) == 0 {
		s.t.Fatal("drew more dice than were scripted")
	}
	face, err := strconv.Atoi(s.faces[0])
	if err != nil || face < low || face > high {
		s.t.Fatalf("%q is not a face from %d to %d", s.faces[0], low, high)
	}
	s.faces = s.faces[1:]
	return face
}

// loaded is dice that always show their top face.
type loaded struct{ draws int }

func (l *loaded) Between(_, high int) int {
	l.draws++
	return high
}

func mustParse(t *testing.T, text string) *dice.Expression {
	t.Helper()
	expression, err := dice.Parse(text)
	if err != nil {
		t.Fatalf("Parse(%q): %v", text, err)
	}
	return expression
}

// mustRoll requires the roll to use exactly the given faces.
func mustRoll(t *testing.T, text, faces string) dice.Result {
	t.Helper()
	source := &script{t, strings.Fields(faces)}
	result, err := mustParse(t, text).Roll(source)
	if err != nil {
		t.Fatalf("Roll(%q): %v", text, err)
	}
	if len(source.faces) > 0 {
		t.Fatalf("%q left the faces %v undrawn", text, source.faces)
	}
	return result
}

func wantRefusal(t *testing.T, err error, mention string) {
	t.Helper()
	refusal, ok := errors.AsType[*rules.Refusal](err)
	if !ok {
		t.Fatalf("got %#v, want a refusal", err)
	}
	if !strings.Contains(refusal.Message, mention) || strings.Contains(refusal.Message, "\n") {
		t.Errorf("got %q, want one line that mentions %q", refusal.Message, mention)
	}
}
