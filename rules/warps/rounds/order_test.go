package rounds_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"warpbot/proptest"
	"warpbot/rules/dice"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/actions"
	"warpbot/rules/warps/attacks"
	"warpbot/rules/warps/cards"
	"warpbot/rules/warps/catalog"
	"warpbot/rules/warps/challenges"
	"warpbot/rules/warps/compendium"
	"warpbot/rules/warps/constitution"
	"warpbot/rules/warps/content"
	"warpbot/rules/warps/rounds"
	"warpbot/rules/warps/starter"
	"warpbot/rules/warps/terms"
)

// arena is a World of a few characters.
type arena struct {
	warps.World
	all  []*warps.Character
	kept map[string]any
	ids  int
}

func (w *arena) Load(id table.CharacterID) *warps.Character {
	if at := slices.IndexFunc(w.all, func(c *warps.Character) bool { return c.ID == id }); at >= 0 {
		return w.all[at]
	}
	return nil
}

func (w *arena) Kept(kind string, _ reflect.Type) any { return w.kept[kind] }
func (w *arena) Keep(kind string, value any)          { w.kept[kind] = value }

func (w *arena) NewID() string {
	w.ids++
	return fmt.Sprint(w.ids)
}

// entrant is a fighter, with what they do in the round and the dice that it gets.
type entrant struct {
	sheet  *warps.Character
	deed   string // empty for an attack
	pick   string // the card that they have picked before the round, if any
	target int
	seed   uint64
}

var riders = []string{"Bleed 6", "Knockdown", "Dazed 2", "Frozen 4", "Slowed 4", "Blind", "Disarm", "Push 2", "Stamina 9", "Poison 6"}

// A pole-arm's Distance has no dice here, since those would depend on whose attack it met first.
var (
	shield  = warps.Item{Name: "Shield", Block: terms.Notation("Agl+3D"), Brk: 1, Armament: warps.Armament{Shield: true}}
	poleArm = warps.Item{Name: "Pole", Armament: warps.Armament{Distance: terms.Flat(1)}}
	suit    = warps.Item{Name: "Suit", Covers: []warps.AreaName{"Head", "Torso", "Main Arm", "Off Arm", "Legs"}, DR: 1, Absorb: 1, Brk: 1}
	kits    = [][]warps.Item{nil, {shield}, {poleArm}, {suit}, {shield, suit}}
)

// deck has rivals that help attacks, defences, Resist Checks and contests, two levels of a Class, and a defence of its own.
var deck = []string{"Fighter 1", "Fighter 2", "Scout 1", "Runner 1", "Dock Wrestler", "Bulwark 1", "Pathwarden 1", "Alleyblade 1"}

// trick is a card whose use is the round's Action.
var trick = warps.Card{
	Name: "Trick", Kind: warps.Talent, Action: warps.CardAction(terms.ActiveAction), Check: terms.Notation("Dex+1D"),
	Perks: warps.Perks{Mods: []terms.Modifier{{Adds: terms.Notation("1D"), To: "Resist"}, {Adds: terms.Notation("1D"), To: "Push"}}},
}

// deal gives a fighter some cards, and may have them pick one or use the trick.
func (e *entrant) deal(t *rapid.T) {
	hand := &e.sheet.Growth.Cards
	for _, name := range rapid.SliceOfNDistinct(rapid.SampledFrom(deck), 0, 3, rapid.ID).Draw(t, "cards") {
		card := catalog.CardShelf.Named(starter.Library(), name)
		*hand = append(*hand, &warps.HeldCard{Card: *card, Marks: card.Tallies})
	}
	if rapid.Bool().Draw(t, "trick") {
		*hand = append(*hand, &warps.HeldCard{Card: trick})
		e.deed = rapid.SampledFrom([]string{e.deed, trick.Name}).Draw(t, "deed")
	}
	if e.deed != trick.Name {
		e.pick = rapid.SampledFrom(append([]string{"", ""}, e.sheet.CardNames()...)).Draw(t, "pick")
	}
}

