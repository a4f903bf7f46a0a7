package library

import (
	"errors"
	"slices"

	"warpbot/rules"
	"warpbot/rules/document"
)

// File is one that a user has brought.
type File struct {
	Name  string
	Data  []byte
	Shelf *Shelf // of the entries that don't say theirs, if the user has told it
}

// Contents is a file's entries, and what else it held.
type Contents struct {
	Records  []*Record
	Columns  []string // of a table, that are no field
	Sheets   []string // of a workbook, that are hidden or hold no list
	Warnings []string // what is odd about its entries
}

// Read returns a file's entries, or a refusal that says where it is wrong. All of it must belong to the format.
func (g *Game) Read(file File, reader Reader) ([]*Record, error) {
	contents, err := (&reading{Game: g, file: file, reader: reader}).read()
	return contents.Records, err
}

// ReadWithRemarks is Read that passes over a table's columns of remarks. The caller must say which those were, and pass on the warnings.
func (g *Game) ReadWithRemarks(file File, reader Reader) (Contents, error) {
	var warnings []string
	reader.Warn = func(warning string) { warnings = append(warnings, warning) }
	contents, err := (&reading{Game: g, file: file, reader: reader, remarks: &document.Remarks{}}).read()
	contents.Warnings = warnings
	return contents, err
}

var errNotOneSheet = rules.Refuse("That file is not the sheet of one character. A GM can add it to the library, with %s.", ImportEntries)

// ReadSheet reads a file that holds one character.
func (g *Game) ReadSheet(file File, reader Reader) (*Record, error) {
	contents, err := (&reading{Game: g, file: file, reader: reader, oneCharacter: true}).read()
	if err != nil {
		return nil, err
	}
	record := contents.Records[0]
	if !g.Shelf(record.Shelf).Sheets {
		return nil, errNotOneSheet
	}
	if g.Shelf(record.Shelf).Secret && !reader.GM {
		return nil, rules.Refuse("That is an NPC's sheet, which only a GM can import.")
	}
	return record, nil
}

// ReadForm reads one entry from "field: value" lines.
func (g *Game) ReadForm(s *Shelf, text string, reader Reader) (*Record, error) {
	codec := s.codec(reader, g.Codec(reader))
	entry, err := s.typed(codec, text)
	if err != nil {
		return nil, err
	}
	return s.record(codec, entry)
}

// reading is one file on its way in.
type reading struct {
	*Game
	file         File
	reader       Reader
	oneCharacter bool
	remarks      *document.Remarks // nil if an unknown column is refused

	entries lists
	count   int
	guessed *Shelf // of entries that did not say theirs
}

func (r *reading) read() (contents Contents, err error) {
	root, err := document.Parse(r.file.Name, r.file.Data)
	if err != nil {
		return contents, err
	}
	body, err := r.withoutHeader(root)
	if err != nil {
		return contents, err
	}
	contents, err = r.readBody(body)
	// Another game's table would otherwise pass as one with many remarks.
	if root.Get(gameField) == nil && (err != nil || contents.Columns != nil) {
		if foreign := r.refuseForeign(body); foreign != nil {
			return Contents{}, foreign
		}
	}
	return contents, err
}

func (r *reading) readBody(body *document.Node) (contents Contents, err error) {
	r.entries = lists{}
	for name, sheet := range body.Sheets {
		if sheet == nil {
			contents.Sheets = append(contents.Sheets, name)
			continue
		}
		if err := r.shelve(name, sheet); err != nil {
			return Contents{}, err
		}
	}
	contents.Records, err = r.decode()
	if refusal, ok := errors.AsType[*rules.Refusal](err); ok && r.guessed != nil && !r.guessed.Sheets {
		err = rules.Refuse("%s (The file was read as %s. If it holds something else, add the kind option.)",
			refusal, r.guessed.List)
	}
	if r.remarks != nil {
		contents.Columns = r.remarks.Columns
	}
	return contents, err
}

