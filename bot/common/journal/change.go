package journal

import (
	"slices"
	"strings"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/chronicle"
	"warpbot/bot/view"
	"warpbot/rules"
)

func mayChange(c *bot.Call, e chronicle.Entry) bool { return c.GM || e.Author == c.Request.Member.ID }

func changeable(c *bot.Call, id chronicle.ID) (chronicle.Entry, error) {
	e, err := visible(c, id)
	if err != nil {
		return chronicle.Entry{}, err
	}
	if !mayChange(c, e) {
		return chronicle.Entry{}, rules.Refuse("Only a GM, or whoever wrote that entry, can do that. /journal add writes one of your own.")
	}
	return e, nil
}

// redrawAfter keeps the private page that was pressed true.
func redrawAfter(c *bot.Call, id chronicle.ID) {
	c.RedrawAfter(func() chat.Message {
		e, _ := chronicle.Get(c.Scope(), id) // it has just been saved
		return entryPage(c, e)
	})
}

type revealOptions struct {
	Entry secretEntry `opt:"entry,required" help:"Which secret, by words from it, e.g. ferryman"`
	To    chat.UserID `opt:"to" help:"One member to show it to, if not the whole table"`
}

var revealing = bot.Spec{Path: "journal reveal", Help: "Show a secret entry to the table, or to one member", Who: campaign.Players}

var revealCommand = bot.Command(revealing, func(c *bot.Call, o revealOptions) (view.Answer, error) {
	return reveal(c, o.Entry.id, o.To)
})

var onReveal = bot.OnPress(revealing, func(c *bot.Call, p Reveal) (view.Answer, error) {
	redrawAfter(c, p.Entry)
	return reveal(c, p.Entry, "")
})

var onRevealToOne = bot.OnPress(bot.ReadOnly(revealing), func(c *bot.Call, p RevealToOne) (view.Answer, error) {
	_, err := changeable(c, p.Entry)
	return view.Ask(p, "Reveal to one member", chat.Field{Kind: chat.UserSelect, Name: "to", Label: "To whom", Required: true}), err
})

var onSubmitRevealToOne = bot.OnSubmit(revealing, func(c *bot.Call, p RevealToOne) (view.Answer, error) {
	to := chat.UserID(c.Request.Option("to"))
	if to == "" {
		return view.Answer{}, rules.Refuse("Pick the member who is to see it.")
	}
	redrawAfter(c, p.Entry)
	return reveal(c, p.Entry, to)
})

// reveal makes the entry the newest, since it is news to those who now get it.
func reveal(c *bot.Call, id chronicle.ID, to chat.UserID) (view.Answer, error) {
	e, err := changeable(c, id)
	switch {
	case err != nil:
		return view.Answer{}, err
	case !e.Secret:
		return view.Answer{}, rules.Refuse("The whole table has that entry already. /journal show has it.")
	case slices.Contains(e.Readers, to):
		return view.Answer{}, rules.Refuse("They have that entry already. /journal show has it for them.")
	case to != "" && len(e.Readers) >= chronicle.MaxReaders:
		return view.Answer{}, rules.Refuse("A secret is shown to %d members at most. Reveal it to all instead.", chronicle.MaxReaders)
	}
	e.At = chronicle.NextMoment(c.Scope(), c.Now())
	if to != "" {
		e.Readers = append(e.Readers, to)
		chronicle.Save(c.Scope(), e)
		return shownTo(c.Request.Member.ID, to, e.ID), nil
	}
	e.Secret = false
	chronicle.Save(c.Scope(), e)
	joinStory(c, e)
	return announced(c, e), nil
}

type deleteOptions struct {
	Entry anyEntry `opt:"entry,required" help:"Which, by words from it, e.g. ferryman"`
}

var deleting = bot.Spec{Path: "journal delete", Help: "Delete an entry of yours, or as a GM any", Who: campaign.Players}

var deleteCommand = bot.Command(deleting, func(c *bot.Call, o deleteOptions) (view.Answer, error) { return remove(c, o.Entry.id) })

var onDelete = bot.OnPress(deleting, func(c *bot.Call, p Delete) (view.Answer, error) {
	answer, err := remove(c, p.Entry)
	return answer.InPlace(), err
})

func remove(c *bot.Call, id chronicle.ID) (view.Answer, error) {
	e, err := changeable(c, id)
	if err != nil {
		return view.Answer{}, err
	}
	chronicle.Remove(c.Scope(), id)
	return view.Private(deleted(e)), nil
}

var editing = bot.Spec{Path: adding.Path, Who: campaign.Players}

func editForm(e chronicle.Entry) view.Answer {
	return view.Ask(Edit{e.ID}, "Edit the entry", entryFields(e)...)
}

var onEdit = bot.OnPress(bot.ReadOnly(editing), func(c *bot.Call, p Edit) (view.Answer, error) {
	e, err := changeable(c, p.Entry)
	return editForm(e), err
})

var onSubmitEdit = bot.OnSubmit(editing, func(c *bot.Call, p Edit) (view.Answer, error) {
	e, err := changeable(c, p.Entry)
	if err != nil {
		return view.Answer{}, err
	}
	if err := c.CheckForm(editForm(e).Form); err != nil {
		return view.Answer{}, err
	}
	e.Text, e.Title = strings.TrimSpace(rules.Visible(c.Request.Option("text"))), rules.Tidy(c.Request.Option("title"))
	e.Kind = chronicle.Kind(c.Request.Option("kind"))
	chronicle.Save(c.Scope(), e)
	return view.Private(entryPage(c, e)).InPlace(), nil
})
