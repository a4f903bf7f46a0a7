package gm

import (
	"fmt"
	"maps"

	"warpbot/bot"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/inputs"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/sheet"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/npcs"
	"warpbot/rules/warpfield/roster"
	"warpbot/rules/warpfield/sheets"
	"warpbot/rules/warpfield/tiers"
)

type createNPCOptions struct {
	Name string     `opt:"name,required" help:"Its name, e.g. Oskar" max:"32"`
	Tier tiers.Tier `opt:"tier" help:"Its weight class, which fills in attributes, skills, gear and abilities"`
	Role table.Role `opt:"role" help:"How it fights, which shapes all that its tier fills in"`
	sheet.StatBlock
	Size warpfield.Size `opt:"size" help:"Its size, if not Medium"`
	Side warpfield.Side `opt:"side" help:"Whom it fights for, if not the enemies"`
}

var npcCreateCommand = bot.Command(standard.NPCCreate,
	func(c *session.Call, o createNPCOptions) (view.Answer, error) {
		edits := o.Edits(o.Name)
		inputs.SetIfGiven(&edits, sheets.TierField, o.Tier)
		inputs.SetIfGiven(&edits, sheets.SizeField, o.Size)
		inputs.SetIfGiven(&edits, sheets.SideField, o.Side)
		return c.Tell(npcs.Create(c.Game(), npcs.Order{Name: o.Name, Tier: o.Tier, Role: o.Role, Given: maps.Collect(o.Given()), Edits: edits}))
	})

var npcCopyCommand = bot.Command(standard.NPCCopy,
	func(c *session.Call, o standard.CopyOptions[warpfield.Character]) (view.Answer, error) {
		return c.Tell(roster.Copy(c.Game(), o.NPC.Character, o.Name))
	})

var npcListCommand = bot.Command(standard.NPCList,
	func(c *session.Call, o standard.ListNPCOptions) (view.Answer, error) {
		return npcList(c.Game(), c.NPCs(o.Name), o.Page), nil
	})

func npcList(g *warpfield.Game, all []*warpfield.Character, page int) view.Answer {
	forGM := func(c *warpfield.Character) string {
		stats := g.Stats(c)
		return view.Dotted(string(c.Tier), wording.Pool("HP", stats.HP), fmt.Sprintf("Pressure %d", stats.Pressure))
	}
	forPlayers := func(c *warpfield.Character) string { return wording.PlayersView(g, c) }
	return view.NPCList(all, page, forGM, forPlayers)
}

var npcDeleteCommand = bot.Command(standard.NPCDelete, func(c *session.Call, o inputs.NamedNPC) (view.Answer, error) {
	return c.Tell(roster.Delete(c.Game(), o.NPC.Character))
})

var onClearExtras = bot.OnPress(standard.NPCDelete, func(c *session.Call, _ view.ClearExtras) (view.Answer, error) {
	g := c.Game()
	extras, err := table.Leftovers(c.NPCs(""), func(npc *warpfield.Character) bool { return g.Encounter().Has(npc.ID) })
	if err != nil {
		return view.Answer{}, err
	}
	for _, npc := range extras {
		if err := roster.Delete(g, npc); err != nil {
			return view.Answer{}, err
		}
	}
	return c.Tell(nil)
})
