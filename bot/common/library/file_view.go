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
			lines = append(lines, s.Label+": "+view.FirstFew(names, most))
			whole = whole && len(names) <= most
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
		return view.Bold("Leaves out") + " " + what + ": " + view.FirstFew(names, most)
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
	shelves []*library.Shelf, changes library.Changes, secrets []*library.Record, remarks string, request chat.RequestID,
) view.Answer {
	if changes.Added == nil && changes.Replaced == nil {
		text := view.Stacked("The library has all of that file already, so there is nothing to import.", remarks)
		return view.Private(chat.Message{Text: text}).AsQuestion()
	}
	summary, list, named := describeChanges(shelves, changes)
	card := &chat.Card{
		Title: "Import this file?", Body: view.Stacked(remarks, secretsLine(secrets), summary), Colour: view.PromptColour,
		Footer: view.Dotted("Nothing has changed yet", view.IfAny("%d in the library already", len(changes.Same))),
	}
	confirm := ConfirmImport{request, replacedFingerprint(changes)}
	buttons := []chat.Button{view.Styled(chat.Primary, view.Button("Import", confirm))}
	if secrets != nil {
		buttons = append(buttons, view.Button("Add them as open entries", ImportOpenly(confirm)))
	}
	message := chat.Message{Card: card, Rows: view.Rows(append(buttons, view.Button("Cancel", CancelImport{request}))...)}
	if !named || view.Length(card.Body) > view.MaxBody {
		message.Files = []chat.File{{Name: "changes.txt", Data: list}}
	}
	return view.Private(message).AsQuestion()
}

// describeChanges returns a summary in Markdown, a file with a line for every entry, and whether the summary names them all.
func describeChanges(shelves []*library.Shelf, changes library.Changes) (summary string, list []byte, named bool) {
	named = true
	describe := func(verb string, records []*library.Record) {
		lines, whole := byShelf(shelves, records)
		named = named && whole
		if lines != nil {
			summary = view.Stacked(summary, view.Bold(verb+" "+view.EntryCount(len(records))), view.Stacked(lines...))
		}
		for _, r := range records {
			list = fmt.Appendf(list, "%s the %s %s\n", verb, r.Shelf, r.Name)
		}
	}
	describe("Replaces", changes.Replaced)
	describe("Adds", changes.Added)
	return summary, list, named
}

// importCancelled takes the preview's place.
func importCancelled() view.Answer {
	return view.Private(chat.Message{Text: "Nothing was imported."}).InPlace().AsQuestion()
}

// imported takes the preview's place too.
func imported(changes library.Changes) view.Answer {
	text := fmt.Sprintf("Imported %s: %d added, %d replaced. /undo takes it all back, if used soon.",
		view.EntryCount(len(changes.Added)+len(changes.Replaced)), len(changes.Added), len(changes.Replaced))
	return view.Private(chat.Message{Text: text, Rows: view.Rows(view.Button("Browse", Browse{}))}).InPlace()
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
