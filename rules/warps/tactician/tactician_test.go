package tactician

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"warpbot/proptest"
	"warpbot/rules/dice"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/attacks"
	"warpbot/rules/warps/battlefields"
	"warpbot/rules/warps/catalog"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/rounds"
	"warpbot/rules/warps/starter"
	"warpbot/rules/warps/terms"
	"warpbot/rules/warps/warpstest"
)

type failer interface{ Fatal(...any) }

func must(t failer, err error) {
	if err != nil {
		t.Fatal(err)
	}
}

func dealCard(c *warps.Character, name string) {
	if c.CardNamed(name) == nil {
		card := catalog.CardShelf.Named(starter.Library(), name)
		c.Growth.Cards = append(c.Growth.Cards, &warps.HeldCard{Card: *card, Marks: card.Tallies, Initiated: true})
	}
}

// drawFight is in its first round, with any cards and states dealt out.
func drawFight(t *rapid.T) *warps.Game {
	g := warpstest.NewGame(dice.NewSeeded(rapid.Uint64().Draw(t, "seed")))
	kinds := append(starter.Library().Listed(catalog.NPCShelf.Kind()), "Hedda", "Ilvane")
	for _, role := range table.Rusher.Glossary().Words() {
		kinds = append(kinds, "Normal "+role, "Epic "+role)
	}
	states := []warps.State{"Prone", "Burning", "Dazed", "Frozen", "Grappling", "Swimming", "Climbing", "KO", "Blind", "Dying"}
	for i := range rapid.IntRange(2, 6).Draw(t, "fighters") {
		c := warpstest.Fighter(g, rapid.SampledFrom(kinds).Draw(t, "kind"))
		if i%2 == 0 {
			warpstest.MakePC(c)
		}
		c.Will, c.Reactions = rapid.IntRange(0, 2).Draw(t, "will"), warps.Auto
		for _, name := range rapid.SliceOfN(rapid.SampledFrom(starter.Library().Listed(catalog.CardShelf.Kind())), 0, 3).Draw(t, "cards") {
			dealCard(c, name)
		}
		if at := rapid.IntRange(0, 2*len(states)).Draw(t, "state"); at < len(states) {
			must(t, g.Give(c, warps.Dose{State: states[at], Amount: 1}))
		}
	}
	if rapid.Bool().Draw(t, "on a map") {
		warpstest.PutOnMap(g, rapid.SampledFrom(battlefields.Templates).Draw(t, "template"), rapid.IntRange(1, 99).Draw(t, "map"))
	}
	must(t, rounds.Next(g))
	return g
}

// eachRound calls play for all who have yet to act, for a few rounds.
func eachRound(t *rapid.T, g *warps.Game, play func(*warps.Character)) {
	for range 4 {
		for _, c := range rounds.YetToAct(g) {
			play(c)
		}
		if len(warps.Fights.In(g).Fighters) > 0 {
			must(t, rounds.Next(g))
		}
	}
}

func TestItTakesOnlyLegalActionsAndChoosingChangesNothing(t *testing.T) {
	t.Parallel()
	proptest.CheckCases(t, 25, func(t *rapid.T) {
		g := drawFight(t)
		eachRound(t, g, func(c *warps.Character) {
			before := warpstest.State(g)
			choice := Choose(g, c, false)
			if warpstest.State(g) != before {
				t.Fatalf("choosing %s changed the fight", choice.Name)
			}
			if err := act(g, c, false); err != nil {
				t.Fatalf("%s was refused after %v: %v", c.Name, g.RoundOf(c).Played, err)
			}
			if isAwaited(g, c) {
				t.Fatalf("the round still waits for %s", c.Name)
			}
		})
	})
}

func describe(c Choice) string {
	return fmt.Sprint(c.Name, lists.NamesOf(c.Targets, func(c *warps.Character) string { return c.Name }), c.Why, c.worth)
}

