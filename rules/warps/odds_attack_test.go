package warps

import (
	"fmt"
	"math"
	"testing"

	"warpbot/rules/dice"
)

// duel is a World of two characters.
type duel struct {
	World
	attacker, target *Character
	kept             map[string]any
	ids              int
}

func (w *duel) Load(id CharacterID) *Character {
	return map[CharacterID]*Character{w.attacker.ID: w.attacker, w.target.ID: w.target}[id]
}
func (w *duel) Played() []CharacterID       { return []CharacterID{w.attacker.ID} }
func (w *duel) Kept(kind string, _ any) any { return w.kept[kind] }
func (w *duel) Keep(kind string, value any) { w.kept[kind] = value }

func (w *duel) NewID() string {
	w.ids++
	return fmt.Sprint(w.ids)
}

func newDuel(weapon Item, defences ...Gear) *duel {
	w := &duel{attacker: newHuman(), target: newHuman(), kept: map[string]any{}}
	w.attacker.Reactions, w.attacker.Gear = Auto, []*Gear{{Item: weapon, Count: 1, Place: Held}}
	w.target.ID, w.target.Name, w.target.Player, w.target.Met, w.target.Reactions = "oskar", "Oskar", "", true, Auto
	for _, gear := range defences {
		w.target.Gear = append(w.target.Gear, &gear)
	}
	return w
}

var (
	pike   = Item{Name: "Pike", Delivery: Strike, Hit: notation("Dex+4D"), Damage: notation("Str+5D+1S"), DamageTypes: []DamageType{Bash}, Piercing: notation("3D")}
	sling  = Item{Name: "Sling", Delivery: Proj, Hit: notation("Dex+2D+1S"), Damage: notation("4D"), DamageTypes: []DamageType{Bash}}
	mail   = Gear{Item: Item{Name: "Mail", Covers: []AreaName{"Torso", "Legs"}, DR: 1, Absorb: 2, Bypass: 2}, Count: 1, Place: Worn}
	wicker = Gear{Item: Item{Name: "Wicker", Hands: 1, Block: notation("Agl+3D"), Absorb: 1}, Count: 1, Place: Held}
)

func TestAttackOddsAgreeWithSeededPlay(t *testing.T) {
	const trials = 4000
	for name, c := range map[string]struct {
		weapon   Item
		defences []Gear
		aim      Aim
	}{
		"a Dodge":           {pike, nil, Aim{}},
		"armor and Bypass":  {pike, []Gear{mail}, Aim{Flank: true}},
		"a shield":          {pike, []Gear{mail, wicker}, Aim{DamageMod: notation("1S")}},
		"a shot into cover": {sling, []Gear{mail, wicker}, Aim{Cover: notation("3D")}},
	} {
		t.Run(name, func(t *testing.T) {
			w, source := newDuel(c.weapon, c.defences...), dice.NewSeeded(1)
			all, err := (&Game{World: w, ByGM: true}).OddsOfAttack(w.attacker, w.target, c.aim)
			if err != nil || len(all) != 2 {
				t.Fatal(all, err)
			}
			var sums, squares [3]float64
			for range trials {
				w := newDuel(c.weapon, c.defences...)
				g := &Game{World: w, Dice: source, ByGM: true}
				if err := g.Attack([]*Character{w.attacker}, []*Character{w.target}, c.aim); err != nil {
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

func outcomeOf(facts []Fact) [3]int {
	var lands, dealt, through int
	for _, fact := range facts {
		switch f := fact.(type) {
		case Struck:
			if f.Attack.Left() > 0 {
				lands, dealt = 1, f.Attempt.Result()
			}
		case Warded:
			through += f.Through
		}
	}
	return [3]int{lands, dealt, through}
}

func TestAPlayersAttackOddsUseNothingOfAnNPCs(t *testing.T) {
	plain, tough := newDuel(pike), newDuel(pike, mail, wicker)
	tough.target.Stats[Agl], tough.target.Reactions = 5, Never
	for _, w := range []*duel{plain, tough} {
		all, err := (&Game{World: w}).OddsOfAttack(w.attacker, w.target, Aim{})
		const lands = (4*211 + 4*131 + 51) / (9 * 243.0) // five dice, which must beat the 0, 1 or 2 successes of two
		if err != nil || math.Abs(all[0].Lands-lands) > 1e-9 || math.Abs(all[0].Through-3*lands) > 1e-9 || all[0].Guard.Defence != Dodge {
			t.Errorf("the odds are %+v, %v", all, err)
		}
	}
}
