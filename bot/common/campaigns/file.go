package campaigns

import (
	"warpbot/bot"
	"warpbot/bot/archive"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/common/library"
	"warpbot/bot/view"
	"warpbot/rules"
)

type whichCampaign struct {
	Campaign CampaignName `opt:"campaign" help:"Which, if not this channel's, e.g. Night Shift"`
}

var exportingCampaign = bot.Spec{
	Path: "campaign export", Help: "Get the whole campaign as a file, in private",
	Who: campaign.GMs, ReadOnly: true, Bulky: true, Roam: roam,
}

var campaignExportCommand = bot.Command(exportingCampaign, func(c *bot.Call, _ whichCampaign) (view.Answer, error) {
	export, err := archive.Write(c)
	return exported(export), err
})

var askingToDeleteCampaign = bot.Spec{
	Path: "campaign delete", Help: "Delete a campaign, after handing you an export",
	Who: campaign.GMs, ReadOnly: true, Bulky: true, Roam: roam,
}

var campaignDeleteCommand = bot.Command(askingToDeleteCampaign, func(c *bot.Call, _ whichCampaign) (view.Answer, error) {
	export, err := archive.WriteLast(c)
	if err == nil && c.Campaign.Home == "" && export.Moment == "" {
		err = rules.Refuse("Nothing has been played here yet, so there is nothing to delete.")
	}
	return askDelete(c.Campaign, export), err
})

// deletingCampaign leaves it to runCampaign to admit the caller, who need be no GM of this channel's campaign.
var deletingCampaign = bot.Spec{Path: askingToDeleteCampaign.Path, Who: campaign.Anyone}

var onDeleteCampaign = bot.OnPress(deletingCampaign, func(c *bot.Call, p DeleteCampaign) (view.Answer, error) {
	if err := runCampaign(c, p.Campaign); err != nil {
		return view.Answer{}, err
	}
	if err := archive.CheckExported(c, p.Moment); err != nil {
		return view.Answer{}, err
	}
	answer := campaignDeleted(c.Campaign.Name, c.Campaign.Home, Here(c))
	archive.DeleteCampaign(c)
	return answer, nil
})

var onSpareCampaign = bot.OnPress(bot.ReadOnly(deletingCampaign), func(c *bot.Call, p SpareCampaign) (view.Answer, error) {
	// The campaign may have been deleted, and then the question must stay, since it holds the export.
	if runCampaign(c, p.Campaign) != nil || archive.CheckExported(c, p.Moment) != nil {
		return view.Answer{}, rules.Refuse("That question has lapsed, so there is nothing to cancel.")
	}
	return campaignKept(), nil
})

type importCampaignOptions struct {
	File chat.File `opt:"file,required" help:"A file from /campaign export, or any one of its parts"`
}

// arrival is a file that has been checked, and an export of any play that is in its way.
type arrival struct {
	archive.Delivery
	present *archive.Export
}

var importingCampaign = bot.Spec{Path: "campaign import", Help: "Open an exported campaign here", Who: campaign.GMs, Bulky: true}

var campaignImportCommand = bot.Prepared(importingCampaign,
	func(c *bot.Call, o importCampaignOptions) (arrival, error) {
		delivery, err := archive.Receive(c, o.File.Data)
		if err != nil || delivery.Archive == nil || archive.Unplayed(c) {
			return arrival{Delivery: delivery}, err
		}
		present, err := archive.WriteLast(c)
		return arrival{delivery, &present}, err
	},
	func(c *bot.Call, a arrival) (view.Answer, error) {
		switch {
		case a.Archive == nil:
			archive.Hold(c, a.Delivery)
			return askForParts(a.Missing, a.Parts()), nil
		case archive.Unplayed(c):
			archive.DropHeld(c)
			return importCampaign(c, a.Archive), nil
		case a.present == nil:
			return view.Answer{}, rules.Refuse("Play began here while the file was being read, so nothing was imported. Import it again.")
		}
		archive.Hold(c, a.Delivery)
		return askImport(a.Archive.Contents(), *a.present, archive.Borrowed(c), c.Request.ID), nil
	})

func importCampaign(c *bot.Call, a *archive.Archive) view.Answer {
	archive.Import(c, a)
	return campaignImported(c.Campaign, a.Contents())
}

var onImportCampaign = bot.OnPreparedPress(importingCampaign,
	func(c *bot.Call, p ImportCampaign) (*archive.Archive, error) {
		if !archive.Holds(c, p.Request) {
			return nil, library.ErrImportOver
		}
		return archive.Held(c)
	},
	func(c *bot.Call, p ImportCampaign, a *archive.Archive) (_ view.Answer, err error) {
		if a == nil || !archive.Holds(c, p.Request) {
			return view.Answer{}, library.ErrImportOver
		}
		archive.DropHeld(c)
		if p.Replace {
			err = archive.CheckExported(c, p.Moment)
		} else {
			err = createCampaign(c, a.Name, a.Game, false)
		}
		if err != nil {
			return view.Answer{}, err
		}
		return importCampaign(c, a), nil
	})

var onKeepCampaign = bot.OnPress(importingCampaign, func(c *bot.Call, p KeepCampaign) (view.Answer, error) {
	if !archive.Holds(c, p.Request) {
		return view.Answer{}, library.ErrImportOver
	}
	archive.DropHeld(c)
	return campaignKept(), nil
})