func drawEntrant(t *rapid.T, place, count int) entrant {
	rider, err := content.Book.ParseInfliction(rapid.SampledFrom(riders).Draw(t, "rider"))
	if err != nil {
		t.Fatal(err)
	}
	delivery := rapid.SampledFrom([]terms.Delivery{terms.Strike, terms.Proj, terms.Blast, terms.Impact}).Draw(t, "delivery")
	damage := terms.Check{{Dice: 3}, {Successes: rapid.IntRange(1, 12).Draw(t, "damage")}}
	weapon := warps.NewWeapon("Weapon", delivery, damage, []terms.DamageType{terms.Slash})
	weapon.Inflicts = []terms.Infliction{rider}
	name := fmt.Sprint("Fighter ", place)
	c := &warps.Character{
		ID: table.CharacterID(name), Name: name, Met: true, Reactions: warps.Auto, Culture: compendium.Human(), Stats: compendium.Human().Start,
		Gear: []*warps.Gear{{Item: weapon, Count: 1, Place: warps.Held}},
	}
	for _, item := range rapid.SampledFrom(kits).Draw(t, "kit") {
		c.Gear = append(c.Gear, &warps.Gear{Item: item, Count: 1, Place: item.PlaceOfUse()})
	}
	c.Con = slices.Repeat([]terms.ConPoint{terms.Stamina}, rapid.IntRange(1, 7).Draw(t, "stamina"))
	c.States = rapid.SampledFrom([][]warps.State{nil, nil, nil, {"Downed"}, {"Dazed"}, {"Prone"}}).Draw(t, "states")
	deeds := []string{"", "", "", "Catch Breath", "Push"}
	if c.States == nil {
		deeds = append(deeds, "Dash")
	}
	e := entrant{
		sheet: c, deed: rapid.SampledFrom(deeds).Draw(t, "deed"), seed: rapid.Uint64().Draw(t, "seed"),
		target: (place + rapid.IntRange(1, count-1).Draw(t, "target")) % count,
	}
	e.deal(t)
	return e
}

// playRound returns for each entrant the pools of the Checks that decide their Action.
func playRound(t *rapid.T, entrants []entrant, order []int) map[int][]warps.Pool {
	w, fight := &arena{kept: map[string]any{}}, &warps.Fight{}
	for _, e := range entrants {
		w.all, fight.Fighters = append(w.all, table.Clone(e.sheet)), append(fight.Fighters, warps.Fighter{ID: e.sheet.ID})
	}
	g := &warps.Game{World: w, Book: content.Book, ByGM: true}
	warps.Fights.Set(g, fight)
	if err := rounds.Next(g); err != nil {
		t.Fatal(err)
	}
	for at, e := range entrants {
		if e.pick == "" {
			continue
		}
		if err := actions.Do(g, w.all[at], "Pick card", warps.Order{Choice: e.pick}); err != nil {
			t.Fatal(err)
		}
	}
	pools := map[int][]warps.Pool{}
	for _, at := range order {
		e := entrants[at]
		g.Facts, g.Dice = nil, dice.NewSeeded(e.seed)
		if err := act(g, w.all[at], w.all[e.target], e.deed); err != nil {
			t.Fatalf("in the order %v, %s lost their Action: %v", order, e.sheet.Name, err)
		}
		pools[at] = poolsIn(g.Facts)
	}
	return pools
}

func act(g *warps.Game, c, target *warps.Character, deed string) error {
	switch deed {
	case "":
		return attacks.Launch(g, []*warps.Character{c}, []*warps.Character{target}, attacks.Aim{})
	case trick.Name:
		options, err := cards.Find(c, deed)
		if err != nil {
			return err
		}
		return cards.Use(g, c, cards.Order{Option: options[0]})
	case "Push":
		return actions.Do(g, c, deed, warps.Order{Targets: []*warps.Character{target}})
	}
	return actions.Do(g, c, deed, warps.Order{})
}

func poolsIn(facts []warps.Fact) (pools []warps.Pool) {
	for _, fact := range facts {
		switch f := fact.(type) {
		case attacks.Attacked:
			pools = append(pools, f.Pool)
		case attacks.Defended:
			pools = append(pools, f.Roll.Pool, warps.Pool{Name: "Distance", Mods: warps.ModsOf("", terms.Flat(f.Attack.KeptOff))})
		case attacks.Warded:
			pools = append(pools, warps.Pool{Name: "DR", Mods: warps.ModsOf(f.Item, terms.Flat(f.Ignored))})
		case attacks.Struck:
			pools = append(pools, f.Attempt.Pool)
		case challenges.Contested:
			pools = append(pools, f.Rolls[0].Pool, f.Rolls[1].Pool)
		case cards.Rolled:
			pools = append(pools, f.Roll.Pool)
		case warps.Checked:
			pools = append(pools, f.Pool)
		case constitution.Removed:
			pools = append(pools, f.Pool)
		}
	}
	return pools
}

func TestTheOrderOfARoundsActionsChangesNobodysChances(t *testing.T) {
	proptest.CheckCases(t, 100, func(t *rapid.T) {
		order := []int{0, 1, 2, 3}
		var entrants []entrant
		for _, place := range order {
			entrants = append(entrants, drawEntrant(t, place, len(order)))
		}
		shuffled := rapid.Permutation(order).Draw(t, "order")
		if diff := cmp.Diff(playRound(t, entrants, order), playRound(t, entrants, shuffled)); diff != "" {
			t.Fatalf("the order %v gives other pools:\n%s", shuffled, diff)
		}
	})
}
