package bot

import (
	"github.com/google/uuid"

	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/storage"
)

// DefaultCampaignName is that of the campaign that a guild has from its first use.
const DefaultCampaignName = "Main table"

// Campaigns are kept under the channel or category that they are bound to.
var Campaigns = storage.Kind[chat.ChannelID, campaign.Campaign]{Name: "campaign"}

// GoTo takes the call to another campaign of the guild, or to its own after a change of game.
func (c *Call) GoTo(other *campaign.Campaign) {
	c.Campaign, c.GM = other, other.IsGM(c.Request.Member)
	c.session, c.shared = nil, nil
}

// LocalCampaign is the one that is played in the request's channel.
func (c *Call) LocalCampaign() *campaign.Campaign {
	guild := c.Tx().Guildwide()
	for _, home := range []chat.ChannelID{c.Channel(), c.Request.Place.Category} {
		if home == "" {
			continue
		}
		if found := Campaigns.Get(guild, home); found != nil {
			return found
		}
	}
	if found := Campaigns.Get(guild, ""); found != nil {
		return found
	}
	standard := &campaign.Campaign{ID: campaign.ID(uuid.NewString()), Name: DefaultCampaignName, Game: c.Games().Default()}
	Campaigns.Seed(guild, "", standard)
	return standard
}

// CampaignByID returns nil if the guild has none.
func CampaignByID(tx *storage.Tx, id campaign.ID) *campaign.Campaign {
	for _, found := range Campaigns.All(tx.Guildwide()) {
		if found.ID == id {
			return Campaigns.Get(tx.Guildwide(), found.Home)
		}
	}
	return nil
}
