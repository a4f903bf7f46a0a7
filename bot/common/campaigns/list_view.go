package campaigns

import (
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
)

// ListedCampaign is a campaign that the caller may know of.
type ListedCampaign struct {
	*campaign.Campaign
	Label string // its name, numbered if another has it too
	Here  bool
	Runs  bool // the caller is a GM of it
}

func (l ListedCampaign) line() string {
	place := "main table"
	if l.Home != "" {
		place = "<#" + string(l.Home) + ">"
	}
	parts := []string{view.Bold(l.Label), string(l.Game), place}
	if l.Runs {
		parts = append(parts, "GM")
	}
	if l.Here {
		parts = append(parts, "here")
	}
	return view.Dotted(parts...)
}

// campaignList lists them for the caller.
func campaignList(all []ListedCampaign) view.Answer {
	const inText = 14 // the others go on a card, since a server's 50 fit in neither alone
	lines := []string{view.Small("To play one in this channel, even if its own is deleted, use /campaign move.")}
	var more []string
	for i, listed := range all {
		if i < inText {
			lines = append(lines, listed.line())
		} else {
			more = append(more, listed.line())
		}
	}
	message := chat.Message{Text: view.Stacked(lines...)}
	if more != nil {
		message.Card = &chat.Card{Body: view.Stacked(more...)}
	}
	return view.Private(message)
}

// campaignMoved announces a campaign in its new channel, to which a fight's live card follows it.
func campaignMoved(c *campaign.Campaign) view.Answer {
	text := view.Stacked(view.Bold(c.Name)+" has moved here, and goes on where it stopped.", homeLine(c), gmLine(c))
	return view.Answer{Told: &view.Telling{Lines: view.Lines{{Text: text}}, Play: view.Play{Fought: true}}}
}
