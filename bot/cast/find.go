package cast

import (
	"slices"
	"strings"

	"warpbot/rules"
	"warpbot/rules/table"
)

// Eligible says why an option can't take a character, or nil if it can.
type Eligible func(Listing) error

// Anybody is the Eligible of an option that takes any character.
func Anybody(Listing) error { return nil }

// IsNPC is the Eligible of an option that takes only NPCs.
func IsNPC(l Listing) error {
	if l.Owner != "" {
		return rules.Refuse("%s is a player's character, not an NPC. /npc list has those.", l.Name)
	}
	return nil
}

// ActsFor is the Eligible of an option that takes only the member's own characters, which for a GM is all.
// It takes a borrowed one only for a command that TakesLoans.
func (f Finder) ActsFor(l Listing) error {
	if err := f.Plays(l); err != nil {
		return err
	}
	if !f.GM && !f.TakesLoans && l.Owner != string(f.Member) {
		return rules.Refuse("%s is only lent to you, and that is for their own player or a GM to do.", l.Name)
	}
	return nil
}

// ByID is for the character that a button or a form is about.
func (f Finder) ByID(id table.CharacterID, may Eligible) (table.CharacterID, error) {
	found := f.Stage.Listing(id)
	if found == nil || found.Secret && !f.GM {
		return "", rules.Refuse("That character is no longer here. /sheet list shows who is.")
	}
	return id, may(*found)
}

// NPCs lists the NPCs that the caller knows of whose names have this part, by name.
func (f Finder) NPCs(part string) (ids []table.CharacterID) {
	for _, l := range f.Containing(rules.Fold(part)) {
		if l.Owner == "" {
			ids = append(ids, l.ID)
		}
	}
	return ids
}

// Named returns the one character whose whole name or whose player this is, or "".
func (f Finder) Named(typed string) table.CharacterID {
	if found := f.exactly(typed); len(found) == 1 {
		return found[0].ID
	}
	return ""
}

// exactly finds by a mention, a whole name, or a name with its tag. None takes a look at the other characters.
func (f Finder) exactly(typed string) []Listing {
	if member := mentioned(typed); member != "" {
		// A name may begin with @, but none stands in for what Discord delivers.
		if found := f.PlayedBy(member); len(found) > 0 || strings.HasPrefix(typed, "<") {
			return found
		}
	}
	key := rules.Fold(typed)
	if found := f.keyed(key); len(found) > 0 {
		return found
	}
	if at := strings.LastIndex(typed, "("); at > 0 {
		for _, twin := range f.keyed(rules.Fold(typed[:at])) {
			if rules.Fold(Tagged(twin)) == key {
				return []Listing{twin}
			}
		}
	}
	return nil
}

// Knows reports whether the member knows of a character with this name.
func (f Finder) Knows(name string) bool { return len(f.keyed(rules.Fold(name))) > 0 }

func (f Finder) keyed(key string) []Listing { return f.known(f.Kind.Named(f.Scope, key)) }

// Containing lists those that the member knows of whose folded names have this part.
func (f Finder) Containing(key string) []Listing {
	return f.known(f.Kind.Containing(f.Scope, key))
}

func (f Finder) known(found []Listing) []Listing {
	return slices.DeleteFunc(found, func(l Listing) bool { return l.Secret && !f.GM })
}

// Tags tell apart a PC and an NPC with the same name, and a character from a word that means others.
const (
	pcTag  = " (PC)"
	npcTag = " (NPC)"
)

// Tagged is a name that finds this character and no other.
func Tagged(l Listing) string {
	if l.Owner == "" {
		return l.Name + npcTag
	}
	return l.Name + pcTag
}

// myself is the word for the caller's current character.
const myself = "me"

// isReserved reports whether the bare name means somebody else, so that no player can capture a word by taking it as a name.
func isReserved(l Listing) bool {
	return l.Key == myself || SideCalled(l.Name) != "" || mentioned(l.Name) != ""
}

func labelsOf(found []Listing) (labels []string) {
	uses := map[string]int{}
	for _, l := range found {
		uses[l.Key]++
	}
	for _, l := range found {
		if uses[l.Key] > 1 || isReserved(l) {
			l.Name = Tagged(l)
		}
		labels = append(labels, l.Name)
	}
	return labels
}

// Suggest has those who are in the open order first.
func (f Finder) Suggest(typed string, may Eligible) []string {
	key := rules.Fold(typed)
	found := f.Containing(key)
	if member := mentioned(typed); member != "" && len(f.PlayedBy(member)) > 0 {
		key, found = "", f.PlayedBy(member)
	}
	labels := map[table.CharacterID]string{}
	for i, label := range labelsOf(found) {
		labels[found[i].ID] = label
	}
	var fighting, others []string
	for _, l := range rules.Ranked(found, closenessTo(key)) {
		switch {
		case may(l) != nil:
		case f.Stage.InOpenOrder(l.ID):
			fighting = append(fighting, labels[l.ID])
		default:
			others = append(others, labels[l.ID])
		}
	}
	return append(fighting, others...)
}

func closenessTo(key string) func(Listing) rules.Closeness {
	return func(l Listing) rules.Closeness { return rules.Compare(key, l.Name) }
}

// Find returns the one character that a typed name means. No name, or "me", means the current one.
func (f Finder) Find(typed string, may Eligible) (table.CharacterID, error) {
	if typed == "" || rules.Fold(typed) == myself && mentioned(typed) == "" {
		current, err := f.Current()
		if err != nil {
			return "", err
		}
		return f.ByID(current, may)
	}
	found := f.matches(typed)
	if len(found) == 0 {
		return "", f.unknown(typed)
	}
	fitting := slices.DeleteFunc(slices.Clone(found), func(l Listing) bool { return may(l) != nil })
	switch len(fitting) {
	case 0:
		return "", may(found[0])
	case 1:
		return fitting[0].ID, nil
	}
	return "", rules.Refuse("“%s” could be %s. Type more of the name, or pick it from the list.", typed, rules.Either(labelsOf(fitting)))
}

// matches takes no abbreviation for a mention, which would find a stranger with a name like the member's.
func (f Finder) matches(typed string) []Listing {
	if exact := f.exactly(typed); len(exact) > 0 || mentioned(typed) != "" {
		return exact
	}
	key := rules.Fold(typed)
	return rules.Best(f.Containing(key), closenessTo(key))
}

func (f Finder) unknown(typed string) error {
	if mentioned(typed) != "" {
		return rules.Refuse("%s has no character here. Pick a name from the list that shows as you type.", typed)
	}
	if nearest := rules.Nearest(typed, labelsOf(f.Containing(""))); nearest != "" {
		return rules.Refuse("There is nobody called “%s” here. Did you mean %s?", typed, nearest)
	}
	return rules.Refuse("There is nobody called “%s” here. Pick a name from the list that shows as you type.", typed)
}
