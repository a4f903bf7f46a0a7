package library

import (
	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/common/mission/store"
	"warpbot/bot/mapstore"
	"warpbot/bot/shelves"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/library"
	"warpbot/rules/mission"
)

type editEntryOptions struct {
	Name entryName   `opt:"name" help:"An entry, or a new one's name, e.g. Saber"`
	Kind shelfOption `opt:"kind" help:"Its kind, which a new one needs, e.g. weapon"`
}

var editingEntry = librarySpec("edit", "Change an entry or make a new one, in a form", campaign.GMs)

var libraryEditCommand = bot.Command(bot.ReadOnly(editingEntry), func(c *bot.Call, o editEntryOptions) (view.Answer, error) {
	l, name := c.Library(), rules.Tidy(string(o.Name))
	if o.Kind.Shelf != nil && l.Exactly(name, o.Kind.Shelf) == nil {
		return openNewEntry(c, o.Kind.Shelf, name)
	}
	if name == "" {
		return view.Answer{}, rules.Refuse("Name the entry to change, or give the kind option to make a new one.")
	}
	r, err := entryOptions(o).find(l)
	if err != nil {
		return view.Answer{}, rules.Refuse("%v To make a new one, add the kind option.", err)
	}
	return openEntryForm(c, r)
})

var onEditEntry = bot.OnPress(bot.ReadOnly(editingEntry), func(c *bot.Call, p EditEntry) (view.Answer, error) {
	l := c.Library()
	if s := l.Shelf(p.Shelf); s != nil && p.Key == "" {
		return openNewEntry(c, s, "")
	}
	r, err := RecordAt(l, EntryAt(p))
	if err != nil {
		return view.Answer{}, err
	}
	return openEntryForm(c, r)
})

// editMission opens the editor of missions, which are too deep for one form.
func editMission(c *bot.Call, name string) (view.Answer, error) {
	return c.Run("mission edit", chat.Value{Name: "name", Text: name})
}

func openNewEntry(c *bot.Call, s *library.Shelf, name string) (view.Answer, error) {
	if s.Kind == mission.Shelf {
		return editMission(c, name)
	}
	return newEntryForm(s, name), nil
}

func openEntryForm(c *bot.Call, r *library.Record) (view.Answer, error) {
	if r.Shelf == mission.Shelf {
		return editMission(c, r.Name)
	}
	l := c.Library()
	lines, err := l.WriteForm(r, l)
	if err == nil && !fitsAForm(lines) {
		err = rules.Refuse("%s is too long for a form. Get it as a file with /library export name:%[1]s, change that, and import it.", r.Name)
	}
	return editEntryForm(r, lines), err
}

var onSaveEntry = bot.OnSubmit(editingEntry, func(c *bot.Call, p SaveEntry) (view.Answer, error) {
	l := c.Library()
	old := l.Get(p.Shelf, p.Key)
	switch {
	case l.Shelf(p.Shelf) == nil:
		return view.Answer{}, ErrEntryGone
	case old != nil && entryFingerprint(old) != p.Opened:
		return view.Answer{}, rules.Refuse("%s changed while this form was open. Open it again with /library edit.", old.Name)
	}
	r, err := l.ReadForm(l.Shelf(p.Shelf), c.Request.Option(view.FieldsBox), l.Reader())
	if err != nil {
		return view.Answer{}, err
	}
	news := Saved
	switch namesake := l.Get(r.Shelf, r.Key()); {
	case r.Key() != p.Key && namesake != nil && !namesake.Sample:
		err = rules.Refuse("The library has that %s already: %s. Pick another name, or edit that one.", r.Shelf, namesake.Name)
	case r.Key() != p.Key && old != nil && !old.Sample:
		news, err = Renamed, l.Rename(old, r)
	default:
		_, err = l.Put(r)
	}
	if err != nil {
		return view.Answer{}, err
	}
	mapstore.DropUnusedImages(c.Scope())
	return showEntry(l, l.Get(r.Shelf, r.Key()), news, 1)
})

var onOpenEntry = bot.OnPress(editingEntry, func(c *bot.Call, p OpenEntry) (view.Answer, error) {
	l := c.Library()
	l.Reveal(p.Shelf, p.Key)
	r, err := RecordAt(l, EntryAt(p))
	if err != nil {
		return view.Answer{}, err
	}
	answer, err := showEntry(l, r, Opened, 1)
	return answer.InPlace(), err
})

var deletingEntry = librarySpec("delete", "Delete an entry; sheets keep their copies", campaign.GMs)

var libraryDeleteCommand = bot.Command(deletingEntry, func(c *bot.Call, o entryOptions) (view.Answer, error) {
	l := c.Library()
	r, err := o.find(l)
	switch {
	case err != nil:
		return view.Answer{}, err
	case r.Published:
		return view.Answer{}, rules.Refuse("%s is a part of the game, and stays. /library edit makes it your own.", r.Name)
	case r.Sample:
		return view.Answer{}, rules.Refuse("%s is in the starter library. /library starter hides all of that, "+
			"and /library edit makes this one your own.", r.Name)
	}
	l.Remove(r)
	if r.Shelf == mission.Shelf {
		store.DropSpareFoes(c, []*library.Record{r})
	}
	mapstore.DropUnusedImages(c.Scope())
	return deletedEntry(r, l.Get(r.Shelf, r.Key()) != nil), nil
})

// StoreEntry puts a record in place of any of its name.
func StoreEntry(l *shelves.Library, r *library.Record) (view.Answer, error) {
	changes, err := l.Put(r)
	if err != nil {
		return view.Answer{}, err
	}
	if changes.Replaced != nil {
		return showEntry(l, r, Replaced, 1)
	}
	return showEntry(l, r, Saved, 1)
}
