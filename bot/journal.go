package bot

import (
	"encoding/json"
	"slices"

	"warpbot/bot/campaign"
	"warpbot/bot/cast"
	"warpbot/bot/chat"
	"warpbot/bot/live"
	"warpbot/bot/records"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/storage"
)

// effects is what a command has told the router, for its journal entry and for what follows that.
type effects struct {
	input       string
	highlights  []view.Highlight
	rewrote     bool // it changed the campaign past the journal
	unlogged    bool
	reserved    bool
	changed     bool // known once it is journaled
	undid       bool
	reverted    []storage.Record // what the undo has removed
	movedAway   bool             // the undo has taken the campaign back to another channel
	favoured    bool             // see Favour
	earlierCard *live.Card       // as it was before a rewrite
	afterwards  []func()         // see Afterwards
}

// Remember keeps what it takes to do this action again, for Recall.
func (c *Call) Remember(input string) { c.input = input }

// Recall returns the journal's entry for the request that made a button.
func (c *Call) Recall(request chat.RequestID) (view.Action, error) {
	entry := c.Scope().EntryOf(string(request))
	if entry == nil {
		return view.Action{}, rules.Refuse("That button belongs to a campaign that is no longer played in this channel. Use the command instead.")
	}
	return ActionOf(*entry), nil
}

// ActionOf is an entry as the views know it.
func ActionOf(e storage.Entry) view.Action {
	return view.Action{
		Number: e.Number, Request: chat.RequestID(e.Request), Actor: chat.UserID(e.Actor), Command: e.Command,
		Input: e.Input, OpenText: e.OpenText, SecretText: e.SecretText, Undone: e.Status == storage.Undone,
		At: e.At, Hushed: e.SecretRoll, PartOf: chat.RequestID(e.PartOf),
	}
}

// ActionsOf is ActionOf for each.
func ActionsOf(entries []storage.Entry) (actions []view.Action) {
	for _, e := range entries {
		actions = append(actions, ActionOf(e))
	}
	return actions
}

// Highlight adds to what the recap will know of this action, beyond the facts of its game.
func (c *Call) Highlight(highlights ...view.Highlight) {
	c.highlights = append(c.highlights, highlights...)
}

// BeginRewrite comes before a command changes the campaign past the journal.
func (c *Call) BeginRewrite() {
	c.earlierCard = liveCards.Peek(c.Scope(), records.TheOne)
	c.rewrote = true
}

// ReserveUndo keeps a player from undoing their action, since it has set going what is the GM's.
func (c *Call) ReserveUndo() { c.reserved = true }

// LeaveNoEntry is for a command that deletes where its entry would go, or whom it would name.
func (c *Call) LeaveNoEntry() { c.unlogged = true }

// Revert takes back entries. Whatever was loaded before it is stale.
func (c *Call) Revert(chain []storage.Entry) {
	c.reverted = c.Scope().Revert(chain)
	c.undid = true
	c.movedAway = slices.ContainsFunc(chain, func(e storage.Entry) bool { return e.Command == "campaign move" })
	if c.movedAway { // a prompt gets a new deadline when it is next shown, in its own channel
		dropDeadlines(c.Scope(), func(storage.Deadline) bool { return true })
	}
}

// journal saves what the call has changed.
func (c *Call) journal(answer view.Answer) {
	entry := storage.Entry{
		Request: string(c.Request.ID), At: c.Now(), Actor: string(c.Request.Member.ID), PartOf: string(c.Session().Continues()),
		Command: c.declaration.Path, Input: c.input, Rolled: c.dice.rolled, SecretRoll: answer.Hushed,
		// Someone who has lost their rights can't undo what they did with them.
		Privileged: c.GM || c.reserved || c.declaration.Who == campaign.Organizers,
	}
	entry.OpenText, entry.SecretText = answer.Transcript()
	entry.About = subjectsOf(entry, c.Rules().Profile().Cast.Loaded(c.Scope()))
	if c.undid { // it tells old facts again, so it has no highlights
		entry.Status = storage.Undo
	} else {
		addHighlights(&entry, append(c.highlights, c.Session().Highlights()...))
	}
	c.finishChanges()
	c.changed = !c.unlogged && c.Scope().Journal(entry) || c.undid || c.rewrote
}

// subjectsOf lists the characters that an entry names, of those that its action used.
func subjectsOf(e storage.Entry, used []cast.Listing) (subjects []storage.Subject) {
	var names []string
	for _, l := range used {
		names = append(names, l.Name)
	}
	open, secret := view.Names(e.OpenText, names), view.Names(e.SecretText, names)
	for _, l := range used {
		if open[l.Name] || secret[l.Name] {
			subjects = append(subjects, storage.Subject{ID: string(l.ID), Open: open[l.Name] && !l.Secret})
		}
	}
	return subjects
}

// mostHighlights keeps one entry, such as a month's travel by a thousand, within what an export takes.
const mostHighlights = 2000

func addHighlights(e *storage.Entry, highlights []view.Highlight) {
	if highlights == nil {
		return
	}
	secret := e.SecretRoll || e.OpenText == ""
	highlights = highlights[:min(len(highlights), mostHighlights)]
	for i := range highlights {
		highlights[i].Secret = highlights[i].Secret || secret
	}
	encoded, _ := json.Marshal(highlights) // they are plain data
	e.Highlights = string(encoded)
	if slices.ContainsFunc(highlights, view.Highlight.InStory) {
		e.About = append(e.About, storage.Subject{ID: view.StorySubject, Open: true})
	}
}
