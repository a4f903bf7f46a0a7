package rounds_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"warpbot/proptest"
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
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
	"warpbot/rules/warps/warpstest"
)

// loadedDie always shows one face, so that an outcome depends on nothing but the pools, in whichever order they are thrown.
type loadedDie int

func (face loadedDie) Between(least, most int) int { return max(least, min(most, int(face))) }

// entrant is a fighter, with what they do in the round.
type entrant struct {
	sheet  *warps.Character
	deed   string // empty for an attack
	pick   string // the card that they have picked before the round, if any
	target int
}

var riders = []string{
	"Bleed 6", "Knockdown", "Dazed 2", "Frozen 4", "Slowed 4", "Blind", "Disarm", "Push 2", "Stamina 9", "Poison 6", "Burning 2",
}

var (
	shield  = warps.Item{Name: "Shield", Block: terms.Notation("Agl+3D"), Absorb: 3, Brk: 4, Armament: warps.Armament{Shield: true}}
	poleArm = warps.Item{Name: "Pole", Armament: warps.Armament{Distance: terms.Notation("1D")}}
	suit    = warps.Item{
		Name: "Suit", Covers: []warps.AreaName{"Head", "Torso", "Main Arm", "Off Arm", "Legs"}, DR: 1, Absorb: 2, Brk: 3,
		DmgBack: terms.Notation("1D"), Perks: warps.Perks{Mods: []terms.Modifier{{Adds: terms.Notation("1D"), To: "Hit"}}},
	}
	kits = [][]warps.Item{nil, {shield}, {poleArm}, {suit}, {shield, suit}}
)

// deck has rivals that help attacks, defences, Resist Checks and contests, two levels of a Class, a defence of its own, and triggers.
var deck = []string{
	"Fighter 1", "Fighter 2", "Scout 1", "Runner 1", "Dock Wrestler", "Bulwark 1", "Bulwark 2", "Bulwark 3", "Pathwarden 1",
	"Alleyblade 1", "Alleyblade 2", "Alleyblade 3",
}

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

func drawWeapon(t *rapid.T) warps.Item {
	rider, err := content.Book.ParseInfliction(rapid.SampledFrom(riders).Draw(t, "rider"))
	if err != nil {
		t.Fatal(err)
	}
	delivery := rapid.SampledFrom([]terms.Delivery{terms.Strike, terms.Strike, terms.Proj, terms.Blast, terms.Impact}).Draw(t, "delivery")
	damage := terms.Check{{Dice: 1}, {Successes: rapid.IntRange(1, 12).Draw(t, "damage")}}
	weapon := warps.NewWeapon("Weapon", delivery, damage, []terms.DamageType{terms.Slash})
	weapon.Hit = terms.Check{{Dice: 1}, {Successes: rapid.IntRange(1, 4).Draw(t, "hit")}}
	weapon.Inflicts, weapon.Brk = []terms.Infliction{rider}, 1
	if delivery == terms.Proj && rapid.Bool().Draw(t, "bow") {
		weapon.Loading = warps.Cranked
	}
	return weapon
}

// deeds has Full Actions, and some that buy a defence, cost Stamina, help another, or are only for one who has a State.
var deeds = []string{"", "", "", "", "Full Action", "Full Action", "Active Action", "Catch Breath", "Push", "Dash", "Roll", "Stand",
	"Encourage", "Put out", "Thaw", "Shake off", "Save Life"}

func drawEntrant(t *rapid.T, place, count int) entrant {
	name, weapon := fmt.Sprint("Fighter ", place), drawWeapon(t)
	c := &warps.Character{
		ID: table.CharacterID(name), Name: name, Met: true, Reactions: warps.Auto, Culture: compendium.Human(), Stats: compendium.Human().Start,
		Gear: []*warps.Gear{{Item: weapon, Count: 1, Place: warps.Held}},
	}
	if weapon.Loading != "" {
		c.Combat.Loaded = []warps.Shot{{Weapon: weapon.Name}}
	}
	for _, item := range rapid.SampledFrom(kits).Draw(t, "kit") {
		c.Gear = append(c.Gear, &warps.Gear{Item: item, Count: 1, Place: item.PlaceOfUse()})
	}
	c.Con = slices.Repeat([]terms.ConPoint{terms.Stamina}, rapid.IntRange(1, 8).Draw(t, "stamina"))
	c.MoraleSpent = c.Morale().Max
	c.States = rapid.SampledFrom([][]warps.State{nil, nil, nil, {"Downed"}, {"Dazed"}, {"Prone"}, {"Frozen"}}).Draw(t, "states")
	e := entrant{
		sheet: c, deed: rapid.SampledFrom(deeds).Draw(t, "deed"), target: (place + rapid.IntRange(1, count-1).Draw(t, "target")) % count,
	}
	e.deal(t)
	return e
}