// shelve sorts the entries of a file, or of one sheet of a workbook. It counts them before any work is done on them.
func (r *reading) shelve(sheetName string, root *document.Node) error {
	r.count += len(entriesOf(root))
	if r.oneCharacter && r.count > 1 {
		return r.refuseSeveral(root)
	}
	if err := CheckRoom(r.count, 0); err != nil {
		return err
	}
	loose, err := r.sort(root, r.entries)
	if err != nil || loose == nil {
		return err
	}
	shelf, err := r.shelfFor(sheetName, loose)
	if err != nil {
		return err
	}
	r.entries[shelf] = append(r.entries[shelf], loose...)
	return nil
}

// refuseSeveral tells a file of many entries from one character whose name is missing.
func (r *reading) refuseSeveral(root *document.Node) error {
	if holdsLists(root) {
		if _, err := r.sort(root, lists{}); err != nil {
			return err
		}
	}
	return errNotOneSheet
}

// shelfFor picks the shelf of entries that do not say theirs.
func (r *reading) shelfFor(sheetName string, loose []*document.Node) (shelf *Shelf, err error) {
	if r.oneCharacter { // a PC's, unless a field says otherwise
		return r.Only(func(s *Shelf) bool { return s.Sheets }).bestFitting(loose)[0], nil
	}
	if named := r.namedIn(sheetName); named != nil {
		return named, nil
	}
	if r.file.Shelf != nil {
		return r.file.Shelf, nil
	}
	r.guessed, err = r.guess(r.file.Name, loose)
	if err != nil && sheetName != "" {
		return nil, rules.Refuse("Sheet “%s”: %v Or name the sheet after what it holds.", sheetName, err)
	}
	return r.guessed, err
}

func (r *reading) decode() ([]*Record, error) {
	read := &Stack{Under: r.reader.Source}
	size := 0
	reader := Reader{Source: read, GM: r.reader.GM, Warn: r.reader.Warn}
	usual, faults := r.Codec(reader), faultList{most: r.mostFaults()}
	for _, s := range r.Shelves {
		if err := s.CheckRoom(len(r.entries[s])); err != nil {
			return nil, err
		}
		codec := s.codec(reader, usual)
		faults.bound(codec)
		err := s.each(codec, r.entries[s], r.remarks, func(entry Entry) error {
			record, err := s.record(codec, entry)
			if err != nil {
				return err
			}
			if err := read.Add(record); err != nil {
				return err
			}
			size += record.Size
			return CheckRoom(0, size)
		})
		if err == nil {
			continue
		}
		if !faults.goesOnAfter(err) {
			break
		}
		reader.Unread = append(reader.Unread, r.unread(s, read)...)
	}
	if faults.all != nil {
		return nil, faults.all
	}
	if read.Records == nil {
		return nil, rules.Refuse("That file has no entries. %s gives an example to start from.", ExportEntries)
	}
	return read.Records, nil
}

func (g *Game) withoutHeader(root *document.Node) (*document.Node, error) {
	if version := root.Get(versionField); version != nil {
		number, err := rules.Number("", version.Text(), 1, 9999)
		switch {
		case err != nil:
			return nil, version.Refuse("“%s” is the format's version. Write “%[1]s: %d”, or leave the line out.", versionField, Version)
		case number > Version:
			return nil, version.Refuse("This file is in version %d of the format, and this Warpbot reads up to version %d. "+
				"Ask its host to upgrade it.", number, Version)
		}
		root = root.Without(versionField)
	}
	if game := root.Get(gameField); game != nil {
		if rules.Fold(game.Text()) != rules.Fold(g.Name) {
			return nil, game.Refuse("This file is for the game “%.40s”, and this campaign plays %s. "+
				"Import it where that game is played.", game.Text(), g.Name)
		}
		root = root.Without(gameField)
	}
	return root, nil
}

// Foreign tells another game's file that has no header, by fields and lists that only that game has.
type Foreign struct {
	Game   string
	Fields []string
}

func (g *Game) refuseForeign(body *document.Node) error {
	for _, sheet := range body.Sheets {
		entries := entriesOf(sheet)
		for _, entry := range append([]*document.Node{sheet}, entries[:min(len(entries), MaxEntries)]...) {
			for name, field := range entry.Fields {
				if key := rules.Fold(name); slices.Contains(g.Foreign.Fields, key) {
					return field.Refuse("“%s” belongs to the game “%s”, and this campaign plays %s. "+
						"Import the file where that game is played.",
						key, g.Foreign.Game, g.Name)
				}
			}
		}
	}
	return nil
}
