package journal

import (
	"slices"
	"strings"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/chronicle"
	"warpbot/bot/view"
	"warpbot/rules"
)

// These options name an entry, by the id that a suggestion gives or by words from it.
type (
	anyEntry    struct{ id chronicle.ID }
	secretEntry struct{ id chronicle.ID }
)

// Bind implements bot.Binder.
func (o *anyEntry) Bind(c *bot.Call, typed string) (err error) {
	o.id, err = findEntry(c, typed, false)
	return err
}

// Bind implements bot.Binder.
func (o *secretEntry) Bind(c *bot.Call, typed string) (err error) {
	o.id, err = findEntry(c, typed, true)
	return err
}

// Suggest implements bot.Suggester.
func (anyEntry) Suggest(c *bot.Call, typed string) []chat.Choice {
	return suggestEntries(c, typed, false)
}

// Suggest implements bot.Suggester.
func (secretEntry) Suggest(c *bot.Call, typed string) []chat.Choice {
	return suggestEntries(c, typed, true)
}

func matching(c *bot.Call, typed string, onlySecret bool) []chronicle.Entry {
	words := strings.TrimSuffix(typed, "…") // a client may send a suggestion's label, which may be cut short
	return chronicle.Search(c.Scope(), chronicle.Query{Reader: readerOf(c), Words: words, OnlySecret: onlySecret}, view.MaxChoices).Entries
}

func suggestEntries(c *bot.Call, typed string, onlySecret bool) []chat.Choice {
	return choicesOf(slices.DeleteFunc(matching(c, typed, onlySecret), func(e chronicle.Entry) bool { return !mayChange(c, e) }))
}

func findEntry(c *bot.Call, typed string, onlySecret bool) (chronicle.ID, error) {
	if e, err := visible(c, chronicle.ID(typed)); err == nil {
		return e.ID, nil
	}
	found := matching(c, typed, onlySecret)
	exact := slices.DeleteFunc(slices.Clone(found), func(e chronicle.Entry) bool { return !rules.SameName(labelOf(e), typed) })
	switch {
	case len(found) == 0 || rules.Fold(typed) == "":
		return "", rules.Refuse("No %sentry has “%s”. Pick one from the list that shows as you type.", view.When(onlySecret, "secret "), typed)
	case len(exact) == 1:
		return exact[0].ID, nil
	case len(found) > 1:
		return "", rules.Refuse("Several entries have “%s”. Pick one from the list that shows as you type.", typed)
	}
	return found[0].ID, nil
}
