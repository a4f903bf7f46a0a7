package warps

import (
	"slices"
	"sync"

	"warpbot/bot"
	"warpbot/bot/common/mission/play"
	"warpbot/bot/common/mission/seam"
	"warpbot/bot/view"
	"warpbot/bot/warps/ability"
	"warpbot/bot/warps/check"
	"warpbot/bot/warps/downtime"
	"warpbot/bot/warps/fight"
	"warpbot/bot/warps/gear"
	"warpbot/bot/warps/gm"
	"warpbot/bot/warps/health"
	"warpbot/bot/warps/mission"
	"warpbot/bot/warps/moving"
	"warpbot/bot/warps/odds"
	"warpbot/bot/warps/session"
	"warpbot/bot/warps/sheet"
	"warpbot/bot/warps/state"
)

// New returns WARPS, for a bot's list of games.
func New() bot.Game {
	return game{voice: Voice(), values: sheetValues(), lore: loreIndex}
}

// loreIndex is built when /rule first needs it.
var loreIndex = sync.OnceValue(newLore)

// Declarations implements bot.Game.
func (game) Declarations() []bot.Declaration {
	return slices.Concat(
		[]bot.Declaration{warpsFamily}, sheet.Declarations(), fight.Declarations(), health.Declarations(), state.Declarations(),
		check.Declarations(), odds.Declarations(), gear.Declarations(), downtime.Declarations(), ability.Declarations(), gm.Declarations(),
	)
}

// Voice has the words for all that the rules report.
func Voice() *session.Voice {
	return &session.Voice{Narration: view.NewNarration(narrators()), Close: fight.CloseFight, Follow: play.Follow}
}

// MissionStage implements seam.Game.
func (game) MissionStage(c *bot.Call) seam.Stage { return mission.Stage(session.Of(c)) }

func narrators() []session.Narrator {
	return slices.Concat(
		sheet.Narrators(), fight.Narrators(), health.Narrators(), state.Narrators(),
		check.Narrators(), downtime.Narrators(), gm.Narrators(), ability.Narrators(),
		mission.Narrators(), moving.Narrators(),
	)
}
