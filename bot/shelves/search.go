package shelves

import (
	"cmp"
	"slices"
	"strings"

	"warpbot/rules"
	"warpbot/rules/library"
	"warpbot/storage"
)

// This file finds entries, and decodes none that it does not return.

func labelOf(r *library.Record) storage.Label {
	label := storage.Label{Name: r.Name, Key: rules.Fold(r.Name), Owner: rules.Fold(r.Group), Secret: r.Secret, Size: r.Size}
	if r.Secret {
		label.Owner = secretOwner
	}
	return label
}

// Title is an entry's shelf and name.
type Title struct {
	Shelf library.Kind
	Name  string
}

// String tells apart namesakes on two shelves. Find reads it.
func (t Title) String() string { return t.Name + " (" + string(t.Shelf) + ")" }

type shelved = storage.Listing[library.Key]

func namesOf(found []shelved) (names []string) {
	for _, l := range found {
		names = append(names, l.Name)
	}
	return names
}

// samples lists the starter library's entries that pass, but for those that the campaign has its own of.
func (l *Library) samples(kind library.Kind, keep func(*library.Record) bool) (names []string) {
	for _, r := range l.starter.Records {
		if r.Shelf == kind && keep(r) && !l.seesOwn(kind, r.Key()) {
			names = append(names, r.Name)
		}
	}
	return names
}

func containing(key string) func(*library.Record) bool {
	return func(r *library.Record) bool { return key == "" || strings.Contains(rules.Fold(r.Name), key) }
}

// Names lists a shelf's names that have a part: the campaign's own, and then the starter library's.
func (l *Library) Names(kind library.Kind, part string) []string {
	key := rules.Fold(part)
	return append(namesOf(l.visible(Shelf(kind).Containing(l.scope, key))), l.samples(kind, containing(key))...)
}

// Page returns a stretch of a shelf, in the order of Names, and how many entries the shelf has.
func (l *Library) Page(kind library.Kind, skip, most int) (records []*library.Record, total int) {
	found, own := l.ownPage(kind, skip, most)
	samples := l.samples(kind, containing(""))
	names := append(namesOf(found), samples[min(max(0, skip-own), len(samples)):]...)
	for _, name := range names[:min(len(names), most)] {
		records = append(records, l.Get(kind, library.KeyOf(name)))
	}
	return records, own + len(samples)
}

func (l *Library) ownPage(kind library.Kind, skip, most int) (found []shelved, total int) {
	shelf := Shelf(kind)
	if l.secrets || len(shelf.Owned(l.scope, secretOwner)) == 0 {
		return shelf.Page(l.scope, "", skip, most), shelf.CountNamed(l.scope)
	}
	all := l.visible(shelf.Containing(l.scope, ""))
	return all[min(skip, len(all)):min(skip+most, len(all))], len(all)
}

// Members lists the names on a shelf that belong to another entry.
func (l *Library) Members(kind library.Kind, group string) []string {
	key := rules.Fold(group)
	own := slices.Concat(Shelf(kind).Owned(l.scope, key), l.secretMembers(kind, key))
	return append(namesOf(own), l.samples(kind, func(r *library.Record) bool {
		return rules.Fold(r.Group) == key
	})...)
}

// Listed implements library.Source. It has each name once.
func (l *Library) Listed(kind library.Kind) []string {
	if l.Shelf(kind) == nil {
		return nil
	}
	own := l.visible(Shelf(kind).Containing(l.scope, ""))
	taken := map[library.Key]bool{}
	for _, found := range own {
		taken[found.ID] = true
	}
	samples := slices.DeleteFunc(l.starter.Listed(kind), func(name string) bool { return taken[library.KeyOf(name)] })
	return append(namesOf(own), samples...)
}

// Alike lists names on a shelf, among them any that typed could be a slip for.
func (l *Library) Alike(kind library.Kind, typed string) []string {
	if l.Shelf(kind) == nil {
		return nil
	}
	return append(namesOf(l.visible(Shelf(kind).SimilarlyNamed(l.scope, rules.Fold(typed)))), l.starter.Listed(kind)...)
}

// mostSuggestions is what Discord shows.
const mostSuggestions = 25

// Suggest lists enough of the entries that fit what is typed to fill a list of suggestions, the closest first.
func (l *Library) Suggest(typed string, shelves ...*library.Shelf) []Title {
	key := rules.Fold(typed)
	var titles []Title
	for _, s := range shelves {
		found := l.firstVisible(mostSuggestions, func(most int) []shelved { return Shelf(s.Kind).StartingWith(l.scope, key, most) })
		if len(found) < mostSuggestions && key != "" {
			inside := l.firstVisible(3*mostSuggestions, func(most int) []shelved { return Shelf(s.Kind).Page(l.scope, key, 0, most) })
			found = append(found, slices.DeleteFunc(inside, func(l shelved) bool { return strings.HasPrefix(l.Key, key) })...)
		}
		titles = append(titles, titlesOf(s, append(namesOf(found), l.samples(s.Kind, containing(key))...))...)
		if key == "" && len(titles) >= mostSuggestions {
			break
		}
	}
	return rules.Ranked(titles, closenessOf(key))
}

