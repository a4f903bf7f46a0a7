package states

import (
	"regexp"
	"slices"
	"strings"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
)

var choiceMarks = regexp.MustCompile(`[:=()]`)

// ParseUpgrades reads a list such as "Mastery: Sword, Immunity Pyro, Flight".
func ParseUpgrades(book *wf.Book, typed string) (parts []*wf.State, err error) {
	for _, entry := range rules.List(typed) {
		part, err := parseUpgrade(book, entry)
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(parts, func(p *wf.State) bool { return p.ID == part.ID && p.Choice == part.Choice }) {
			parts = append(parts, part)
		}
	}
	return parts, nil
}

// parseUpgrade takes as many words as make a name; the rest are its choice.
func parseUpgrade(book *wf.Book, entry string) (*wf.State, error) {
	words, names := strings.Fields(choiceMarks.ReplaceAllString(entry, " ")), book.Names(wf.UpgradeKind)
	for n := len(words); n > 0; n-- {
		name, err := names.Find(strings.Join(words[:n], " "))
		if err != nil {
			continue
		}
		effect, choice := book.Effect(wf.UpgradeKind.ID(name)), strings.Join(words[n:], " ")
		switch {
		case effect.Choose == nil && choice != "":
			return nil, rules.Refuse("%s takes no choice, so “%s” is left over. Put commas between upgrades.", name, choice)
		case effect.Choose != nil && choice == "":
			return nil, rules.Refuse("%s needs its choice after it, as in “Mastery: Sword” or “Immunity: Pyro”.", name)
		case effect.Choose != nil:
			choice, err = effect.Choose(choice)
		}
		return &wf.State{ID: effect.ID, Stacks: 1, Choice: choice}, err
	}
	_, err := names.Find(entry)
	return nil, err
}
