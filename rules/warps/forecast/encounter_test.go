package forecast

import (
	"fmt"
	"slices"
	"testing"

	"warpbot/rules/dice"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/actions"
	"warpbot/rules/warps/attacks"
	"warpbot/rules/warps/battlefields"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/rounds"
	"warpbot/rules/warps/tactician"
	"warpbot/rules/warps/terms"
	"warpbot/rules/warps/warpstest"
)

// lineUps are of the starter library, or of the roles. Each fights a copy of itself.
var lineUps = []struct {
	name string
	who  []string
}{
	{"bandits", []string{"Bandit", "Bandit", "Poacher", "Bandit Chief"}},
	{"beasts", []string{"Grey Wolf", "Grey Wolf", "Grey Wolf", "Fen Troll"}},
	{"normal", []string{"Normal rusher", "Normal sniper", "Normal tank", "Normal support"}},
	{"hard", []string{"Hard glass cannon", "Hard assassin", "Hard tank"}},
}

func staged(t testing.TB, party, enemies []string) Stage {
	t.Helper()
	g := warpstest.NewGame(dice.NewSeeded(1))
	for i, name := range slices.Concat(party, enemies) {
		c := warpstest.Fighter(g, name)
		c.NPCCard.Morale = "" // the brawler never gives up
		if i < len(party) {
			warpstest.MakePC(c)
		}
	}
	s, err := Staged(g, nil)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// brawl is the yardstick. It gets up, and attacks a random foe who is standing with the weapon in hand.
func brawl(g *warps.Game, c *warps.Character) error {
	if actions.Check(g, c, g.Book.Deed("Stand"), warps.Order{}) == nil {
		return actions.Do(g, c, "Stand", warps.Order{})
	}
	foes := lists.Except(g.Seen(), func(foe *warps.Character) bool {
		return foe.Side() == c.Side() || g.Shows(foe, warps.Helpless|warps.Lifeless)
	})
	if foes == nil {
		return nil
	}
	foe, _ := warps.DrawOne(g, foes)
	mayAttack := attacks.Check(g, c, []*warps.Character{foe}, attacks.Aim{}) == nil
	if !mayAttack {
		return nil
	}
	return attacks.Launch(g, []*warps.Character{c}, []*warps.Character{foe}, attacks.Aim{})
}

func always(float64) bool { return true }

// winShare is the tactician's against the brawler. It has each side for half the fights, and a draw counts as lost.
func winShare(t testing.TB, s Stage, fights int) float64 {
	t.Helper()
	wins := 0
	for _, side := range []table.Side{table.PartySide, table.EnemySide} {
		act := func(g *warps.Game, c *warps.Character) error {
			if c.Side() == side {
				return tactician.Act(g, c, false)
			}
			return brawl(g, c)
		}
		for range fights / 2 {
			ending, err := s.trial(act, func() bool { return true })
			if err != nil {
				t.Fatal(err)
			}
			if ending.PartyStands != ending.EnemiesStand && ending.PartyStands == (side == table.PartySide) {
				wins++
			}
		}
	}
	return float64(wins) / float64(fights)
}

func TestTheTacticianBeatsABrawler(t *testing.T) {
	t.Parallel()
	overall := 0.0
	for _, l := range lineUps {
		overall += winShare(t, staged(t, l.who, l.who), 20) / float64(len(lineUps))
	}
	if overall < 0.55 {
		t.Errorf("it wins %.0f%%", 100*overall)
	}
}

func TestEachTierBeatsTheOneBelow(t *testing.T) {
	t.Parallel()
	tiers := warps.Difficulties.Words()
	for i, tier := range tiers[1:] {
		f, err := staged(t, []string{tier + " rusher"}, []string{tiers[i] + " rusher"}).Play(20, always)
		if err != nil || f.Share(f.Wins) <= 0.5 {
			t.Errorf("%s wins %d of %d against %s: %v", tier, f.Wins, f.Fights, tiers[i], err)
		}
	}
}

func TestAForecastLeavesItsStageAsItWas(t *testing.T) {
	t.Parallel()
	s := staged(t, []string{"Hard tank"}, []string{"Bandit", "Poacher"})
	if err := rounds.Next(s.game); err != nil {
		t.Fatal(err)
	}
	before := warpstest.State(s.game)
	if f, err := s.Play(5, always); err != nil || f.Attacks == 0 || warpstest.State(s.game) != before {
		t.Errorf("%+v, %v: it made no attack, or changed the stage", f, err)
	}
}

// BenchmarkMirror plays 400 fights of each line-up.
func BenchmarkMirror(b *testing.B) {
	for _, l := range lineUps {
		b.Run(l.name, func(b *testing.B) {
			share := 0.0
			for b.Loop() {
				share = winShare(b, staged(b, l.who, l.who), 400)
			}
			b.ReportMetric(100*share, "%won")
		})
	}
}

// BenchmarkTiers sets one rusher of each tier against the ready characters, from one of them to four.
func BenchmarkTiers(b *testing.B) {
	party := []string{"Hedda", "Ilvane", "Hedda", "Ilvane"}
	for _, tier := range warps.Difficulties.Words() {
		b.Run(tier, func(b *testing.B) {
			for b.Loop() {
				for size := 1; size <= len(party); size++ {
					f, err := staged(b, party[:size], []string{tier + " rusher"}).Play(50, always)
					if err != nil {
						b.Fatal(err)
					}
					b.ReportMetric(100*f.Share(f.Wins), fmt.Sprintf("%%won-by-%d", size))
				}
			}
		})
	}
}

func TestAForecastOnAMapGivesAnOldSheetTheLibrarysRanges(t *testing.T) {
	t.Parallel()
	g := warpstest.NewGame(dice.NewSeeded(1))
	warpstest.Fighter(g, "Bandit")
	old := warpstest.Fighter(g, "Bandit")
	warpstest.MakePC(old)
	spear := &warps.Gear{Item: warps.Item{Name: "Spear", Delivery: terms.Strike}, Count: 1}
	old.Gear = append(old.Gear, spear)
	warpstest.PutOnMap(g, battlefields.Templates[0], 1)
	if _, err := Staged(g, nil); err != nil || spear.Reach() != 2 {
		t.Errorf("the Spear reaches %d: %v", spear.Reach(), err)
	}
}
