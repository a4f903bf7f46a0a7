package warpfield_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"warpbot/bot/bottest"
	"warpbot/rules/dice"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/content"
	"warpbot/rules/warpfield/tactician"
	"warpbot/rules/warpfield/turns"
)

// BenchmarkAttack times an /attack that lands, from the request to the commit and
// the reply. One in a fight of 40 should cost at most three times one in a fight of 4.
func BenchmarkAttack(b *testing.B) {
	for _, size := range []int{4, 40} {
		b.Run(fmt.Sprint(size, " combatants"), func(b *testing.B) {
			timeAttacks(b, crowdedFight(kit.TableOnNewFile(b), size, ""))
		})
	}
}

func timeAttacks(b *testing.B, tb *bottest.Table) {
	const attacksBetweenHeals = 100
	attacks := 0
	for b.Loop() {
		attacks++
		if attacks%attacksBetweenHeals == 0 {
			b.StopTimer()
			tb.Must("/heal Corridor Drone 1 amount:9999")
			b.StartTimer()
		}
		reply := tb.Router().Handle(b.Context(), bottest.Request("ivy", "attack", "target", "Corridor Drone 1", "mod", "20", "free", "true"))
		if !strings.Contains(reply.Live.Added.Text, "damage to Corridor Drone 1") {
			b.Fatalf("the attack did not land: %+v", reply)
		}
	}
}

// BenchmarkSimulatedAttack times the attack of the fight of 4 above as a forecast makes it.
func BenchmarkSimulatedAttack(b *testing.B) {
	staged := snapshotOf(crowdedFight(kit.TableOnNewFile(b), 4, "")).sandbox(dice.NewSeeded(1))
	fighters := staged.Fighters()
	attacker := fighters[0]
	target := fighters[slices.IndexFunc(fighters, func(c *warpfield.Character) bool { return c.Name == "Corridor Drone 1" })]
	health := target.HP
	for b.Loop() {
		g := &warpfield.Game{World: staged.World, Book: staged.Book, Dice: staged.Dice, ByGM: true}
		target.HP, target.GP = health, 0
		aim := warpfield.Aim{Targets: []table.CharacterID{target.ID}, Situation: warpfield.Situation{Mod: 20}, Free: true}
		err := actions.Attack(g, []*warpfield.Character{g.Character(attacker.ID)}, aim)
		actions.Settle(g, nil)
		actions.Finish(g)
		if err != nil || target.HP == health {
			b.Fatalf("the attack did not land: %v", err)
		}
	}
}

// BenchmarkPlayedTurn times the tactician as it decides and plays one turn of four against
// seven, where six share theirs. That should cost less than five times an attack of BenchmarkAttack.
func BenchmarkPlayedTurn(b *testing.B) {
	tb := kit.Table(b, "four_against_seven")
	for _, name := range []string{"Ivy", "Rook", "Nia", "Oz"} {
		tb.Must("/initiative join "+name, "/sheet set field:reactions value:auto character:"+name)
	}
	tb.Must("/sheet set field:reactions value:auto character:Warlord", "/initiative next")
	start, source := snapshotOf(tb), dice.NewSeeded(1)
	world := start.sandbox(source).World
	for b.Loop() {
		g := &warpfield.Game{World: world, Book: content.Book, Dice: source, ByGM: true}
		if err := tactician.TimeUp(g); err != nil || tactician.Playing(g) {
			b.Fatalf("the turn was not played to its end: %v", err)
		}
		if turns.Beaten(g) != nil {
			world = start.sandbox(source).World
		}
	}
}
