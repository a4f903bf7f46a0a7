package warpfield_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"warpbot/bot/bottest"
	"warpbot/bot/chat"
	"warpbot/rules/dice"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
)

func TestPressesAtOnceMakeOneFullAttack(t *testing.T) {
	tb := armedFight(t)
	tb.Must("/sheet set reactions value:never character:Sentry", "/initiative next", "/undo")
	// The Perfect Break stops it with AP left, for which a second press would have a use.
	pressAtOnce(tb, tb.Button("Full attack · 8 AP"), []int{9, 4}, "ivy", "gm")
	expectSheet(tb, "Ivy", "AP 7/9")
}

func TestPressesAtOnceRollAllCriticalDiceOnce(t *testing.T) {
	tb := armedFight(t)
	tb.Must(":dice 9 4", "/attack Sentry character:Ivy", ":press Take it")
	pressAtOnce(tb, tb.Button("Roll all"), []int{3, 2}, "ivy", "gm")
}

func targetsOn(t *testing.T, rows []chat.Row) []chat.Choice {
	t.Helper()
	if len(rows) == 0 || rows[0].Menu == nil {
		t.Fatalf("no target menu in %+v", rows)
	}
	return rows[0].Menu.Choices
}

func TestACrowdsMenuHasEveryChanceAsTheTurnBegins(t *testing.T) {
	tb := crowdedFight(kit.Table(t), warpfield.MaxCombatants, "")
	choices := targetsOn(t, tb.Card.Controls()[len(tb.Card.Controls())-3:])
	for _, choice := range choices[:len(choices)-1] { // the last turns the page
		if !strings.Contains(choice.Note, "% to hit") {
			t.Errorf("%s has no chance: %q", choice.Label, choice.Note)
		}
	}
}

// The menu's chance takes a short cut, which has to come to what /odds attack tells a player.
func TestTheMenusChanceIsThatOfOddsAttack(t *testing.T) {
	t.Parallel()
	const fights, moves = 12, 15
	compared := 0
	for seed := range uint64(fights) {
		b := newBrawl(kit.Table(t), 1<<32+seed)
		for range moves {
			b.checked(b.draw())
			compared += compareChances(t, b)
		}
	}
	if compared < fights*moves {
		t.Errorf("only %d chances were compared", compared)
	}
}

func compareChances(t *testing.T, b *brawl) (compared int) {
	t.Helper()
	g := b.now.sandbox(dice.NewSeeded(1))
	g.ByGM = false
	for _, pc := range g.Fighters() {
		if pc.IsNPC() {
			continue
		}
		for _, foe := range g.LivingInSight(pc.Side.Opposite()) {
			chance, known := actions.ProspectsOf(g, pc).ChanceToHit(foe.ID)
			odds, err := actions.OddsOfAttack(g, pc, warpfield.Aim{Targets: []table.CharacterID{foe.ID}, Weapon: pc.Wielded().Name})
			if err != nil || odds[0].Refusal != nil {
				continue
			}
			compared++
			if !known || math.Abs(chance-odds[0].Hit) > 1e-9 {
				t.Errorf("%s on %s: the menu has %v, and the odds %v with %+v", pc.Name, foe.Presence.Name, chance, odds[0].Hit, odds[0].Roll)
			}
		}
	}
	return compared
}

// BenchmarkPickTarget times a pick, which works out the chance of every target on the menu's page.
func BenchmarkPickTarget(b *testing.B) {
	for _, size := range []int{4, warpfield.MaxCombatants} {
		b.Run(fmt.Sprint(size, " combatants"), func(b *testing.B) {
			tb := crowdedFight(kit.TableOnNewFile(b), size, "")
			parts := tb.Card.Card.Parts
			menu := parts[len(parts)-1].Rows[0].Menu
			for b.Loop() {
				r := bottest.Pressing("ivy", chat.Button{ID: menu.ID})
				r.Picked, r.Source.Card = []string{menu.Choices[0].Value}, tb.Card.LiveID()
				if reply := tb.Router().Handle(b.Context(), r); reply.Refused {
					b.Fatalf("the pick was not taken: %+v", reply)
				}
			}
		})
	}
}
