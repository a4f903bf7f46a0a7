// Package lookup answers questions: /help and /rule.
package lookup

import "warpbot/bot"

// Declarations lists its commands, buttons and forms.
func Declarations() []bot.Declaration {
	return []bot.Declaration{
		helpCommand, onAskRule, onListCommands,
		ruleCommand, onReadRule, onShareRule, onShareEntry,
	}
}
