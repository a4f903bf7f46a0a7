package bot

import (
	"context"

	"github.com/google/uuid"

	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/dice"
	"warpbot/rules/warpfield"
	"warpbot/rules/warps"
	"warpbot/storage"
)

// MaxCampaigns is how many campaigns a guild can have.
const MaxCampaigns = 50

const defaultCampaignName = "Main table"

// campaigns are kept under the channel or category that they are bound to.
var campaigns = storage.Kind[chat.ChannelID, campaign.Campaign]{Name: "campaign"}

// Call is one request on its way through a command.
type Call struct {
	Request  chat.Request
	Campaign *campaign.Campaign
	GM       bool // the caller is a GM of that campaign

	router      *Router
	variants    variants
	declaration *Declaration // the one of those for this campaign
	tx          *storage.Tx
	dice        *tableDice // nil in a read
	game        *warpfield.Game
	warps       *warps.Game
	prepared    handler                             // the rest of a Prepared command
	work        Work                                // the rest of a Slow command
	reread      func(func(*storage.Tx) error) error // for its Snapshot, once tx has ended
	afterwards  func(context.Context) error         // writes that follow its commit, and precede its reply
	reply       chat.Reply
	input       string
	retry       view.Settle
	rewrote     bool // it changed the campaign past the journal
	unlogged    bool // it leaves no entry, since it deletes where that would go or whom it would name
	highlights  []view.Highlight
	undid       bool
	sawFight    bool
}

// Dice is where every roll comes from.
func (c *Call) Dice() dice.Source { return c.dice }

// AfterSettling says what the offer to settle waiting attacks goes on to do, should they stop this call.
func (c *Call) AfterSettling(then view.Settle) { c.retry = then }

// Offered lists the commands that this member can use here.
func (c *Call) Offered() []chat.Command {
	return c.router.catalog.tree("", func(v variants) variants {
		if own := v.of(c.Campaign.Game); c.admit(own) == nil {
			return variants{own}
		}
		return nil
	})
}

func (c *Call) scope() storage.Scope { return c.tx.In(storage.CampaignID(c.Campaign.ID)) }

// enter is the gate that every command, button, form and autocomplete passes.
func (c *Call) enter(tx *storage.Tx) error {
	c.tx = tx
	c.Campaign = c.findCampaign()
	c.GM = c.Campaign.IsGM(c.Request.Member)
	c.declaration = c.variants.of(c.Campaign.Game)
	if err := c.admit(c.declaration); err != nil {
		return err
	}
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

// privileged keeps someone who has lost their rights from undoing what they did with them.
func (c *Call) privileged() bool { return c.GM || c.declaration.Who == campaign.Organizers }

// channel is the channel that the request's thread or forum post is in, or else its own.
func (c *Call) channel() chat.ChannelID {
	if c.Request.Place.Parent != "" {
		return c.Request.Place.Parent
	}
	return c.Request.Place.Channel
}

func (c *Call) findCampaign() *campaign.Campaign {
	guild := c.tx.Guildwide()
	for _, home := range []chat.ChannelID{c.channel(), c.Request.Place.Category} {
		if home == "" {
			continue
		}
		if found := campaigns.Get(guild, home); found != nil {
			return found
		}
	}
	if found := campaigns.Get(guild, ""); found != nil {
		return found
	}
	standard := &campaign.Campaign{ID: campaign.ID(uuid.NewString()), Name: defaultCampaignName, Game: campaign.WarpField}
	campaigns.Seed(guild, "", standard)
	return standard
}

// CreateCampaign binds a new campaign to this channel or its category. The call
// goes on in the new campaign, so that is where it can be undone.
func (c *Call) CreateCampaign(name string, game campaign.Game, wholeCategory bool) error {
	home, guild := c.channel(), c.tx.Guildwide()
	if wholeCategory {
		home = c.Request.Place.Category
	}
	switch {
	case home == "":
		return rules.Refuse("This channel is in no category. Leave out the category option to use the channel alone.")
	case wholeCategory && !c.Request.Member.ManagesGuild:
		return rules.Refuse("A whole category takes Manage Server, since its other channels may be another table's.")
	case campaigns.Get(guild, home) != nil:
		return rules.Refuse("%s is played here already. Create the new campaign in another channel.", campaigns.Get(guild, home).Name)
	case campaigns.Count(guild) >= MaxCampaigns:
		return rules.Refuse("A server has %d campaigns at most. Go on in one of those.", MaxCampaigns)
	}
	c.Campaign = &campaign.Campaign{ID: campaign.ID(uuid.NewString()), Name: name, Game: game, Home: home}
	c.Campaign.Found(c.Request.Member.ID)
	campaigns.Put(guild, home, c.Campaign)
	return nil
}
