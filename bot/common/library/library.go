package library

import (
	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/shelves"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/library"
)

var libraryFamily = bot.Family("library", "The campaign's gear, abilities, NPCs and more")

func librarySpec(name, help string, who campaign.Access) bot.Spec {
	return bot.Spec{Path: "library " + name, Help: help, Who: who}
}

// shelfOption is a shelf that the caller may see, or none.
type shelfOption struct{ *library.Shelf }

func (o *shelfOption) Bind(c *bot.Call, typed string) (err error) {
	if typed != "" {
		o.Shelf, err = c.Library().FindShelf(typed)
	}
	return err
}

func (shelfOption) Suggest(c *bot.Call, typed string) []chat.Choice {
	return bot.Choices(c.Library().Kinds().Suggest(typed))
}

// orAll is the shelf, or with none all of them.
func (o shelfOption) orAll(l *shelves.Library) []*library.Shelf {
	if o.Shelf == nil {
		return l.Shelves
	}
	return []*library.Shelf{o.Shelf}
}

// entryName is an entry on the shelf that the kind option names, or on any.
type entryName string

func (entryName) Suggest(c *bot.Call, typed string) (choices []chat.Choice) {
	var kind shelfOption
	_ = kind.Bind(c, c.Request.Option("kind")) // one that is half typed narrows nothing
	l := c.Library()
	for _, title := range l.Suggest(typed, kind.orAll(l)...) {
		choices = append(choices, chat.Choice{Label: title.String(), Value: title.String()})
	}
	return choices
}

type entryOptions struct {
	Name entryName   `opt:"name,required" help:"Which entry, e.g. Saber"`
	Kind shelfOption `opt:"kind" help:"Its kind, if two share the name, e.g. weapon"`
}

func (o entryOptions) find(l *shelves.Library) (*library.Record, error) {
	return l.Find(string(o.Name), o.Kind.orAll(l)...)
}

// ErrEntryGone refuses a control whose entry has been deleted, or is a secret.
var ErrEntryGone = rules.Refuse("That entry is no longer in the library. /library list shows what there is.")

// RecordAt finds the entry of a control.
func RecordAt(l *shelves.Library, at EntryAt) (*library.Record, error) {
	if r := l.Get(at.Shelf, at.Key); r != nil {
		return r, nil
	}
	return nil, ErrEntryGone
}

type listLibraryOptions struct {
	Kind shelfOption `opt:"kind" help:"Which kind of entry, e.g. weapon"`
	Page int         `opt:"page" help:"Which page of that kind" min:"1" max:"999"`
}

var listingLibrary = bot.ReadOnly(librarySpec("list", "Browse the library", campaign.Players))

var libraryListCommand = bot.Command(listingLibrary, func(c *bot.Call, o listLibraryOptions) (view.Answer, error) {
	return browse(c.Library(), o.Kind.Shelf, max(o.Page, 1))
})

var onBrowse = bot.OnPress(listingLibrary, func(c *bot.Call, p Browse) (view.Answer, error) {
	if len(c.Request.Picked) > 0 {
		p.Shelf = library.Kind(c.Request.Picked[0])
	}
	l := c.Library()
	answer, err := browse(l, l.Shelf(p.Shelf), max(p.Page, 1))
	return answer.InPlace(), err
})

// browse shows a page of a shelf, or with none all the shelves.
func browse(l *shelves.Library, s *library.Shelf, page int) (view.Answer, error) {
	if s == nil {
		var counts []int
		for _, s := range l.Shelves {
			_, total := l.Page(s.Kind, 0, 0)
			counts = append(counts, total)
		}
		return Shelves(l.Shelves, counts, l.StarterHidden()), nil
	}
	records, total := l.Page(s.Kind, (page-1)*ShelfPageSize, ShelfPageSize)
	if records == nil && page > 1 {
		return browse(l, s, max(1, (total+ShelfPageSize-1)/ShelfPageSize))
	}
	entries := make([]Entry, len(records))
	for i, r := range records {
		var err error
		entries[i], err = described(l, r)
		if err != nil {
			return view.Answer{}, err
		}
	}
	return shelfPage(s, entries, page, total), nil
}

func described(l *shelves.Library, r *library.Record) (Entry, error) {
	cells, err := l.Brief(r, l)
	return Entry{Record: r, On: l.Shelf(r.Shelf), Cells: cells}, err
}

var showingEntry = bot.ReadOnly(librarySpec("show", "Look at an entry", campaign.Players))

var libraryShowCommand = bot.Command(showingEntry, func(c *bot.Call, o entryOptions) (view.Answer, error) {
	r, err := o.find(c.Library())
	if err != nil {
		return view.Answer{}, err
	}
	return showEntry(c.Library(), r, Shown, 1)
})

var onPickEntry = bot.OnPress(showingEntry, func(c *bot.Call, p PickEntry) (view.Answer, error) {
	if len(c.Request.Picked) == 0 {
		return view.Answer{}, ErrEntryGone
	}
	r, err := RecordAt(c.Library(), EntryAt{Shelf: p.Shelf, Key: library.Key(c.Request.Picked[0])})
	if err != nil {
		return view.Answer{}, err
	}
	answer, err := showEntry(c.Library(), r, Shown, p.Page)
	return answer.InPlace(), err
})

func showEntry(l *shelves.Library, r *library.Record, news EntryNews, page int) (view.Answer, error) {
	entry, err := DescribedInFull(l, r)
	return ShowEntry(entry, news, page), err
}

// DescribedInFull has the entry's fields, and the names of the library's entries that belong to it.
func DescribedInFull(l *shelves.Library, r *library.Record) (Entry, error) {
	entry, err := described(l, r)
	if members := entry.On.Members; members != "" {
		entry.MembersOn, entry.Members = l.Shelf(members), l.Members(members, r.Name)
	}
	return entry, err
}

type starterOptions struct {
	Show *bool `opt:"show" help:"False hides it; True shows it again"`
}

var libraryStarterCommand = bot.Command(librarySpec("starter", "Hide or show Warpbot's unofficial sample entries", campaign.GMs),
	func(c *bot.Call, o starterOptions) (view.Answer, error) {
		if o.Show == nil {
			return starter(c.Library().StarterHidden(), false), nil
		}
		return hideStarter(c, !*o.Show), nil
	})

var onHideStarter = bot.OnPress(librarySpec("starter", "", campaign.GMs), func(c *bot.Call, p HideStarter) (view.Answer, error) {
	return hideStarter(c, p.Hidden).InPlace(), nil
})

func hideStarter(c *bot.Call, hidden bool) view.Answer {
	c.Library().HideStarter(hidden)
	return starter(hidden, true)
}
