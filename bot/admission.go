package bot

import (
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/rules"
	"warpbot/storage"
)

// enter is the gate that every command, button, form and autocomplete passes.
func (c *Call) enter(tx *storage.Tx) error {
	c.tx = tx
	c.GoTo(c.LocalCampaign())
	if c.Rules() == nil {
		return rules.Refuse("This campaign plays %s, which this Warpbot doesn't know. Ask the bot's host to upgrade it.", c.Campaign.Game)
	}
	c.declaration = c.variants.of(c.Campaign.Game)
	if c.declaration.Roam != nil && c.Request.Guild != "" {
		if c.Request.Kind == chat.Complete { // the caller may be a GM only elsewhere, and is offered only what they may know of
			return nil
		}
		if err := c.declaration.Roam(c); err != nil {
			return err
		}
	}
	if err := c.admit(c.declaration); err != nil {
		return err
	}
	c.joinPlayers()
	return c.refuseOtherGamesOptions()
}

func (c *Call) admit(d *Declaration) error {
	switch {
	case c.Request.Guild == "" && !d.Direct:
		return rules.Refuse("/%s needs a campaign, so use it in a server. Here you can /roll.", d.Path)
	case d.Game != "" && d.Game != c.Campaign.Game:
		return c.refuseOtherGame(d)
	case d.Who == campaign.GMs:
		return c.CheckGM()
	}
	return c.Campaign.Admit(c.Request.Member, d.Who)
}

// CheckGM refuses a caller who has no GM's rights in this call: a player, or a GM who has stepped down to play along.
func (c *Call) CheckGM() error {
	if err := c.Campaign.Admit(c.Request.Member, campaign.GMs); err != nil {
		return err
	}
	if !c.GM {
		return errPlayingAlong
	}
	return nil
}

var errPlayingAlong = rules.Refuse("That is for a GM, and you count as a player while this mission is played with no GM. " +
	"/scene show has Ask for the desk, which the table is told of.")
