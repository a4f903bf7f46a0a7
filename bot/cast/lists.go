package cast

import (
	"regexp"
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
)

var conjunction = regexp.MustCompile(`(?i)\s+(and|&|\+)\s+`)

// Side is a word for all of one side, in any game.
type Side string

// The sides.
const (
	WholeParty Side = "party"
	AllEnemies Side = "enemies"
)

// SideCalled returns "" for a word that is no side's.
func SideCalled(word string) Side {
	switch rules.Fold(word) {
	case "party":
		return WholeParty
	case "enemies", "enemy":
		return AllEnemies
	default:
		return ""
	}
}

// FindAll takes a list of characters, members, groups and sides.
func (f Finder) FindAll(typed string, may Eligible) (all []table.CharacterID, err error) {
	for _, entry := range f.entriesOf(typed) {
		found, err := f.findEntry(entry, may)
		if err != nil {
			return nil, err
		}
		for _, id := range found {
			if err := may(*f.Stage.Listing(id)); err != nil {
				return nil, err
			}
			if !slices.Contains(all, id) {
				all = append(all, id)
			}
		}
	}
	if all == nil {
		return nil, f.unknown(typed)
	}
	return all, nil
}

// entriesOf tries each piece whole before splitting it, since a name may have a comma or an "and".
func (f Finder) entriesOf(typed string) (entries []string) {
	isWhole := func(piece string) bool { return f.Named(piece) != "" || f.Stage.Crowd(piece) != nil }
	if slices.Equal(splitNames(typed), []string{typed}) || isWhole(typed) {
		return []string{typed}
	}
	for _, piece := range rules.List(typed) {
		if isWhole(piece) {
			entries = append(entries, piece)
		} else {
			entries = append(entries, splitNames(piece)...)
		}
	}
	return entries
}

func splitNames(typed string) []string {
	return rules.List(partMentions(conjunction.ReplaceAllString(typed, ",")))
}

func (f Finder) findEntry(entry string, may Eligible) ([]table.CharacterID, error) {
	if mentioned(entry) == "" {
		if crowd := f.Stage.Crowd(entry); crowd != nil {
			return crowd, nil
		}
		if SideCalled(entry) != "" {
			return nil, f.refuseEmptySide(entry)
		}
	}
	one, err := f.Find(entry, may)
	if err != nil {
		return nil, err
	}
	return []table.CharacterID{one}, nil
}

func (f Finder) refuseEmptySide(word string) error {
	remedy := "Pick a name from the list that shows as you type."
	if namesakes := f.keyed(rules.Fold(word)); len(namesakes) > 0 {
		remedy = "For the character, type " + rules.Either(labelsOf(namesakes)) + "."
	}
	return rules.Refuse("“%s” means a whole side, and nobody is on it now. %s", word, remedy)
}

// FindActors is FindAll for those whom the caller acts for. With nothing typed it
// is their current character, or for a GM all the NPCs who are acting.
func (f Finder) FindActors(typed string) ([]table.CharacterID, error) {
	if typed != "" {
		return f.FindAll(typed, f.ActsFor)
	}
	if acting, err := f.Stage.Acting(); acting != nil || err != nil {
		return acting, err
	}
	chosen, err := f.Chosen()
	return []table.CharacterID{chosen}, err
}

// FoldsTo returns a test for the names that have this folded form.
func FoldsTo(key string) func(string) bool {
	return func(name string) bool { return rules.Fold(name) == key }
}

// SuggestAll completes the last name of a list.
func (f Finder) SuggestAll(typed string, may Eligible) []string {
	before, last := rules.LastEntry(typed)
	names := f.Suggest(last, may)
	if may(Listing{}) == nil { // a crowd is nobody's own
		names = append(names, rules.NewGlossary("", f.Stage.Crowds()...).Suggest(last)...)
	}
	names = slices.DeleteFunc(names, func(name string) bool { return slices.ContainsFunc(rules.List(before), FoldsTo(rules.Fold(name))) })
	for i := range names {
		names[i] = before + names[i]
	}
	return names
}
