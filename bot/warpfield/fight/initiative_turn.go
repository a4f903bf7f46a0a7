package fight

import (
	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/chase"
	"warpbot/bot/warpfield/inputs"
	"warpbot/bot/warpfield/session"
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/loans"
	"warpbot/rules/warpfield/turns"
)

var endingTurn = bot.Spec{Path: "initiative next", Help: "End the turn; a GM's first begins round 1", Who: campaign.Players}

var initiativeNextCommand = bot.Command(endingTurn, func(c *session.Call, _ bot.NoOptions) (view.Answer, error) {
	if _, err := c.Game().Running(); err != nil {
		return view.Answer{}, err
	}
	if err := ownTurn(c); err != nil {
		return view.Answer{}, err
	}
	return nextTurn(c)
})

var onEndTurn = bot.OnPress(endingTurn, func(c *session.Call, p EndTurn) (view.Answer, error) {
	if err := sameTurn(c, p.Turn); err != nil {
		return view.Answer{}, err
	}
	return nextTurn(c)
})

var onBeginFight = bot.OnPress(bot.Spec{Path: "initiative next", Who: campaign.GMs},
	func(c *session.Call, p BeginFight) (view.Answer, error) {
		e, err := sameEncounter(c, p.Encounter)
		if err != nil {
			return view.Answer{}, err
		}
		if e.Round > 0 {
			return view.Answer{}, rules.Refuse("The fight has begun already, and is in Round %d. /initiative next passes the turn.", e.Round)
		}
		return c.Tell(turns.NextTurn(c.Game()))
	})

func nextTurn(c *session.Call) (view.Answer, error) {
	c.AfterSettling(session.Settle{Then: session.ThenNext, Turn: c.Game().Encounter().Turn})
	if chase.InOwnEncounter(c) {
		return chase.NextRound(c, "")
	}
	return c.Tell(turns.NextTurn(c.Game()))
}

type settleOptions struct {
	On inputs.Maybe `opt:"character" help:"Only those on this character, e.g. Mira"`
}

var initiativeSettleCommand = bot.Command(standard.InitiativeSettle, func(c *session.Call, o settleOptions) (view.Answer, error) {
	if !actions.Settle(c.Game(), o.On.Character) {
		return view.Answer{}, standard.ErrNothingWaits
	}
	return c.Tell(nil)
})

var onSettle = bot.OnPress(standard.InitiativeSettle, func(c *session.Call, p session.Settle) (view.Answer, error) {
	g := c.Game()
	if p.Then != "" {
		if err := sameTurn(c, p.Turn); err != nil {
			return view.Answer{}, err
		}
	}
	settled := actions.Settle(g, nil)
	switch p.Then {
	case session.ThenNext:
		return nextTurn(c)
	case session.ThenEnd:
		return endEncounter(c)
	case session.ThenRemove:
		character, err := c.Character(p.Character)
		if err != nil {
			return view.Answer{}, err
		}
		return c.Tell(turns.Remove(g, character))
	}
	if !settled {
		return view.Answer{}, standard.ErrNothingWaits
	}
	return c.Tell(nil)
})

type jumpOptions struct {
	Combatant inputs.Combatant `opt:"character" help:"Who, if not your current character, e.g. Mira"`
}

var jumping = bot.Spec{Path: "initiative jump", Help: "Swap places with whoever is next below you", Who: campaign.Players}

var initiativeJumpCommand = bot.Command(jumping, func(c *session.Call, o jumpOptions) (view.Answer, error) {
	return c.Tell(turns.Jump(c.Game(), o.Combatant.Character))
})

var onJumpTurn = bot.OnPress(jumping, func(c *session.Call, p JumpTurn) (view.Answer, error) {
	if err := sameTurn(c, p.Turn); err != nil {
		return view.Answer{}, err
	}
	if turns.Acting(c.Game()) == nil {
		return view.Answer{}, errOldCard
	}
	return c.Tell(turns.Jump(c.Game(), turns.Acting(c.Game())[0]))
})

// sameTurn refuses a button of any turn but the one under way, and someone else's.
func sameTurn(c *session.Call, turn table.Token) error {
	switch e := c.Game().Encounter(); {
	case e == nil:
		return rules.Refuse("That encounter is over, or is another campaign's, so its buttons do nothing here.")
	case e.Turn != turn:
		return rules.Refuse("That turn is over. The fight's card says who is up, and /initiative show brings it here.")
	}
	return ownTurn(c)
}

func ownTurn(c *session.Call) error {
	switch acting := turns.Acting(c.Game()); {
	case c.GM, acting != nil && loans.Plays(c.Game(), c.Player(), acting[0]):
		return nil
	case c.Game().Encounter().SharesTurn():
		return rules.Refuse("Everyone acts at once in a chase. A GM ends the round, with /chase next.")
	case acting == nil:
		return rules.Refuse("It is nobody's turn yet. A GM begins the round.")
	}
	return rules.Refuse("It is not your turn. Only its player or a GM can pass it on; /initiative show says who is up.")
}
