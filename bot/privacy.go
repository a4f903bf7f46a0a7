package bot

import (
	"context"
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/storage"
)

// trace is how a record bears on a member.
type trace int

const (
	chance    trace = iota // it holds the same text as their id
	character              // they play it
	personal               // it is theirs alone, like a seat, a draft or a macro
	settings               // of a campaign
	shared                 // the table's, and it may hold their id
)

func traceIn(r storage.Record, member string) trace {
	switch {
	case isShelf(r.Kind):
		return chance
	case r.Kind == campaigns.Name:
		return settings
	case characterGame(r.Kind) != "" && r.Owner == member:
		return character
	case r.Owner == member || slices.Contains(strings.FieldsFunc(r.ID, func(c rune) bool { return c == ':' || c == '/' }), member) || r.ID == member:
		return personal
	}
	return shared
}

// Kept sums up what is stored of the caller, in all of this guild's campaigns or in their direct messages.
func (c *Call) Kept() view.Kept {
	member := c.Request.Member.ID
	kept := view.Kept{Direct: c.Request.Guild == "", GuildDays: RemovedGuildDays, BackupDays: BackupDays}
	for _, scope := range c.tx.Scopes() {
		for _, stretch := range scope.Stretches() {
			entries, _ := stretch.Authored(c.tx, string(member))
			kept.Entries += entries
		}
		for _, r := range scope.Naming(string(member)) {
			switch traceIn(r, string(member)) {
			case character:
				kept.Characters = append(kept.Characters, r.Name)
				if macroBooks.Exists(scope, keeperOf(r.ID)) {
					kept.Personal++
				}
			case personal:
				kept.Personal++
			case settings:
				if slices.Contains(campaigns.Peek(scope, chat.ChannelID(r.ID)).GMs, member) {
					kept.Runs++
				}
			}
		}
	}
	return kept
}

// Sheets writes a file for each of the caller's characters in the guild.
func (c *Call) Sheets() (files []chat.File, _ error) {
	member := string(c.Request.Member.ID)
	for _, scope := range c.tx.Scopes() {
		for _, r := range scope.Naming(member) {
			if traceIn(r, member) != character {
				continue
			}
			file, err := custodians[characterGame(r.Kind)].sheetFile(scope, r.ID)
			if err != nil {
				return nil, err
			}
			files = append(files, file)
		}
	}
	return files, nil
}

// Forget deletes all that Kept counts, and leaves no entry of its own.
func (c *Call) Forget() error {
	c.unlogged, c.rewrote = true, true
	if c.Request.Guild == "" {
		c.tx.EraseGuild()
		return nil
	}
	var stretches []storage.Stretch
	for _, scope := range c.tx.Scopes() {
		if err := forgetIn(scope, c.Request.Member.ID); err != nil {
			return err
		}
		stretches = append(stretches, scope.Stretches()...)
	}
	c.afterwards = func(ctx context.Context) error {
		if err := c.forgetEntries(ctx, stretches); err != nil {
			c.router.log.Error("a member was forgotten only in part", "ref", c.Request.ID, "err", err)
			return rules.Refuse("Your characters and macros are deleted, but something went wrong before all your log entries were. Use /privacy forget again.")
		}
		return nil
	}
	return nil
}

// forgetEntries takes a write for each stretch. It deletes last, so that a second try still finds what was undone.
func (c *Call) forgetEntries(ctx context.Context, stretches []storage.Stretch) error {
	member, guild := c.Request.Member.ID, guildOf(c.Request)
	authored, quoted := map[storage.Stretch]bool{}, map[storage.CampaignID]bool{}
	for _, stretch := range stretches {
		err := c.router.store.Write(ctx, guild, func(tx *storage.Tx) error {
			entries, undone := stretch.Authored(tx, string(member))
			authored[stretch], quoted[stretch.Campaign] = entries > 0, quoted[stretch.Campaign] || undone > 0
			stretch.Reword(tx, view.Mention(member), func(e storage.Entry, text string) string {
				return view.Forgetting(member, text, quoted[stretch.Campaign] && e.Status == storage.Undo)
			})
			return nil
		})
		if err != nil {
			return err
		}
	}
	for stretch := range authored {
		if !authored[stretch] {
			continue
		}
		err := c.router.store.Write(ctx, guild, func(tx *storage.Tx) error {
			dropPendingArchives(tx.In(stretch.Campaign))
			stretch.EraseActor(tx, string(member))
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// dropPendingArchives is for when a file that waits may be an export from here.
func dropPendingArchives(scope storage.Scope) {
	scope.EraseKind(PendingArchives.kind().Name)
}

func forgetIn(scope storage.Scope, member chat.UserID) error {
	id := string(member)
	var played []string
	for _, r := range scope.Naming(id) {
		if traceIn(r, id) == character {
			custodians[characterGame(r.Kind)].abandon(scope, r.ID)
			macroBooks.Put(scope, keeperOf(r.ID), nil) // a stand-in's too
			scope.SaveUnlogged()
			played = append(played, r.ID, string(keeperOf(r.ID)))
		}
	}

	for _, r := range scope.Naming(id) {
		switch traceIn(r, id) {
		case personal:
			scope.EraseRecord(r)
		case settings:
			dropGM(scope, campaigns.Peek(scope, chat.ChannelID(r.ID)), member)
		case shared:
			if err := blankMember(scope, r, id); err != nil {
				return err
			}
		}
	}

	if played != nil {
		dropPendingArchives(scope)
	}
	scope.SealFor(id, played...)
	return nil
}

func dropGM(guild storage.Scope, of *campaign.Campaign, member chat.UserID) {
	if of.RemoveGMs(member, member, "") == nil {
		campaigns.Jot(guild, of.Home, of)
	}
}

// blankMember takes a member's id out of a record of any kind.
func blankMember(scope storage.Scope, r storage.Record, member string) error {
	t := typeOfKind(r.Kind)
	if t.Type == nil {
		return nil
	}
	value, err := t.decode(r.Body, false)
	if err != nil {
		return err
	}
	_ = walk(reflect.ValueOf(value), func(v reflect.Value) error { // which never fails
		switch {
		case v.Kind() == reflect.Map && isMemberID(v.Type().Key()):
			v.SetMapIndex(reflect.ValueOf(member).Convert(v.Type().Key()), reflect.Value{})
		case isMemberID(v.Type()) && v.String() == member && v.CanSet():
			v.SetZero()
		}
		return nil
	})
	if r.Body, err = json.Marshal(value); err == nil {
		scope.Overwrite(r)
	}
	return err
}
