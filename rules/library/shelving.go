package library

import (
	"slices"
	"strings"
	"unicode"

	"warpbot/rules"
	"warpbot/rules/document"
)

// This file works out which shelf each entry of a file is for.

type lists map[*Shelf][]*document.Node

// holdsLists tells a file with a list for each kind from a bare list or one entry.
func holdsLists(root *document.Node) bool {
	return !root.IsList() && root.Get("name") == nil && root.Text() == ""
}

// entriesOf returns a file's entries, of whatever kind.
func entriesOf(root *document.Node) (entries []*document.Node) {
	if !holdsLists(root) {
		return root.Items()
	}
	for _, list := range root.Fields {
		entries = append(entries, list.Items()...)
	}
	return entries
}

// sort gives each entry to the shelf that its list or its own kind names. The rest are loose.
func (g *Game) sort(root *document.Node, sorted lists) (loose []*document.Node, err error) {
	if holdsLists(root) {
		for name, list := range root.Fields {
			at := slices.IndexFunc(g.Shelves, func(s *Shelf) bool { return s.isCalled(name) })
			if at < 0 {
				return nil, g.unknownList(name, list)
			}
			sorted[g.Shelves[at]] = append(sorted[g.Shelves[at]], list.Items()...)
		}
		return nil, nil
	}
	kinds := g.Kinds()
	var above *document.Node // the latest entry to say its kind
	for _, entry := range root.Items() {
		kind := entry.Get(kindField)
		switch {
		case kind != nil:
			above = entry
		case entry.Continues(above):
			kind = above.Get(kindField)
		default:
			above = nil
		}
		if kind == nil {
			loose = append(loose, entry)
			continue
		}
		word, err := kinds.Find(clipped(kind.Text()))
		if err != nil {
			return nil, kind.Refuse("%v", err)
		}
		shelf := g.Shelf(Kind(word))
		if !shelf.HasKindField {
			entry = entry.Without(kindField)
		}
		sorted[shelf] = append(sorted[shelf], entry)
	}
	return loose, nil
}

func clipped(typed string) string {
	letters := []rune(typed)
	return string(letters[:min(len(letters), 60)])
}

func (g *Game) unknownList(name string, list *document.Node) error {
	var names []string
	for _, s := range g.Shelves {
		names = append(names, s.List)
	}
	if nearest := rules.Nearest(name, append(names, versionField, gameField, "name")); nearest != "" {
		return list.Refuse("There is no list called “%s”. Did you mean %s?", name, nearest)
	}
	return list.Refuse("There is no list called “%s” here. Use one of these: %s. A single entry needs a name.",
		name, strings.Join(names, ", "))
}

// namedIn returns the one shelf that the name of a file or a sheet mentions, or nil.
func (g *Game) namedIn(title string) *Shelf {
	words := strings.FieldsFunc(title, func(r rune) bool { return !unicode.IsLetter(r) })
	named := g.Only(func(s *Shelf) bool { return slices.ContainsFunc(words, s.isCalled) }).Shelves
	if len(named) != 1 {
		return nil
	}
	return named[0]
}

// guess takes the shelf that the file is called after, or else the one that its fields suit best.
func (g *Game) guess(filename string, entries []*document.Node) (*Shelf, error) {
	if named := g.namedIn(filename); named != nil {
		return named, nil
	}
	best := g.bestFitting(entries)
	if flat := slices.DeleteFunc(slices.Clone(best), func(s *Shelf) bool { return s.Sheets }); len(flat) > 0 {
		best = flat // a sheet has so many fields that it suits by chance
	}
	if len(best) == 1 {
		return best[0], nil
	}
	var names []string
	for _, s := range best {
		names = append(names, s.List)
	}
	return nil, rules.Refuse("That file could hold %s. Say which with the kind option, or give it a column called kind.",
		rules.Either(names))
}

// bestFitting lists the shelves that suit the entries' fields best.
func (g *Game) bestFitting(entries []*document.Node) (best []*Shelf) {
	used := map[string]bool{}
	for _, entry := range entries {
		for name := range entry.Fields {
			used[rules.Fold(name)] = true
		}
	}
	bar := 0
	for _, s := range g.Shelves {
		switch fit := fitOf(g.Fields(s), used); {
		case best == nil, fit > bar:
			best, bar = []*Shelf{s}, fit
		case fit == bar:
			best = append(best, s)
		}
	}
	return best
}

// fitOf counts the fields in use that a shelf has, less those that it needs and are not.
func fitOf(fields []document.Field, used map[string]bool) (fit int) {
	for _, f := range fields {
		switch {
		case slices.ContainsFunc(append(f.Also, f.Name), func(name string) bool { return used[rules.Fold(name)] }):
			fit++
		case f.Required:
			fit--
		}
	}
	return fit
}
