package standard

import (
	"warpbot/bot"
	"warpbot/bot/chat"
	botlibrary "warpbot/bot/common/library"
	"warpbot/rules"
	"warpbot/rules/document"
)

// DeadlineOption is the option of CampaignRule that every game has.
type DeadlineOption struct {
	Deadline bot.TimeLimit `opt:"deadline" help:"When an open prompt is answered automatically, e.g. 30 minutes, 12 hours or off" max:"30"`
}

// GroupName is a group's name, or yes for one named after the NPC.
type GroupName string

// Of is the name that an NPC's group gets, or "" for no group.
func (name GroupName) Of(npc string, clean func(string) (string, error)) (string, error) {
	switch rules.Fold(string(name)) {
	case "yes", "true":
		return npc + " group", nil
	case "", "no", "false":
		return "", nil
	}
	return clean(string(name))
}

type shelvedNPC string

func (shelvedNPC) Suggest(c *bot.Call, typed string) []chat.Choice {
	return bot.Choices(c.Library().SuggestOn(c.Rules().PanelParts().NPCShelf, typed))
}

// SpawnOptions goes with LibrarySpawn.
type SpawnOptions struct {
	NPC  shelvedNPC `opt:"npc,required" help:"Which of the library's NPCs, e.g. Guard"`
	Name string     `opt:"name" help:"Its name in play, if not the entry's, e.g. Oskar" max:"32"`
}

// ListNPCOptions goes with NPCList.
type ListNPCOptions struct {
	Name string `opt:"name" help:"Only those with this in their name, e.g. Guard" max:"32"`
	Page int    `opt:"page" help:"Which page of a long list" min:"1" max:"99"`
}

// SheetFormat is one that a sheet is exported in.
type SheetFormat document.Format

func (SheetFormat) Glossary() *rules.Glossary {
	return rules.NewGlossary("format", document.YAML, document.JSON)
}

// ImportSheetOptions goes with SheetImport.
type ImportSheetOptions struct {
	File chat.File `opt:"file,required" help:"A YAML or JSON file with one character"`
}

// SheetImports keeps a file that would replace a sheet, until its button is pressed.
var SheetImports = bot.Draft[botlibrary.PendingImport]{Name: "sheet import"}

// PartingOptions is the option of a command that deletes a character or gives it away.
type PartingOptions[C any] struct {
	Own bot.Chosen[C] `opt:"character" help:"Whose, if not your current character, e.g. Mira"`
}
