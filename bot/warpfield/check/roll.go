package check

import (
	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/common/dice"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/rules"
	rulesdice "warpbot/rules/dice"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content/states"
)

type inspiredRollOptions struct {
	dice.RollDice
	Inspired int `opt:"inspired" help:"Your character's stacks of Inspired to spend, 1d4+1 each" min:"0" max:"5"`
	dice.RollWhose
}

// inspiredRollCommand is /roll with one more option.
var inspiredRollCommand = bot.Command(dice.RollSpec, func(c *session.Call, o inspiredRollOptions) (view.Answer, error) {
	throw := dice.RollOptions{RollDice: o.RollDice, RollWhose: o.RollWhose}
	if o.Inspired == 0 {
		return dice.Roll(c.Call, throw)
	}
	return dice.RollBoosted(c.Call, throw, func(expression *rulesdice.Expression) ([]string, error) {
		if err := inspire(c, expression, o.Character, o.Inspired); err != nil {
			return nil, err
		}
		return c.Story().Open.Texts(), nil
	})
})

// inspire spends the named character's stacks, or else the current one's, and adds their dice to the expression.
func inspire(c *session.Call, expression *rulesdice.Expression, named bot.AnyOwn, stacks int) error {
	clause := &expression.Clauses[0]
	if sum, ok := clause.Formula.(*rulesdice.Binary); len(expression.Clauses) > 1 || clause.Times > 1 || ok && sum.Operator.Compares() {
		return rules.Refuse("Inspired adds to one total, so not to a list, a repeat or a comparison. Roll the one that you mean alone.")
	}
	if err := c.Campaign.Admit(c.Request.Member, campaign.Players); err != nil {
		return err
	}
	character, err := namedOrCurrent(c, named)
	if err != nil {
		return err
	}
	bonus, err := rulesdice.Parse("(" + states.InspiredDice(stacks).String() + ")[Inspired]")
	if err != nil {
		return err
	}
	clause.Formula = &rulesdice.Binary{Operator: rulesdice.Plus, Left: clause.Formula, Right: bonus.Clauses[0].Formula}
	return states.SpendInspired(c.Game(), character, stacks)
}

func namedOrCurrent(c *session.Call, named bot.AnyOwn) (*warpfield.Character, error) {
	if named.Listing == nil {
		return c.Current()
	}
	return c.Character(named.ID)
}
