package common_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"warpbot/bot"
	"warpbot/bot/bottest"
	"warpbot/bot/chat"
	"warpbot/rules/dice"
)

// ambushers has, for each game, a foe who can't win and one who can't lose.
var ambushers = []struct{ setUp, player, npcs string }{
	{"warpfield/party", "ivy", `npcs:
  - {name: Moth, tier: Grunt, max-hp: 1, str: 1, agi: 1, end: 1, spd: 1}
  - {name: Titan, tier: Boss, role: rusher, max-hp: 900, str: 20, agi: 20, end: 20, spd: 20}`},
	{"warps/party", "kell", `npcs:
  - {name: Moth, stats: {Str: 1, Dex: 1, Agl: 1}, morale: yields when wounded}
  - {name: Titan, difficulty: Dire, stats: {Str: 12, Dex: 12, Agl: 12, Fort: 9}, gear: [Club]}`},
}

func TestTheDesksForecastCountsTheFoesThatTriggersBring(t *testing.T) {
	t.Parallel()
	const titans = "fight: [{npc: Titan, count: 2}]"
	for _, game := range ambushers {
		tb := kit.Table(t, game.setUp)
		tb.Must(":as gm")
		tb.Stock(game.npcs + `
missions:
  - name: Traps
    triggers: [{when: 9 clues, mark: key}]
    scenes:
      - {name: Calm, fight: [{npc: Moth}], triggers: [{when: won, needs: {mark: key}, ` + titans + `}]}
      - {name: Alarm, fight: [{npc: Moth}], triggers: [{when: fight starts, mark: bell}, {when: mark bell, ` + titans + `}]}`)
		tb.Must("/mission start Traps")
		tb.Says(":press Forecast", `wins\W+(9\d|100)\b`)
		tb.Must("/scene go Alarm")
		tb.Says(":press Forecast", `wins\W+\d\b[^%]*%.*reinforcements`)
	}
}

func TestScalingAFightKeepsNoOtherServerWaitingAndStopsInTime(t *testing.T) {
	t.Parallel()
	tb := lockTable(t)
	tb.Must("/mission start The Night Lock gm:False party:Ivy", ":as ivy")
	const midway = 5 // looks at the clock
	var looks atomic.Int64
	var elsewhere sync.Once
	began, router := time.Now(), tb.Router()
	router.TrialTime = 2 * midway * time.Second
	router.Now = func() time.Time {
		look := looks.Add(1)
		if look == midway {
			elsewhere.Do(func() { // the fight's write goes no further until this one is on disk
				roll := bottest.Request("ann", "roll", "expr", "1d6")
				roll.Guild = "elsewhere"
				if reply := router.Handle(t.Context(), roll); !reply.Saved {
					t.Errorf("the other server got %+v", reply)
				}
			})
		}
		return began.Add(time.Duration(look) * time.Second)
	}
	tb.Shows(":press The Barge", "Round 1")
	if n := looks.Load(); n < 2*midway || n > 4*midway {
		t.Errorf("the clock was looked at %d times", n)
	}
}

func TestASavedSceneKeepsItsOpenDoorsAndTheFoesWhoHaveYetToCome(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warpfield/party")
	tb.Stock(`missions:
  - name: Vault
    scenes:
      - name: Hall
        map: {size: 6x6, party: A1, doors: [2000 0 2000 1000], open-doors: [2000 3000 2000 4000]}
        fight: [{npc: Static Hound, at: F6, strength: 50}]`)
	tb.Must("/mission start Vault")
	prepared := regexp.MustCompile(`(?s) doors:\s+- 2000 0 2000 1000\s+open-doors:\s+- 2000 3000 2000 4000\n.*Static Hound.*strength: 50`)
	for _, before := range []string{"/scene show", ":press Start fight"} {
		tb.Must(before, "/scene save name:Hall")
		if file := tb.Export("/library export name:Vault"); !prepared.MatchString(file) {
			t.Errorf("saved after %s, it is\n%s", before, file)
		}
	}
}

// plainPresses is what a newcomer presses in a fight, in the order of their liking.
var plainPresses = []string{"Auto", "Attack", "Reload", "End turn"}

// buttonsInRows leaves out the entries of menus.
func buttonsInRows(card chat.Message) (buttons []chat.Button) {
	for _, row := range card.Controls() {
		buttons = append(buttons, row.Buttons...)
	}
	return buttons
}

// winsByPlainPresses plays the sample mission's first fight alone.
func winsByPlainPresses(t bottest.T, character string, seed uint64) bool {
	tb := kit.Table(t)
	tb.Router().TrialTime = 0 // an easy fight is only ever weakened by its trials
	tb.Dice = dice.NewSeeded(seed)
	told := tb.Must(":as ivy", "/play", ":press Play as "+character, ":press The Foyer", ":press The Stalls")
	for range 200 {
		if strings.Contains(told.Public, "Row F") {
			return strings.Contains(told.Public, "winds down")
		}
		buttons := buttonsInRows(*tb.Card)
		for _, label := range plainPresses {
			if !slices.ContainsFunc(buttons, func(b chat.Button) bool { return strings.HasPrefix(b.Label, label) }) {
				continue
			}
			told = tb.Do(":press " + label)
			if told.OK {
				break
			}
		}
	}
	t.Fatalf("the fight goes on and on:\n%s", tb.WholeCard())
	return false
}

func TestVernierNineWinsTheSamplesFirstFightByPlainAttacks(t *testing.T) {
	t.Parallel()
	for seed := range uint64(3) {
		if !winsByPlainPresses(t, "Vernier Nine", seed) {
			t.Errorf("it is lost with the seed %d", seed)
		}
	}
}

// BenchmarkFirstFight has each ready character play it so. Give it -benchtime 20x.
func BenchmarkFirstFight(b *testing.B) {
	for _, character := range []string{"Torva Kesh", "Pim Sallow", "Vernier Nine", "Isaude Marlowe"} {
		b.Run(character, func(b *testing.B) {
			wins := 0
			for seed := uint64(0); b.Loop(); seed++ {
				if winsByPlainPresses(b, character, seed) {
					wins++
				}
			}
			b.ReportMetric(100*float64(wins)/float64(b.N), "%won")
		})
	}
}

// BenchmarkLargestFight times the press that starts a fight with no GM, with the most foes on the largest map.
// Without trials it is only their coming, and their turns until a player's.
func BenchmarkLargestFight(b *testing.B) {
	crowds := strings.Repeat("{npc: Titan, count: 20}, ", 20)
	for _, game := range ambushers {
		for _, trialTime := range []time.Duration{0, bot.UsualTrialTime} {
			b.Run(fmt.Sprint(game.setUp, "/trials ", trialTime), func(b *testing.B) {
				for b.Loop() {
					b.StopTimer()
					tb := kit.Table(b, game.setUp)
					tb.Router().TrialTime = trialTime
					tb.Must(":as gm")
					tb.Stock(game.npcs + `
missions:
  - name: Horde
    players: 2
    scenes:
      - {name: Gate, exits: [Plain]}
      - {name: Plain, map: {size: 128x128, paint: {BA2-BA127: Wall}, party: A1}, fight: [` + crowds + `]}`)
					tb.Must("/mission start Horde gm:False party:"+game.player, ":as "+game.player)
					b.StartTimer()
					tb.Must(":press Plain")
				}
			})
		}
	}
}
