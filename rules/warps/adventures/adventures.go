// Package adventures is what the generated missions of WARPS are made of: a quest that leads through a Region, with the book's
// rewards and loot tiers. The Regions, the other tables, the plot and the foes are our sample.
package adventures

import (
	"embed"
	"slices"
	"sync"

	"warpbot/rules/dice"
	"warpbot/rules/library"
	"warpbot/rules/mission"
	"warpbot/rules/mission/generate"
	"warpbot/rules/mission/staging"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/catalog"
	"warpbot/rules/warps/compendium"
	"warpbot/rules/warps/content"
	"warpbot/rules/warps/format"
	"warpbot/rules/warps/npcs"
	"warpbot/rules/warps/regions"
	warpsstaging "warpbot/rules/warps/staging"
	"warpbot/rules/warps/starter"
	"warpbot/rules/warps/terms"
	"warpbot/rules/warps/tiers"
)

//go:embed plot.yaml tables
var files embed.FS

var kit = sync.OnceValue(func() *generate.Kit {
	k := generate.ReadKit(files)
	k.Tables = append(k.Tables, lootTable())
	return k
})

// difficulties has one for each of the kit's ranks.
var difficulties = []warps.Difficulty{warps.Normal, "Normal Plus", "Hard", "Dire", "Epic"}

var sampleParty = []string{"Hedda", "Ilvane"}

// Game implements generate.Game.
type Game struct {
	World    warps.World         // it is only read
	Standing []table.CharacterID // those of the party who can fight
	Regions  []regions.Region    // the campaign's own; with any, the mission is set in one of them
}

// Kit implements generate.Game.
func (a Game) Kit() *generate.Kit {
	if len(a.Regions) == 0 {
		return kit()
	}
	own := *kit()
	own.Tables = slices.Clone(own.Tables)
	own.Tables[regionTable].Rows = rowsOf(a.Regions, own.Tables[regionTable].Rows)
	return &own
}

// Party implements generate.Game.
func (a Game) Party() int {
	if len(a.Standing) == 0 {
		return len(sampleParty)
	}
	return len(a.Standing)
}

func (a Game) copy(source dice.Source) *warps.Game {
	return &warps.Game{World: warps.Sandbox(a.World), Book: content.Book, Dice: source, ByGM: true}
}

// NPC is a person of its difficulty and role, or else a beast of the starter library's.
func (a Game) NPC(foe generate.Foe, rank int, name string) (*library.Record, error) {
	c := beast(foe, rank)
	if c == nil {
		var err error
		c, err = a.person(foe, rank)
		if err != nil {
			return nil, err
		}
	}
	c.NPCCard.Tactics, c.NPCCard.Reward, c.Notes = "", "", "Warpbot's sample, made for a generated mission."
	pattern, err := npcs.Pattern(c, name)
	if err != nil {
		return nil, err
	}
	return format.Record(catalog.NPCShelf, *pattern)
}

// beast is nil for a foe that is modelled on none.
func beast(foe generate.Foe, rank int) *warps.Character {
	if foe.Like == "" {
		return nil
	}
	c := catalog.NPCShelf.Named(starter.Library(), foe.Like)
	c.NPCCard.Difficulty, c.NPCCard.Role = difficulties[rank], foe.Role
	for _, stat := range []terms.Stat{terms.Str, terms.Fort, terms.Dex} {
		c.Stats[stat] += rank
	}
	for i := range c.Culture.Areas {
		c.Culture.Areas[i].Harm *= max(rank, 1)
		c.Culture.Areas[i].Wound *= max(rank, 1)
	}
	return c
}

func (a Game) person(foe generate.Foe, rank int) (*warps.Character, error) {
	c, err := npcs.Draft(a.copy(dice.NewSeeded(1)), foe.Name, compendium.Human(), difficulties[rank], nil)
	if err != nil {
		return nil, err
	}
	return c, tiers.Outfit(c, foe.Role, nil, starter.Library())
}

// Understudy implements generate.Game.
func (a Game) Understudy(_ *mission.Mission, source dice.Source) (staging.Engine, []table.CharacterID, error) {
	g := a.copy(source)
	if len(a.Standing) > 0 {
		return warpsstaging.Engine{Game: g}, a.Standing, nil
	}
	var party []table.CharacterID
	for _, name := range sampleParty {
		c, err := npcs.Spawn(g, catalog.CharacterShelf.Named(starter.Library(), name), "")
		if err != nil {
			return nil, nil, err
		}
		c.Player = table.PlayerID(name)
		party = append(party, c.ID)
	}
	return warpsstaging.Engine{Game: g}, party, nil
}
