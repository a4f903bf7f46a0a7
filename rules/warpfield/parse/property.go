package parse

import (
	"cmp"
	"regexp"
	"strings"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
)

// Upgrade reads one, such as "Mastery Sword".
func Upgrade(b *wf.Book, typed string) (wf.Upgrade, error) {
	p, err := Property(b, wf.UpgradeKind, typed)
	return wf.Upgrade{Property: p}, err
}

var choiceMarks = regexp.MustCompile(`[:=()]`)

// Properties reads a list of one kind, such as "Heavy, Penetrating 2, Energy Edge: Pyro".
func Properties(b *wf.Book, kind wf.Kind, typed string) (all []wf.Property, err error) {
	for _, entry := range rules.List(typed) {
		p, err := Property(b, kind, entry)
		if err != nil {
			return nil, err
		}
		all = b.Adding(all, p)
	}
	return all, nil
}

var reversed = regexp.MustCompile(`^\s*(\S+)\s+(.+)$`)

// Property reads a name with its choice, which may also come first or after "to": Cryo Resistant, Resistant to Cryo.
func Property(b *wf.Book, kind wf.Kind, entry string) (wf.Property, error) {
	p, err := nameFirst(b, kind, entry)
	if err == nil {
		return p, nil
	}
	for _, reworded := range []string{strings.Replace(entry, " to ", " ", 1), reversed.ReplaceAllString(entry, "$2 $1")} {
		if p, err := nameFirst(b, kind, reworded); err == nil {
			return p, nil
		}
	}
	return wf.Property{}, err
}

// nameFirst takes as many words as make a name; the rest are its choice.
func nameFirst(b *wf.Book, kind wf.Kind, entry string) (wf.Property, error) {
	words, names := strings.Fields(choiceMarks.ReplaceAllString(entry, " ")), b.Names(kind)
	for n := len(words); n > 0; n-- {
		name, err := names.Find(strings.Join(words[:n], " "))
		if err != nil {
			continue
		}
		effect := b.Effect(kind.ID(name))
		choice := cmp.Or(strings.Join(words[n:], " "), effect.Usual)
		switch {
		case effect.Choose == nil && choice != "":
			return wf.Property{}, rules.Refuse("%s takes no choice, so “%s” is left over. Put commas between entries.", name, choice)
		case effect.Choose != nil && choice == "":
			return wf.Property{}, rules.Refuse("%s needs its choice after it: the element, weapon type, number or name that it is for.", name)
		case effect.Choose != nil:
			choice, err = effect.Choose(choice)
		}
		return wf.Property{ID: effect.ID, Choice: choice}, err
	}
	_, err := names.Find(entry)
	return wf.Property{}, err
}

// ChooseTerm is an Effect's Choose for a word of a glossary.
func ChooseTerm[T interface {
	~string
	rules.Term
}](typed string) (string, error) {
	word, err := rules.Parse[T](typed)
	return string(word), err
}

// ChooseElement is an Effect's Choose for a damage type that is not physical.
func ChooseElement(typed string) (string, error) {
	kind, err := rules.Parse[wf.DamageType](typed)
	if err == nil && !kind.Elemental() {
		return "", rules.Refuse("%s is not an element. Choose one such as Pyro or Cryo.", kind)
	}
	return string(kind), err
}
