// Package check is Warp Field's skill rolls: checks, contests, calls, tasks and feats.
package check

import (
	"warpbot/bot"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
)

// Declarations lists its commands, buttons and forms.
func Declarations() []bot.Declaration {
	return []bot.Declaration{
		callCommand, onAnswerCall, onPeekCall,
		checkCommand,
		contestCommand,
		featFamily, featJumpCommand, featFallCommand, featLiftCommand, featDragCommand, featAssistCommand, featSwimCommand,
		inspiredRollCommand,
		taskStartCommand, taskRollCommand, onRollTask, taskListCommand, taskEndCommand,
	}
}

// Narrators lists the words for its facts.
func Narrators() []session.Narrator {
	return []session.Narrator{
		view.Tells(tellChecked), view.Tells(tellContested),
		view.Tells(tellJumped), view.Tells(tellHauled),
		view.Tells(tellTaskProgressed), view.Tells(tellTaskEnded),
	}
}
