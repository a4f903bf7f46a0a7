package bot

import (
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
)

// These are Own and Seen for a command that serves either game. When absent, they are nobody.
type (
	AnyOwn  struct{ *listing }
	AnySeen struct{ *listing }
)

// Bind implements Binder.
func (o *AnyOwn) Bind(c *Call, typed string) (err error) {
	o.listing, err = c.listed(c.find, typed, c.actsFor)
	return err
}

// Bind implements Binder.
func (o *AnySeen) Bind(c *Call, typed string) (err error) {
	o.listing, err = c.listed(c.find, typed, anybody)
	return err
}

// Suggest implements Suggester.
func (AnyOwn) Suggest(c *Call, typed string) []chat.Choice {
	if c.Campaign.Admit(c.Request.Member, campaign.Players) != nil {
		return nil
	}
	return c.suggest(typed, c.actsFor)
}

// Suggest implements Suggester.
func (AnySeen) Suggest(c *Call, typed string) []chat.Choice { return c.suggest(typed, anybody) }

// OwnByID is AnyOwn for a button.
func (c *Call) OwnByID(id string) (AnyOwn, error) {
	found, err := c.listed(c.carried, id, c.actsFor)
	return AnyOwn{found}, err
}

// SeenByID is AnySeen for a button.
func (c *Call) SeenByID(id string) (AnySeen, error) {
	found, err := c.listed(c.carried, id, anybody)
	return AnySeen{found}, err
}

func (c *Call) carried(id string, may eligible) (characterID, error) {
	return c.byID(characterID(id), may)
}

// listed asks who may play, since the command itself may be open to anyone.
func (c *Call) listed(find func(string, eligible) (characterID, error), text string, may eligible) (*listing, error) {
	if text == "" {
		return nil, nil
	}
	if err := c.Campaign.Admit(c.Request.Member, campaign.Players); err != nil {
		return nil, err
	}
	id, err := find(text, may)
	if err != nil {
		return nil, err
	}
	return c.played().listing(c, id), nil
}