func titlesOf(s *library.Shelf, names []string) (titles []Title) {
	for _, name := range names {
		titles = append(titles, Title{s.Kind, name})
	}
	return titles
}

func closenessOf(key string) func(Title) rules.Closeness {
	return func(t Title) rules.Closeness { return rules.Compare(key, t.Name) }
}

// Exactly returns the entries of a name, or the one of a Title.
func (l *Library) Exactly(typed string, shelves ...*library.Shelf) (found []*library.Record) {
	for _, s := range shelves {
		r := l.Get(s.Kind, library.KeyOf(typed))
		if name, tagged := strings.CutSuffix(typed, Title{Shelf: s.Kind}.String()); tagged {
			r = cmp.Or(l.Get(s.Kind, library.KeyOf(name)), r)
		}
		if r != nil {
			found = append(found, r)
		}
	}
	return found
}

// Candidates lists the entries that a name may mean, a slip included.
func (l *Library) Candidates(typed string, shelves ...*library.Shelf) []Title {
	titles := l.Suggest(typed, shelves...)
	for _, r := range l.Exactly(typed, shelves...) {
		if title := (Title{r.Shelf, r.Name}); !slices.Contains(titles, title) {
			titles = append(titles, title)
		}
	}
	if titles == nil {
		for _, s := range shelves {
			titles = append(titles, titlesOf(s, l.Alike(s.Kind, typed))...)
		}
	}
	return titles
}

// Mentioning returns some entries of each shelf whose stored form has all of these words, which are in lower case.
func (l *Library) Mentioning(words []string, shelves ...*library.Shelf) (found []*library.Record) {
	for _, s := range shelves {
		own := l.firstVisible(mostSuggestions, func(most int) []shelved { return Shelf(s.Kind).WithWordsInBody(l.scope, words, most) })
		names := append(namesOf(own), l.samples(s.Kind, func(r *library.Record) bool {
			stored := strings.ToLower(string(r.Entry))
			return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(stored, word) })
		})...)
		for _, name := range names {
			found = append(found, l.Get(s.Kind, library.KeyOf(name)))
		}
	}
	return found
}

// Find returns the entry that a typed name means, or a refusal that offers the likely ones.
func (l *Library) Find(typed string, shelves ...*library.Shelf) (*library.Record, error) {
	var titles []Title
	for _, r := range l.Exactly(typed, shelves...) {
		titles = append(titles, Title{r.Shelf, r.Name})
	}
	if titles == nil && rules.Fold(typed) != "" {
		for _, s := range shelves {
			titles = append(titles, titlesOf(s, l.Names(s.Kind, typed))...)
		}
		titles = rules.Best(titles, closenessOf(rules.Fold(typed)))
	}
	switch len(titles) {
	case 0:
		return nil, l.unknown(typed, shelves)
	case 1:
		return l.Get(titles[0].Shelf, library.KeyOf(titles[0].Name)), nil
	}
	var names []string
	for _, t := range titles {
		names = append(names, t.Name)
		if len(shelves) > 1 {
			names[len(names)-1] = t.String()
		}
	}
	return nil, rules.Refuse("“%s” could be %s. Type more of it, or pick it from the list.", typed, rules.Either(names))
}

func (l *Library) unknown(typed string, shelves []*library.Shelf) error {
	var names []string
	for _, s := range shelves {
		names = append(names, l.Alike(s.Kind, typed)...)
	}
	if nearest := rules.Nearest(typed, names); nearest != "" {
		return rules.Refuse("There is no library entry called “%s”. Did you mean %s?", typed, nearest)
	}
	return rules.Refuse("There is no library entry called “%s”. /library list shows what there is.", typed)
}

func (l *Library) only(kind library.Kind) []*library.Shelf {
	return l.Only(func(s *library.Shelf) bool { return s.Kind == kind }).Shelves
}

// FindOn is Find on one shelf.
func (l *Library) FindOn(kind library.Kind, typed string) (*library.Record, error) {
	return l.Find(typed, l.only(kind)...)
}

// SuggestOn is Suggest on one shelf.
func (l *Library) SuggestOn(kind library.Kind, typed string) (names []string) {
	for _, title := range l.Suggest(typed, l.only(kind)...) {
		names = append(names, title.Name)
	}
	return names
}
