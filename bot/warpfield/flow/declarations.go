// Package flow is the party's pool of Flow, and the commands that spend it. Package fight has their buttons on the live card.
package flow

import (
	"warpbot/bot"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
)

// Declarations lists its commands.
func Declarations() []bot.Declaration {
	return []bot.Declaration{
		flowFamily, flowShowCommand, flowAddCommand, flowSetCommand, flowSpendCommand,
		flowTeamUpCommand, flowGuardAssistCommand, flowFlareCommand,
	}
}

// Narrators lists the words for its facts.
func Narrators() []session.Narrator {
	return []session.Narrator{view.Tells(tellFlowChanged)}
}
