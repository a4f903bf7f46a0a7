// Package check is WARPS's Checks: Challenges, contests, calls and tasks.
package check

import (
	"warpbot/bot"
	"warpbot/bot/view"
	"warpbot/bot/warps/session"
)

// Declarations lists its commands, buttons and forms.
func Declarations() []bot.Declaration {
	return []bot.Declaration{
		callCommand, onAnswerCall, onBetterCall, onPeekCall, taskStartCommand, taskRollCommand, onRollTask, taskListCommand,
		taskEndCommand,
		checkCommand, contestCommand, onDetermine, onBuy, onBreakTie, resistCommand,
		rollCommand,
	}
}

// Narrators lists the words for its facts.
func Narrators() []session.Narrator {
	return []session.Narrator{
		view.Tells(tellProgressed), view.Tells(tellClosed),
		view.Tells(tellTieBroken), view.Tells(tellDetermined), view.Tells(tellChecked), view.Tells(tellBought),
		view.Tells(tellContested),
	}
}
