package check

import (
	"warpbot/bot"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/bot/warps/session"
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/challenges"
)

type callOptions struct {
	Skill Notation `opt:"skill,required" help:"The Check, e.g. Sense+Int" max:"200"`
	DR    *int     `opt:"dr" help:"The successes needed" min:"0" max:"999"`
	Blind bool     `opt:"blind" secret:"true" help:"Only GMs see the results"`
	Team  bool     `opt:"team" help:"Everyone's successes count together"`
	About string   `opt:"about" help:"Its subject, e.g. stealth" max:"32"`
}

var callCommand = bot.Command(standard.Call, func(c *session.Call, o callOptions) (view.Answer, error) {
	call := challenges.OpenCall(c.Game(), challenges.Call{
		Made: table.UnixTime(c.Now().Unix()), Check: o.Skill.Check, About: rules.Tidy(o.About), Needed: o.DR, Blind: o.Blind, Team: o.Team,
	})
	return callCard(c.Game(), call).Posted(), nil
})

var onAnswerCall = bot.OnPress(checking, func(c *session.Call, p AnswerCall) (view.Answer, error) {
	character, err := c.Chosen()
	if err != nil {
		return view.Answer{}, err
	}
	return AnswerCallFor(c, character, p.Call)
})

// LatestCall is as bot.Panels describes it.
func LatestCall(g *warps.Game, character *warps.Character) *bot.CalledCheck {
	call := challenges.LatestCall(g)
	if call == nil || g.Has(character, warps.Lifeless) || call.Answers.CheckOpenTo(character) != nil {
		return nil
	}
	return &bot.CalledCheck{Ticket: call.Ticket, Made: call.Made, Heading: callCard(g, call).Heading()}
}

// AnswerCallFor is bot.Panels' AnswerCall.
func AnswerCallFor(c *session.Call, character *warps.Character, ticket table.Ticket) (view.Answer, error) {
	call, err := challenges.FindCall(c.Game(), ticket)
	if err != nil {
		return view.Answer{}, err
	}
	if err := challenges.AnswerCall(c.Game(), call, character, c.Player()); err != nil {
		return view.Answer{}, err
	}
	return callAnswered(c.Story(), call, character), nil
}

var onBetterCall = bot.OnPress(checking, func(c *session.Call, p BetterCall) (view.Answer, error) {
	call, err := challenges.FindCall(c.Game(), p.Call)
	if err != nil {
		return view.Answer{}, err
	}
	character, err := ownRoller(c, call)
	if err != nil {
		return view.Answer{}, err
	}
	if err := challenges.BetterAnswer(c.Game(), call, character, p.Boost, p.Cost); err != nil {
		return view.Answer{}, err
	}
	return callAnswered(c.Story(), call, character), nil
})

// ownRoller is the character for whom the caller has rolled last, or else their current one.
func ownRoller(c *session.Call, call *challenges.Call) (*warps.Character, error) {
	id := call.LatestBy(c.Player())
	if id == "" {
		return c.Chosen()
	}
	if _, err := c.Cast().ByID(id, c.Cast().ActsFor); err != nil {
		return nil, err
	}
	return c.Game().Load(id), nil
}

var onPeekCall = bot.OnPress(bot.ReadOnly(standard.Call), func(c *session.Call, p PeekCall) (view.Answer, error) {
	call, err := challenges.FindCall(c.Game(), p.Call)
	if err != nil {
		return view.Answer{}, err
	}
	return callCard(c.Game(), call).Results(), nil
})