// changeSecrets leaves what shows: the Hit Box, the states, and Health as a word.
func changeSecrets(g *warps.Game, pc *warps.Character) {
	if pc.Overloaded() || g.Shows(pc, warps.Lifeless) {
		return
	}
	for _, stat := range terms.Stats {
		pc.Stats[stat] += 3
	}
	pc.Gear, pc.Will, pc.MoraleSpent, pc.Notes = nil, pc.Will+2, 1, "a secret"
	pc.Growth.Cards = nil
}

func TestAPCsSecretsChangeNoChoiceOfAnNPCs(t *testing.T) {
	t.Parallel()
	proptest.CheckCases(t, 25, func(t *rapid.T) {
		g := drawFight(t)
		eachRound(t, g, func(c *warps.Character) {
			if c.IsNPC() && g.InCombat(c) {
				other := &warps.Game{World: warps.Sandbox(g.World), Book: g.Book, ByGM: true}
				for _, pc := range other.Fighting(func(c *warps.Character, _ *warps.Fighter) bool { return !c.IsNPC() }) {
					changeSecrets(other, pc)
				}
				if was, now := describe(Choose(g, c, false)), describe(Choose(other, other.Load(c.ID), false)); was != now {
					t.Fatalf("%s chose %s, and with other secrets %s", c.Name, was, now)
				}
			}
			must(t, Act(g, c, false))
		})
	})
}

func TestACarefulFighterSpendsNoItemMoraleOrWill(t *testing.T) {
	t.Parallel()
	proptest.CheckCases(t, 25, func(t *rapid.T) {
		g := drawFight(t)
		eachRound(t, g, func(c *warps.Character) {
			if c.IsNPC() {
				must(t, Act(g, c, true))
				return
			}
			things := func() (count int) {
				for _, gear := range c.Gear {
					if gear.Ammunition == "" {
						count += gear.Count
					}
				}
				return count
			}
			will, spent, had := c.Will, c.MoraleSpent, things()
			must(t, Act(g, c, true))
			if c.Will < will || c.MoraleSpent > spent || things() < had {
				t.Fatalf("%s spent something on %v", c.Name, g.RoundOf(c).Played)
			}
		})
	})
}

func TestWhatItChooses(t *testing.T) {
	t.Parallel()
	hurt := func(g *warps.Game, c *warps.Character, amount int) { must(t, attacks.Hurt(g, c, "Torso", amount, "")) }
	gives := func(state warps.State) func(*warps.Game, []*warps.Character) {
		return func(g *warps.Game, all []*warps.Character) {
			must(t, g.Give(all[0], warps.Dose{State: state, Amount: 1}))
		}
	}
	for _, c := range []struct {
		kind     string
		prepare  func(g *warps.Game, all []*warps.Character) // all is itself, a Bandit, Hedda and Ilvane
		want, on string
	}{
		{"Bandit", gives("Prone"), "Stand", ""},
		{"Bandit", gives("Burning"), "Put out", ""},
		{"Bandit", gives("Grappling"), "Escape", ""},
		{"Bandit", gives("Dazed"), "Shake off", ""},
		{"Normal assassin", func(g *warps.Game, all []*warps.Character) { hurt(g, all[3], 1) }, "Knife", "Ilvane"},
		{"Normal assassin", func(g *warps.Game, all []*warps.Character) { hurt(g, all[2], 8) }, "Knife", "Ilvane"},
		{"Normal assassin", func(g *warps.Game, all []*warps.Character) {
			all[0].NPCCard.Tactic = table.Ruthless
			hurt(g, all[2], 8)
		}, "Knife", "Hedda"},
		{"Normal support", func(g *warps.Game, all []*warps.Character) { hurt(g, all[1], 3) }, "Healing Potion", "Bandit"},
		{"Normal glass cannon", func(*warps.Game, []*warps.Character) {}, "Flick of Embers", "Hedda"},
		{"Bandit", func(g *warps.Game, all []*warps.Character) { hurt(g, all[0], 4) }, "", ""},
	} {
		g := warpstest.NewGame(dice.NewSeeded(1))
		var all []*warps.Character
		for _, kind := range []string{c.kind, "Bandit", "Hedda", "Ilvane"} {
			all = append(all, warpstest.Fighter(g, kind))
		}
		warpstest.MakePC(all[2])
		warpstest.MakePC(all[3])
		c.prepare(g, all)
		must(t, rounds.Next(g))
		choice := Choose(g, all[0], false)
		isOn := c.on == "" || slices.ContainsFunc(choice.Targets, func(target *warps.Character) bool { return target.Name == c.on })
		if choice.Name != c.want || !isOn || choice.play == nil {
			t.Errorf("a %s chose %s, and not %s on %s", c.kind, describe(choice), c.want, c.on)
		}
	}
}

