package forecast

import (
	"maps"
	"testing"

	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content"
	"warpbot/rules/warpfield/enginetest"
	"warpbot/rules/warpfield/format"
	"warpbot/rules/warpfield/roster"
	"warpbot/rules/warpfield/starter"
)

func TestAPlannedGroupSharesOneTurnInEveryFight(t *testing.T) {
	g := enginetest.NewGame(1)
	g.Book, g.ByGM = content.Book, true
	npc := func(name string) *wf.Character { return format.Shelved(starter.Library(), wf.NPCShelf, name).Character }
	ally := npc("Mirror Twin")
	ally.Side = wf.PartySide
	if err := roster.Spawn(g, ally, ""); err != nil {
		t.Fatal(err)
	}
	troops := []Troop{{NPC: npc("Static Hound"), Count: 3, Group: "Pack"}, {NPC: npc("Rift Looter"), Count: 2}}
	stage, err := Planned(g, []*wf.Character{ally}, troops, "")
	if err != nil {
		t.Fatal(err)
	}

	var firstRounds []map[int]int // of each fight: how many slots have so many members
	stage.Reinforcer = func() func(*wf.Game) ([]table.CharacterID, error) {
		slots := map[int]int{}
		firstRounds = append(firstRounds, slots)
		return func(g *wf.Game) ([]table.CharacterID, error) {
			if len(slots) == 0 {
				for _, slot := range g.Encounter().Order {
					slots[len(slot.Members)]++
				}
			}
			return nil, nil
		}
	}
	if _, err := stage.Play(2, func(float64) bool { return true }); err != nil || len(firstRounds) != 2 {
		t.Fatalf("played %d fights: %v", len(firstRounds), err)
	}
	want := map[int]int{3: 1, 1: 3}
	for _, slots := range firstRounds {
		if !maps.Equal(slots, want) {
			t.Errorf("slots by their size: got %v, want %v", slots, want)
		}
	}
}
