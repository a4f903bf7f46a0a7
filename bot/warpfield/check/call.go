package check

import (
	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/content/tasks"
)

type callOptions struct {
	Skill   warpfield.Skill `opt:"skill,required" help:"Which skill, e.g. Perception"`
	DR      *int            `opt:"dr" help:"The Difficulty Rating to meet" min:"0" max:"999"`
	Blind   bool            `opt:"blind" secret:"true" help:"Only GMs see the results"`
	Passive bool            `opt:"passive" help:"Ask nobody: see whose passive Perception meets the DR"`
}

func (o callOptions) passively(g *warpfield.Game) (view.Answer, error) {
	if o.Skill != warpfield.Perception || o.DR == nil {
		return view.Answer{}, rules.Refuse("A passive check is Perception against a DR. Give skill:Perception and dr, or leave out passive.")
	}
	return passiveResults(g, *o.DR), nil
}

var callCommand = bot.Command(standard.Call,
	func(c *session.Call, o callOptions) (view.Answer, error) {
		if o.Passive {
			return o.passively(c.Game())
		}
		call := tasks.Ask(c.Game(), tasks.Call{Made: table.UnixTime(c.Now().Unix()), Skill: o.Skill, DR: o.DR, Blind: o.Blind})
		return callCard(call).Posted(), nil
	})

var onAnswerCall = bot.OnPress(bot.Spec{Path: "check", Who: campaign.Players},
	func(c *session.Call, p AnswerCall) (view.Answer, error) {
		call, err := tasks.Recall(c.Game(), p.Place, p.Call)
		if err != nil {
			return view.Answer{}, err
		}
		character, err := c.Chosen()
		if err != nil {
			return view.Answer{}, err
		}
		return answerCall(c, call, character)
	})

func answerCall(c *session.Call, call *tasks.Call, character *warpfield.Character) (view.Answer, error) {
	if err := call.Answer(c.Game(), character); err != nil {
		return view.Answer{}, err
	}
	actions.Finish(c.Game())
	return callAnswered(c.Story(), call), nil
}

// LatestCall is as bot.Panels describes it.
func LatestCall(g *warpfield.Game, character *warpfield.Character) *bot.CalledCheck {
	call := tasks.LatestCall(g)
	if call == nil || g.Gone(character) || call.Results.CheckOpenTo(character) != nil {
		return nil
	}
	return &bot.CalledCheck{Ticket: table.NewTicket(call.Place, call.ID), Made: call.Made, Heading: callCard(call).Heading()}
}

// AnswerCallFor is bot.Panels' AnswerCall.
func AnswerCallFor(c *session.Call, character *warpfield.Character, ticket table.Ticket) (view.Answer, error) {
	place, id := ticket.Split()
	call, err := tasks.Recall(c.Game(), place, id)
	if err != nil {
		return view.Answer{}, err
	}
	return answerCall(c, call, character)
}

var onPeekCall = bot.OnPress(bot.ReadOnly(standard.Call),
	func(c *session.Call, p PeekCall) (view.Answer, error) {
		call, err := tasks.Recall(c.Game(), p.Place, p.Call)
		if err != nil {
			return view.Answer{}, err
		}
		return callCard(call).Results(), nil
	})
