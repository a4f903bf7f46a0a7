package dice

import (
	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/dice"
	"warpbot/rules/table"
)

// RollDice is the first options of /roll. A game's variant may put its own after them.
type RollDice struct {
	Expr string `opt:"expr,required" help:"Dice, and a comment if you like, e.g. 2d6+3 for the door" max:"500"`
	bot.MaybeSecret
}

// RollWhose is its last option.
type RollWhose struct {
	Character bot.AnyOwn `opt:"character" help:"Whose sheet values and macros, e.g. Ayla"`
}

// RollOptions is all that a plain /roll takes.
type RollOptions struct {
	RollDice
	RollWhose
}

func rollOf(expr string, secret bool, character bot.AnyOwn) RollOptions {
	return RollOptions{RollDice{expr, bot.MaybeSecret{Secret: secret}}, RollWhose{character}}
}

// RollSpec is /roll, of which a game may have a variant.
var RollSpec = bot.Spec{Path: "roll", Help: "Roll any dice", Who: campaign.Anyone, Direct: true}

var rollCommand = bot.Command(RollSpec, Roll)

var onRollAs = bot.OnPress(RollSpec, func(c *bot.Call, p view.RollAs) (view.Answer, error) {
	return Roll(c, rollOf(p.Text, p.Secret, bot.AnyOwn{}))
})

var onRollAgain = bot.OnPress(RollSpec, func(c *bot.Call, p RollAgain) (view.Answer, error) {
	return rollAgain(c, RollAgainFor{Request: p.Request, Secret: p.Secret})
})

var onRollAgainFor = bot.OnPress(RollSpec, rollAgain)

func rollAgain(c *bot.Call, p RollAgainFor) (view.Answer, error) {
	earlier, err := c.Recall(p.Request)
	if err != nil {
		return view.Answer{}, err
	}
	if earlier.Actor != c.Request.Member.ID {
		return view.Answer{}, rules.Refuse("That is someone else's roll. For your own, use /roll %s", earlier.Input)
	}
	character, err := bot.OwnByID(c, table.CharacterID(p.Character))
	if err != nil {
		return view.Answer{}, err
	}
	return Roll(c, rollOf(earlier.Input, p.Secret, character))
}

var onPeek = bot.OnPress(bot.Spec{Path: "roll", Who: campaign.GMs, ReadOnly: true},
	func(c *bot.Call, p view.Peek) (view.Answer, error) {
		secret, err := c.Recall(p.Request)
		return peeked(secret), err
	})

// Roll throws the dice, for the table or in secret.
func Roll(c *bot.Call, o RollOptions) (view.Answer, error) {
	return RollBoosted(c, o, func(*dice.Expression) ([]string, error) { return nil, nil })
}

// RollBoosted is Roll for a game that adds to the dice first, and says in some lines what that has spent.
func RollBoosted(c *bot.Call, o RollOptions, boost func(*dice.Expression) ([]string, error)) (view.Answer, error) {
	macros := macrosOf(c, o.Character)
	if macros.IsValue(o.Expr) {
		return view.Answer{}, rules.Refuse("%s is a number on the sheet, with no dice. Add some, like d10+%[1]s, or use /check.", o.Expr)
	}
	expression, err := macros.Parse(o.Expr)
	if err != nil {
		return view.Answer{}, err
	}
	spent, err := boost(expression)
	if err != nil {
		return view.Answer{}, err
	}
	result, err := expression.Roll(c.Dice())
	if err != nil {
		return view.Answer{}, err
	}
	c.Remember(o.Expr)
	c.Highlight(rollHighlights(result, c.Request.Member)...)
	return rollAnswer(result, spent, c.Request, macros.Roller(), o.Secret), nil
}
