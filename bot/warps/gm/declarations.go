// Package gm is the WARPS GM's tools: NPCs, Regions, loot, house rules and the library's sheets.
package gm

import (
	"warpbot/bot"
	"warpbot/bot/view"
	"warpbot/bot/warps/session"
)

// Declarations lists its commands, buttons and forms.
func Declarations() []bot.Declaration {
	return []bot.Declaration{
		librarySpawnCommand, onSpawn, librarySaveCommand,
		npcCreateCommand, npcCopyCommand, npcListCommand, npcDeleteCommand, npcAreaCommand,
		scarcityCommand, lootCommand, onClaim, regionFamily, regionSceneryCommand, regionEventCommand, onShowSight,
		campaignRuleCommand,
	}
}

// Narrators lists the words for its facts.
func Narrators() []session.Narrator {
	return []session.Narrator{
		view.Tells(tellSurveyed), view.Tells(tellShown), view.Tells(tellReshaped), view.Tells(tellSighted),
	}
}
