package panel

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
)

// explainedTerms is the terms that a member's panels have explained to them.
type explainedTerms struct {
	Names []string `json:"names"`
}

var termsExplained = bot.Draft[explainedTerms]{Name: "terms explained"}

// mostTermsAtOnce keeps a first panel within a screen. The others wait for the next.
const mostTermsAtOnce = 5

// withNewTerms explains those of a panel's terms that this member is seeing for the first time.
func withNewTerms(c *bot.Call, panel chat.Message) chat.Message {
	if panel.Card == nil {
		return panel
	}
	var known []string
	if explained := termsExplained.Get(c); explained != nil {
		known = explained.Names
	}
	var names, lines []string
	for _, term := range c.Rules().PanelParts().Terms {
		isNew := !slices.Contains(known, term.Name) && view.Names(panel.Card.Body, []string{term.Name})[term.Name]
		if isNew && len(names) < mostTermsAtOnce {
			names = append(names, term.Name)
			lines = append(lines, view.Small(term.Explained()))
		}
	}
	if names == nil {
		return panel
	}
	if known == nil {
		lines = append(lines, view.Small("These are said once. /rule explains any term."))
	}
	c.SaveAfter(func(c *bot.Call) { termsExplained.Put(c, &explainedTerms{slices.Concat(known, names)}) })
	card := *panel.Card
	card.Body += "\n\n" + view.Stacked(lines...)
	panel.Card = &card
	return panel
}
