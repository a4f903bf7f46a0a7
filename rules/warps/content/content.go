// Package content binds the chapters of WARPS into one Book.
package content

import (
	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/actions"
	"warpbot/rules/warps/attacks"
	"warpbot/rules/warps/calendar"
	"warpbot/rules/warps/cards"
	"warpbot/rules/warps/challenges"
	"warpbot/rules/warps/conditions"
	"warpbot/rules/warps/constitution"
	"warpbot/rules/warps/days"
	"warpbot/rules/warps/equipment"
	"warpbot/rules/warps/grapples"
	"warpbot/rules/warps/hazards"
	"warpbot/rules/warps/healing"
	"warpbot/rules/warps/injuries"
	"warpbot/rules/warps/loot"
	"warpbot/rules/warps/movement"
	"warpbot/rules/warps/places"
	"warpbot/rules/warps/regions"
	"warpbot/rules/warps/renown"
	"warpbot/rules/warps/repertoire"
	"warpbot/rules/warps/tasks"
	"warpbot/rules/warps/training"
)

// Book is all of WARPS. Deeds are offered in the order of their chapters here; the order of hooks does not depend on it.
var Book = warps.NewBook(
	actions.OpenEnded(), conditions.Chapter(), actions.Chapter(), constitution.Chapter(),
	healing.Chapter(), injuries.Chapter(), movement.Chapter(), attacks.Chapter(),
	hazards.Chapter(), grapples.Chapter(), repertoire.Chapter(),
	challenges.Chapter(), tasks.Chapter(), training.Chapter(), cards.Chapter(),
	days.Chapter(), calendar.Chapter(), regions.Chapter(), loot.Chapter(), equipment.Chapter(), renown.Chapter(),
	places.Chapter(),
)

// StateName is a State that can be put on a sheet. An option or a file's field of this type completes and checks itself.
type StateName warps.State

// Glossary implements rules.Term.
func (StateName) Glossary() *rules.Glossary { return Book.StateNames() }

// ParseState reads a State that can be put on a sheet.
func ParseState(typed string) (warps.State, error) {
	name, err := rules.Parse[StateName](typed)
	return warps.State(name), err
}
