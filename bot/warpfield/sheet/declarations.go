// Package sheet makes, shows, edits and imports Warp Field characters.
package sheet

import (
	"warpbot/bot"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
)

// Declarations lists its commands, buttons and forms.
func Declarations() []bot.Declaration {
	return append([]bot.Declaration{
		sheetShowCommand, onTurnPage, onShareSheet, sheetListCommand, sheetUseCommand, sheetGiveCommand, sheetDeleteCommand,
		abilityListCommand, vehicleShowCommand,
		sheetCreateCommand, onNewSheet,
		sheetSetCommand, sheetSkillCommand, sheetProficiencyCommand,
		sheetExportCommand, sheetImportCommand, onReplaceSheet,
		onGoToStep, onDecide, onFillStep, onSubmitStep, onTypeNumbers, onSubmitTypeNumbers, onTypeSheet, onJoinParty,
	}, standard.SheetEditing(sheetText, saveSheet)...)
}

// Narrators lists the words for its facts.
func Narrators() []session.Narrator {
	return []session.Narrator{
		view.Tells(tellDeleted), view.Tells(tellCreated), view.Tells(tellGiven), view.Tells(tellNoted), view.Tells(tellRolledHP),
		view.Tells(tellEdited),
	}
}
