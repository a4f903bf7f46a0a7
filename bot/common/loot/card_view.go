package loot

import (
	"cmp"
	"fmt"
	"strings"

	"warpbot/bot/chat"
	"warpbot/bot/common/market"
	"warpbot/bot/view"
	"warpbot/rules/table"
	"warpbot/rules/trade"
)

// These leave room on a card for its title and the latest news.
const (
	listRoom   = 2200
	sharesRoom = 700
)

// inWords is a hoard as the end of a sentence, in Markdown.
func inWords(c market.Call, h trade.Hoard) string {
	var parts []string
	if h.Money > 0 {
		parts = append(parts, view.Bold(c.Terms().Sum(h.Money)))
	}
	for _, lot := range h.Lots {
		parts = append(parts, market.Bold(lot))
	}
	last := len(parts) - 1
	if last < 1 {
		return strings.Join(parts, "")
	}
	return strings.Join(parts[:last], ", ") + " and " + parts[last]
}

func figuresOf(c market.Call, lot trade.Lot) string {
	return view.Dotted(c.Describe(lot.Thing), view.IfAny("worth %d", lot.Price))
}

func listOf(c market.Call, lots []trade.Lot) string {
	var all []market.Listed
	for _, lot := range lots {
		all = append(all, market.Listed{Line: market.Bold(lot), Figures: figuresOf(c, lot)})
	}
	return market.List(listRoom, all)
}

// takeEntries has one entry for a lot, and another for all of it if it is several.
func takeEntries(c market.Call, lots []trade.Lot, control func(trade.Lot) chat.Control) (entries []chat.Choice) {
	for _, lot := range lots {
		entries = append(entries, view.AsEntry(view.Button("Take "+lot.Name, control(lot.Of(1))), figuresOf(c, lot)))
		if lot.Count > 1 {
			entries = append(entries, view.AsEntry(view.Button(fmt.Sprint("Take all ", lot.Count, " ", lot.Name), control(lot)), ""))
		}
	}
	return entries
}

// dropCard shows what is left of a drop, and who has had the rest.
func dropCard(c market.Call, drop *trade.Drop, left trade.Hoard) chat.Message {
	card := &chat.Card{
		Title: "💰 " + view.Escape(cmp.Or(drop.Title, "Loot")), Footer: drop.Note, Colour: view.PromptColour,
		Body: view.Stacked(view.When(left.Money > 0, view.Bold(c.Purse(left.Money))), listOf(c, left.Lots)),
	}
	if shares := sharesOf(c, drop); shares != "" {
		card.Parts = []chat.Part{{Text: shares}}
	}
	if left.IsEmpty() {
		card.Body, card.Colour = "Nothing is left.", view.PlainColour
		return chat.Message{Card: card, Rows: view.Rows(StashButton)}
	}
	card.Footer = view.Dotted(drop.Note, "What nobody takes stays in the party's stash.")
	return chat.Message{Card: card, Rows: dropControls(c, drop.ID, left)}
}

// dropControls has a button for taking where there is nothing to choose, and otherwise a menu.
func dropControls(c market.Call, id table.Token, left trade.Hoard) []chat.Row {
	const mostNamed = 10
	var buttons []chat.Button
	var entries []chat.Choice
	takeAll := take{Drop: id, What: everything}
	mixed := len(left.Lots) > 1 || len(left.Lots) == 1 && left.Money > 0
	if mixed || len(left.Lots) == 1 && left.Lots[0].Count > 1 {
		entries = takeEntries(c, left.Lots, func(lot trade.Lot) chat.Control { return take{Drop: id, What: lot.Key(), Count: lot.Count} })
	}
	if mixed && left.Money > 0 {
		entries = append(entries, view.AsEntry(view.Button("Take the "+c.Terms().Sum(left.Money), take{Drop: id, What: theMoney}), ""))
	}
	if mixed {
		entries = append(entries, view.AsEntry(view.Button("Take everything", takeAll), ""))
	}
	placeholder := cmp.Or(view.When(entries != nil, "Take…"), "Give to…")
	party := c.Party()
	for _, who := range party[:min(len(party), mostNamed)] {
		give := view.Button("Give to "+c.Session().Listing(who).Name, take{Drop: id, What: everything, Character: who})
		entries = append(entries, view.AsEntry(give, "All that is left. For a GM, or their player"))
	}
	if len(party) > 1 && left.Money >= len(party) {
		buttons = append(buttons, view.Button("Split", split{id}))
	}
	if !mixed {
		buttons = append(buttons, view.Button("Take it", takeAll))
	}
	buttons = append(buttons, view.Button("Stash", putAway{id}))
	if len(buttons) > 1 {
		buttons[0].Style = chat.Primary
	}
	return append(market.Menus(placeholder, entries), view.Rows(buttons...)...)
}

// sharesOf is a line of small print for each character who has had something.
func sharesOf(c market.Call, drop *trade.Drop) string {
	var order []table.CharacterID
	had := map[table.CharacterID][]string{}
	for _, share := range drop.Shares {
		what := c.Terms().Sum(share.Count)
		if share.Name != "" {
			what = trade.Lot{Thing: trade.Thing{Name: share.Name}, Count: share.Count}.String()
		}
		view.Once(&order, share.Who)
		had[share.Who] = append(had[share.Who], what)
	}
	var lines []string
	for _, id := range order {
		name := "Someone"
		if who := c.Session().Listing(id); who != nil && !who.Secret {
			name = who.Name
		}
		lines = append(lines, view.Small(view.Escape(name+" took "+strings.Join(had[id], ", "))))
	}
	return view.FitLines(view.Stacked(lines...), sharesRoom)
}
