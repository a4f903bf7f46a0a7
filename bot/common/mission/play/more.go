package play

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/common/mission/controls"
	"warpbot/bot/common/mission/wording"
	"warpbot/bot/view"
	"warpbot/rules/mission/run"
)

// This file reaches the options that a menu has no room for. The message with that menu is the whole table's, so it stays as it is.

// menu has an entry for each option. If they are too many, its last opens the rest in private.
func (t *Table) menu(placeholder string, options []run.Option, entries []chat.Choice) []chat.Row {
	return view.MenuOfButtons(placeholder, wording.Page(entries, 0, func(from int) chat.Control {
		return controls.MoreOptions{Visit: t.Visit.ID, From: options[from].Key}
	}))
}

var looking = bot.Spec{Path: "scene show", Who: campaign.Players, ReadOnly: true}

var onMoreOptions = bot.OnPress(looking, func(c *bot.Call, p controls.MoreOptions) (view.Answer, error) {
	t, err := OpenAt(c, p.Visit)
	if err != nil {
		return view.Answer{}, err
	}
	options := OfKinds(t.Options(), onCard...)
	if len(options) == 0 {
		return view.Answer{}, errDone
	}
	first := slices.IndexFunc(options, func(o run.Option) bool { return o.Key == p.From })
	page := wording.Page(t.entries(options), first, func(from int) chat.Control {
		return controls.MoreOptions{Visit: p.Visit, From: options[from].Key, InPlace: true}
	})
	answer := view.Private(chat.Message{
		Text: view.Bold(t.Visit.Scene) + " has " + view.Plural(len(options), "thing") + " to do.", Rows: view.MenuOfButtons("What next?", page),
	})
	if p.InPlace {
		return answer.InPlace(), nil
	}
	return answer, nil
})
