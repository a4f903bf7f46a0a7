// Package sheet makes, shows, edits and advances WARPS characters.
package sheet

import (
	"warpbot/bot"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/bot/warps/session"
)

// Declarations lists its commands, buttons and forms.
func Declarations() []bot.Declaration {
	return append([]bot.Declaration{
		aspectFamily, aspectAddCommand, aspectRemoveCommand,
		createCommand, spendCommand,
		trainCommand, abilityLearnCommand, abilityForgetCommand, abilityListCommand, doctrineFamily,
		doctrineInitiateCommand, doctrineFavorCommand, rewardCommand,
		onStep, onSubmitStep, onChoose, onFinish,
		sheetShowCommand, onPageTurn, onShare, sheetSetCommand, sheetListCommand, sheetUseCommand, sheetGiveCommand,
		sheetDeleteCommand, onOpenStory, onSaveStory,
		sheetExportCommand, sheetImportCommand, onReplaceSheet,
	}, standard.SheetEditing(sheetText, saveSheet)...)
}

// Narrators lists the words for its facts.
func Narrators() []session.Narrator {
	return []session.Narrator{
		view.Tells(tellFavorRolled), view.Tells(tellPractised), view.Tells(tellAwarded),
		view.Tells(tellDeleted), view.Tells(tellGiven), view.Tells(tellCreated), view.Tells(tellEdited),
	}
}
