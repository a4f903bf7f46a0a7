package bot

import (
	"maps"

	"warpbot/rules"
	"warpbot/rules/library"
	"warpbot/rules/table"
)

// commonRemedies has what a player types for the remedies that every game shares.
var commonRemedies = rules.Remedies{
	library.DeleteEntry:   "/library delete",
	library.ExportEntries: "/library export",
	library.ImportEntries: "/library import",
	table.RollAlone:       "/check",
	table.SwitchCharacter: "/sheet use",
	table.ListNPCs:        "/npc list",
	table.ClearNotes:      "/sheet set field:notes value:none",
	table.CloseTask:       "/task end",
	table.ShowTasks:       "/task list",
	table.RollForTask:     "/task roll",
	table.SetStanding:     "/npc standing",
}

// WithCommonRemedies returns a game's own remedies together with those that every game shares.
func WithCommonRemedies(own rules.Remedies) rules.Remedies {
	all := maps.Clone(commonRemedies)
	maps.Copy(all, own)
	return all
}
