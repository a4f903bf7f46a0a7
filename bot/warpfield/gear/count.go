package gear

import (
	"slices"

	"warpbot/bot/warpfield/session"
	"warpbot/rules"
	"warpbot/rules/warpfield"
)

func sameName(name string) func(string) bool {
	key := rules.Fold(name)
	return func(other string) bool { return rules.Fold(other) == key }
}

// ownedBy knows the whole names of a character's gear.
func ownedBy(c *warpfield.Character) func(name string) bool {
	return func(name string) bool { return slices.ContainsFunc(c.Gear().Words(), sameName(name)) }
}

// inLibrary knows the whole names of the library's gear.
func inLibrary(c *session.Call) func(name string) bool {
	return func(name string) bool { return slices.ContainsFunc(c.ShelfNames(name, gearShelves...), sameName(name)) }
}
