package view

import (
	"slices"
	"strings"
	"testing"

	"warpbot/bot/chat"
)

func TestAMenusLabelsAndNotesFitDiscord(t *testing.T) {
	long := strings.Repeat("word ", 40)
	got := fitChoices([]chat.Choice{{Label: long, Value: "a", Note: long}})[0]
	if Length(got.Label) > MaxChoice || Length(got.Note) > MaxChoice || got.Note == "" {
		t.Errorf("got %q with %q; want at most %d characters of each", got.Label, got.Note, MaxChoice)
	}
}

func TestACardWithTooManyComponentsLosesItsLastRows(t *testing.T) {
	// The frame and the body are 2, a part with its button 4, and a full row 6.
	part := chat.Part{Text: "Part", Beside: &chat.Button{}}
	for parts, wantRows := range map[int]int{2: 5, 3: 4} {
		card := &chat.Card{Body: "Body", Parts: slices.Repeat([]chat.Part{part}, parts)}
		got := Fit(chat.Message{Card: card, Rows: Rows(make([]chat.Button, MaxRows*MaxButtons)...)})
		if len(got.Rows) != wantRows {
			t.Errorf("with %d parts, %d rows are kept; want %d", parts, len(got.Rows), wantRows)
		}
	}
}
