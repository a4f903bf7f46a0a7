package bot

import (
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
	}
	return c.Campaign.Admit(c.Request.Member, d.Who)
}
