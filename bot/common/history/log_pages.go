package history

import (
	"cmp"
	"math"
	"slices"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/storage"
)

// logOf is the part of the log that the caller may read, about one character if any is named.
func logOf(c *bot.Call, about bot.AnySeen) storage.Log {
	log := storage.Log{Open: !c.GM}
	if about.Listing != nil {
		log.About = string(about.ID)
	}
	return log
}

// numberOf is past every entry for a request that has none. Buttons carry requests, since
// the gaps between numbers would show a player how much the GM has done.
func numberOf(c *bot.Call, request chat.RequestID) int {
	if e := c.Scope().EntryOf(string(request)); e != nil {
		return e.Number
	}
	return math.MaxInt
}

// readLogPage returns the entries before a request's, or with newer those after it. With no request it is the newest page.
func readLogPage(c *bot.Call, about bot.AnySeen, from chat.RequestID, newer bool) LogPage {
	log, scope, number := logOf(c, about), c.Scope(), numberOf(c, from)
	if newer {
		later := log.After(scope, number, LogPageSize+1)
		number = math.MaxInt
		if len(later) > LogPageSize {
			number = later[LogPageSize].Number
		}
	}
	entries := log.Before(scope, number, LogPageSize+1)
	page := LogPage{ForGM: c.GM, HasOlder: len(entries) > LogPageSize}
	if about.Listing != nil {
		page.Character, page.Name = string(about.ID), about.Name
	}
	entries = entries[:min(len(entries), LogPageSize)]
	page.HasNewer = len(entries) > 0 && log.After(scope, entries[0].Number, 1) != nil
	page.Actions = bot.ActionsOf(entries)
	for _, e := range entries {
		whole := undoableWith(c, e)
		if whole != nil && !slices.ContainsFunc(page.Undoable, func(a view.Action) bool { return a.Number == whole.Number }) {
			page.Undoable = append(page.Undoable, bot.ActionOf(*whole))
		}
	}
	return page
}

// undoableWith returns the action that an entry is or carries on, if the caller may take that back.
func undoableWith(c *bot.Call, e storage.Entry) *storage.Entry {
	if e.Status != storage.Standing {
		return nil
	}
	whole := c.Scope().EntryOf(cmp.Or(e.PartOf, e.Request))
	if whole == nil || whole.Status != storage.Standing || mayUndo(c, *whole) != nil {
		return nil
	}
	return whole
}
