// Package adventures is what Warp Field's generated missions are made of. The Field comes from the book's four tables.
// The words for their rows, the other tables, the plot and the foes are our sample.
package adventures

import (
	"embed"
	"sync"

	"warpbot/rules/dice"
	"warpbot/rules/library"
	"warpbot/rules/mission"
	"warpbot/rules/mission/generate"
	"warpbot/rules/mission/staging"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content"
	"warpbot/rules/warpfield/content/field"
	"warpbot/rules/warpfield/cues"
	"warpbot/rules/warpfield/foresight"
	"warpbot/rules/warpfield/format"
	"warpbot/rules/warpfield/npcs"
	"warpbot/rules/warpfield/roster"
	"warpbot/rules/warpfield/sheets"
	wfstaging "warpbot/rules/warpfield/staging"
	"warpbot/rules/warpfield/starter"
	"warpbot/rules/warpfield/tiers"
)

//go:embed plot.yaml tables
var files embed.FS

var kit = sync.OnceValue(func() *generate.Kit { return generate.ReadKit(files) })

// levels has the usual attribute of each of the kit's ranks. The tiers alone are too far apart to tune a fight with.
var levels = []int{2, 3, 4, 5, 7, 9, 11}

var sampleParty = []string{"Torva Kesh", "Pim Sallow", "Vernier Nine", "Isaude Marlowe"}

// Game implements generate.Game.
type Game struct {
	World    wf.World            // it is only read
	Standing []table.CharacterID // those of the party who can fight
}

// Kit implements generate.Game.
func (Game) Kit() *generate.Kit { return kit() }

// Party implements generate.Game.
func (a Game) Party() int {
	if len(a.Standing) == 0 {
		return len(sampleParty)
	}
	return len(a.Standing)
}

func (a Game) copy(source dice.Source) *wf.Game {
	return &wf.Game{World: foresight.Sandbox(a.World), Book: content.Book, Dice: source, ByGM: true}
}

// NPC is one of its tier and role, with the foe's own weapon.
func (a Game) NPC(foe generate.Foe, rank int, name string) (*library.Record, error) {
	g := a.copy(dice.NewSeeded(1))
	order := npcs.Order{Name: g.Roster().FreeName(name), Role: foe.Role, Weapon: foe.Like, Level: levels[rank]}
	order.Tier = tiers.Of(order.Level * len(wf.Attributes))
	order.Edits.Set(sheets.NameField, order.Name)
	order.Edits.Set(sheets.TierField, string(order.Tier))
	if err := npcs.Create(g, order); err != nil {
		return nil, err
	}
	c := g.Character(g.Named(order.Name)[0])
	c.Arms[0].Name, c.Arms[0].Text = foe.Weapon, ""
	c.Notes = "Warpbot's sample, made for a generated mission."
	return format.Pattern(c, name)
}

// Understudy has the party inside the mission's Field, since a distortion can decide a fight.
func (a Game) Understudy(m *mission.Mission, source dice.Source) (staging.Engine, []table.CharacterID, error) {
	g := a.copy(source)
	party, err := a.partyIn(g)
	if err != nil {
		return nil, nil, err
	}
	f, err := field.Bring(g, cues.PlanOf(*m.Field))
	if err != nil {
		return nil, nil, err
	}
	return wfstaging.Engine{Game: g}, party, f.Enter(g)
}

func (a Game) partyIn(g *wf.Game) (party []table.CharacterID, _ error) {
	if len(a.Standing) > 0 {
		return a.Standing, nil
	}
	for _, name := range sampleParty {
		c := format.Shelved(starter.Library(), wf.CharacterShelf, name).Character
		c.Name = g.Roster().FreeName(name)
		if err := roster.Welcome(g, c, table.PlayerID(name)); err != nil {
			return nil, err
		}
		party = append(party, c.ID)
	}
	return party, nil
}
