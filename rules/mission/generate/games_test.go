package generate_test

import (
	"warpbot/rules/battlemap"
	"warpbot/rules/dice"
	"warpbot/rules/grid"
	"warpbot/rules/library"
	"warpbot/rules/mission/generate"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	wfadventures "warpbot/rules/warpfield/adventures"
	wfbattlefields "warpbot/rules/warpfield/battlefields"
	wfcontent "warpbot/rules/warpfield/content"
	"warpbot/rules/warpfield/enginetest"
	"warpbot/rules/warpfield/foresight"
	wfformat "warpbot/rules/warpfield/format"
	"warpbot/rules/warpfield/roster"
	wfstarter "warpbot/rules/warpfield/starter"
	warpsadventures "warpbot/rules/warps/adventures"
	warpsbattlefields "warpbot/rules/warps/battlefields"
	warpsformat "warpbot/rules/warps/format"
	warpsstarter "warpbot/rules/warps/starter"
	"warpbot/rules/warps/warpstest"
)

// game is one that is played in memory.
type game struct {
	name    string
	library *library.Game
	starter func() *library.Stack
	// with takes the names of ready characters and NPCs of the starter library. With none, the sample party stands in.
	with    func(party ...string) generate.Generator
	parties [][]string
}

var games = []game{
	{"WarpField", wfformat.Library, wfstarter.Library, warpField, [][]string{
		nil, {"Torva Kesh"}, {"Pim Sallow", "Isaude Marlowe"}, {"The Night Auditor", "Slagheart Colossus", "Choir of One"},
	}},
	{"WARPS", warpsformat.Library, warpsstarter.Library, warps, [][]string{
		nil, {"Hedda"}, {"Hedda", "Ilvane", "Hedda", "Ilvane"}, {"Hard tank", "Hard rusher", "Hard sniper"},
	}},
}

func warpField(party ...string) generate.Generator {
	g := enginetest.NewGame(1)
	g.World, g.Book, g.ByGM = foresight.Sandbox(g.World), wfcontent.Book, true
	adventures := wfadventures.Game{World: g.World}
	for _, name := range party {
		entry := wfformat.Shelved(wfstarter.Library(), wf.CharacterShelf, name)
		if entry == nil {
			entry = wfformat.Shelved(wfstarter.Library(), wf.NPCShelf, name)
		}
		c := entry.Character
		if err := roster.Spawn(g, c, ""); err != nil {
			panic(err)
		}
		c.Player, c.Side = table.PlayerID(name), wf.PartySide
		adventures.Standing = append(adventures.Standing, c.ID)
	}
	return generator(adventures, battlemap.Style{Shape: grid.Squares, PerCell: 5, Templates: wfbattlefields.Templates})
}

func warps(party ...string) generate.Generator {
	g := warpstest.NewGame(dice.NewSeeded(1))
	adventures := warpsadventures.Game{World: g.World}
	for _, name := range party {
		c := warpstest.Fighter(g, name)
		warpstest.MakePC(c)
		adventures.Standing = append(adventures.Standing, c.ID)
	}
	return generator(adventures, battlemap.Style{Shape: grid.Hexes, PerCell: 1, Templates: warpsbattlefields.Templates})
}

func generator(g generate.Game, style battlemap.Style) generate.Generator {
	return generate.Generator{
		Game: g, Style: style, Shelved: func(string) *library.Record { return nil }, GoOn: func(float64) error { return nil },
	}
}
