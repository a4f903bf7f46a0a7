package archive

import (
	"fmt"

	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
)

// Contents sums up a campaign's file.
type Contents struct {
	Name               string
	Game               campaign.Game
	Played             []Played
	NPCs, Library, Log int
}

// Played is a character and their player.
type Played struct {
	Name string
	By   chat.UserID
}

// Export is a campaign's file, or the parts of that.
type Export struct {
	Contents
	Files  []chat.File // none if the campaign is too large to export
	LogCut bool
	Moment string // the campaign's, when the file was written
	Fault  error  // why the file would not open, if that was tried
}

// Line has the game and the counts.
func (c Contents) Line() string {
	return view.Dotted(string(c.Game), view.Plural(len(c.Played), "character"), view.Plural(c.NPCs, "NPC"),
		"library: "+view.EntryCount(c.Library), "log: "+view.EntryCount(c.Log))
}

// Message hands over the files below some lines, and warns of whatever they lack.
func (e Export) Message(lines ...string) chat.Message {
	if e.Files == nil {
		lines = append(lines, "⚠️ **There is no export**: "+view.Bold(e.Name)+" is too far past the limits to fit in one. "+
			"Save what matters with /library export and /sheet export, or delete some NPCs and ask again.")
		return chat.Message{Text: view.Stacked(lines...)}
	}
	lines = append(lines, view.Small(e.Line()))
	if len(e.Files) > 1 {
		lines = append(lines, fmt.Sprintf("The export is in %d parts. **Keep them all**, and import them one after another.", len(e.Files)))
	}
	if e.LogCut {
		lines = append(lines, "⚠️ The whole log would not fit, so the export has its newest "+view.EntryCount(e.Log)+". All else is there.")
	}
	if e.Fault != nil {
		lines = append(lines, "⚠️ **This export would not open**, which is a fault in the bot. Tell its host before you go on. It says: "+
			view.Escape(e.Fault.Error()))
	}
	return chat.Message{Text: view.Stacked(lines...), Files: e.Files}
}
