package dice

import (
	"errors"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/view"
	"warpbot/rules/dice"
)

// SampleDice are not the table's, and fall the same way each time, so that a question has one answer.
func SampleDice() dice.Source { return dice.NewSeeded(1) }

type rollOddsOptions struct {
	Expr      string     `opt:"expr,required" help:"Dice as for /roll, e.g. 4d6kh3" max:"500"`
	DR        *int       `opt:"dr" help:"The total to reach" min:"-1000000" max:"1000000"`
	Character bot.AnyOwn `opt:"character" help:"Whose sheet values and macros, e.g. Ayla"`
}

var oddsRollCommand = bot.Slow(bot.Spec{Path: "odds roll", Help: "The odds of any dice, with a chart", Who: campaign.Anyone, Direct: true},
	func(c *bot.Call, o rollOddsOptions) (bot.Work, error) {
		expression, err := macrosOf(c, o.Character).Parse(o.Expr)
		if ambiguity, ok := errors.AsType[*dice.Ambiguity](err); ok {
			err = ambiguity.AsRefusal()
		}
		if err != nil {
			return bot.Work{}, err
		}
		return bot.Work{Costly: expression.CostlyOdds(), Do: func(*bot.Job) (view.Answer, error) {
			odds, err := expression.Odds(SampleDice())
			if err != nil {
				return view.Answer{}, err
			}
			return rollOdds(o.Expr, expression, odds, o.DR)
		}}, nil
	})