func TestAutomaticPlayAlwaysStops(t *testing.T) {
	t.Parallel()
	proptest.CheckCases(t, 4, func(t *rapid.T) {
		g := drawFight(t)
		attacks.SetHouseRules(g, attacks.HouseRules{NPCs: table.AutoNPCs})
		unbreakable := rapid.Bool().Draw(t, "unbreakable")
		for _, c := range g.Fighting(warps.Everyone) {
			c.Presence.Away = true
			for i := range c.Culture.Areas {
				if unbreakable {
					c.Culture.Areas[i].Harm = 999
				}
			}
		}
		must(t, GoOn(g, ""))
		if round := warps.Fights.In(g).Round; !reported[HandedBack](g) || round > table.MostRoundsAlone {
			for _, c := range rounds.YetToAct(g) {
				t.Logf("%s, who is %v, has yet to act: %+v", c.Name, c.States, *g.RoundOf(c))
			}
			t.Fatalf("in round %d it has not handed the fight back, with %d attacks open", round, len(g.Attacks().Open()))
		}
	})
}

// fives is a die that always succeeds.
type fives struct{}

func (fives) Between(least, most int) int { return max(least, min(most, 5)) }

func TestAnAbsentPlayersFriendlyFireWaitsOnNoGM(t *testing.T) {
	t.Parallel()
	g := warpstest.NewGame(fives{})
	bandit, blocker, ally := warpstest.Fighter(g, "Bandit"), warpstest.Fighter(g, "Bandit"), warpstest.Fighter(g, "Bandit")
	for _, c := range []*warps.Character{blocker, ally} {
		warpstest.MakePC(c)
		c.Presence.Away = true
	}
	ally.Reactions = warps.Never
	blocker.Stats[terms.Agl], blocker.Stats[terms.Dex], blocker.Stats[terms.Spirit] = 4, 1, 0
	shield := catalog.ItemShelf.Named(starter.Library(), "Round Shield")
	blocker.Gear = append(blocker.Gear, &warps.Gear{Item: *shield, Count: 1, Place: warps.Held})
	dealCard(blocker, "Bulwark 3") // a Full Block strikes back, before the tactician has played its holder
	warpstest.PutOnMap(g, battlefields.Templates[0], 1)
	for _, c := range []*warps.Character{blocker, ally} {
		must(t, g.Ground().Pieces.Place(c.ID, g.Ground().Pieces.Of(bandit.ID).At))
	}
	attacks.SetHouseRules(g, attacks.HouseRules{NPCs: table.AutoNPCs})
	must(t, rounds.Next(g))
	must(t, GoOn(g, ""))
	if !reported[attacks.FullyBlocked](g) || !reported[HandedBack](g) {
		t.Errorf("it has stopped in round %d with %d attacks open", warps.Fights.In(g).Round, len(g.Attacks().Open()))
	}
}

func TestAFighterWithASlightHopeStillAttacks(t *testing.T) {
	t.Parallel()
	g := warpstest.NewGame(dice.NewSeeded(1))
	warpstest.MakePC(warpstest.Fighter(g, "Hedda"))
	feeble := warpstest.Fighter(g, "Bandit")
	penalty := terms.Modifier{Adds: terms.Check{{Dice: -7}, {Successes: -3}}}
	feeble.Grant(warps.Boon{Source: "feeble", Mod: penalty, LeavesADie: true})
	must(t, rounds.Next(g))
	if choice := Choose(g, feeble, false); len(choice.Targets) == 0 {
		t.Errorf("it chose %+v", choice)
	}
}
