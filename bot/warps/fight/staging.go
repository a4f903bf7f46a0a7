package fight

import (
	"warpbot/bot"
	"warpbot/bot/common/standard"
	"warpbot/bot/warps/session"
	"warpbot/rules/library"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/fighters"
	"warpbot/rules/warps/npcs"
	"warpbot/rules/warps/rounds"
)

// Stage does in one action what /library spawn and the commands of /initiative do, as bot.Panels describes it.
func Stage(c *session.Call, staging bot.Staging) error {
	g, party := c.Game(), staging.Party
	if err := Muster(g, c.Player(), staging); err != nil {
		return err
	}
	if party == nil {
		return nil
	}
	for _, pc := range g.Characters(party) {
		if err := fighters.Join(g, pc, 0, warps.Fighter{}); err != nil {
			return err
		}
	}
	return rounds.Next(g)
}

// Muster brings the foes into the fight, and starts one if there is none.
func Muster(g *warps.Game, runner table.PlayerID, staging bot.Staging) error {
	foes := staging.Foes
	arriving, err := npcsOf(g, foes)
	if err != nil {
		return err
	}
	if warps.Fights.In(g) == nil {
		if err := rounds.StartFight(g, runner); err != nil {
			return err
		}
		rounds.Surprise(g, table.Side(staging.Surprised))
	}
	for i, npc := range arriving {
		group, err := standard.GroupIf(staging.Grouped && foes[i].Count > 1).Of(npc.Name, warps.CleanName)
		if err != nil {
			return err
		}
		if err := fighters.Join(g, npc, foes[i].Count, warps.Fighter{Group: group, Hidden: staging.Hidden}); err != nil {
			return err
		}
	}
	return nil
}

// npcsOf spawns those that are still in the library.
func npcsOf(g *warps.Game, foes []bot.Foe) (all []*warps.Character, _ error) {
	for _, foe := range foes {
		if foe.Entry == nil {
			all = append(all, g.Load(foe.NPC))
			continue
		}
		npc, err := npcs.Spawn(g, library.Open[warps.Character](foe.Entry), "")
		if err != nil {
			return nil, err
		}
		all = append(all, npc)
	}
	return all, nil
}
