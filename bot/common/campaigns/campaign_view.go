package campaigns

import (
	"strings"

	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
)

// Campaign shows a campaign's settings to the caller.
func Campaign(c *campaign.Campaign) view.Answer {
	return view.Private(chat.Message{Text: view.Stacked(view.Bold(c.Name)+" · "+string(c.Game), homeLine(c), gmLine(c), playersLine(c))})
}

// campaignCreated announces a new campaign.
func campaignCreated(c *campaign.Campaign) view.Answer {
	return view.Public(chat.Message{Text: view.Stacked(
		view.Bold(c.Name)+" is a new "+string(c.Game)+" campaign.", homeLine(c), gmLine(c), "Next: /play.",
		view.Small("It starts empty. What was played here before stays in its own campaign, and /undo in the new one goes back to it."),
	)})
}

// campaignGMs announces who runs the campaign now.
func campaignGMs(c *campaign.Campaign) view.Answer { return view.Public(chat.Message{Text: gmLine(c)}) }

// campaignPlayers announces who may play now.
func campaignPlayers(c *campaign.Campaign) view.Answer {
	return view.Public(chat.Message{Text: playersLine(c)})
}

func roleMention(role chat.RoleID) string { return "<@&" + string(role) + ">" }

func homeLine(c *campaign.Campaign) string {
	if c.Home == "" {
		return "Played in every channel that has no campaign of its own."
	}
	return "Played in <#" + string(c.Home) + ">."
}

func gmLine(c *campaign.Campaign) string {
	if !c.HasGMs() {
		return "GMs: everyone with Manage Server, until /campaign gm names one."
	}
	var names []string
	for _, member := range c.GMs {
		names = append(names, view.Mention(member))
	}
	for _, role := range c.GMRoles {
		names = append(names, roleMention(role))
	}
	return "GMs: " + strings.Join(names, ", ")
}

func playersLine(c *campaign.Campaign) string {
	if c.PlayRole == "" {
		return "Players: everyone."
	}
	return "Players: " + roleMention(c.PlayRole)
}
