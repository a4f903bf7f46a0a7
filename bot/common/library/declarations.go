// Package library is /library: browsing, editing, importing and exporting a campaign's entries.
package library

import "warpbot/bot"

// Declarations lists its commands, buttons and forms.
func Declarations() []bot.Declaration {
	return []bot.Declaration{
		libraryFamily, libraryListCommand, onBrowse, libraryShowCommand, onPickEntry, libraryStarterCommand, onHideStarter,
		libraryEditCommand, onEditEntry, onSaveEntry, onOpenEntry, libraryDeleteCommand,
		libraryImportCommand, onConfirmImport, onImportOpenly, onCancelImport, libraryExportCommand,
	}
}
