package library

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/document"
	"warpbot/rules/library"
)

// The library's controls.
type (
	// EntryAt is where an entry is.
	EntryAt struct {
		Shelf library.Kind
		Key   library.Key
	}
	// Browse turns to a page of a shelf, or with none to all the shelves. As a menu, it picks the shelf.
	Browse struct {
		Shelf library.Kind
		Page  int
	}
	// PickEntry is the menu of that page.
	PickEntry Browse
	// EditEntry opens an entry's form, or with no Key a new one's.
	EditEntry EntryAt
	// SaveEntry is that form. Opened tells whether the entry has changed meanwhile.
	SaveEntry struct {
		Shelf  library.Kind
		Key    library.Key
		Opened string
	}
	// OpenEntry lets players look up a secret entry.
	OpenEntry EntryAt
	// Spawn brings an NPC into play.
	Spawn struct{ Key library.Key }
	// HideStarter hides the starter library, or shows it.
	HideStarter struct{ Hidden bool }
)

func (Browse) ControlName() string      { return "lib-page" }
func (PickEntry) ControlName() string   { return "lib-pick" }
func (EditEntry) ControlName() string   { return "lib-edit" }
func (SaveEntry) ControlName() string   { return "lib-save" }
func (OpenEntry) ControlName() string   { return "lib-open" }
func (Spawn) ControlName() string       { return "lib-spawn" }
func (HideStarter) ControlName() string { return "lib-starter" }

// ShelfPageSize is how many entries a phone shows without much scrolling.
const ShelfPageSize = 15

const (
	sampleNote    = "Warpbot's unofficial sample, and no part of the published game"
	publishedNote = "The figures are those of the game's public compendium"
)

// Entry is a record with its fields, but for its name.
type Entry struct {
	*library.Record
	On    *library.Shelf
	Cells []document.Cell

	MembersOn *library.Shelf
	Members   []string
}

var (
	// Without its field's name, healing would read as damage, and a cure as an affliction.
	namedInGist = []string{"healing", "gp", "barrier", "cures", "own-states", "roll", "resist", "vulnerable", "immune"}
	// These would crowd out what an ability does.
	leftOutOfGist = []string{"category", "attribute", "proficiency"}
)

// gist is plain text.
func (e Entry) gist() string {
	var parts []string
	for _, cell := range e.Cells {
		switch {
		case slices.Contains(leftOutOfGist, cell.Field):
			continue
		case cell.Entries != nil && strings.HasPrefix(cell.Text, "["): // too long for a gist
			continue
		case cell.Text == "yes":
			cell.Text = cell.Field
		case strings.Trim(cell.Text, "0123456789-") == "", slices.Contains(namedInGist, cell.Field): // a number says nothing by itself
			cell.Text = cell.Field + " " + cell.Text
		}
		parts = append(parts, rules.Tidy(cell.Text))
	}
	return view.Clip(view.Dotted(parts...), view.MaxLabel)
}

// Shelves shows how many entries each has.
func Shelves(shelves []*library.Shelf, counts []int, starterHidden bool) view.Answer {
	var lines []string
	var choices []chat.Choice
	for i, s := range shelves {
		lines = append(lines, fmt.Sprintf("%s **%d**", s.Label, counts[i]))
		choices = append(choices, chat.Choice{Label: s.Label, Value: string(s.Kind), Note: view.EntryCount(counts[i])})
	}
	card := &chat.Card{
		Title: "Library", Body: view.Stacked(lines...), Footer: "With the starter library: " + sampleNote, Colour: view.PlainColour,
	}
	if starterHidden {
		card.Footer = "The starter library is hidden"
	}
	return view.Private(chat.Message{Card: card, Rows: view.Menu("Open a shelf", Browse{}, choices)})
}

// shelfPage lists a page of a shelf's entries.
func shelfPage(s *library.Shelf, page []Entry, number, total int) view.Answer {
	pages := max(1, (total+ShelfPageSize-1)/ShelfPageSize)
	card := &chat.Card{
		Title: s.Label, Footer: fmt.Sprintf("Page %d of %d · %s", number, pages, view.EntryCount(total)), Colour: view.PlainColour,
	}
	var choices []chat.Choice
	samples := ""
	for _, e := range page {
		title := view.Bold(e.Name) + view.When(e.Secret, " (secret)")
		if e.Published {
			title += " (compendium)"
		} else if e.Sample {
			title, samples = title+" (sample)", "Sample: "+sampleNote
		}
		card.Body = view.Stacked(card.Body, title, view.SmallIfAny(view.Escape(e.gist())))
		choices = append(choices, chat.Choice{Label: e.Name, Value: string(e.Key()), Note: e.gist()})
	}
	card.Footer = view.Stacked(card.Footer, samples)
	if page == nil {
		card.Body = "None yet. A GM adds them with /library edit or /library import."
	}
	var buttons []chat.Button
	if number > 1 {
		buttons = append(buttons, view.Button("Previous", Browse{s.Kind, number - 1}))
	}
	if number < pages {
		buttons = append(buttons, view.Button("Next", Browse{s.Kind, number + 1}))
	}
	message := func(buttons ...chat.Button) *chat.Message {
		return &chat.Message{Card: card, Rows: append(view.Menu("Look at one", PickEntry{s.Kind, number}, choices), view.Rows(buttons...)...)}
	}
	buttons = append(buttons, view.Button("All shelves", Browse{}))
	return view.Answer{Player: message(buttons...), GM: message(append(slices.Clip(buttons), view.Button("New", EditEntry{Shelf: s.Kind}))...)}
}

