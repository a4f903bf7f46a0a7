package interaction

import "warpbot/bot/discord/wire"

// adviceToInvite is for a guild that has the commands alone.
func (in *Event) adviceToInvite() string {
	return "This server has the commands without the bot itself: " +
		"someone with Manage Server can add it at <" + wire.InviteLink(in.Application) + ">."
}

// AdviceOnThread is for a thread whose campaign cannot be told.
func (in *Event) AdviceOnThread() string {
	const problem = "Discord did not say which category this thread is in, so the campaign is not certain, and nothing was done. "
	if !in.CommandsOnly {
		return problem + "Please try again in a moment."
	}
	return problem + "Use any command once in <#" + string(in.Channel.Parent) + "> to mend that for its threads. " +
		"For a forum's posts the bot has to be here. " + in.adviceToInvite()
}
