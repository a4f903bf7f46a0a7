// Package mission is /mission: generating, starting, pausing and ending one. Each of its other jobs is a package below it.
package mission

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/common/mission/desk"
	"warpbot/bot/common/mission/editor"
	"warpbot/bot/common/mission/play"
	"warpbot/bot/common/mission/stagehand"
)

// Declarations lists the commands and controls of missions.
func Declarations() []bot.Declaration {
	own := []bot.Declaration{
		bot.Family("mission", "Adventures to run as a GM, or to play with none"),
		startCommand, onStart, allowCommand, pauseCommand, onPause, endCommand, onEnd, onReload,
		showCommand, onShow, listCommand, onList, onPreview, generateCommand, onRegenerate,
	}
	return slices.Concat(own, play.Declarations(), desk.Declarations(), editor.Declarations(), stagehand.Declarations())
}

// forPlayers is for a command whose handler says who may do what, since that depends on who runs the mission.
func forPlayers(name, help string) bot.Spec {
	return bot.Spec{Path: "mission " + name, Help: help, Who: campaign.Players}
}