func drawRound(t *rapid.T) (entrants []entrant, order []int, face loadedDie) {
	order = []int{0, 1, 2, 3}
	for _, place := range order {
		entrants = append(entrants, drawEntrant(t, place, len(order)))
	}
	return entrants, order, rapid.SampledFrom([]loadedDie{5, 5, 5, 6, 1}).Draw(t, "face")
}

// chances is all that decides what one Action comes to.
type chances struct {
	Refused bool
	Pools   map[string]warps.Pool
	Outcome string // a miss, a Full Block or a hit, and its damage
	Areas   [2]warps.AreaName
	Wards   [2]warps.Ward
}

// playRound enters the Actions in some order, and returns the Game and each entrant's chances.
func playRound(t *rapid.T, entrants []entrant, order []int, face loadedDie) (*warps.Game, map[table.CharacterID]*chances) {
	g, all := warpstest.NewGame(face), map[table.CharacterID]*chances{}
	for _, e := range entrants {
		must(t, g.AddCharacter(table.CopyOf(e.sheet)))
		warps.Fights.In(g).Fighters = append(warps.Fights.In(g).Fighters, warps.Fighter{ID: e.sheet.ID})
		all[e.sheet.ID] = &chances{Pools: map[string]warps.Pool{}}
	}
	must(t, rounds.Next(g))
	for _, e := range entrants {
		if e.pick != "" {
			must(t, actions.Do(g, g.Load(e.sheet.ID), "Pick card", warps.Order{Choice: e.pick}))
		}
	}
	for _, at := range order {
		e := entrants[at]
		target := entrants[e.target].sheet.ID
		trial := &warps.Game{World: warps.Sandbox(g.World), Book: g.Book, Dice: face, ByGM: true} // a refusal may leave changes behind
		all[e.sheet.ID].Refused = act(trial, e, target) != nil
		if !all[e.sheet.ID].Refused {
			must(t, act(g, e, target))
			must(t, attacks.Reconsider(g))
		}
	}
	for _, fact := range g.Facts {
		note(all, fact)
	}
	return g, all
}

func must(t interface{ Fatal(...any) }, err error) {
	if err != nil {
		t.Fatal(err)
	}
}

func act(g *warps.Game, e entrant, targetID table.CharacterID) error {
	c, target := g.Load(e.sheet.ID), g.Load(targetID)
	switch e.deed {
	case "":
		return attacks.Launch(g, []*warps.Character{c}, []*warps.Character{target}, attacks.Aim{})
	case trick.Name:
		options, err := cards.Find(c, e.deed)
		if err != nil {
			return err
		}
		return cards.Use(g, c, cards.Order{Option: options[0]})
	case "Push", "Encourage", "Save Life":
		return actions.Do(g, c, e.deed, warps.Order{Targets: []*warps.Character{target}})
	}
	return actions.Do(g, c, e.deed, warps.Order{})
}

// outcomeOf has as much of the Hit as makes a difference: 3 successes reach any Body Area.
func outcomeOf(a *warps.Attack) string {
	switch {
	case a.Step == warps.Missed:
		return "a miss"
	case a.Damage == nil:
		return "a hit"
	}
	return fmt.Sprintf("%dS to Hit for %d damage, fully Blocked: %v", min(a.Left(), 3), *a.Damage, a.Blocked)
}

// note goes by how each Attack has ended. It leaves out those that a trigger has made, which are nobody's Action.
func note(all map[table.CharacterID]*chances, fact warps.Fact) {
	switch f := fact.(type) {
	case attacks.Attacked:
		if a := f.Attacks[0]; a.Depth == 0 {
			own := all[a.By]
			own.Pools["Hit"], own.Outcome = f.Pool, outcomeOf(a)
			own.Areas, own.Wards = [2]warps.AreaName{a.Area, a.Limb}, [2]warps.Ward{a.Ward, a.LimbWard}
		}
	case challenges.Contested:
		maps.Copy(all[f.Who[0].ID].Pools, map[string]warps.Pool{"contest": f.Rolls[0].Pool, "contested": f.Rolls[1].Pool})
	case warps.Checked:
		all[f.Who.ID].Pools[f.Name] = f.Pool
	case cards.Rolled:
		all[f.Who.ID].Pools[f.Roll.Name] = f.Roll.Pool
	case constitution.Removed:
		all[f.Who.ID].Pools[f.Name] = f.Pool
	}
}

