package privacy

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"warpbot/bot"
	"warpbot/bot/archive"
	"warpbot/bot/campaign"
	"warpbot/bot/cast"
	"warpbot/bot/chat"
	"warpbot/bot/chronicle"
	"warpbot/bot/common/voice"
	"warpbot/bot/records"
	"warpbot/bot/shelves"
	"warpbot/bot/view"
	"warpbot/rules/table"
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

func traceIn(games bot.Games, r storage.Record, member string) trace {
	switch {
	case shelves.IsShelf(r.Kind), chronicle.Stores(r.Kind): // the journal forgets by itself
		return chance
	case r.Kind == bot.Campaigns.Name:
		return settings
	case games.Casting(r.Kind) != nil && r.Owner == member:
		return character
	case r.Owner == member || isFiledUnder(r.ID, member):
		return personal
	}
	return shared
}

// isFiledUnder reports whether a record's id is the member's, or has that as a part, as "member:7" and "request/7" do.
func isFiledUnder(id, member string) bool {
	parts := strings.FieldsFunc(id, func(c rune) bool { return c == ':' || c == '/' })
	return id == member || slices.Contains(parts, member)
}

// keptOf sums up what is stored of the caller, in all of this guild's campaigns or in their direct messages.
func keptOf(c *bot.Call) Kept {
	member := c.Request.Member.ID
	kept := Kept{Direct: c.Request.Guild == "", GuildDays: bot.RemovedGuildDays, BackupDays: bot.BackupDays, DeletedDays: cast.DeletedDays}
	for _, scope := range c.Tx().Scopes() {
		for _, stretch := range scope.JournalParts() {
			entries, _ := stretch.CountBy(string(member))
			kept.Entries += entries
		}
		kept.Notes += chronicle.CountBy(scope, member)
		for _, binned := range scope.InBin(c.Now()) {
			if binned.Owner == string(member) {
				kept.Deleted = append(kept.Deleted, binned.Name)
			}
		}
		for _, r := range scope.RecordsNaming(string(member)) {
			switch traceIn(c.Games(), r, string(member)) {
			case character:
				kept.Characters = append(kept.Characters, r.Name)
				if cast.MacroBooks.Exists(scope, cast.KeeperOf(r.ID)) {
					kept.Personal++
				}
				if cast.Portraits.Exists(scope, table.CharacterID(r.ID)) {
					kept.Portraits++
				}
			case personal:
				if voice.IsWhisper(r.Kind) {
					kept.Whispers++
				} else {
					kept.Personal++
				}
			case shared:
				if isLentTo(c.Games(), r, member) {
					kept.Borrowed = append(kept.Borrowed, r.Name)
				}
			case settings:
				if slices.Contains(bot.Campaigns.Peek(scope, chat.ChannelID(r.ID)).GMs, member) {
					kept.Runs++
				}
			}
		}
	}
	return kept
}

func isLentTo(games bot.Games, r storage.Record, member chat.UserID) bool {
	if games.Casting(r.Kind) == nil {
		return false
	}
	borrower, err := cast.BorrowerIn(r.Body)
	return err == nil && borrower == member
}

// Sheets writes a file for each of the caller's characters in the guild.
func Sheets(c *bot.Call) (files []chat.File, _ error) {
	member := string(c.Request.Member.ID)
	for _, scope := range c.Tx().Scopes() {
		for _, r := range scope.RecordsNaming(member) {
			if traceIn(c.Games(), r, member) != character {
				continue
			}
			file, err := c.Games().Casting(r.Kind).SheetFile(scope, table.CharacterID(r.ID))
			if err != nil {
				return nil, err
			}
			files = append(files, file)
		}
	}
	return files, nil
}

// forget deletes all that Kept counts, and leaves no entry of its own.
func forget(c *bot.Call) error {
	c.BeginRewrite()
	c.LeaveNoEntry()
	if c.Request.Guild == "" {
		c.Tx().EraseGuild()
		return nil
	}
	member := c.Request.Member.ID
	for _, scope := range c.Tx().Scopes() { // the guild's own comes first, so a campaign's settings change before its journal is sealed
		bot.ForgetOnLiveCard(scope)
		played, err := forgetRecords(c.Games(), scope, member)
		if err != nil {
			return err
		}
		scope.PutBeyondUndoFor(string(member), played...)
		authored := forgetEntries(scope, member)
		if authored || played != nil {
			archive.DropPendingArchives(scope)
		}
	}
	return nil
}

// forgetEntries reports whether the member had any.
func forgetEntries(scope storage.Scope, member chat.UserID) (authored bool) {
	quoted := false // an undo from here on may quote them
	for _, stretch := range scope.JournalParts() {
		entries, undone := stretch.CountBy(string(member))
		quoted = quoted || undone > 0
		stretch.Reword(view.Mention(member), string(member), func(e storage.Entry, text string) string {
			return Forgetting(member, text, quoted && e.Status == storage.Undo)
		})
		if entries > 0 {
			stretch.EraseActor(string(member), entries)
			authored = true
		}
	}
	return authored
}

// forgetRecords returns the ids of the member's characters, deleted ones included.
func forgetRecords(games bot.Games, scope storage.Scope, member chat.UserID) (played []string, _ error) {
	id := string(member)
	if chronicle.Forget(scope, member) {
		scope.SaveWithoutEntry()
	}
	for _, r := range scope.RecordsNaming(id) {
		if traceIn(games, r, id) == character {
			games.Casting(r.Kind).Abandon(scope, table.CharacterID(r.ID))
			cast.MacroBooks.Put(scope, cast.KeeperOf(r.ID), nil) // a stand-in's too
			cast.SetPortrait(scope, table.CharacterID(r.ID), cast.Portrait{})
			scope.SaveWithoutEntry()
			played = append(played, r.ID)
		}
	}
	played = append(played, scope.EraseBinned(id, played)...)

	for _, r := range scope.RecordsNaming(id) {
		switch traceIn(games, r, id) {
		case personal:
			scope.EraseRecord(r)
		case settings:
			dropGM(scope, bot.Campaigns.Peek(scope, chat.ChannelID(r.ID)), member)
		case shared:
			if err := blankMember(scope, games.Record(r.Kind), r, id); err != nil {
				return nil, err
			}
		}
	}
	return played, nil
}

func dropGM(guild storage.Scope, of *campaign.Campaign, member chat.UserID) {
	if of.RemoveGMs(member, member, "") == nil {
		bot.Campaigns.SaveOutsideJournal(guild, of.Home, of)
	}
}

// blankMember takes a member's id out of a record of any kind.
func blankMember(scope storage.Scope, t records.Kind, r storage.Record, member string) error {
	if t.Type == nil {
		return nil
	}
	value, err := t.Decode(r.Body, false)
	if err != nil {
		return err
	}
	_ = records.Walk(reflect.ValueOf(value), func(v reflect.Value) error { // which never fails
		switch {
		case v.Kind() == reflect.Map && records.IsMemberID(v.Type().Key()):
			v.SetMapIndex(reflect.ValueOf(member).Convert(v.Type().Key()), reflect.Value{})
		case records.IsMemberID(v.Type()) && v.String() == member && v.CanSet():
			v.SetZero()
		}
		return nil
	})
	r.Body, err = json.Marshal(value)
	if err == nil {
		scope.Overwrite(r)
	}
	return err
}
