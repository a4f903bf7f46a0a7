package history

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/storage"
)

// An evening is a run of play with no pause as long as EveningPause, and of at most MaxEvening entries.
const (
	EveningPause = 6 * time.Hour
	MaxEvening   = 5000
)

// findEvening sums up an evening: the one before a request's entry, or the latest, or so many evenings back from that.
func findEvening(c *bot.Call, before chat.RequestID, back int) (Evening, error) {
	entries, more := entriesOfEvening(c, numberOf(c, before))
	for ; back > 0 && more; back-- {
		entries, more = entriesOfEvening(c, entries[0].Number)
	}
	switch {
	case entries == nil:
		return Evening{}, rules.Refuse("Nothing has been played here yet, so there is nothing to recap.")
	case back > 0:
		return Evening{}, rules.Refuse("The log does not go back so far. Ask for a later evening: 1 is the latest.")
	}
	evening := Evening{Campaign: c.Campaign.Name, From: entries[0].At, To: entries[len(entries)-1].At}
	if more {
		evening.First = chat.RequestID(entries[0].Request)
	}
	players := map[string]string{}
	for _, l := range c.Cast().Containing("") {
		players[string(l.ID)] = l.Owner
	}
	for _, e := range entries {
		for _, h := range highlightsOf(c, e) {
			player := cmp.Or(players[h.Character], h.Character, e.Actor) // one who is gone stands for their player
			evening.Moments = append(evening.Moments, Moment{Highlight: h, At: e.At, Player: player})
		}
	}
	return evening, nil
}

// highlightsOf has those that the caller may know, and none that can't be read, since an import may bring anything.
func highlightsOf(c *bot.Call, e storage.Entry) (highlights []view.Highlight) {
	if e.Status == storage.Undone || e.Highlights == "" || json.Unmarshal([]byte(e.Highlights), &highlights) != nil {
		return nil
	}
	return slices.DeleteFunc(highlights, func(h view.Highlight) bool { return h.Secret && !c.GM })
}

// entriesOfEvening returns those of the one that ends before a number, oldest first, and whether there is an earlier one.
// A player's evenings go by what the table saw.
func entriesOfEvening(c *bot.Call, before int) (entries []storage.Entry, more bool) {
	const batch = 250
	defer func() { slices.Reverse(entries) }()
	for {
		page := logOf(c, bot.AnySeen{}).Before(c.Scope(), before, batch)
		for _, e := range page {
			if len(entries) == MaxEvening || entries != nil && entries[len(entries)-1].At.Sub(e.At) >= EveningPause {
				return entries, true
			}
			entries, before = append(entries, e), e.Number
		}
		if len(page) < batch {
			return entries, false
		}
	}
}
