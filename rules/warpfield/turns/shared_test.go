package turns_test

import (
	"testing"

	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/enginetest"
	"warpbot/rules/warpfield/turns"
)

func TestWhoeverRejoinsSharedTurnsKeepsTheirCounts(t *testing.T) {
	g := enginetest.NewGame(1)
	c, err := enginetest.TypedCharacter(g, "ivy", "Ivy", "STR 3")
	if err != nil {
		t.Fatal(err)
	}
	turns.StartSharing(g, "gm")
	turns.Share(g, []*wf.Character{c})
	trick := g.As(c, "a trick")
	if !trick.FirstInEncounter() {
		t.Fatal("the first use was not counted as the first")
	}
	turns.TakeOut(g, c)
	turns.Share(g, []*wf.Character{c})
	if trick.FirstInEncounter() {
		t.Error("leaving and coming back gave a second first use")
	}
}
