package forecast_test

import (
	"fmt"
	"math"
	"reflect"
	"testing"

	"warpbot/rules/dice"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/attacks"
	"warpbot/rules/warps/compendium"
	"warpbot/rules/warps/content"
	"warpbot/rules/warps/forecast"
	"warpbot/rules/warps/terms"
)

// duel is a World of two characters.
type duel struct {
	warps.World
	attacker, target *warps.Character
	kept             map[string]any
	ids              int
}

func (w *duel) Load(id table.CharacterID) *warps.Character {
	return map[table.CharacterID]*warps.Character{w.attacker.ID: w.attacker, w.target.ID: w.target}[id]
}
func (w *duel) Played() []table.CharacterID          { return []table.CharacterID{w.attacker.ID} }
func (w *duel) Kept(kind string, _ reflect.Type) any { return w.kept[kind] }
func (w *duel) Keep(kind string, value any)          { w.kept[kind] = value }

func (w *duel) NewID() string {
	w.ids++
	return fmt.Sprint(w.ids)
}

func newDuel(weapon warps.Item, defences ...warps.Gear) *duel {
	w := &duel{attacker: newPC(), target: newPC(), kept: map[string]any{}}
	w.attacker.Reactions, w.attacker.Gear = warps.Auto, []*warps.Gear{{Item: weapon, Count: 1, Place: warps.Held}}
	w.target.ID, w.target.Name, w.target.Player, w.target.Met, w.target.Reactions = "oskar", "Oskar", "", true, warps.Auto
	for _, gear := range defences {
		w.target.Gear = append(w.target.Gear, &gear)
	}
	return w
}

var (
	pike = warps.Item{
		Name: "Pike", Delivery: terms.Strike, Hit: terms.Notation("Dex+4D"), Damage: terms.Notation("Str+5D+1S"),
		DamageTypes: []terms.DamageType{terms.Bash}, Piercing: terms.Notation("3D"),
	}
	sling = warps.Item{
		Name: "Sling", Delivery: terms.Proj, Hit: terms.Notation("Dex+2D+1S"), Damage: terms.Notation("4D"),
		DamageTypes: []terms.DamageType{terms.Bash},
	}
	mail = warps.Gear{
		Item: warps.Item{Name: "Mail", Covers: []warps.AreaName{"Torso", "Legs"}, DR: 1, Absorb: 2, Bypass: 2}, Count: 1, Place: warps.Worn,
	}
	wicker = warps.Gear{Item: warps.Item{Name: "Wicker", Hands: 1, Block: terms.Notation("Agl+3D"), Absorb: 1}, Count: 1, Place: warps.Held}
)

func TestAttackOddsAgreeWithSeededPlay(t *testing.T) {
	const trials = 4000
	for name, c := range map[string]struct {
		weapon   warps.Item
		defences []warps.Gear
		aim      attacks.Aim
	}{
		"a Dodge":           {pike, nil, attacks.Aim{}},
		"armor and Bypass":  {pike, []warps.Gear{mail}, attacks.Aim{Flank: true}},
		"a shield":          {pike, []warps.Gear{mail, wicker}, attacks.Aim{DamageMod: terms.Notation("1S")}},
		"a shot into cover": {sling, []warps.Gear{mail, wicker}, attacks.Aim{Cover: terms.Notation("3D")}},
	} {
		t.Run(name, func(t *testing.T) {
			w, source := newDuel(c.weapon, c.defences...), dice.NewSeeded(1)
			all, err := forecast.OddsOfAttack((&warps.Game{Book: content.Book, World: w, ByGM: true}), w.attacker, w.target, c.aim)
			if err != nil || len(all) != 2 {
				t.Fatal(all, err)
			}
			var sums, squares [3]float64
			for range trials {
				w := newDuel(c.weapon, c.defences...)
				g := &warps.Game{Book: content.Book, World: w, Dice: source, ByGM: true}
				if err := attacks.Launch(g, []*warps.Character{w.attacker}, []*warps.Character{w.target}, c.aim); err != nil {
					t.Fatal(err)
				}
				for i, value := range outcomeOf(g.Facts) {
					sums[i], squares[i] = sums[i]+float64(value), squares[i]+float64(value*value)
				}
			}
			for i, exact := range []float64{all[0].Lands, all[0].Dealt, all[0].Through} {
				if mean := sums[i] / trials; math.Abs(mean-exact) > 4*math.Sqrt((squares[i]/trials-mean*mean)/trials) {
					t.Errorf("figure %d is %.3f, but play gave %.3f", i, exact, mean)
				}
			}
		})
	}
}

func outcomeOf(facts []warps.Fact) [3]int {
	var lands, dealt, through int
	for _, fact := range facts {
		switch f := fact.(type) {
		case attacks.Struck:
			if f.Attack.Left() > 0 {
				lands, dealt = 1, f.Attempt.Result()
			}
		case attacks.Warded:
			through += f.Through
		}
	}
	return [3]int{lands, dealt, through}
}

func TestAPlayersAttackOddsUseNothingOfAnNPCs(t *testing.T) {
	plain, tough := newDuel(pike), newDuel(pike, mail, wicker)
	tough.target.Stats[terms.Agl], tough.target.Reactions = 5, warps.Never
	for _, w := range []*duel{plain, tough} {
		all, err := forecast.OddsOfAttack((&warps.Game{Book: content.Book, World: w}), w.attacker, w.target, attacks.Aim{})
		const lands = (4*211 + 4*131 + 51) / (9 * 243.0) // five dice, which must beat the 0, 1 or 2 successes of two
		if err != nil || math.Abs(all[0].Lands-lands) > 1e-9 || math.Abs(all[0].Through-3*lands) > 1e-9 || all[0].Guard.Defence != terms.Dodge {
			t.Errorf("the odds are %+v, %v", all, err)
		}
	}
}

func newPC() *warps.Character {
	return &warps.Character{ID: "kell", Name: "Kell", Player: "kell", Culture: compendium.Human(), Stats: compendium.Human().Start}
}
