package gm

import (
	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/bot/warps/gear"
	"warpbot/bot/warps/inputs"
	"warpbot/bot/warps/session"
	"warpbot/bot/warps/sheet"
	"warpbot/bot/warps/wording"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/npcs"
	"warpbot/rules/warps/roster"
	"warpbot/rules/warps/starter"
	"warpbot/rules/warps/tiers"
)

// difficulty is an option that holds a Difficulty, or "".
type difficulty struct{ value warps.Difficulty }

func (d *difficulty) Bind(_ *session.Call, typed string) (err error) {
	if typed != "" {
		d.value, err = warps.ParseDifficulty(typed)
	}
	return err
}

func (difficulty) Suggest(_ *session.Call, typed string) []chat.Choice {
	return bot.Choices(warps.Normal.Glossary().Suggest(typed))
}

type createNPCOptions struct {
	Name    string        `opt:"name,required" help:"Its name, e.g. Oskar" max:"32"`
	Tier    difficulty    `opt:"tier" help:"Its difficulty, e.g. Hard"`
	Role    table.Role    `opt:"role" help:"How it fights, which shapes all that its tier fills in"`
	Culture sheet.Culture `opt:"culture" help:"Its body and Stats, if not a Human's, e.g. Elf"`
	sheet.StatOptions
}

var npcCreateCommand = bot.Command(standard.NPCCreate,
	func(c *session.Call, o createNPCOptions) (view.Answer, error) {
		npc, err := npcs.Draft(c.Game(), o.Name, o.Culture.Culture, o.Tier.value, o.Scores())
		if err != nil {
			return view.Answer{}, err
		}
		if o.Role != "" {
			if err := tiers.Outfit(npc, o.Role, o.Scores(), starter.Library()); err != nil {
				return view.Answer{}, err
			}
		}
		return c.Tell(c.Game().Admit(npc))
	})

var npcCopyCommand = bot.Command(standard.NPCCopy, func(c *session.Call, o standard.CopyOptions[warps.Character]) (view.Answer, error) {
	_, err := npcs.Copy(c.Game(), o.NPC.Character, o.Name)
	return c.Tell(err)
})

var npcListCommand = bot.Command(standard.NPCList, func(c *session.Call, o standard.ListNPCOptions) (view.Answer, error) {
	return npcList(c.Game(), c.NPCs(o.Name), o.Page), nil
})

func npcList(g *warps.Game, all []*warps.Character, page int) view.Answer {
	forGM := func(c *warps.Character) string { return wording.Glimpse(g, c) }
	forPlayers := func(c *warps.Character) string { return sheet.PlayersView(g, c) }
	return view.NPCList(all, page, forGM, forPlayers)
}

var npcDeleteCommand = bot.Command(standard.NPCDelete, func(c *session.Call, o inputs.NamedNPC) (view.Answer, error) {
	return c.Tell(roster.Delete(c.Game(), o.NPC.Character))
})

type shapeAreaOptions struct {
	inputs.NamedNPC
	Name       string `opt:"name,required" help:"A Body Area, old or new, e.g. Tail" max:"32"`
	Properties string `opt:"properties" help:"What changes, e.g. Hit 2, Harm 3, Wound 2, Critical 1, Vital" max:"300"`
	Remove     bool   `opt:"remove" help:"Take it out of the Hit Box"`
}

var npcAreaCommand = bot.Command(bot.ForGMs(inputs.Spec("npc area", "WARPS: change an NPC's Hit Box")),
	func(c *session.Call, o shapeAreaOptions) (view.Answer, error) {
		if o.Remove {
			return c.Tell(npcs.RemoveArea(c.Game(), o.NPC.Character, o.Name))
		}
		return c.Tell(npcs.ShapeArea(c.Game(), o.NPC.Character, o.Name, func(a *warps.Area) error {
			return gear.ReadProperties(o.Properties, a)
		}))
	})
