package play

import (
	"warpbot/bot/chronicle"
	"warpbot/bot/common/journal"
	"warpbot/bot/common/mission/store"
	"warpbot/bot/filestore"
	"warpbot/bot/view"
	"warpbot/rules/mission"
	"warpbot/rules/table"
)

// This file writes what the party learns into its journal.

func (w *world) noteClue(clue string) error {
	_, err := journal.Add(w.call, chronicle.Entry{Kind: chronicle.Clue, Text: clue})
	return err
}

func (w *world) notePerson(person mission.Person, id table.CharacterID) error {
	_, err := journal.Add(w.call, chronicle.Entry{Kind: chronicle.Person, Title: person.Called(), Text: person.Text, Character: id})
	return err
}

// handOut shows a handout too.
func (w *world) handOut(handout mission.Handout) (err error) {
	entry := chronicle.Entry{Kind: chronicle.Handout, Title: handout.Name, Text: handout.Text}
	entry.ID = chronicle.IDOf(string(entry.Kind), handout.Name, handout.Text, handout.Picture)
	if jpeg, _ := store.PictureFile(w.call, handout.Picture); jpeg != nil {
		entry.FileName = "handout.jpg"
		entry.File, err = filestore.Put(w.Scope, entry.Holder(), jpeg)
		w.tellSkipped(err) // a campaign with no room for the picture still gets the words
	}
	entry, err = journal.Add(w.call, entry)
	if err != nil {
		return err
	}
	w.postCard(journal.Message(w.call, entry), "📜 "+view.Bold(handout.Name)+" is in /journal show.")
	return nil
}
