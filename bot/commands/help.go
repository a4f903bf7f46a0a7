package commands

import (
	"maps"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
)

// topic is a command that the caller can use.
type topic string

func topics(offered []chat.Command) *rules.Glossary {
	return rules.NewGlossary("command of yours", chat.Paths(offered)...)
}

func (topic) Suggest(c *bot.Call, typed string) []chat.Choice {
	return bot.Choices(topics(c.Offered()).Suggest(typed))
}

type helpOptions struct {
	Command topic `opt:"command" help:"A command to explain, e.g. sheet create"`
}

var _ = declare(bot.Command(bot.Spec{Path: "help", Help: "Get a table going, or look up a command", Who: campaign.Anyone, ReadOnly: true, Direct: true},
	func(c *bot.Call, o helpOptions) (view.Answer, error) {
		offered := c.Offered()
		if o.Command == "" {
			return view.Help(offered), nil
		}
		path, err := topics(offered).Find(string(o.Command))
		return view.HelpOn(path, maps.Collect(chat.Walk(offered))[path]), err
	}))
