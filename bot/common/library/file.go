package library

import (
	"cmp"
	"slices"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/common/mission/store"
	"warpbot/bot/mapstore"
	"warpbot/bot/shelves"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/document"
	"warpbot/rules/library"
	"warpbot/rules/mission"
)

// Bulky is the spec for a command that reads or writes a whole file.
func Bulky(spec bot.Spec) bot.Spec {
	spec.Bulky = true
	return spec
}

// PendingImport is a file that has been read, and waits for its button.
type PendingImport struct {
	ID      chat.RequestID    `json:"id"`
	Records []*library.Record `json:"records"`
}

// ErrImportOver refuses the button of an import that no longer waits.
var ErrImportOver = rules.Refuse("That import is done or cancelled, or you have sent another file since. " +
	"Import the file again if you need to.")

// Take hands over the caller's import, if it is still that of this request.
func Take(c *bot.Call, drafts bot.Draft[PendingImport], id chat.RequestID) ([]*library.Record, error) {
	pending := drafts.Get(c)
	if pending == nil || pending.ID != id {
		return nil, ErrImportOver
	}
	drafts.Drop(c)
	return pending.Records, nil
}

type importLibraryOptions struct {
	File chat.File   `opt:"file,required" help:"A YAML, JSON or CSV file, or a workbook"`
	Kind shelfOption `opt:"kind" help:"What it lists, if it doesn't say, e.g. weapon"`
}

var (
	importingLibrary = librarySpec("import", "Add a file's entries, after showing what would change", campaign.GMs)
	libraryImports   = bot.Draft[PendingImport]{Name: "library import"}
)

var libraryImportCommand = bot.Prepared(Bulky(importingLibrary),
	func(c *bot.Call, o importLibraryOptions) (library.Contents, error) {
		l := c.Library()
		return l.ReadWithRemarks(library.File{Name: o.File.Name, Data: o.File.Data, Shelf: o.Kind.Shelf}, l.Reader())
	},
	previewImport)

func previewImport(c *bot.Call, file library.Contents) (view.Answer, error) {
	l, records := c.Library(), file.Records
	changes, err := l.Compare(records)
	if err != nil {
		return view.Answer{}, err
	}
	if len(changes.Same) < len(records) {
		libraryImports.Put(c, &PendingImport{c.Request.ID, records})
	}
	remarks := view.Stacked(LeftOut(file), warningLines(file.Warnings))
	return importPreview(l.Shelves, changes, secretsOf(l, records), remarks, c.Request.ID), nil
}

// secretsOf is the entries that are new with a mission's file, and that players could otherwise look up.
func secretsOf(l *shelves.Library, records []*library.Record) (secrets []*library.Record) {
	if !slices.ContainsFunc(records, func(r *library.Record) bool { return r.Shelf == mission.Shelf }) {
		return nil
	}
	for _, r := range records {
		if !l.Shelf(r.Shelf).Secret && l.Get(r.Shelf, r.Key()) == nil {
			secrets = append(secrets, r)
		}
	}
	return secrets
}

var onConfirmImport = bot.OnPress(importingLibrary, func(c *bot.Call, p ConfirmImport) (view.Answer, error) {
	return confirmImport(c, p, true)
})

var onImportOpenly = bot.OnPress(importingLibrary, func(c *bot.Call, p ImportOpenly) (view.Answer, error) {
	return confirmImport(c, ConfirmImport(p), false)
})

func confirmImport(c *bot.Call, p ConfirmImport, keepSecrets bool) (view.Answer, error) {
	records, err := Take(c, libraryImports, p.Request)
	if err != nil {
		return view.Answer{}, err
	}
	l := c.Library()
	changes, err := l.Compare(records)
	if err != nil {
		return view.Answer{}, err
	}
	if replacedFingerprint(changes) != p.Replaces {
		again, err := previewImport(c, library.Contents{Records: records}) // it would replace what was not shown
		return again.InPlace(), err
	}
	for _, r := range secretsOf(l, records) {
		r.Secret = keepSecrets
	}
	var replaced []*library.Record
	for _, r := range changes.Replaced {
		if r.Shelf == mission.Shelf {
			replaced = append(replaced, l.Get(r.Shelf, r.Key()))
		}
	}
	l.Apply(changes)
	store.DropSpareFoes(c, replaced, records...)
	mapstore.DropUnusedImages(c.Scope())
	return imported(changes), nil
}

var onCancelImport = bot.OnPress(importingLibrary, func(c *bot.Call, p CancelImport) (view.Answer, error) {
	_, err := Take(c, libraryImports, p.Request)
	return importCancelled(), err
})

// fileFormat is one that a library is exported in.
type fileFormat document.Format

func (fileFormat) Glossary() *rules.Glossary {
	return rules.NewGlossary("format", document.YAML, document.JSON, document.CSV)
}

type exportLibraryOptions struct {
	Format fileFormat  `opt:"format" help:"YAML unless you say; CSV holds one kind"`
	Kind   shelfOption `opt:"kind" help:"Only this kind of entry, e.g. weapon"`
	Name   entryName   `opt:"name" help:"Only this entry, e.g. Saber"`
}

var libraryExportCommand = bot.Command(Bulky(bot.ReadOnly(librarySpec("export", "Get the campaign's own entries as a file",
	campaign.Players))),
	func(c *bot.Call, o exportLibraryOptions) (view.Answer, error) {
		l, format := c.Library(), cmp.Or(document.Format(o.Format), document.YAML)
		s, stem := o.Kind.Shelf, "library"
		var records []*library.Record
		var source library.Source = l
		if o.Name == "" {
			records = l.Own(o.Kind.orAll(l)...)
		} else {
			r, err := entryOptions{o.Name, o.Kind}.find(l)
			if err != nil {
				return view.Answer{}, err
			}
			s = l.Shelf(r.Shelf)
			records, source = l.Parcel(r)
			if r.Shelf == mission.Shelf {
				records, err = store.WithMapPictures(c, records)
			}
			if err != nil {
				return view.Answer{}, err
			}
		}
		if s != nil {
			stem = s.List
		}
		data, err := writeLibrary(l, format, s, records, source)
		return exportedLibrary(chat.File{Name: stem + "." + string(format), Data: data}, len(records)), err
	})

func writeLibrary(
	l *shelves.Library, format document.Format, s *library.Shelf, records []*library.Record, source library.Source,
) ([]byte, error) {
	switch {
	case format != document.CSV && records == nil:
		return nil, rules.Refuse("The campaign has no entries of its own to export. For an example to start from, " +
			"give a sample entry as the name option, or ask for format:csv with a kind.")
	case format != document.CSV:
		return l.Write(format, records, source)
	case s == nil:
		return nil, rules.Refuse("A CSV file holds one kind of entry. Add the kind option, or export YAML.")
	case s.Sheets, s.Reading != nil:
		return nil, rules.Refuse("%s don't fit in a table. Export them as YAML or JSON.", s.Label)
	}
	return l.WriteCSV(s, records, l)
}
