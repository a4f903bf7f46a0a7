package loot

import (
	"fmt"

	"warpbot/bot/chat"
	"warpbot/bot/common/market"
	"warpbot/bot/view"
	"warpbot/rules/trade"
)

// lotsOnAPage fill one menu, at two entries each.
const lotsOnAPage = view.MaxChoices / 2

// stashCard is a page of the stash, counting from 1. Any number is some page, since the stash may have shrunk.
func stashCard(c market.Call, page int) chat.Message {
	stash := stashOf(c.Scope())
	pages := max(1, (len(stash.Lots)+lotsOnAPage-1)/lotsOnAPage)
	page = min(max(page, 1), pages)
	lots := stash.Lots[(page-1)*lotsOnAPage : min(page*lotsOnAPage, len(stash.Lots))]
	card := &chat.Card{
		Title: "📦 The party's stash", Beside: new(view.Button("Refresh", show{page})), Colour: view.PartyColour,
		Body: view.Stacked(view.Bold(c.Purse(stash.Money))+" in the purse", listOf(c, lots), view.When(len(lots) == 0, "No things.")),
		Footer: view.Dotted(view.When(pages > 1, fmt.Sprintf("Page %d of %d", page, pages)),
			view.When(Waits(c.Call), "This includes the loot that nobody has taken yet.")),
	}
	buttons := []chat.Button{view.Button(StashTool.Label, ask{StashTool.Path, page})}
	if stash.Money > 0 {
		buttons = append(buttons, view.Button(drawTool.Label, ask{drawTool.Path, page}))
	}
	if party := len(c.Party()); party > 1 && stash.Money >= party {
		buttons = append(buttons, view.Button("Split", splitPurse{page}))
	}
	if pages > 1 {
		buttons = append(buttons, view.Button("More", show{page%pages + 1}))
	}
	entries := takeEntries(c, lots, func(lot trade.Lot) chat.Control { return takeStashed{lot.Key(), lot.Count, page} })
	return chat.Message{Card: card, Rows: append(market.Menus("Take…", entries), view.Rows(buttons...)...)}
}
