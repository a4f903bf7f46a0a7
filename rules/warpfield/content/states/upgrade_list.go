package states

import (
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/parse"
)

// ParseUpgrades reads a list such as "Mastery: Sword, Immunity Pyro, Flight".
func ParseUpgrades(book *wf.Book, typed string) (parts []*wf.State, err error) {
	upgrades, err := parse.Properties(book, wf.UpgradeKind, typed)
	for _, upgrade := range upgrades {
		parts = append(parts, &wf.State{ID: upgrade.ID, Stacks: 1, Choice: upgrade.Choice})
	}
	return parts, err
}
