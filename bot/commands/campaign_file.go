package commands

import (
	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
)

var _ = declare(bot.Command(bot.Spec{Path: "campaign export", Help: "Get the whole campaign as one file, in private", Who: campaign.GMs, ReadOnly: true, Bulky: true},
	func(c *bot.Call, _ noOptions) (view.Answer, error) {
		export, err := c.Export()
		return view.Exported(export), err
	}))

var deletingCampaign = bot.Spec{Path: "campaign delete", Help: "Delete this campaign, after handing you an export", Who: campaign.GMs, Bulky: true}

var _ = declare(bot.Command(readOnly(deletingCampaign), func(c *bot.Call, _ noOptions) (view.Answer, error) {
	export, err := c.LastExport()
	if err == nil && c.Campaign.Home == "" && export.Moment == "" {
		err = rules.Refuse("Nothing has been played here yet, so there is nothing to delete.")
	}
	return view.AskDelete(c.Campaign, export), err
}))

var _ = declare(bot.OnPress(deletingCampaign, func(c *bot.Call, p view.DeleteCampaign) (view.Answer, error) {
	if p.Campaign != c.Campaign.ID {
		return view.Answer{}, rules.Refuse("That campaign is no longer played here, so nothing was deleted.")
	}
	if err := c.CheckExported(p.Moment); err != nil {
		return view.Answer{}, err
	}
	answer := view.CampaignDeleted(c.Campaign.Name, c.Campaign.Home)
	c.DeleteCampaign()
	return answer, nil
}))

type importCampaignOptions struct {
	File chat.File `opt:"file,required" help:"A file from /campaign export"`
}

// arrival is a file that has been checked, and an export of any play that is in its way.
type arrival struct {
	*bot.Archive
	data    []byte
	present *view.Export
}

var importingCampaign = bot.Spec{Path: "campaign import", Help: "Open an exported campaign here", Who: campaign.GMs, Bulky: true}

var _ = declare(bot.Prepared(importingCampaign,
	func(c *bot.Call, o importCampaignOptions) (a arrival, err error) {
		if a.Archive, err = c.OpenArchive(o.File.Data); err != nil || c.Unplayed() {
			return a, err
		}
		present, err := c.LastExport()
		return arrival{a.Archive, o.File.Data, &present}, err
	},
	func(c *bot.Call, a arrival) (view.Answer, error) {
		switch {
		case c.Unplayed():
			return importCampaign(c, a.Archive), nil
		case a.present == nil:
			return view.Answer{}, rules.Refuse("Play began here while the file was being read, so nothing was imported. Import it again.")
		}
		bot.PendingArchives.Put(c, &bot.PendingArchive{Request: c.Request.ID, Data: a.data})
		return view.AskImport(a.Contents(), *a.present, c.Borrowed(), c.Request.ID), nil
	}))

func importCampaign(c *bot.Call, a *bot.Archive) view.Answer {
	c.Import(a)
	return view.CampaignImported(c.Campaign, a.Contents())
}

var _ = declare(bot.OnPreparedPress(importingCampaign,
	func(c *bot.Call, p view.ImportCampaign) (*bot.Archive, error) {
		pending := bot.PendingArchives.Get(c)
		if pending == nil || pending.Request != p.Request {
			return nil, errImportOver
		}
		return c.OpenArchive(pending.Data)
	},
	func(c *bot.Call, p view.ImportCampaign, a *bot.Archive) (_ view.Answer, err error) {
		if bot.PendingArchives.Drop(c); p.Replace {
			err = c.CheckExported(p.Moment)
		} else {
			err = c.CreateCampaign(a.Name, a.Game, false)
		}
		if err != nil {
			return view.Answer{}, err
		}
		return importCampaign(c, a), nil
	}))

var _ = declare(bot.OnPress(importingCampaign, func(c *bot.Call, p view.KeepCampaign) (view.Answer, error) {
	switch pending := bot.PendingArchives.Get(c); {
	case pending != nil && pending.Request == p.Request:
		bot.PendingArchives.Drop(c)
	case p.Request != "":
		return view.Answer{}, errImportOver
	case c.CheckExported(p.Moment) != nil: // it may have been deleted, and this message holds its export
		return view.Answer{}, rules.Refuse("That question has lapsed, so there is nothing to cancel.")
	}
	return view.CampaignKept(), nil
}))
