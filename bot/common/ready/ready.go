// Package ready hands the library's ready characters to members who have none.
package ready

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/chat"
	botlibrary "warpbot/bot/common/library"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/library"
	"warpbot/rules/table"
)

// Choices is a menu's entries, each labelled with its name after a lead-in. Those that nobody has taken come first.
func Choices(c *bot.Call, leadIn string) []chat.Choice {
	shelf := c.Rules().PanelParts().ReadyShelf
	if shelf == "" {
		return nil
	}
	var free, taken []chat.Choice
	entries, _ := c.Library().Page(shelf, 0, view.MaxChoices)
	for _, entry := range entries {
		choice := chat.Choice{Label: leadIn + entry.Name, Value: entry.Name, Note: c.Rules().DescribeReady(entry)}
		if c.Cast().Knows(entry.Name) {
			taken = append(taken, choice)
		} else {
			free = append(free, choice)
		}
	}
	return slices.Concat(free, taken)
}

// Take gives the caller the one that they have picked from such a menu.
func Take(c *bot.Call) (view.Answer, error) {
	if own := c.Cast().Owned(); len(own) > 0 { // so that a double tap makes one character
		return view.Answer{}, rules.Refuse("You have %s already, and /play opens their panel. /%s makes another.",
			own[0].Name, c.Rules().Profile().Creation)
	}
	entry := c.Library().Get(c.Rules().PanelParts().ReadyShelf, library.KeyOf(c.Request.Pick()))
	if entry == nil {
		return view.Answer{}, botlibrary.ErrEntryGone
	}
	return c.Rules().TakeReady(c, entry, freeName(c, entry.Name))
}

// freeName goes by the characters that the member knows of, since a number would give an unmet namesake away.
func freeName(c *bot.Call, name string) string {
	if !c.Cast().Knows(name) {
		return name
	}
	return table.Numbered(name, 2, c.Cast().Knows)
}
