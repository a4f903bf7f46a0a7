package shelves

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/library"
)

// This file keeps the secret entries of open shelves from players.

// secretOwner is the owner that all of those are filed under, so that an index finds them. No group's name folds to it.
const secretOwner = "(secret)"

// WithoutSecrets returns the library with the same shelves, less their secret entries.
func (l *Library) WithoutSecrets() *Library {
	less := *l
	less.secrets = false
	return &less
}

// Reveal lets players look up an entry, if it is a secret one.
func (l *Library) Reveal(kind library.Kind, key library.Key) {
	if r := l.Get(kind, key); r != nil && r.Secret {
		open := *r
		open.Secret = false
		Shelf(kind).Put(l.scope, key, &open)
	}
}

// seesOwn reports whether the campaign has an entry of its own there, which the caller may see.
func (l *Library) seesOwn(kind library.Kind, key library.Key) bool {
	own := Shelf(kind).Undecoded(l.scope, key)
	return own != nil && (l.secrets || !own.Secret)
}

func (l *Library) visible(found []shelved) []shelved {
	return slices.DeleteFunc(found, func(one shelved) bool { return one.Secret && !l.secrets })
}

// firstVisible searches on past secret entries, so that they crowd out no others.
func (l *Library) firstVisible(most int, search func(most int) []shelved) []shelved {
	for asked := most; ; asked *= 4 {
		found := search(asked)
		isAll := len(found) < asked
		found = l.visible(found)
		if isAll || len(found) >= most {
			return found[:min(len(found), most)]
		}
	}
}

func (l *Library) secretMembers(kind library.Kind, group string) []shelved {
	return slices.DeleteFunc(l.visible(Shelf(kind).Owned(l.scope, secretOwner)), func(one shelved) bool {
		r := l.Get(kind, one.ID)
		return r == nil || rules.Fold(r.Group) != group
	})
}
