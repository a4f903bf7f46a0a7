package warpfield

import (
	"slices"
	"sync"

	"warpbot/bot"
	"warpbot/bot/common/mission/play"
	"warpbot/bot/common/mission/seam"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/ability"
	"warpbot/bot/warpfield/aiming"
	"warpbot/bot/warpfield/chase"
	"warpbot/bot/warpfield/check"
	"warpbot/bot/warpfield/damage"
	"warpbot/bot/warpfield/downtime"
	"warpbot/bot/warpfield/fight"
	"warpbot/bot/warpfield/flow"
	"warpbot/bot/warpfield/gear"
	"warpbot/bot/warpfield/gm"
	"warpbot/bot/warpfield/mission"
	"warpbot/bot/warpfield/moving"
	"warpbot/bot/warpfield/odds"
	"warpbot/bot/warpfield/pressure"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/sheet"
	"warpbot/bot/warpfield/state"
	"warpbot/bot/warpfield/vehicle"
)

// New returns Warp Field, for a bot's list of games.
func New() bot.Game {
	return game{voice: Voice(), values: sheetValues(), lore: loreIndex}
}

// loreIndex is built when /rule first needs it.
var loreIndex = sync.OnceValue(newLore)

// Declarations implements bot.Game.
func (game) Declarations() []bot.Declaration {
	return slices.Concat(
		sheet.Declarations(), fight.Declarations(), check.Declarations(), gear.Declarations(), ability.Declarations(),
		downtime.Declarations(), gm.Declarations(), chase.Declarations(), vehicle.Declarations(), mission.Declarations(),
		moving.Declarations(), aiming.Declarations(), damage.Declarations(), state.Declarations(), flow.Declarations(),
		pressure.Declarations(), odds.Declarations(),
	)
}

// Voice has the words for all that the rules report.
func Voice() *session.Voice {
	return &session.Voice{
		Narration: view.NewNarration(narrators()), Close: fight.CloseStory, Follow: play.Follow, Remedies: bot.WithCommonRemedies(remedies),
	}
}

// MissionStage implements seam.Game.
func (game) MissionStage(c *bot.Call) seam.Stage { return mission.Stage(session.Of(c)) }

func narrators() []session.Narrator {
	return slices.Concat(
		sheet.Narrators(), fight.Narrators(), check.Narrators(), gear.Narrators(), ability.Narrators(), downtime.Narrators(),
		gm.Narrators(), chase.Narrators(), vehicle.Narrators(), mission.Narrators(), moving.Narrators(), aiming.Narrators(),
		damage.Narrators(), state.Narrators(), flow.Narrators(),
	)
}