func TestTheOrderOfARoundsActionsChangesNobodysChances(t *testing.T) {
	t.Parallel()
	proptest.CheckCases(t, 100, func(t *rapid.T) {
		entrants, order, face := drawRound(t)
		shuffled := rapid.Permutation(order).Draw(t, "order")
		_, want := playRound(t, entrants, order, face)
		_, got := playRound(t, entrants, shuffled, face)
		if diff := cmp.Diff(want, got); diff != "" {
			t.Fatalf("the order %v gives other chances:\n%s", shuffled, diff)
		}
	})
}

// ending is the sheets and the tallies once the round is over, without the tokens and the latest Checks.
func ending(t *rapid.T, g *warps.Game) (sheets []*warps.Character, tallies []warps.Tally) {
	must(t, rounds.Next(g))
	for _, c := range g.Fighting(warps.Everyone) {
		c.Latest = nil
		sheets, tallies = append(sheets, table.CopyOf(c)), append(tallies, *g.TallyOf(c.ID))
	}
	return sheets, tallies
}

func TestBlowsThatAreTakenBackLeaveNoTrace(t *testing.T) {
	t.Parallel()
	proptest.CheckCases(t, 50, func(t *rapid.T) {
		entrants, order, face := drawRound(t)
		entrants[0].deed = rapid.SampledFrom([]string{"Full Action", "Full Action", "Active Action"}).Draw(t, "victim's deed")
		for i := range entrants[1:] {
			entrants[i+1].deed, entrants[i+1].target = "", 0
		}
		first, _ := playRound(t, entrants, order, face)
		later, _ := playRound(t, entrants, slices.Insert([]int{1, 2, 3}, rapid.IntRange(1, 3).Draw(t, "place"), 0), face)
		wantSheets, wantTallies := ending(t, first)
		sheets, tallies := ending(t, later)
		if diff := cmp.Diff(wantSheets, sheets, cmpopts.IgnoreTypes(table.Token(""))) + cmp.Diff(wantTallies, tallies); diff != "" {
			t.Fatalf("the round ends otherwise if its victim's Action is entered later:\n%s", diff)
		}
	})
}

func TestABlowThatIsTakenBackPushesItsVictimOnlyOnce(t *testing.T) {
	t.Parallel()
	pushedTo := func(order ...int) (from, to grid.Cell) {
		g := warpstest.NewGame(loadedDie(5))
		victim, pusher := warpstest.Fighter(g, "Bandit"), warpstest.Fighter(g, "Bandit")
		warpstest.MakePC(pusher)
		weapon := pusher.GearNamed(pusher.Wielded().Name)
		weapon.Hit, weapon.Inflicts = terms.Flat(victim.Stat(terms.Agl)+2), []terms.Infliction{{What: "Push", Amount: terms.Flat(1)}}
		pusher.Reactions = warps.Auto
		battlemap.LayoutRecord.Set(g, &battlemap.Layout{Terrain: grid.Terrain{Grid: grid.Grid{Shape: grid.Hexes, Columns: 9, Rows: 9}}})
		battlemap.PiecesRecord.Set(g, &battlemap.Pieces{})
		pieces := g.Ground().Pieces
		from = grid.Cell{Column: 4, Row: 4}
		must(t, pieces.Place(victim.ID, from))
		must(t, pieces.Place(pusher.ID, grid.Cell{Column: 4, Row: 3}))
		must(t, rounds.Next(g))
		entrants := []entrant{{sheet: victim, deed: "Full Action"}, {sheet: pusher}}
		for _, at := range order {
			must(t, act(g, entrants[at], victim.ID))
			must(t, attacks.Reconsider(g))
		}
		isTakenBack := func(f warps.Fact) bool { return f == attacks.TakenBack{Who: victim} }
		if slices.ContainsFunc(g.Facts, isTakenBack) != (order[0] == 1) {
			t.Errorf("in the order %v the blow is taken back, or is not", order)
		}
		return from, pieces.Of(victim.ID).At
	}
	from, want := pushedTo(0, 1)
	if _, got := pushedTo(1, 0); got != want || want == from {
		t.Errorf("it pushes from %v to %v, and entered after the Full Action to %v", from, got, want)
	}
}
