// Package history looks back and takes back: /log, the recap, the story so far, /undo and /sheet restore.
package history

import "warpbot/bot"

// Declarations lists its commands, buttons and forms.
func Declarations() []bot.Declaration {
	return []bot.Declaration{
		logCommand, onTurnLog, onDetails, onRecapEvening, onUndoFromLog,
		storyCommand, onTurnStory, onPostStory,
		sheetRestoreCommand,
		undoCommand, onConfirmUndo,
	}
}
