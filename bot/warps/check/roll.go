package check

import (
	"regexp"
	"slices"

	"warpbot/bot"
	"warpbot/bot/common/dice"
	"warpbot/bot/view"
	"warpbot/bot/warps/session"
	"warpbot/rules"
	"warpbot/rules/warps/terms"
)

var (
	plainDice = regexp.MustCompile(`(?i)d[0-9%f]`)
	firstWord = regexp.MustCompile(`\pL+`)
)

// rollCommand is /roll, except that it never adds Stats up: each point of one is a die.
var rollCommand = bot.Command(dice.RollSpec, func(c *session.Call, o dice.RollOptions) (view.Answer, error) {
	word := firstWord.FindString(o.Expr)
	isNamed := func(s terms.Stat) bool { return terms.SameName(word, string(s)) || terms.SameName(word, s.FullName()) }
	check, _ := terms.ParseCheck(o.Expr)
	isCheck := slices.ContainsFunc(check, func(t terms.Term) bool { return t.Stat != "" }) || slices.ContainsFunc(terms.Stats, isNamed)
	if isCheck && !plainDice.MatchString(o.Expr) {
		return view.Answer{}, rules.Refuse("In WARPS each point of a Stat is a die, so that is a Check. Roll it with /check.")
	}
	return dice.Roll(c.Call, o)
})
