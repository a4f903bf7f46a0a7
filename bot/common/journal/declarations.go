// Package journal is /journal: the clues, handouts, people, places and notes of a campaign.
package journal

import "warpbot/bot"

var journalFamily = bot.Family("journal", "Clues, handouts, people, places and notes")

// Declarations lists its commands, buttons and forms.
func Declarations() []bot.Declaration {
	return []bot.Declaration{
		journalFamily,
		showCommand, onTurn, onFilter, onSearch, onSubmitSearch, onOpen,
		addCommand, onWrite, onSubmitWrite,
		revealCommand, onReveal, onRevealToOne, onSubmitRevealToOne,
		deleteCommand, onDelete, onEdit, onSubmitEdit,
	}
}
