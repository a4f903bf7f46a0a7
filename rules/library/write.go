package library

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"warpbot/rules/document"
)

// Version is that of the file format. A file that an earlier one allows must stay readable.
const Version = 1

// The fields of a file that are no lists, and that of an entry which names its own shelf.
const (
	versionField = "warpbot"
	gameField    = "game"
	kindField    = "kind"
)

// writer is made once, since writing looks nothing up, and a new codec has to study every type again.
func (g *Game) writer() *document.Codec {
	if g.narrowedFrom != nil {
		return g.narrowedFrom.writer()
	}
	g.makeWriter.Do(func() { g.writingCodec = g.Codec(Reader{Source: &Stack{}}) })
	return g.writingCodec
}

type field struct {
	name  string
	value reflect.Value
}

// structOf makes the struct of a file, whose fields depend on the game.
func structOf(fields []field) any {
	members := make([]reflect.StructField, len(fields))
	for i, f := range fields {
		members[i] = reflect.StructField{Name: fmt.Sprint("F", i), Type: f.value.Type(), Tag: reflect.StructTag(`doc:"` + f.name + `"`)}
	}
	file := reflect.New(reflect.StructOf(members)).Elem()
	for i, f := range fields {
		file.Field(i).Set(f.value)
	}
	return file.Interface()
}

func (s *Shelf) list(records []*Record, source Source) reflect.Value {
	list := reflect.Zero(reflect.SliceOf(s.doc))
	for _, r := range records {
		if r.Shelf == s.Kind {
			list = reflect.Append(list, reflect.ValueOf(s.written(s.open(r), source)))
		}
	}
	return list
}

// Write makes a YAML or JSON file. An entry brings along whatever it names that source does not have.
func (g *Game) Write(format document.Format, records []*Record, source Source) ([]byte, error) {
	fields := []field{{versionField, reflect.ValueOf(Version)}, {gameField, reflect.ValueOf(g.Name)}}
	for _, s := range g.Shelves {
		fields = append(fields, field{s.List, s.list(records, source)})
	}
	return g.writer().Write(format, structOf(fields))
}

// WriteCSV makes a table of one shelf. With no records, it has every heading.
func (g *Game) WriteCSV(s *Shelf, records []*Record, source Source) ([]byte, error) {
	return g.writer().Write(document.CSV, s.list(records, source).Interface())
}

// WriteForm writes all of an entry as "field: value" lines.
func (g *Game) WriteForm(r *Record, source Source) (string, error) {
	s := g.Shelf(r.Shelf)
	lines, err := g.writer().Write(document.Form, s.written(s.open(r), source))
	return strings.TrimSuffix(string(lines), "\n"), err
}

// Brief lists an entry's fields for reading, and may leave details out.
func (g *Game) Brief(r *Record, source Source) ([]document.Cell, error) {
	s := g.Shelf(r.Shelf)
	doc := s.written(s.open(r), source)
	if long, ok := doc.(interface{ Brief() any }); ok {
		doc = long.Brief()
	}
	cells, err := g.writer().Cells(doc)
	return slices.DeleteFunc(cells, func(cell document.Cell) bool { return cell.Field == "name" }), err
}
