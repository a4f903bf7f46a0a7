package forecast

import (
	"slices"
	"testing"

	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/content"
	"warpbot/rules/warpfield/content/combat"
	"warpbot/rules/warpfield/content/states"
	"warpbot/rules/warpfield/enginetest"
	"warpbot/rules/warpfield/format"
	"warpbot/rules/warpfield/roster"
	"warpbot/rules/warpfield/starter"
	"warpbot/rules/warpfield/tactician"
)

// lineUps are of the starter library. Each fights a copy of itself.
var lineUps = []struct {
	name  string
	shelf wf.Shelf
	who   []string
}{
	{"agents", wf.CharacterShelf, []string{"Torva Kesh", "Pim Sallow", "Vernier Nine", "Isaude Marlowe"}},
	{"grunts", wf.NPCShelf, []string{"Static Hound", "Static Hound", "Rift Looter", "Clockwork Usher"}},
	{"soldiers", wf.NPCShelf, []string{"Cordon Deserter", "Ember Penitent", "Mirror Twin"}},
	{"elites", wf.NPCShelf, []string{"The Night Auditor", "Slagheart Colossus", "Choir of One"}},
	{"boss", wf.NPCShelf, []string{"Agent Zero-Zero", "Mirror Twin", "Rift Looter", "Static Hound"}},
}

func mirror(t testing.TB, shelf wf.Shelf, names []string, seed uint64) Stage {
	t.Helper()
	g := enginetest.NewGame(seed)
	g.Book, g.ByGM = content.Book, true
	s := Stage{game: g}
	for _, side := range []wf.Side{wf.PartySide, wf.EnemySide} {
		for _, name := range names {
			c := format.Shelved(starter.Library(), shelf, name).Character
			c.Side, c.Morale = side, "" // the brawler never gives up
			if err := roster.Spawn(g, c, ""); err != nil {
				t.Fatal(err)
			}
			g.Meet(c)
			s.cast = append(s.cast, c)
		}
	}
	s.joining = s.cast
	if err := s.ready(); err != nil {
		t.Fatal(err)
	}
	return s
}

// brawler is the yardstick. It gets up, keeps to one random foe until that falls, and spends all its AP on the weapon in hand.
type brawler struct {
	targets map[*wf.Character]*wf.Character
}

func (b brawler) step(g *wf.Game, c *wf.Character) (acted bool, err error) {
	if !stands(c) {
		return false, nil
	}
	if !stands(b.targets[c]) {
		foes := slices.DeleteFunc(g.Fighters(), func(foe *wf.Character) bool { return foe.Side == c.Side || !stands(foe) })
		if len(foes) == 0 {
			return false, nil
		}
		b.targets[c] = foes[g.Die(len(foes))-1]
	}
	if c.Has(states.Prone) && actions.Take(g, states.Stand, wf.Deed{Who: c}) == nil {
		return true, nil
	}
	if weapon := c.Wielded(); weapon.Capacity > 0 && weapon.Loaded == 0 {
		return true, actions.Take(g, wf.ReloadAct, wf.Deed{Who: c})
	}
	aim := wf.Aim{Targets: []table.CharacterID{b.targets[c].ID}, Detected: true}
	if c.Critical.Dice > 0 && (c.Critical.Rolls > 0 || actions.CanAttack(g, c, g.Character(aim.Targets[0]), aim)) {
		return true, actions.SpendCritical(g, c, combat.Relentless)
	}
	return true, actions.Attack(g, []*wf.Character{c}, aim)
}

// winShare is the tactician's against the brawler. It has each side for half the fights, and an undecided one counts as lost.
func winShare(t testing.TB, s Stage, fights int) float64 {
	t.Helper()
	wins := 0
	for _, side := range []wf.Side{wf.PartySide, wf.EnemySide} {
		other := brawler{map[*wf.Character]*wf.Character{}}
		f, err := s.playWith(func(g *wf.Game, c *wf.Character) (bool, error) {
			if c.Side == side {
				return tactician.Step(g, c)
			}
			return other.step(g, c)
		}, fights/2, func(float64) bool { return true })
		if err != nil {
			t.Fatal(err)
		}
		if side == wf.PartySide {
			wins += f.Wins
		} else {
			wins += f.Fights - f.Wins - f.Undecided
		}
	}
	return float64(wins) / float64(fights)
}

func TestTheTacticianBeatsABrawler(t *testing.T) {
	t.Parallel()
	overall := 0.0
	for _, l := range lineUps {
		share := winShare(t, mirror(t, l.shelf, l.who, 1), 60)
		t.Logf("%s: %.0f%%", l.name, 100*share)
		if share <= 0.5 {
			t.Errorf("it wins %.0f%% with the %s", 100*share, l.name)
		}
		overall += share / float64(len(lineUps))
	}
	if overall < 0.65 {
		t.Errorf("it wins %.0f%% overall", 100*overall)
	}
}

// BenchmarkMirror plays 1,000 fights of each line-up. The tactician should win 65% overall, and over half of each.
func BenchmarkMirror(b *testing.B) {
	for _, l := range lineUps {
		b.Run(l.name, func(b *testing.B) {
			share := 0.0
			for b.Loop() {
				share = winShare(b, mirror(b, l.shelf, l.who, 2), 1000)
			}
			b.ReportMetric(100*share, "%won")
		})
	}
}
