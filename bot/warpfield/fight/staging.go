package fight

import (
	"warpbot/bot"
	"warpbot/bot/common/standard"
	"warpbot/bot/warpfield/session"
	"warpbot/rules/library"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/roster"
	"warpbot/rules/warpfield/turns"
)

// Stage does in one action what /library spawn and the commands of /initiative do, as bot.Panels describes it.
func Stage(c *session.Call, staging bot.Staging) error {
	g, foes, party := c.Game(), staging.Foes, staging.Party
	npcs, err := npcsOf(g, foes)
	if err != nil {
		return err
	}
	if g.Encounter() == nil {
		if err := turns.StartEncounter(g, c.Player(), warpfield.Side(staging.Surprised)); err != nil {
			return err
		}
	}
	for i, npc := range npcs {
		group, err := standard.GroupIf(staging.Grouped && foes[i].Count > 1).Of(npc.Name, warpfield.CleanName)
		if err != nil {
			return err
		}
		if err := turns.Join(g, npc, turns.Arrival{Copies: foes[i].Count, Group: group, Hidden: staging.Hidden}); err != nil {
			return err
		}
	}
	if party == nil {
		return nil
	}
	for _, pc := range g.Characters(party) {
		if g.Encounter().Has(pc.ID) { // they came in with their vehicle's crew
			continue
		}
		if err := turns.Join(g, pc, turns.Arrival{}); err != nil {
			return err
		}
	}
	return turns.NextTurn(g)
}

// npcsOf spawns those that are still in the library.
func npcsOf(g *warpfield.Game, foes []bot.Foe) (npcs []*warpfield.Character, _ error) {
	for _, foe := range foes {
		if foe.Entry == nil {
			npcs = append(npcs, g.Character(foe.NPC))
			continue
		}
		npc := library.Open[warpfield.Entry](foe.Entry).Character
		if err := roster.Spawn(g, npc, ""); err != nil {
			return nil, err
		}
		npcs = append(npcs, npc)
	}
	return npcs, nil
}
