package commands

import (
	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content"
)

var spendingCritical = bot.Spec{Path: "act", Who: campaign.Players, Game: warpField}

func criticalOwner(c *bot.Call, id warpfield.CharacterID, card warpfield.Token) (*warpfield.Character, error) {
	owner, err := c.OwnCharacter(id)
	if err != nil {
		return nil, err
	}
	return owner, owner.CheckCritical(card)
}

var _ = declare(bot.OnPress(spendingCritical, func(c *bot.Call, p view.SpendCritical) (view.Answer, error) {
	owner, err := criticalOwner(c, p.Owner, p.Card)
	if err != nil {
		return view.Answer{}, err
	}
	effect, err := content.Book.Names(warpfield.CriticalKind).Find(p.Effect)
	if err != nil {
		return view.Answer{}, err
	}
	return c.Tell(c.Game().SpendCritical(owner, warpfield.CriticalKind.ID(effect)))
}))

var _ = declare(bot.OnPress(picking, func(c *bot.Call, p view.PassTorch) (view.Answer, error) {
	owner, err := criticalOwner(c, p.Owner, p.Card)
	if err != nil {
		return view.Answer{}, err
	}
	allies := c.Game().TorchBearers(owner)
	if len(allies) == 0 {
		return view.Answer{}, rules.Refuse("No ally has a turn still to come this round, or any RP. The dice keep until %s's next attack.", owner.Name)
	}
	return view.AskBearer(owner, allies), nil
}))

var _ = declare(bot.OnPress(spendingCritical, func(c *bot.Call, p view.PickBearer) (view.Answer, error) {
	owner, err := criticalOwner(c, p.Owner, p.Card)
	if err != nil {
		return view.Answer{}, err
	}
	ally, err := c.Character(warpfield.CharacterID(picked(c)))
	if err != nil {
		return view.Answer{}, err
	}
	return c.Tell(c.Game().PassTorch(owner, ally))
}))
