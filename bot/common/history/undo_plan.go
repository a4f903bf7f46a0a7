package history

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/storage"
)

// UndoReach is how many later actions may stand between an entry and its undo.
// Undoing one step after another goes on to storage.UndoableEntries.
const UndoReach = 200

// undoable lists recent actions that the caller may take back, newest first.
func undoable(c *bot.Call) (actions []view.Action) {
	for _, e := range c.Scope().StandingEntries(UndoReach) {
		if e.PartOf == "" && mayUndo(c, e) == nil {
			actions = append(actions, bot.ActionOf(e))
		}
	}
	return actions
}

// settingsCommands say who runs and plays a campaign, and where.
// Going by the command lets a list of entries load nothing that they changed.
var settingsCommands = []string{"campaign create", "campaign gm", "campaign players", "campaign move"}

func mayUndo(c *bot.Call, e storage.Entry) error {
	founder := c.Campaign.Founder
	switch {
	case e.Actor == string(founder) && founder != c.Request.Member.ID && slices.Contains(settingsCommands, e.Command):
		return rules.Refuse("Only the campaign's founder can undo their changes to its settings. Change them with /campaign instead.")
	case c.GM:
		return nil
	case c.Campaign.IsGM(c.Request.Member) && (e.Actor != string(c.Request.Member.ID) || e.Privileged || e.Rolled):
		return rules.Refuse("Only a GM can undo that, and in a mission with no GM you are a player. " +
			"/scene show has Ask for the desk, which makes you one again.")
	case e.Actor != string(c.Request.Member.ID) || e.Privileged:
		return rules.Refuse("You can undo only what you did yourself, as a player. Ask a GM for anything else.")
	case e.Rolled:
		return rules.Refuse("That action rolled dice, so only a GM can undo it. For an earlier one of yours, use /undo with its entry.")
	}
	return nil
}

// UndoPlan is an action, with the later ones that have to go with it.
type UndoPlan struct {
	chain []storage.Entry
	// Surprising means that it may not be what the caller takes for the latest.
	Surprising bool
}

// Actions lists them newest first, so the one that was asked for is last.
func (p UndoPlan) Actions() []view.Action { return bot.ActionsOf(p.chain) }

// planUndo works out what taking back an entry means. Number 0 is the latest
// action: anyone's for a GM, and a player's own.
func planUndo(c *bot.Call, number int) (UndoPlan, error) {
	target := entryToUndo(c, number)
	switch {
	case target == nil && number == 0:
		return UndoPlan{}, rules.Refuse("There is nothing for you to undo.")
	case target == nil:
		return UndoPlan{}, rules.Refuse("There is no entry %d. Pick one from the list that shows as you type.", number)
	}
	surprising := number == 0 && surprises(c, *target)
	// A press stands alone if its command was imported, or forgotten.
	if command := c.Scope().EntryOf(target.PartOf); command != nil && command.Status != storage.Noted {
		target = command
	}
	if err := mayUndo(c, *target); err != nil {
		return UndoPlan{}, err
	}
	if err := checkStanding(c, *target); err != nil {
		return UndoPlan{}, err
	}
	chain := c.Scope().UndoChain(*target, UndoReach)
	if chain == nil {
		return UndoPlan{}, rules.Refuse("Entry %d is more than %d actions back. Set the numbers by hand with /sheet set instead.",
			target.Number, UndoReach)
	}
	for _, later := range chain {
		if mayUndo(c, later) != nil {
			return UndoPlan{}, rules.Refuse("Play has moved on since entry %d, and later actions build on it. Ask a GM to undo it.", target.Number)
		}
	}
	return UndoPlan{chain, surprising}, nil
}

// checkStanding refuses an entry that has nothing left to take back.
func checkStanding(c *bot.Call, e storage.Entry) error {
	switch {
	case e.Sealed:
		return rules.Refuse("Entry %d can no longer be undone. Set the numbers by hand with /sheet set instead. "+
			"/sheet restore brings back a deleted character.", e.Number)
	case e.Status == storage.Noted && e.Number <= c.Scope().NewestNumber()-storage.UndoableEntries:
		return rules.Refuse("Entry %d is too old to undo. Set the numbers by hand with /sheet set instead.", e.Number)
	case e.Status == storage.Undone:
		return rules.Refuse("Entry %d has been undone already.", e.Number)
	case e.Status == storage.Noted, e.Status == storage.Undo:
		return rules.Refuse("Entry %d (/%s) has nothing to take back. Pick another with the entry option.", e.Number, e.Command)
	}
	return nil
}

// surprises reports whether the caller may take another action for the latest than the one that would be undone.
func surprises(c *bot.Call, latest storage.Entry) bool {
	if c.Scope().SealedAfter(latest.Number) {
		return true
	}
	if latest.Actor == string(c.Request.Member.ID) {
		return false
	}
	newest := c.Scope().LatestBy("", UndoReach)
	return latest.OpenText == "" || newest != nil && newest.Number != latest.Number
}

// entryToUndo does not look past a player's roll: they would lose an older
// action while meaning to take back the roll.
func entryToUndo(c *bot.Call, number int) *storage.Entry {
	switch {
	case number != 0:
		return c.Scope().Entry(number)
	case !c.GM:
		return c.Scope().LatestBy(string(c.Request.Member.ID), UndoReach)
	}
	if latest := c.Scope().StandingEntries(1); len(latest) > 0 {
		return &latest[0]
	}
	return nil
}
