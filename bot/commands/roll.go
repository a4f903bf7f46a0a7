package commands

import (
	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/dice"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/states"
)

type rollOptions struct {
	Expr string `opt:"expr,required" help:"Dice, and a comment if you like, e.g. 2d6+3 for the door" max:"500"`
	maybeSecret
	Inspired  int        `opt:"inspired" help:"Your character's stacks of Inspired to spend, 1d4+1 each" min:"0" max:"5"`
	Character bot.AnyOwn `opt:"character" help:"Whose sheet values and macros, e.g. Ayla"`
}

var rolling = bot.Spec{Path: "roll", Help: "Roll any dice", Who: campaign.Anyone, Direct: true}

var _ = declare(bot.Command(rolling, roll))

var _ = declare(bot.OnPress(rolling, func(c *bot.Call, p view.RollAs) (view.Answer, error) {
	return roll(c, rollOptions{Expr: p.Text, maybeSecret: maybeSecret{p.Secret}})
}))

var _ = declare(bot.OnPress(rolling, func(c *bot.Call, p view.RollAgain) (view.Answer, error) {
	return rollAgain(c, view.RollAgainFor{Request: p.Request, Secret: p.Secret})
}))

var _ = declare(bot.OnPress(rolling, rollAgain))

func rollAgain(c *bot.Call, p view.RollAgainFor) (view.Answer, error) {
	earlier, err := c.Recall(p.Request)
	if err != nil {
		return view.Answer{}, err
	}
	if earlier.Actor != c.Request.Member.ID {
		return view.Answer{}, rules.Refuse("That is someone else's roll. For your own, use /roll %s", earlier.Input)
	}
	character, err := c.OwnByID(p.Character)
	if err != nil {
		return view.Answer{}, err
	}
	return roll(c, rollOptions{Expr: earlier.Input, maybeSecret: maybeSecret{p.Secret}, Character: character})
}

var _ = declare(bot.OnPress(bot.Spec{Path: "roll", Who: campaign.GMs, ReadOnly: true},
	func(c *bot.Call, p view.Peek) (view.Answer, error) {
		secret, err := c.Recall(p.Request)
		return view.Peeked(secret), err
	}))

func roll(c *bot.Call, o rollOptions) (view.Answer, error) {
	macros := c.Macros(o.Character)
	if macros.IsValue(o.Expr) {
		return view.Answer{}, rules.Refuse("%s is a number on the sheet, with no dice. Add some, like d10+%[1]s, or use /check.", o.Expr)
	}
	expression, err := dice.ParseWith(o.Expr, macros.Meaning)
	if err == nil && o.Inspired > 0 {
		err = inspire(c, expression, macros.Roller().Named, o.Inspired)
	}
	if err != nil {
		return view.Answer{}, err
	}
	result, err := expression.Roll(c.Dice())
	if err != nil {
		return view.Answer{}, err
	}
	c.Remember(o.Expr)
	c.Highlight(view.RollHighlights(result, c.Request.Member)...)
	return view.Roll(result, c.Game(), c.Request, macros.Roller(), o.Secret), nil
}

// inspire spends the named character's stacks, or else the current one's, and adds their dice to the expression.
func inspire(c *bot.Call, expression *dice.Expression, named string, stacks int) error {
	clause := &expression.Clauses[0]
	if sum, ok := clause.Formula.(*dice.Binary); len(expression.Clauses) > 1 || clause.Times > 1 || ok && sum.Operator.Compares() {
		return rules.Refuse("Inspired adds to one total, so not to a list, a repeat or a comparison. Roll the one that you mean alone.")
	}
	if err := c.Campaign.Admit(c.Request.Member, campaign.Players); err != nil {
		return err
	}
	character, err := c.Current()
	if named != "" {
		character, err = c.Character(warpfield.CharacterID(named))
	}
	if err != nil {
		return err
	}
	bonus, err := dice.Parse("(" + states.InspiredDice(stacks).String() + ")[Inspired]")
	if err != nil {
		return err
	}
	clause.Formula = &dice.Binary{Operator: dice.Plus, Left: clause.Formula, Right: bonus.Clauses[0].Formula}
	return states.SpendInspired(c.Game(), character, stacks)
}
