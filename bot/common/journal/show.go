package journal

import (
	"cmp"
	"slices"
	"strings"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/cast"
	"warpbot/bot/chat"
	"warpbot/bot/chronicle"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/table"
)

const (
	pageSize = 8
	// maxSearch is what a button can carry beside its place in the journal.
	maxSearch = 36
)

type showOptions struct {
	Search string         `opt:"search" help:"Only entries with these words, e.g. ferryman" max:"36"`
	Kind   chronicle.Kind `opt:"kind" help:"Only entries of this kind"`
}

var reading = bot.Spec{Path: "journal show", Help: "Read or search what the party has learnt", Who: campaign.Players, ReadOnly: true}

var showCommand = bot.Command(reading, func(c *bot.Call, o showOptions) (view.Answer, error) {
	return view.Private(page(c, Turn{Kind: o.Kind, Words: o.Search})), nil
})

var onTurn = bot.OnPress(reading, func(c *bot.Call, p Turn) (view.Answer, error) {
	answer := view.Private(page(c, p))
	if p.InPlace {
		return answer.InPlace(), nil
	}
	return answer, nil
})

var onFilter = bot.OnPress(reading, func(c *bot.Call, p Filter) (view.Answer, error) {
	return view.Private(page(c, Turn{Kind: chronicle.Kind(c.Request.Pick()), Words: p.Words})).InPlace(), nil
})

var onSearch = bot.OnPress(reading, func(_ *bot.Call, p Search) (view.Answer, error) {
	words := chat.Field{Name: "words", Label: "Words to look for", Help: "Leave it empty to see all entries.", MaxLength: maxSearch}
	return view.Ask(p, "Search the journal", words), nil
})

var onSubmitSearch = bot.OnSubmit(reading, func(c *bot.Call, p Search) (view.Answer, error) {
	return view.Private(page(c, Turn{Kind: p.Kind, Words: c.Request.Option("words")})).InPlace(), nil
})

var onOpen = bot.OnPress(reading, func(c *bot.Call, p Open) (view.Answer, error) {
	e, err := visible(c, cmp.Or(p.Entry, chronicle.ID(c.Request.Pick())))
	if err != nil {
		return view.Answer{}, err
	}
	return view.Private(entryPage(c, e)), nil
})

func readerOf(c *bot.Call) chronicle.Reader {
	return chronicle.Reader{Member: c.Request.Member.ID, GM: c.GM}
}

func page(c *bot.Call, at Turn) chat.Message {
	if !slices.Contains(chronicle.Kinds, at.Kind) {
		at.Kind = ""
	}
	at.Words = searchWords(at.Words)
	query := chronicle.Query{Reader: readerOf(c), Kind: at.Kind, Words: at.Words, Before: at.Before}
	return pageMessage(at, chronicle.Search(c.Scope(), query, pageSize), alsoMet(c, at))
}

// alsoMet names the NPCs whom the table knows and who have no entry, such as those it has only fought. They go on a first page.
func alsoMet(c *bot.Call, at Turn) (names []string) {
	const mostLookedAt = 40
	if at.Before != "" || at.Kind != "" && at.Kind != chronicle.Person {
		return nil
	}
	met := slices.DeleteFunc(c.Cast().Containing(rules.Fold(at.Words)), func(l cast.Listing) bool { return l.Owner != "" || l.Secret })
	for _, npc := range met[:min(len(met), mostLookedAt)] {
		_, hasEntry := chronicle.Get(c.Scope(), naturalID(chronicle.Entry{Kind: chronicle.Person, Title: npc.Name}))
		if !hasEntry && !c.Session().IsThing(npc.ID) {
			names = rules.AppendNew(names, table.Unnumbered(npc.Name))
		}
	}
	return names
}

// searchWords drops the marks that a search passes over anyway, and what a button has no room for.
func searchWords(typed string) string {
	unmarked := strings.NewReplacer(":", " ", `\`, " ").Replace(typed)
	return strings.TrimSuffix(view.Clip(rules.Tidy(unmarked), maxSearch), "…")
}

// errNoEntry is the same for a secret as for one that is gone.
var errNoEntry = rules.Refuse("That entry is not in your journal. /journal show has those that are.")

func visible(c *bot.Call, id chronicle.ID) (chronicle.Entry, error) {
	e, found := chronicle.Get(c.Scope(), id)
	if !found || !readerOf(c).Sees(e) {
		return chronicle.Entry{}, errNoEntry
	}
	return e, nil
}
