package library

import (
	"fmt"
	"strings"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules/library"
)

type (
	// ConfirmImport adds the file of a request, if it still replaces what was shown.
	ConfirmImport struct {
		Request  chat.RequestID
		Replaces string
	}
	// ImportOpenly adds it too, and lets players look up what comes with its missions.
	ImportOpenly ConfirmImport
	// CancelImport forgets it.
	CancelImport struct{ Request chat.RequestID }
)

func (ConfirmImport) ControlName() string { return "lib-import" }
func (ImportOpenly) ControlName() string  { return "lib-import-open" }
func (CancelImport) ControlName() string  { return "lib-cancel" }

// replacedFingerprint stands for the entries that an import replaces.
func replacedFingerprint(changes library.Changes) string {
	var titles strings.Builder
	for _, r := range changes.Replaced {
		titles.WriteString(string(r.Shelf) + r.Name + "\n")
	}
	return view.Fingerprint(titles.String())
}

// byShelf has a line for each shelf, with its first few names.
func byShelf(shelves []*library.Shelf, records []*library.Record) (lines []string, whole bool) {
	const most = 8
	whole = true
	for _, s := range shelves {
		var names []string
		for _, r := range records {
			if r.Shelf == s.Kind {
				names = append(names, r.Name)
			}
		}
		if names != nil {
			more := max(0, len(names)-most)
			lines, whole = append(lines, s.Label+": "+view.EscapedList(names[:len(names)-more])+view.IfAny(", and %d more", more)),
				whole && more == 0
		}
	}
	return lines, whole
}

// LeftOut names the columns and sheets of a file that were not read, if there are any.
func LeftOut(file library.Contents) string {
	line := func(what string, names []string) string {
		const most = 12
		if names == nil {
			return ""
		}
		more := max(0, len(names)-most)
		return view.Bold("Leaves out") + " " + what + ": " + view.EscapedList(names[:len(names)-more]) + view.IfAny(", and %d more", more)
	}
	return view.Stacked(line("columns that are no field", file.Columns), line("sheets that are hidden or have no name column", file.Sheets))
}

// warningLines has the first few.
func warningLines(warnings []string) string {
	const most = 8
	var lines []string
	for _, warning := range warnings[:min(len(warnings), most)] {
		lines = append(lines, "⚠️ **Warning** "+view.Escape(warning))
	}
	return view.Stacked(view.Stacked(lines...), view.IfAny("… and %d more", max(0, len(warnings)-most)))
}

// secretsLine names the first few.
func secretsLine(secrets []*library.Record) string {
	const room = 200
	if secrets == nil {
		return ""
	}
	var names []string
	for _, r := range secrets {
		names = append(names, r.Name)
	}
	return "🔒 **Secret** until loot or a shop has them, or you open them: " + view.Escape(view.Clip(strings.Join(names, ", "), room))
}

// importPreview shows what a file would do, and asks. When the card can't name every entry, a file does.
func importPreview(
	shelves []*library.Shelf, changes library.Changes, secrets []*library.Record, leftOut string, request chat.RequestID,
) view.Answer {
	if changes.Added == nil && changes.Replaced == nil {
		answer := view.Private(chat.Message{
			Text: view.Stacked("The library has all of that file already, so there is nothing to import.", leftOut),
		})
		answer.Question = true
		return answer
	}
	remarks := view.Stacked(leftOut, secretsLine(secrets))
	card := &chat.Card{Title: "Import this file?", Body: remarks, Footer: "Nothing has changed yet", Colour: view.PromptColour}
	message := chat.Message{Card: card}
	var list strings.Builder
	named := true
	for _, part := range []struct {
		verb    string
		records []*library.Record
	}{{"Replaces", changes.Replaced}, {"Adds", changes.Added}} {
		lines, whole := byShelf(shelves, part.records)
		named = named && whole
		if lines != nil {
			message.Card.Body = view.Stacked(message.Card.Body, view.Bold(part.verb+" "+view.EntryCount(len(part.records))), view.Stacked(lines...))
		}
		for _, r := range part.records {
			fmt.Fprintf(&list, "%s the %s %s\n", part.verb, r.Shelf, r.Name)
		}
	}
	message.Card.Footer = view.Dotted(message.Card.Footer, view.IfAny("%d in the library already", len(changes.Same)))
	if !named || view.Length(message.Card.Body) > view.MaxBody {
		message.Files = []chat.File{{Name: "changes.txt", Data: []byte(list.String())}}
	}
	confirm := ConfirmImport{request, replacedFingerprint(changes)}
	buttons := []chat.Button{view.Styled(chat.Primary, view.Button("Import", confirm))}
	if secrets != nil {
		buttons = append(buttons, view.Button("Add them as open entries", ImportOpenly(confirm)))
	}
	message.Rows = view.Rows(append(buttons, view.Button("Cancel", CancelImport{request}))...)
	answer := view.Private(message)
	answer.Question = true
	return answer
}

// imported takes the preview's place.
func imported(changes library.Changes) view.Answer {
	text := fmt.Sprintf("Imported %s: %d added, %d replaced. /undo takes it all back, if used soon.",
		view.EntryCount(len(changes.Added)+len(changes.Replaced)), len(changes.Added), len(changes.Replaced))
	return view.Private(chat.Message{Text: text, Rows: view.Rows(view.Button("Browse", Browse{}))}).InPlace()
}

// importCancelled takes the preview's place too.
func importCancelled() view.Answer {
	answer := view.Private(chat.Message{Text: "Nothing was imported."}).InPlace()
	answer.Question = true
	return answer
}

// exportedLibrary hands over a file. Only a CSV template has no entries.
func exportedLibrary(file chat.File, count int) view.Answer {
	text := "Here is the export, with " + view.EntryCount(count) + ". /library import reads it."
	if count == 0 {
		text = "There are none yet, so here are the headings. Fill in a row for each entry, and use /library import."
	}
	return view.Private(chat.Message{Text: text, Files: []chat.File{file}})
}

// ExportedSheet hands over a character's file.
func ExportedSheet(name string, file chat.File) view.Answer {
	return view.Private(chat.Message{Text: "Here is " + view.Bold(name) + "'s sheet. /sheet import reads it.", Files: []chat.File{file}})
}
