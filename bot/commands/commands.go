// Package commands declares every slash command with its buttons and forms, a
// file for each command: options in, one call of the rules, a view out.
package commands

import (
	"slices"
	"strings"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/view"
	"warpbot/rules/warpfield"
)

var declarations []bot.Declaration

// All returns every declaration.
func All() []bot.Declaration { return slices.Clone(declarations) }

// declare has a result so that it can stand at the top level, beside the
// options that it binds: var _ = declare(…).
func declare(d bot.Declaration) struct{} { //nolint:unparam // see above
	declarations = append(declarations, d)
	return struct{}{}
}

const warpField = campaign.WarpField

// noOptions is the struct of a command that has none.
type noOptions struct{}

// forCharacter is the option of every command that acts for a character.
type forCharacter struct {
	Own bot.Own `opt:"character" help:"Whose, if not your current character, e.g. Mira"`
}

// forEach does the same for several characters, all or nothing, and tells it as one.
func forEach(c *bot.Call, characters []*warpfield.Character, do func(*warpfield.Character) error) (view.Answer, error) {
	for _, character := range characters {
		if err := do(character); err != nil {
			return view.Answer{}, err
		}
	}
	return c.Tell(nil)
}

// withoutHelp reads a suggestion's label, which a client may send in place of its value.
func withoutHelp(typed string) string {
	name, _, _ := strings.Cut(typed, " · ")
	return name
}
