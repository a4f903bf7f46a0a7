package campaigns

import (
	"cmp"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
)

var campaignFamily = bot.Family("campaign", "Who plays what, and where")

var campaignShowCommand = bot.Command(bot.Spec{
	Path: "campaign show", Help: "Show this channel's campaign and its GMs", Who: campaign.Anyone, ReadOnly: true,
},
	func(c *bot.Call, _ bot.NoOptions) (view.Answer, error) { return Campaign(c.Campaign), nil })

var listingCampaigns = bot.Spec{Path: "campaign list", Help: "List your campaigns in this server", Who: campaign.Anyone, ReadOnly: true}

var campaignListCommand = bot.Command(listingCampaigns,
	func(c *bot.Call, _ bot.NoOptions) (view.Answer, error) { return campaignList(knownCampaigns(c)), nil })

type moveCampaignOptions struct {
	Campaign CampaignName `opt:"campaign,required" help:"Which campaign, e.g. Night Shift"`
	Category bool         `opt:"category" help:"Play it in every channel of this category"`
}

var movingCampaign = bot.Spec{
	Path: "campaign move", Help: "Play a campaign in this channel instead of its own", Who: campaign.Organizers,
}

var campaignMoveCommand = bot.Command(movingCampaign,
	func(c *bot.Call, o moveCampaignOptions) (view.Answer, error) {
		err := moveCampaign(c, o.Campaign, o.Category)
		return campaignMoved(c.Campaign), err
	})

type createCampaignOptions struct {
	Name     string        `opt:"name,required" help:"Its name, e.g. Night Shift" max:"50"`
	Game     campaign.Game `opt:"game" help:"Its game"`
	Category bool          `opt:"category" help:"Play it in every channel of this category"`
}

var campaignCreateCommand = bot.Command(bot.Spec{
	Path: "campaign create", Help: "Start a separate campaign in this channel", Who: campaign.Organizers,
},
	func(c *bot.Call, o createCampaignOptions) (view.Answer, error) {
		if rules.Fold(o.Name) == "" {
			return view.Answer{}, rules.Refuse("A campaign's name needs a letter or a digit.")
		}
		err := createCampaign(c, rules.Tidy(o.Name), cmp.Or(o.Game, c.Games().Default()), o.Category)
		return campaignCreated(c.Campaign), err
	})

type gmOptions struct {
	Member chat.UserID `opt:"member" help:"A member to make a GM"`
	Role   chat.RoleID `opt:"role" help:"A role whose holders are GMs"`
	Remove bool        `opt:"remove" help:"Take them off instead; with nobody named, step down"`
}

var campaignGmCommand = bot.Command(bot.Spec{Path: "campaign gm", Help: "Name a GM, or step down", Who: campaign.Organizers},
	func(c *bot.Call, o gmOptions) (view.Answer, error) {
		caller, change := c.Request.Member.ID, c.Campaign.NameGMs
		switch nobody := o.Member == "" && o.Role == ""; {
		case nobody && !o.Remove:
			return view.Answer{}, rules.Refuse("Name a member or a role to make a GM. /campaign show lists the present ones.")
		case nobody:
			o.Member = caller
		}
		if o.Remove {
			change = c.Campaign.RemoveGMs
		}
		err := change(caller, o.Member, o.Role)
		return campaignGMs(c.Campaign), err
	})

type playersOptions struct {
	Role chat.RoleID `opt:"role" help:"The role that players need; leave it out to let everyone play"`
}

var campaignPlayersCommand = bot.Command(bot.Spec{Path: "campaign players", Help: "Limit play to a role", Who: campaign.GMs},
	func(c *bot.Call, o playersOptions) (view.Answer, error) {
		c.Campaign.PlayRole = o.Role
		return campaignPlayers(c.Campaign), nil
	})
