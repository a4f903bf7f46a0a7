package bot

import (
	"encoding/json"

	"warpbot/bot/chat"
	"warpbot/rules"
	"warpbot/rules/warpfield"
	"warpbot/storage"
)

// shelf keeps a campaign's entries of one sort, by their folded names.
func shelf(of warpfield.Shelf) storage.Kind[string, warpfield.Entry] {
	return storage.Kind[string, warpfield.Entry]{
		Name: "library:" + string(of),
		Label: func(e *warpfield.Entry) storage.Label {
			label := storage.Label{Name: e.Name, Key: rules.Fold(e.Name)}
			if e.Ability != nil {
				label.Owner = rules.Fold(e.Ability.School)
			}
			return label
		},
	}
}

func (w world) Shelved(of warpfield.Shelf, name string) *warpfield.Entry {
	stored := shelf(of).Get(w.Scope, rules.Fold(name))
	if stored == nil {
		return nil
	}
	var own warpfield.Entry
	encoded, err := json.Marshal(stored)
	if err == nil {
		err = json.Unmarshal(encoded, &own)
	}
	if err != nil {
		panic(err)
	}
	return &own
}

// Shelve puts an entry in the library, in place of any of that shelf and name.
func (c *Call) Shelve(entry *warpfield.Entry) {
	shelf(entry.Shelf).Put(c.scope(), rules.Fold(entry.Name), entry)
}

// ShelfNames lists the names on some shelves that the caller may know of and that fit what is typed, the closest first.
func (c *Call) ShelfNames(typed string, shelves ...warpfield.Shelf) (names []string) {
	for _, of := range shelves {
		for _, found := range shelf(of).Containing(c.scope(), rules.Fold(typed)) {
			names = append(names, found.Name)
		}
	}
	return rules.NewGlossary("", names...).Suggest(typed)
}

// SchoolAbilities lists the names of a School's abilities.
func (c *Call) SchoolAbilities(school string) (names []string) {
	for _, found := range shelf(warpfield.AbilityShelf).Owned(c.scope(), rules.Fold(school)) {
		names = append(names, found.Name)
	}
	return names
}

// SuggestEntries is ShelfNames for autocomplete.
func (c *Call) SuggestEntries(typed string, shelves ...warpfield.Shelf) []chat.Choice {
	return Choices(c.ShelfNames(typed, shelves...))
}

// FindEntry returns a copy of the entry that a typed name means, or a refusal that offers the likely ones.
func (c *Call) FindEntry(typed string, shelves ...warpfield.Shelf) (*warpfield.Entry, error) {
	name, err := rules.NewGlossary("library entry", c.ShelfNames("", shelves...)...).Find(typed)
	for _, of := range shelves {
		if entry := c.Game().Shelved(of, name); entry != nil {
			return entry, nil
		}
	}
	return nil, err
}
