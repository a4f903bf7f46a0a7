package tactician

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"warpbot/proptest"
	"warpbot/rules"
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/content"
	"warpbot/rules/warpfield/content/states"
	"warpbot/rules/warpfield/enginetest"
	"warpbot/rules/warpfield/foresight"
	"warpbot/rules/warpfield/format"
	"warpbot/rules/warpfield/roster"
	"warpbot/rules/warpfield/scene"
	"warpbot/rules/warpfield/starter"
	"warpbot/rules/warpfield/turns"
)

var (
	agents  = []string{"Torva Kesh", "Pim Sallow", "Vernier Nine", "Isaude Marlowe"}
	enemies = []string{
		"Static Hound", "Rift Looter", "Clockwork Usher", "Cordon Deserter", "Ember Penitent", "Mirror Twin",
		"The Night Auditor", "Slagheart Colossus", "Choir of One", "The Unwound King", "Mother Meltwater", "Agent Zero-Zero",
	}
	troubles = []wf.EffectID{
		states.Prone, states.Ablaze, states.Hidden, states.Frozen, states.Grappled, states.Inspired,
		"state:Invisible", "state:Bleeding", "state:Blinded", "state:Frightened",
	}
)

func must(t *rapid.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func drawTerm[T interface {
	~string
	rules.Term
}](t *rapid.T) T {
	var none T
	return T(rapid.SampledFrom(append([]string{""}, none.Glossary().Words()...)).Draw(t, "term"))
}

// drawMap lays out a small one, with patches of walls, doors, cover and hazards.
func drawMap(t *rapid.T, g *wf.Game) {
	layout := &battlemap.Layout{Terrain: grid.Terrain{Grid: grid.Grid{Shape: grid.Squares, Columns: 16, Rows: 10}}}
	cells := rapid.SampledFrom(slices.Collect(layout.Whole().Cells))
	patch := func() grid.Area { return grid.Area{layout.Around(grid.Span(cells.Draw(t, "patch")), 1)} }
	for range 12 {
		layout.Paint(grid.Area{grid.Span(cells.Draw(t, "cell"))}, rapid.SampledFrom(grid.Features).Draw(t, "feature"))
	}
	layout.Paint(patch(), grid.Wall)
	for _, tag := range []grid.Tag{"Acid", "Burning", "Difficult Terrain", "Frozen Ground"} {
		layout.AddZone(grid.Zone{Tags: []grid.Tag{tag}, Cells: patch()})
	}
	battlemap.LayoutRecord.Set(g, layout)
	battlemap.PiecesRecord.Set(g, &battlemap.Pieces{})
}

// drawFight has some of the starter library's agents and enemies, with some states, in their first turn.
// They are in two zones, or on a map.
func drawFight(t *rapid.T) *wf.Game {
	g := enginetest.NewGame(rapid.Uint64().Draw(t, "dice"))
	g.Book, g.ByGM = content.Book, true
	g.SetTerrain(&wf.Terrain{Zones: []*wf.Zone{{Name: "Hall"}, {Name: "Yard"}}})
	zones := append([]*wf.Zone{nil}, g.Zones()...)
	if rapid.Bool().Draw(t, "map") {
		drawMap(t, g)
		zones = []*wf.Zone{nil}
	}
	var cast []*wf.Character
	for _, name := range agents[:rapid.IntRange(1, len(agents)).Draw(t, "agents")] {
		c := format.Shelved(starter.Library(), wf.CharacterShelf, name).Character
		must(t, roster.Welcome(g, c, table.PlayerID(name)))
		c.Away, c.Concealed = rapid.Bool().Draw(t, "away"), rapid.Bool().Draw(t, "concealed")
		cast = append(cast, c)
	}
	for _, name := range rapid.SliceOfN(rapid.SampledFrom(enemies), 1, 4).Draw(t, "enemies") {
		c := format.Shelved(starter.Library(), wf.NPCShelf, name).Character
		must(t, roster.Spawn(g, c, ""))
		c.Role, c.Tactic, c.Morale = drawTerm[table.Role](t), drawTerm[table.Tactic](t), drawTerm[table.Morale](t)
		cast = append(cast, c)
	}
	must(t, turns.StartEncounter(g, "", ""))
	for _, c := range cast {
		must(t, turns.Join(g, c, turns.Arrival{}))
		scene.Place(g, c, rapid.SampledFrom(zones).Draw(t, "zone"))
		for _, id := range rapid.SliceOfN(rapid.SampledFrom(troubles), 0, 2).Draw(t, "states") {
			g.GainState(c, wf.Gain{State: wf.State{ID: id, By: cast[0].ID}})
		}
	}
	must(t, turns.NextTurn(g))
	actions.Finish(g)
	return g
}

// playOut calls check before each choice of some turns, and fails if the rules refuse one.
func playOut(t *rapid.T, g *wf.Game, check func(c *wf.Character)) {
	for range 10 {
		turn := g.Encounter().Turn
		for _, c := range turns.Acting(g) {
			for acted := true; acted; {
				check(c)
				var err error
				acted, err = Step(g, c)
				must(t, err)
				actions.Settle(g, nil)
				actions.Finish(g)
			}
		}
		if g.Encounter().Turn == turn && turns.NextTurn(g) != nil {
			return
		}
	}
}

func stateOf(t *rapid.T, g *wf.Game, c *wf.Character) string {
	data, err := json.Marshal([]any{c, g.Encounter(), g.Party(), len(g.Facts), battlemap.PiecesRecord.In(g)})
	must(t, err)
	return string(data)
}

func TestEveryChoiceIsLegalAndChoosingChangesNothing(t *testing.T) {
	t.Parallel()
	proptest.CheckCases(t, 40, func(t *rapid.T) {
		g := drawFight(t)
		playOut(t, g, func(c *wf.Character) {
			before := stateOf(t, g, c)
			choice := Choose(g, c)
			if stateOf(t, g, c) != before {
				t.Fatalf("choosing %s changed the game", choice.Name)
			}
			for _, step := range choice.way.Steps {
				if !g.Ground().Board().CanStep(step.From, step.To.At) {
					t.Fatalf("%s would walk through a wall, from %s to %s", c.Name, step.From, step.To.At)
				}
			}
			if c.Away && (choice.Kind == UseItem || choice.Kind == UseAbility && c.Ability(choice.Name).SP > 0) {
				t.Fatalf("%s is away, and spends %s", c.Name, choice.Name)
			}
			for _, target := range choice.Targets {
				if target.Side != c.Side && (target.Has(states.Hidden) || target.HP == 0 && c.Tactic != table.Ruthless) {
					t.Fatalf("%s goes for %s, who is hidden or down", c.Name, target.Name)
				}
			}
		})
	})
}

// changeSecrets changes what does not show of a PC from outside.
func changeSecrets(g *wf.Game, pc *wf.Character) {
	pc.Toughness, pc.Barrier, pc.RP, pc.SP = pc.Toughness+5, pc.Barrier+9, 0, 0
	pc.Immune, pc.Reactions = []wf.DamageType{"Slashing", "Piercing", "Pyro"}, wf.NeverReactions
	pc.Abilities, pc.Items, pc.Skills, pc.Armor, pc.Wearing = nil, nil, nil, nil, ""
	hp := g.Stats(pc).HP
	pc.HP, pc.HPAdjust = 3*pc.HP, pc.HPAdjust+2*hp.Max // its health word stays
	if pc.Concealed {
		wf.INT.Set(pc, wf.Progress{Level: 20})
	}
	if pc.Has(states.Hidden) {
		pc.HP, pc.GP = min(pc.HP, 1), 0
		scene.SetZoneOf(g, pc, g.Zones()[0])
		if ground := g.Ground(); ground != nil {
			ground.Pieces.Remove(pc.ID)
		}
	}
}

func described(c Choice) string {
	text := fmt.Sprint(c.Kind, " ", c.Name, c.way.Cells(), ": ", c.Why)
	for _, target := range c.Targets {
		text += " → " + target.Name
	}
	if c.Zone != nil {
		text += " in " + c.Zone.Name
	}
	return text
}

func TestAPCsSecretsChangeNoChoice(t *testing.T) {
	t.Parallel()
	proptest.CheckCases(t, 40, func(t *rapid.T) {
		g := drawFight(t)
		playOut(t, g, func(c *wf.Character) {
			if !c.IsNPC() {
				return
			}
			other := foresight.Copy(g) // its dice differ too
			for _, pc := range other.Fighters() {
				if !pc.IsNPC() {
					changeSecrets(other, pc)
				}
			}
			other.NoteChanges()
			if want, got := described(Choose(g, c)), described(Choose(other, other.Character(c.ID))); got != want {
				t.Fatalf("%s chooses %q, and with other secrets %q", c.Name, want, got)
			}
		})
	})
}
