package bot

import (
	"context"
	"fmt"
	"slices"

	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/storage"
)

// Export writes the campaign as a file. It only reads.
func (c *Call) Export() (view.Export, error) {
	records := slices.DeleteFunc(c.scope().Records(), func(r storage.Record) bool { return isDraft(r.Kind) })
	data, entries, cut, err := writeArchive(c.Campaign, records, c.scope().Backward())
	return view.Export{
		Contents: contentsOf(c.Campaign.Name, c.Campaign.Game, records, entries), LogCut: cut, Moment: c.moment(),
		File: chat.File{Name: c.Campaign.Name + archiveExtension, Data: data},
	}, err
}

// LastExport is Export before something is destroyed, so it makes sure that the file opens.
func (c *Call) LastExport() (view.Export, error) {
	export, err := c.Export()
	if err != nil {
		return export, err
	}
	if _, export.Fault = c.OpenArchive(export.File.Data); export.Fault != nil {
		c.router.log.Error("a campaign's export would not open", "ref", c.Request.ID) // the Fault quotes the table's words
	}
	return export, nil
}

func contentsOf(name string, game campaign.Game, records []storage.Record, entries int) view.Contents {
	contents := view.Contents{Name: name, Game: game, Log: entries}
	for _, r := range records {
		switch {
		case isShelf(r.Kind):
			contents.Library++
		case characterGame(r.Kind) == "":
		case r.Owner == "":
			contents.NPCs++
		default:
			contents.Played = append(contents.Played, view.Played{Name: r.Name, By: chat.UserID(r.Owner)})
		}
	}
	return contents
}

// Contents sums up the file.
func (a *Archive) Contents() view.Contents { return contentsOf(a.Name, a.Game, a.records, len(a.log)) }

// moment stands for the campaign as it is now: anything that is done in it makes another.
func (c *Call) moment() string {
	for e := range c.scope().Backward() {
		return e.Request
	}
	return ""
}

// CheckExported refuses to destroy what an export of that moment does not hold.
func (c *Call) CheckExported(moment string) error {
	if moment != c.moment() {
		return rules.Refuse("Things have moved on here since that export, so nothing was changed. Use /%s again for a fresh one.", c.declaration.Path)
	}
	return nil
}

// Unplayed reports whether the campaign has nothing that an import would overwrite.
func (c *Call) Unplayed() bool {
	return !slices.ContainsFunc(c.scope().Kinds(), func(kind string) bool { return !isDraft(kind) })
}

// Borrowed reports whether the campaign is the guild's or a category's, so that this channel could have its own.
func (c *Call) Borrowed() bool { return c.Campaign.Home != c.channel() }

// Import puts an archive in place of the campaign's play. Its GMs, roles and channel stay.
func (c *Call) Import(a *Archive) {
	scope := c.scope()
	c.sawFight, c.rewrote = c.hasBoard(), true
	if !c.Unplayed() {
		scope.Erase()
	}
	scope.Overwrite(a.records...)
	c.Campaign.Name, c.Campaign.Game = a.Name, a.Game
	campaigns.Jot(c.tx.Guildwide(), c.Campaign.Home, c.Campaign)
	custodians[a.Game].takeOver(c)
	scope.Seal()
	c.importLog(a.log)
}

// importLog writes the newest entries with the import, and the others after it, a stretch a write, so that no table waits long.
func (c *Call) importLog(log []storage.Entry) {
	const stretch = 1000
	renamed, first := map[string]string{}, c.scope().Newest()+1
	for i := range log { // a request has one entry in the whole database, and the original may be here too
		e, request := &log[i], fmt.Sprint(c.Request.ID, "/", i)
		renamed[e.Request] = request
		if e.Number, e.Request = first+i, request; e.PartOf != "" {
			e.PartOf = renamed[e.PartOf]
		}
	}
	older := max(0, len(log)-stretch)
	c.scope().Recount(log[older:])
	c.afterwards = func(ctx context.Context) error {
		for left := older; left > 0; left -= stretch {
			err := c.router.store.Write(ctx, guildOf(c.Request), func(tx *storage.Tx) error {
				tx.In(storage.CampaignID(c.Campaign.ID)).Recount(log[max(0, left-stretch):left])
				return nil
			})
			if err != nil {
				c.router.log.Error("a log was imported only in part", "ref", c.Request.ID, "err", err)
				return rules.Refuse("The campaign is imported, but something went wrong before the oldest %d entries of its log were. "+
					"Play on, or import the file again.", left)
			}
		}
		return nil
	}
}

// DeleteCampaign deletes it for good. The guild's default one starts afresh, with the same GMs.
func (c *Call) DeleteCampaign() {
	c.sawFight, c.rewrote = c.hasBoard(), true
	c.scope().Erase()
	if c.Campaign.Home != "" {
		c.unlogged = true
		campaigns.Jot(c.tx.Guildwide(), c.Campaign.Home, nil)
		return
	}
	c.Campaign.Name, c.Campaign.Game = defaultCampaignName, campaign.WarpField
	campaigns.Jot(c.tx.Guildwide(), "", c.Campaign)
}

// PendingArchive is a file that waits for its button.
type PendingArchive struct {
	Request chat.RequestID `json:"request"`
	Data    []byte         `json:"data"`
}

// PendingArchives keeps each GM's.
var PendingArchives = Draft[PendingArchive]{Name: "campaign import"}

// OnPreparedPress is Prepared for a button.
func OnPreparedPress[C chat.Control, P any](spec Spec, prepare func(*Call, C) (P, error), run func(*Call, C, P) (view.Answer, error)) Declaration {
	d := OnPress(spec, func(c *Call, _ C) (view.Answer, error) { return c.prepared(c) })
	d.prepare = func(c *Call) (handler, error) {
		payload, ok := chat.Unpack[C](c.Request.Control)
		if !ok {
			return nil, errUnknownRoute
		}
		result, err := prepare(c, payload)
		return func(c *Call) (view.Answer, error) { return run(c, payload, result) }, err
	}
	return d
}