// EntryNews is what has just become of an entry.
type EntryNews string

// The news, each with a gap for the name.
const (
	Shown    EntryNews = ""
	Saved    EntryNews = "%s is saved in the library."
	Renamed  EntryNews = "%s is saved under its new name."
	Opened   EntryNews = "Players can look up %s now."
	Replaced EntryNews = "%s is saved in place of the entry of that name. /undo brings that back, if used soon."
)

// EntryCard has a line for each field.
func EntryCard(e Entry) *chat.Card {
	var lines []string
	for _, cell := range e.Cells {
		if len(cell.Entries) > 1 {
			lines = append(lines, view.Bold(cell.Field))
			for _, entry := range cell.Entries {
				lines = append(lines, "- "+view.Escape(entry))
			}
			continue
		}
		first, rest, _ := strings.Cut(cmp.Or(cmp.Or(cell.Entries...), cell.Text), "\n")
		lines = append(lines, view.Bold(cell.Field)+" "+view.Escape(first))
		for line := range strings.SplitSeq(rest, "\n") {
			lines = append(lines, view.Escape(line))
		}
	}
	if e.Members != nil {
		const most = 40
		lines = append(lines, view.Bold(e.MembersOn.List)+" "+view.FirstFew(e.Members, most))
	}
	card := &chat.Card{Title: view.Escape(e.Name), Body: view.Stacked(lines...), Footer: e.On.Label, Colour: view.PlainColour}
	card.Footer = view.Dotted(card.Footer, view.When(e.Secret, "Secret: players can't look it up"))
	if e.Published {
		card.Footer = view.Dotted(card.Footer, publishedNote)
	} else if e.Sample {
		card.Footer = view.Dotted(card.Footer, sampleNote)
	}
	return card
}

// ShowEntry shows the whole of one. Its Back button turns to a page of its shelf.
func ShowEntry(e Entry, news EntryNews, page int) view.Answer {
	card, text := EntryCard(e), ""
	if news != Shown {
		text = fmt.Sprintf(string(news), view.Bold(e.Name))
	}
	back := view.Button(e.On.Label, Browse{e.Shelf, page})
	forGM := []chat.Button{view.Button("Edit", EditEntry{e.Shelf, e.Key()}), back}
	if e.Secret {
		forGM = append(forGM, view.Button("Open to players", OpenEntry{e.Shelf, e.Key()}))
	}
	if e.On.Sheets && e.On.Secret {
		forGM = append([]chat.Button{view.Styled(chat.Primary, view.Button("Bring into play", Spawn{e.Key()}))}, forGM...)
	}
	return view.Answer{
		Player: &chat.Message{Card: card, Rows: view.Rows(back)}, GM: &chat.Message{Text: text, Card: card, Rows: view.Rows(forGM...)},
	}
}

// deletedEntry says that one is gone, which may uncover the starter library's.
func deletedEntry(r *library.Record, sampleShows bool) view.Answer {
	text := fmt.Sprintf("The %s %s is deleted. Sheets keep their copies, and /undo brings it back, if used soon.", r.Shelf, view.Bold(r.Name))
	if sampleShows {
		text += " The starter library's shows in its place."
	}
	return view.Private(chat.Message{Text: text})
}

// starter says whether the starter library shows, and offers the other way.
func starter(hidden, changed bool) view.Answer {
	text, label := "The starter library is shown. It is "+sampleNote+".", "Hide it"
	if hidden {
		text, label = "The starter library is hidden. Sheets keep what they took from it.", "Show it"
	}
	answer := view.Private(chat.Message{Text: text, Rows: view.Rows(view.Button(label, HideStarter{!hidden}))})
	answer.Question = !changed
	return answer
}

// longestBox is Discord's limit on a form's box.
const longestBox = 4000

// fitsAForm reports whether an entry's lines can be edited whole.
func fitsAForm(lines string) bool { return view.Length(lines) <= longestBox }

// entryFingerprint changes whenever the entry does.
func entryFingerprint(r *library.Record) string { return view.Fingerprint(string(r.Entry)) }

// newEntryForm starts with a shelf's commonest fields. One that is left empty counts as absent.
func newEntryForm(s *library.Shelf, name string) view.Answer {
	return entryForm(SaveEntry{Shelf: s.Kind}, "New "+string(s.Kind), "name: "+name+"\n"+strings.ReplaceAll(s.Template, ", ", ":\n")+":")
}

// editEntryForm holds all of an entry.
func editEntryForm(r *library.Record, lines string) view.Answer {
	return entryForm(SaveEntry{r.Shelf, r.Key(), entryFingerprint(r)}, "Edit the "+string(r.Shelf), lines)
}

func entryForm(save SaveEntry, title, lines string) view.Answer {
	return view.Ask(save, title, chat.Field{
		Name: view.FieldsBox, Label: "A field a line, as field: value", Value: lines, MaxLength: longestBox, Multiline: true, Required: true,
	})
}
