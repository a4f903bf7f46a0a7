package format

import (
	"maps"
	"slices"

	"warpbot/rules"
)

// names is a set of them, each under its folded form.
type names map[string]string

func (n names) add(all ...string) {
	for _, name := range all {
		n[rules.Fold(name)] = name
	}
}

func (n names) has(name string) bool {
	_, found := n[rules.Fold(name)]
	return found
}

// addNew refuses a name that is there already, or that folds to nothing. One that is missing has been refused as it was read.
func (n names) addNew(noun, name string) error {
	if name == "" {
		return nil
	}
	if err := checkName(name); err != nil {
		return err
	}
	if n.has(name) {
		return rules.Refuse("There is another %s called “%s” above. Rename one.", noun, name)
	}
	n.add(name)
	return nil
}

// find refuses a name that is not there.
func (n names) find(noun, name string) error {
	if n.has(name) {
		return nil
	}
	return rules.Refuse("There is no %s called “%s”.%s", noun, name, n.hint(name))
}

// hint is a sentence to follow another, if the name looks like a slip.
func (n names) hint(name string) string {
	if nearest := rules.Nearest(name, slices.Sorted(maps.Values(n))); nearest != "" {
		return " Did you mean " + nearest + "?"
	}
	return ""
}
