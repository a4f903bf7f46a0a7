package campaigns

import (
	"fmt"
	"strings"

	"warpbot/bot/archive"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
)

type (
	// DeleteCampaign deletes a campaign that is still as it was exported.
	DeleteCampaign struct {
		Campaign campaign.ID
		Moment   string
	}
	// ImportCampaign takes the file that a request brought: over a campaign that is still as it was exported, or else into a new one.
	ImportCampaign struct {
		Request chat.RequestID
		Replace bool
		Moment  string
	}
	// SpareCampaign turns down a deletion.
	SpareCampaign DeleteCampaign
	// KeepCampaign turns down the import of a request.
	KeepCampaign struct{ Request chat.RequestID }
)

func (DeleteCampaign) ControlName() string { return "c-delete" }
func (ImportCampaign) ControlName() string { return "c-import" }
func (SpareCampaign) ControlName() string  { return "c-spare" }
func (KeepCampaign) ControlName() string   { return "c-keep" }

// exported hands over a campaign's file.
func exported(e archive.Export) view.Answer {
	return view.ForGM(e.Message("Here is all of " + view.Bold(e.Name) +
		", secrets included. /campaign import opens it in any server, or at the terminal."))
}

func asking(m chat.Message, keep chat.Control, choices ...chat.Button) view.Answer {
	m.Rows = append(view.Rows(choices...), view.Rows(view.Button("Cancel", keep))...)
	return view.ForGM(m).AsQuestion()
}

// askDelete hands over the export, and asks.
func askDelete(c *campaign.Campaign, e archive.Export) view.Answer {
	return asking(e.Message(
		"Delete "+view.Bold(e.Name)+", with its characters, library and log? "+homeLine(c),
		"This can't be undone. **Save this export first**: /campaign import brings the campaign back from it.",
	), SpareCampaign{c.ID, e.Moment}, view.Styled(chat.Danger, view.Button("Delete campaign", DeleteCampaign{c.ID, e.Moment})))
}

// askImport asks where a file goes, and hands over what it would replace. With room, it can also have the channel to itself.
func askImport(file archive.Contents, present archive.Export, room bool, request chat.RequestID) view.Answer {
	lines := []string{
		"The file holds " + view.Bold(file.Name) + ", and " + view.Bold(present.Name) + " is played here. Nothing has changed yet.",
		view.Small(file.Line()),
	}
	var choices []chat.Button
	if room {
		lines = append(lines, "**New campaign** opens it in this channel alone, and "+view.Escape(present.Name)+" goes on in the others.")
		choices = append(choices, view.Styled(chat.Primary, view.Button("New campaign", ImportCampaign{Request: request})))
	}
	lines = append(lines, "**Replace** deletes what is here now, and can't be undone. Save this export of it first.")
	choices = append(choices, view.Styled(chat.Danger, view.Button("Replace", ImportCampaign{request, true, present.Moment})))
	return asking(present.Message(lines...), KeepCampaign{Request: request}, choices...)
}

// askForParts says what an import still needs.
func askForParts(missing []int, of int) view.Answer {
	var numbers []string
	for _, number := range missing {
		numbers = append(numbers, fmt.Sprint("part ", number))
	}
	text := fmt.Sprintf("That export is in %d parts, and nothing changes until all are here. Use /campaign import again for %s.",
		of, strings.Join(numbers, " and "))
	return view.ForGM(chat.Message{Text: text}).AsQuestion()
}

// campaignKept replaces a question.
func campaignKept() view.Answer {
	return view.ForGM(chat.Message{Text: "Cancelled. Nothing has changed."}).InPlace().AsQuestion()
}

// campaignDeleted tells the table, unless this channel is another's. The question stays as it is, since it holds the export.
func campaignDeleted(name string, home chat.ChannelID, here bool) view.Answer {
	if !here {
		return view.Private(chat.Message{Text: "🗑️ " + view.Bold(name) + " is deleted."})
	}
	next := "This channel is back in its category's or the server's campaign."
	if home == "" {
		next = "The server's main table starts afresh, with the same GMs."
	}
	return view.Public(chat.Message{Text: "🗑️ " + view.Bold(name) + " is deleted. " + next})
}

// campaignImported tells the table who plays whom, and the GM the rest.
func campaignImported(c *campaign.Campaign, file archive.Contents) view.Answer {
	const mostListed = 15
	lines := []string{"📦 " + view.Bold(c.Name) + " is imported, and goes on where it stopped.", homeLine(c), gmLine(c)}
	for _, played := range file.Played[:min(len(file.Played), mostListed)] {
		lines = append(lines, "• "+view.Bold(played.Name)+": "+view.Mention(played.By))
	}
	if more := len(file.Played) - mostListed; more > 0 {
		lines = append(lines, fmt.Sprintf("… and %d more in /sheet list", more))
	}
	if file.Played != nil {
		lines = append(lines, "Each character is their player's again. If a player is not here, or has another id here, "+
			"a GM hands the character on with /sheet give.")
	}
	answer := view.Public(chat.Message{Text: view.Stacked(lines...)})
	answer.GM = &chat.Message{
		Text: view.Stacked(file.Line(), "/initiative show picks up a fight. What was done before the import is in the log, and can't be undone."),
	}
	return answer
}
