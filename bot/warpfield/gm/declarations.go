// Package gm is the Warp Field GM's tools: NPCs, Fields, terrain and house rules.
package gm

import (
	"warpbot/bot"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
)

// Declarations lists its commands, buttons and forms.
func Declarations() []bot.Declaration {
	return []bot.Declaration{
		campaignRuleCommand,
		fieldFamily, fieldGenerateCommand, fieldShowCommand, fieldListCommand, onPickField, fieldDeleteCommand, fieldEditCommand,
		onSaveField, fieldRevealCommand, fieldEnterCommand, fieldLeaveCommand, fieldDisturbCommand, fieldResolveCommand, onRunField,
		fieldEchoCommand, fieldExploreCommand, fieldInvestigateCommand, fieldAttemptCommand, onWorkField,
		librarySpawnCommand, onSpawn, librarySaveCommand,
		npcCreateCommand, npcCopyCommand, npcListCommand, npcDeleteCommand, onClearExtras,

		terrainFamily, terrainZoneCommand, terrainRevealCommand, onRevealZone, terrainMoveCommand, terrainShowCommand,
		terrainClearCommand,
	}
}

// Narrators lists the words for its facts.
func Narrators() []session.Narrator {
	return []session.Narrator{
		view.Tells(tellFieldDeleted), view.Tells(tellFieldCalmed), view.Tells(tellFieldShown), view.Tells(tellFieldResolved),
		view.Tells(tellFieldDescribed), view.Tells(tellFieldLeft), view.Tells(tellFieldLooped), view.Tells(tellFieldPrepared),
		view.Tells(tellFieldDisturbed), view.Tells(tellFieldTimed), view.Tells(tellFieldFell), view.Tells(tellRerolled),
		view.Tells(tellFieldExplained), view.Tells(tellFieldEchoed), view.Tells(tellFieldPrompted), view.Tells(tellFieldBroken),
		view.Tells(tellAnchoringSet), view.Tells(tellFieldFused),
		view.Tells(tellSecretZoneCleared), view.Tells(tellZoneCleared), view.Tells(tellZoneSet), view.Tells(tellPlaced),
		view.Tells(tellPaintedZoneSet),
	}
}
