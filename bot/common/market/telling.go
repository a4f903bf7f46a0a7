package market

import (
	"fmt"
	"slices"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules/trade"
)

// Announce is Tell, with a line of Markdown for the table before the game's own.
func (c Call) Announce(line string) (view.Answer, error) {
	answer, err := c.Tell()
	if err == nil && line != "" && answer.Told != nil {
		answer.Told.Lines = slices.Insert(answer.Told.Lines, 0, &view.Line{Text: line})
	}
	return answer, err
}

// Redraw is Announce for a press on a public card. The news goes on the card, and so makes no message, unless it is a part of a fight.
// Without showLine the card gets only the game's lines, since it has an account of its own. The log gets the line either way.
func (c Call) Redraw(card chat.Message, line string, showLine bool) (view.Answer, error) {
	const room = 600
	answer, err := c.Announce(line)
	if err != nil {
		return view.Answer{}, err
	}
	answer.Redrawn = &card
	told := answer.Told
	if told == nil || told.Fought || told.Rows != nil {
		return answer, nil
	}
	answer.Told, answer.News = nil, told.Text()
	if !showLine {
		told.Lines = told.Lines[1:]
	}
	card.Card.Parts = append(card.Card.Parts, chat.Part{Text: view.FitLines(told.Text(), room)})
	return answer, nil
}

// Bold is a lot as Markdown.
func Bold(lot trade.Lot) string {
	return view.Bold(lot.Name) + view.When(lot.Count != 1, fmt.Sprint(" ×", lot.Count))
}

// Purse is an amount of money as a sheet has it.
func (c Call) Purse(amount int) string { return fmt.Sprint(c.Terms().Currency, " ", amount) }

// Listed is a line of a list of things, with the small print that goes under it.
type Listed struct{ Line, Figures string }

// List has the figures too, if there is room for all of them.
func List(room int, all []Listed) string {
	var brief, full []string
	for _, l := range all {
		brief = append(brief, l.Line)
		full = append(full, l.Line, view.SmallIfAny(view.Escape(l.Figures)))
	}
	if text := view.Stacked(full...); view.Length(text) <= room {
		return text
	}
	return view.FitLines(view.Stacked(brief...), room)
}

// Menus puts entries that come from view.AsEntry in as many menus as they need, up to four.
func Menus(placeholder string, entries []chat.Choice) (rows []chat.Row) {
	const most = (view.MaxRows - 1) * view.MaxChoices
	for page := range slices.Chunk(entries[:min(len(entries), most)], view.MaxChoices) {
		rows = append(rows, view.MenuOfButtons(placeholder, page)...)
		placeholder = "Or…"
	}
	return rows
}
